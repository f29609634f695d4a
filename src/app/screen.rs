//! The screens, and the messages that lead from one to another.

use std::path::PathBuf;

use bevy::prelude::*;

use super::campaign;
use super::level_file::Opened;
use crate::level::PlayAs;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_message::<Booking>().add_message::<StartEditing>().add_message::<QuitRequested>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Until the first frame has found out what was asked for.
    #[default]
    Starting,
    Menu,
    Play,
    Editor,
}

/// Why a level is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// With an index into the campaign.
    Campaign(usize),
    /// From the editor. It earns no stars, and leads back there.
    Playtest,
    Other,
}

/// Starts a game.
#[derive(Message, Clone, Debug)]
pub struct Booking {
    pub opened: Opened,
    pub occasion: Occasion,
    /// In place of the level's own.
    pub play_as: Option<PlayAs>,
    /// Whether to go on with an unfinished game of this level, if there is one.
    pub resumes: bool,
    /// A file to keep equal to the line played so far.
    pub record: Option<PathBuf>,
}

impl Booking {
    pub fn new(opened: Opened) -> Self {
        let known = campaign::LEVELS.iter().position(|level| level.draft == opened.draft);
        Self {
            opened,
            occasion: known.map_or(Occasion::Other, Occasion::Campaign),
            play_as: None,
            resumes: false,
            record: None,
        }
    }

    pub fn campaign(index: usize) -> Option<Self> {
        let draft = campaign::LEVELS.get(index)?.draft.clone();
        Some(Self { resumes: true, ..Self::new(Opened { draft, file: None }) })
    }
}

/// Goes to the editor, which asks first if that would lose a draft.
#[derive(Message, Clone, Debug)]
pub enum StartEditing {
    /// With whatever is there.
    Resume,
    /// With a blank level, and perhaps a path to save it at.
    New(Option<PathBuf>),
    Open(Opened),
}

/// Closes the game, unless there is a draft to ask about first.
#[derive(Message, Clone, Copy, Debug)]
pub struct QuitRequested;
