//! The name by which the game knows a level.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum LevelId {
    /// With its path under `levels/`.
    Campaign(String),
    File(PathBuf),
    /// With its date, which is the generator's seed.
    Daily(String),
    /// The copy of the level that was played last, with which its game can go on even if it came from nowhere.
    LastPlayed,
}
