//! The events that lead to a game, an interlude or the editor.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::library::{Campaign, OpenedLevel, Pack, PackPlace};
use crate::level::{PlayAs, Scenery};
use crate::rules::Line;

#[derive(Event, Clone, Debug, Serialize, Deserialize)]
pub struct StartGame {
    pub level: OpenedLevel,
    /// A playtest earns no stars, and leads back to the editor.
    pub is_playtest: bool,
    /// In place of the level's own.
    pub play_as: Option<PlayAs>,
    /// In place of that of the level's pack.
    pub scenery: Option<Scenery>,
    /// Whether to go on with an unfinished game of this level, if there is one.
    pub resumes: bool,
    /// The moves that have been made when it begins.
    pub opening: Line,
    /// The line on whose replay it opens. No step of it breaks a rule.
    pub replay: Option<Line>,
    /// A file to keep equal to the line played so far.
    pub record: Option<PathBuf>,
}

impl StartGame {
    /// Where the level is in its pack. One of the game's own has its place wherever it was opened from.
    pub fn place<'a>(&'a self, campaign: &'a Campaign) -> Option<&'a PackPlace> {
        if self.is_playtest { None } else { self.level.place.as_ref().or_else(|| campaign.find(&self.level.draft)) }
    }

    pub fn new(level: OpenedLevel) -> Self {
        Self {
            level,
            is_playtest: false,
            play_as: None,
            scenery: None,
            resumes: false,
            opening: Line::default(),
            replay: None,
            record: None,
        }
    }
}

/// Shows the replay of a line on the level that is being played. The line may break its rules.
#[derive(Event)]
pub struct WatchLine(pub Line);

/// Goes to the editor, which asks first if that would lose a draft.
#[derive(Event, Clone, Debug)]
pub enum StartEditing {
    /// With whatever is there.
    Resume,
    /// With a blank level, and perhaps a path to save it at.
    New(Option<PathBuf>),
    /// With a blank level, which is to be the last of one of the player's packs.
    NewIn(Arc<Pack>),
    Open(Box<OpenedLevel>),
}

/// Ends the program, unless something cannot be stored and the player would rather stay.
#[derive(Event)]
pub struct Quit;

/// Makes the line that has won a playtest the draft's intended solution.
#[derive(Event)]
pub struct KeepSolution(pub Line);

/// Goes to the moment after a chapter.
#[derive(Event)]
pub struct FinishChapter {
    pub number: usize,
    pub pack: Arc<Pack>,
}
