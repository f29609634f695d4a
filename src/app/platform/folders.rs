//! Where the player's files are kept.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

#[derive(Resource, Clone)]
pub struct Folders {
    pub data: PathBuf,
    pub config: PathBuf,
    /// Where files that are to be sent to others are put.
    pub documents: PathBuf,
}

impl Folders {
    pub fn under(home: &Path) -> Self {
        Self { data: home.into(), config: home.into(), documents: home.into() }
    }
}
