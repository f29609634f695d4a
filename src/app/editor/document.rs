//! The draft that is being edited. It outlives the editor's screen.

use std::path::Path;

use bevy::prelude::*;

use crate::app::library::LevelFile;
use crate::design::revisions::Revisions;
use crate::format::Format;
use crate::level::{Cell, Draft, Grid, Size, Tile};

/// Triggered after [`Document::replace`], so that all that was about the old draft is let go.
#[derive(Event)]
pub struct DocumentReplaced;

#[derive(Resource)]
pub struct Document {
    revisions: Revisions,
    /// Goes up whenever the draft may have changed.
    edition: u64,
    /// The draft as it is kept elsewhere, if it is.
    pub kept: Option<Draft>,
    pub file: Option<LevelFile>,
}

impl Default for Document {
    fn default() -> Self {
        let draft = Self::blank();
        Self { kept: Some(draft.clone()), revisions: Revisions::new(draft), edition: 0, file: None }
    }
}

impl Document {
    /// Open ground with the pieces on it, so that there is a verdict from the first stroke.
    pub fn blank() -> Draft {
        let mut map = Grid::filled(Size { rows: 11, cols: 17 }, Tile::Floor);
        (map[Cell::new(8, 1)], map[Cell::new(8, 15)], map[Cell::new(0, 8)]) = (Tile::StartA, Tile::StartB, Tile::Ghost);
        map.into()
    }

    /// Starts afresh on `draft`, with no history.
    pub fn replace(&mut self, draft: Draft, file: Option<LevelFile>, is_kept: bool) {
        *self = Self {
            kept: is_kept.then(|| draft.clone()),
            revisions: Revisions::new(draft),
            edition: self.edition + 1,
            file,
        };
    }

    pub fn draft(&self) -> &Draft {
        self.revisions.draft()
    }

    pub fn map(&self) -> &Grid<Tile> {
        &self.draft().map
    }

    pub fn title(&self) -> &str {
        Some(self.draft().details.name.as_str()).filter(|name| !name.is_empty()).unwrap_or("Untitled")
    }

    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn is_unsaved(&self) -> bool {
        self.kept.as_ref() != Some(self.draft())
    }

    /// The file that saving replaces. A contest file or a bare map is never that: it would lose too much.
    pub fn save_path(&self) -> Option<&Path> {
        self.file.as_ref().filter(|file| file.format == Format::Ron).map(|file| file.path.as_path())
    }

    pub fn revisions(&self) -> &Revisions {
        &self.revisions
    }

    /// The history, to edit the draft through or to move in.
    pub fn revise(&mut self) -> &mut Revisions {
        self.edition += 1;
        &mut self.revisions
    }

    /// Closes the step that is being made.
    pub fn commit(&mut self) {
        self.revisions.commit();
    }

    /// Makes one whole step.
    pub fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        self.commit();
        change(self.revise().edit());
        self.commit();
    }
}
