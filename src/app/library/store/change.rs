//! The changes to what is stored that can always be made, sooner or later.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::app::library::bookmark::BookmarkChange;
use crate::app::library::links::LinksChange;
use crate::app::library::progress::ProgressChange;
use crate::app::library::recovery::KeptDraft;
use crate::app::library::settings::Setting;
use crate::level::Draft;

/// Trigger one to make it. The screens have it at once, and it stays pending until it is written.
#[derive(Event, Clone)]
pub enum Change {
    Progress(ProgressChange),
    Setting(Setting),
    Bookmark(BookmarkChange),
    Links(LinksChange),
    /// The level that is being played, for Continue.
    LastLevel(Arc<Draft>),
    /// The editor's unsaved draft, or that there is none.
    Draft(Option<Arc<KeptDraft>>),
    /// The new text of the file that records the line.
    Recording(PathBuf, String),
}

impl Change {
    /// Whether it may come many times a second, so that writing should wait for the next few.
    pub fn is_frequent(&self) -> bool {
        matches!(
            self,
            Self::Progress(ProgressChange::Game(_))
                | Self::Bookmark(BookmarkChange::Window(_) | BookmarkChange::Select(_) | BookmarkChange::Scroll(_))
                | Self::Draft(Some(_))
        )
    }
}
