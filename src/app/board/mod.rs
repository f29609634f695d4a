//! The board's entities, the camera and picking, for play and editor alike.
//!
//! One unit of the world is one cell, with the map's top left corner at the origin and its rows going down.
//!
//! ```text
//! Board
//! ├─ Rim, Ground (in chunks), Lights, and three layers of marks
//! ├─ Haunt (in chunks)
//! └─ A, B, and each ghost, door, plate, lamp, plank and sack
//! ```

mod atlas;
mod camera;
mod chunks;
mod haunt;
mod hour;
pub mod ink;
mod layers;
mod lights;
mod look;
pub mod needs;
mod overview;
mod picking;
mod pieces;
pub mod render;
mod root;
mod sacks;
mod sky;
mod view;

use bevy::prelude::*;

pub use self::camera::{BoardRoom, Followed};
pub use self::chunks::Incomplete;
pub use self::haunt::{HauntLook, HauntedArea, haunt};
pub use self::hour::Hour;
#[cfg(test)]
pub use self::layers::Stamps;
pub use self::layers::{BoardMarks, Layer};
pub use self::picking::{CellClicked, CellPointer, DragMode, Hovered, Stroke};
pub use self::pieces::{Character, Mechanism, Piece, Pose, spawn_piece};
pub use self::root::{Board, BoardSet, board};
pub use self::sacks::SackPose;
pub use self::view::{Lens, View};
use super::states::Screen;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hour>().add_systems(OnEnter(Screen::Menu), |mut hour: ResMut<Hour>| *hour = default());
    app.add_plugins((root::plugin, camera::plugin, picking::plugin, pieces::plugin, chunks::plugin, lights::plugin));
}
