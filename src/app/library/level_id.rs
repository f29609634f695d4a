//! The name by which the game knows a level.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::app::platform::files;
use crate::text::t;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum LevelId {
    /// With its path under `levels/`.
    Shipped(String),
    File(PathBuf),
    /// With its date.
    Daily(String),
    /// The copy of the level that was played last, with which its game can go on even if it came from nowhere.
    LastPlayed,
    /// A level of a pack that came as one text, with its number there and the id of its link, if it came as one.
    Text(Arc<str>, usize, Option<u64>),
}

impl LevelId {
    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// Of a Daily.
    pub fn date(&self) -> Option<NaiveDate> {
        if let Self::Daily(date) = self { date.parse().ok() } else { None }
    }

    pub fn can_be_stored(&self) -> bool {
        !matches!(self, Self::Text(..)) && self.path().is_none_or(|path| files::storable(path).is_some())
    }

    /// What to call the level if it does not say.
    pub fn fallback_name(&self) -> String {
        match self {
            Self::File(path) => files::file_name(path),
            Self::Text(_, number, _) => t!("level-number", number),
            Self::Shipped(_) | Self::Daily(_) | Self::LastPlayed => t!("the-level").into(),
        }
    }
}
