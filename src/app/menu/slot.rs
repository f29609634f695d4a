//! The cards of the level select, and which of them is picked out.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::app::library::{Catalog, LevelId, Pack, PackKind, PackPlace};
use crate::level::PlayAs;

/// A card of the grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Level(LevelId),
    /// With the folder of its pack.
    NewLevel(PathBuf),
    NewPack,
    Import,
}

impl Slot {
    pub fn level(&self) -> Option<&LevelId> {
        if let Self::Level(id) = self { Some(id) } else { None }
    }

    /// The cards under a pack's heading. There is always one.
    pub fn all_of(pack: &Pack) -> Vec<Self> {
        let (levels, new) = (
            pack.levels.iter().cloned().map(Self::Level),
            pack.own_folder().map(|folder| Self::NewLevel(folder.into())),
        );
        match pack.kind {
            PackKind::Loose => new.into_iter().chain([Self::NewPack, Self::Import]).chain(levels).collect(),
            _ => levels.chain(new).collect(),
        }
    }

    pub fn pack<'a>(&self, catalog: &'a Catalog) -> Option<&'a Arc<Pack>> {
        catalog.packs.iter().find(|pack| match self {
            Self::Level(id) => pack.levels.contains(id),
            Self::NewLevel(folder) => pack.own_folder() == Some(folder),
            Self::NewPack | Self::Import => pack.kind == PackKind::Loose,
        })
    }

    pub fn place(&self, catalog: &Catalog) -> Option<PackPlace> {
        self.pack(catalog)?.place_of(self.level()?)
    }
}

#[derive(Resource)]
pub struct SelectedCard {
    pub slot: Option<Slot>,
    /// In place of each level's own role.
    pub play_as: Option<PlayAs>,
    /// Goes up whenever the selected card should be scrolled into view.
    pub moves: u64,
}

#[derive(Event)]
pub struct Select(pub Slot);
