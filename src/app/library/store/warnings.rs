//! What the player is told about stored data: what is at risk, and what to do.

use crate::text::{Translate, listed, t};

/// A kind of stored thing, as the player knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoredKind {
    Stars,
    Settings,
    PackOrder,
    Links,
    Draft,
    Recording,
}

impl Translate for StoredKind {
    fn translated(&self) -> String {
        match self {
            Self::Stars => t!("your-stars"),
            Self::Settings => t!("your-settings"),
            Self::PackOrder => t!("your-pack-order"),
            Self::Links => t!("your-links"),
            Self::Draft => t!("your-draft"),
            Self::Recording => t!("your-recording"),
        }
        .into()
    }
}

/// What has been accepted, and cannot be stored for now.
#[derive(Clone, Debug, PartialEq)]
pub struct Risk {
    pub kinds: Vec<StoredKind>,
    pub why: String,
}

impl Translate for Risk {
    fn translated(&self) -> String {
        t!("cannot-store", what = listed(&self.kinds), why = self.why)
    }
}

/// Something that was wrong with a file when it was read.
#[derive(Debug)]
pub enum Finding {
    Unreadable(StoredKind, String),
    Newer(StoredKind),
    Damaged(StoredKind),
    /// It was damaged after this copy had read it.
    WrittenBack(StoredKind),
    /// These settings could not be read.
    PassedOver(Vec<String>),
}

impl Translate for Finding {
    fn translated(&self) -> String {
        match self {
            Self::Unreadable(what, why) => t!("found-unreadable", what, why),
            Self::Newer(what) => t!("found-newer", what),
            Self::Damaged(what) => t!("found-damaged", what),
            Self::WrittenBack(what) => t!("found-written-back", what),
            Self::PassedOver(entries) => t!("found-bad-settings", entries = some_of(entries)),
        }
    }
}

/// As many names as a notice has room for, and how many more there are.
pub fn some_of(names: &[String]) -> String {
    const MOST_NAMED: usize = 6;
    let named = listed(names.iter().take(MOST_NAMED).map(|name| t!("quoted", name)));
    match names.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => t!("and-more", named, more),
    }
}
