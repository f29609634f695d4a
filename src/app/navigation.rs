//! The events that lead to a game or to the editor.

use std::path::PathBuf;

use bevy::prelude::*;

use super::library::OpenedLevel;
use crate::level::PlayAs;

#[derive(Event, Clone, Debug)]
pub struct StartGame {
    pub level: OpenedLevel,
    /// A playtest earns no stars, and leads back to the editor.
    pub is_playtest: bool,
    /// In place of the level's own.
    pub play_as: Option<PlayAs>,
    /// Whether to go on with an unfinished game of this level, if there is one.
    pub resumes: bool,
    /// A file to keep equal to the line played so far.
    pub record: Option<PathBuf>,
}

impl StartGame {
    pub fn new(level: OpenedLevel) -> Self {
        Self { level, is_playtest: false, play_as: None, resumes: false, record: None }
    }
}

/// Goes to the editor, which asks first if that would lose a draft.
#[derive(Event, Clone, Debug)]
pub enum StartEditing {
    /// With whatever is there.
    Resume,
    /// With a blank level, and perhaps a path to save it at.
    New(Option<PathBuf>),
    Open(OpenedLevel),
}
