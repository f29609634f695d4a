//! The player's preferences.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::versioned::{VERSION, Versioned};

const MOST_RECENT_FILES: usize = 8;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    /// In percent.
    pub volume: u8,
    /// The size of the interface, in percent.
    pub scale: u16,
    pub fullscreen: bool,
    pub reduced_motion: bool,
    /// Whether to say so as soon as a move loses the game.
    pub warn_when_lost: bool,
    /// The files that were last in the editor, latest first.
    pub recent_files: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            volume: 60,
            scale: 100,
            fullscreen: false,
            reduced_motion: false,
            warn_when_lost: false,
            recent_files: Vec::new(),
        }
    }
}

impl Versioned for Settings {
    const FILE: &str = "settings.ron";
    const IS_CONFIGURATION: bool = true;
}

impl Settings {
    pub const SCALES: RangeInclusive<u16> = 75..=200;

    /// Where the designer last worked, of the folders that are still there.
    pub fn recent_folder(&self) -> Option<&Path> {
        self.recent_files.iter().filter_map(|file| file.parent()).find(|folder| folder.is_dir())
    }

    pub fn remember(&mut self, file: &Path) {
        // RON can only hold a path that is text.
        if let Some(file) = std::path::absolute(file).ok().filter(|file| file.to_str().is_some()) {
            self.recent_files.retain(|known| *known != file);
            self.recent_files.insert(0, file);
            self.recent_files.truncate(MOST_RECENT_FILES);
        }
    }
}
