//! Where the player left off: the window's size, their place in the list of levels, and the order of their packs.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::level_id::LevelId;
use super::store::{Stored, StoredKind};
use crate::app::platform::{Version, Versioned};

const VERSION: u32 = 1;
/// A stored size is kept between these, in logical pixels, so that the window can always be found and used.
const SMALLEST: UVec2 = UVec2::new(320, 240);
const LARGEST: UVec2 = UVec2::splat(8192);

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Place", default, deny_unknown_fields)]
pub struct Bookmark {
    version: Version<VERSION>,
    window: (u32, u32),
    pub selected: Option<LevelId>,
    /// How far the list is scrolled, in points.
    pub scroll: f32,
    /// The folders of the player's own packs, once they have been put in an order.
    pub pack_order: Vec<PathBuf>,
}

#[derive(Clone)]
pub enum BookmarkChange {
    Window(UVec2),
    Select(Option<LevelId>),
    Scroll(f32),
    /// Puts these folders at the end of the order, unless they are in it.
    ListPacks(Vec<PathBuf>),
    /// Puts a pack where another is.
    MovePack {
        folder: PathBuf,
        to: PathBuf,
    },
}

impl Default for Bookmark {
    fn default() -> Self {
        Self { version: Version, window: (1280, 720), selected: None, scroll: 0.0, pack_order: Vec::new() }
    }
}

impl Versioned for Bookmark {
    const VERSION: u32 = VERSION;
}

impl Stored for Bookmark {
    type Change = BookmarkChange;

    const KIND: StoredKind = StoredKind::PackOrder;

    fn apply(&mut self, change: &BookmarkChange) {
        let order = &mut self.pack_order;
        match change.clone() {
            BookmarkChange::Window(size) => self.window = size.into(),
            BookmarkChange::Select(level) => self.selected = level,
            BookmarkChange::Scroll(offset) => self.scroll = offset,
            BookmarkChange::ListPacks(mut folders) => {
                folders.retain(|folder| !order.contains(folder));
                order.extend(folders);
            }
            BookmarkChange::MovePack { folder, to } => {
                let index = |folder: &PathBuf| order.iter().position(|found| found == folder);
                if let (Some(from), Some(to)) = (index(&folder), index(&to)) {
                    order.remove(from);
                    order.insert(to, folder);
                }
            }
        }
    }

    fn is_precious(change: &BookmarkChange) -> bool {
        matches!(change, BookmarkChange::ListPacks(_) | BookmarkChange::MovePack { .. })
    }
}

impl Bookmark {
    pub fn window_size(&self) -> UVec2 {
        UVec2::from(self.window).clamp(SMALLEST, LARGEST)
    }
}
