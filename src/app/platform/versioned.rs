//! Stored files that say which version of their format they are in.

use std::io;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::files;
use crate::format::read_text;
use crate::text::{Translate, t};

/// A kind of stored file. It has a field `version`, of type [`Version`].
pub trait Versioned: Serialize + DeserializeOwned {
    /// The newest version that this program reads, and the one that it writes.
    const VERSION: u32;
}

/// Is written as `N`, whichever version was read, so that a file always says which format it is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Version<const N: u32>;

impl<const N: u32> Serialize for Version<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(N)
    }
}

impl<'de, const N: u32> Deserialize<'de> for Version<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u32::deserialize(deserializer).map(|_| Self)
    }
}

#[derive(Debug)]
pub enum Unreadable {
    Newer,
    Damaged(String),
    Refused(io::Error),
}

impl Translate for Unreadable {
    fn translated(&self) -> String {
        match self {
            Self::Newer => t!("stored-newer").into(),
            Self::Damaged(why) => t!("stored-damaged", why),
            Self::Refused(error) => error.translated(),
        }
    }
}

/// The contents of the file at `path`, if there is one.
pub fn read<T: Versioned>(path: &Path) -> Result<Option<T>, Unreadable> {
    let bytes = files::read_if_there(path).map_err(Unreadable::Refused)?;
    bytes.map(|bytes| from_text(&decode(&bytes)?)).transpose()
}

/// Someone may have edited the file, and saved it in their editor's own way.
pub fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    read_text(Box::new(bytes)).map_err(|error| Unreadable::Damaged(error.translated()))
}

pub fn damaged(error: ron::error::SpannedError) -> Unreadable {
    Unreadable::Damaged(error.to_string())
}

pub fn check_version<T: Versioned>(text: &str) -> Result<(), Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let is_newer = ron::from_str::<Header>(text).map_err(damaged)?.version > T::VERSION.into();
    if is_newer { Err(Unreadable::Newer) } else { Ok(()) }
}

pub fn from_text<T: Versioned>(text: &str) -> Result<T, Unreadable> {
    check_version::<T>(text)?;
    ron::from_str(text).map_err(damaged)
}

/// Each entry of a list has a line of its own, so that damage to one costs no other.
pub fn to_text(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
    ron::ser::to_string_pretty(value, style).expect("stored types hold only what RON can write") + "\n"
}
