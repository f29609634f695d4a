//! Where the player left off: the window's size, and their place in the list of levels.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::{WindowMode, WindowResized};
use serde::{Deserialize, Serialize};

use super::level_id::LevelId;
use crate::app::platform::{Storage, Version, Versioned};
use crate::app::schedule::FrameSet;

const VERSION: u32 = 1;
/// A stored size is kept between these, in logical pixels, so that the window can always be found and used.
const SMALLEST: UVec2 = UVec2::new(320, 240);
const LARGEST: UVec2 = UVec2::splat(8192);

pub fn plugin(app: &mut App) {
    let bookmark = app.world().resource::<Storage>().load::<Bookmark>();
    app.insert_resource(bookmark).add_message::<WindowResized>();

    app.add_systems(
        Update,
        (follow_window.run_if(on_message::<WindowResized>), store.run_if(resource_changed::<Bookmark>))
            .chain()
            .in_set(FrameSet::React),
    );
}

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

impl Default for Bookmark {
    fn default() -> Self {
        Self { version: Version, window: (1280, 720), selected: None, scroll: 0.0, pack_order: Vec::new() }
    }
}

impl Versioned for Bookmark {
    const VERSION: u32 = VERSION;
    const NAME: &str = "place.ron";
}

impl Bookmark {
    pub fn window_size(&self) -> UVec2 {
        UVec2::from(self.window).clamp(SMALLEST, LARGEST)
    }
}

fn follow_window(window: Single<&Window>, bookmark: ResMut<Bookmark>) {
    if window.mode == WindowMode::Windowed {
        bookmark.map_unchanged(|bookmark| &mut bookmark.window).set_if_neq(window.size().round().as_uvec2().into());
    }
}

fn store(bookmark: Res<Bookmark>, storage: Res<Storage>) {
    storage.replace_soon(bookmark.clone());
}
