//! Where the player's files are kept.

use std::path::PathBuf;

use bevy::prelude::*;

use super::fs::DOWNLOADS;

#[derive(Resource, Clone)]
pub struct Folders {
    pub data: PathBuf,
    pub config: PathBuf,
    /// Where files that are to be sent to others are put.
    pub documents: PathBuf,
}

impl Folders {
    pub fn of_this_user() -> Self {
        Self { data: "/".into(), config: "/".into(), documents: DOWNLOADS.into() }
    }
}
