//! The draft that is being edited. It outlives the editor's screen.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use crate::app::library::{DraftOrigin, LevelFile, Pack, PackPlace};
use crate::design::Locks;
use crate::design::edits::Reorientation;
use crate::design::revisions::Revisions;
use crate::level::{Cell, Draft, Grid, InLanguage, Scenery, Size, Tile};
use crate::text::t;

/// Triggered after [`Document::replace`], so that all that was about the old draft is let go.
#[derive(Event)]
pub struct DocumentReplaced;

/// Where a draft stands in a pack.
#[derive(Clone)]
pub enum InPack {
    At(PackPlace),
    /// It becomes the last level when it is saved.
    Joining(Arc<Pack>),
}

impl InPack {
    pub fn pack(&self) -> &Arc<Pack> {
        match self {
            Self::At(place) => place.pack(),
            Self::Joining(pack) => pack,
        }
    }

    pub fn index(&self) -> usize {
        match self {
            Self::At(place) => place.index(),
            Self::Joining(pack) => pack.levels.len(),
        }
    }
}

/// What is known of the draft's file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OnDisk {
    /// It has not been written yet.
    #[default]
    Never,
    Sound,
    /// It has gone or is broken, so the draft may be the only good copy.
    Lost,
}

#[derive(Resource)]
pub struct Document {
    revisions: Revisions,
    /// Goes up whenever the draft may have changed.
    edition: u64,
    /// The draft as it is kept elsewhere, if it is.
    pub kept: Option<Draft>,
    pub file: Option<LevelFile>,
    pub on_disk: OnDisk,
    /// As in its [`DraftOrigin`].
    pub moves_seen: Option<usize>,
    /// The file as it was last read or written. Saving keeps its comments.
    pub text: String,
    pub in_pack: Option<InPack>,
}

impl Default for Document {
    fn default() -> Self {
        Self::new(Self::blank(), None, true)
    }
}

impl Document {
    fn new(draft: Draft, file: Option<LevelFile>, is_kept: bool) -> Self {
        Self {
            kept: is_kept.then(|| draft.clone()),
            revisions: Revisions::new(draft),
            edition: 0,
            file,
            on_disk: OnDisk::Never,
            moves_seen: None,
            text: String::new(),
            in_pack: None,
        }
    }

    /// Open ground with the pieces on it, so that there is a verdict from the first stroke. Sacks fit on it too.
    ///
    /// The pieces keep clear of the right and the bottom, where a resize takes cells away.
    pub fn blank() -> Draft {
        let mut map = Grid::filled(Size { rows: 7, cols: 11 }, Tile::Floor);
        (map[Cell::new(4, 1)], map[Cell::new(4, 8)], map[Cell::new(0, 0)]) = (Tile::StartA, Tile::StartB, Tile::Ghost);
        map.into()
    }

    /// Starts afresh on `draft`, with no history.
    pub fn replace(&mut self, draft: Draft, file: Option<LevelFile>, is_kept: bool) {
        *self = Self { edition: self.edition + 1, ..Self::new(draft, file, is_kept) };
    }

    pub fn draft(&self) -> &Draft {
        self.revisions.draft()
    }

    pub fn map(&self) -> &Grid<Tile> {
        &self.draft().map
    }

    pub fn locks(&self) -> &Locks {
        self.revisions.locks()
    }

    pub fn title(&self) -> &str {
        Some(self.draft().details.shown_name()).filter(|name| !name.is_empty()).unwrap_or(t!("untitled"))
    }

    pub fn scenery(&self) -> Scenery {
        self.in_pack.as_ref().map(|at| at.pack().details.scenery).unwrap_or_default()
    }

    pub fn edition(&self) -> u64 {
        self.edition
    }

    pub fn has_edits(&self) -> bool {
        self.kept.as_ref() != Some(self.draft())
    }

    pub fn is_unsaved(&self) -> bool {
        self.has_edits() || self.on_disk == OnDisk::Lost
    }

    /// Whether what has been read from the file is what the editor last knew to be there.
    pub fn is_as_kept(&self, found: &Draft) -> bool {
        let (Some(mut kept), Some(file)) = (self.kept.clone(), &self.file) else { return false };
        if kept.details.name.is_empty() {
            kept.details.name = file.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        kept == *found
    }

    /// Where the draft belongs.
    pub fn origin(&self) -> DraftOrigin {
        let base = if self.on_disk == OnDisk::Never { None } else { self.kept.clone() };
        DraftOrigin {
            file: self.file.clone(),
            base,
            moves_seen: self.moves_seen,
            pack: self.pack_to_join().map(Into::into),
        }
    }

    pub fn pack_to_join(&self) -> Option<&Path> {
        if let Some(InPack::Joining(pack)) = &self.in_pack { pack.own_folder() } else { None }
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

    /// Makes one whole step. Locks mean nothing on a map of another size.
    pub fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        let size = self.map().size();
        self.change_with_locks(|draft, locks| {
            change(draft);
            if draft.map.size() != size {
                *locks = default();
            }
        });
    }

    pub fn change_with_locks(&mut self, change: impl FnOnce(&mut Draft, &mut Locks)) {
        self.commit();
        let mut locks = self.locks().clone();
        change(self.revise().edit(), &mut locks);
        *self.revisions.edit_locks() = locks;
        self.commit();
    }

    /// Turns the map, and its idea and its locks with it.
    pub fn turn(&mut self, turn: Reorientation) {
        self.change_with_locks(|draft, locks| {
            *locks = locks.cells().map(|cell| turn.cell(cell, draft.map.size())).collect();
            *draft = turn.draft(draft);
        });
    }
}
