//! The board, for play and editor alike.
//!
//! A screen says what is to be seen by composing the [`Scenery`] for a [`View`], and [`render`] turns that into
//! meshes and sprites. Only what is in view is ever composed. Numbers and routes are [`ink`] on top, in egui.

mod atlas;
pub mod ink;
pub mod render;
mod scenery;
mod sky;
mod view;

pub use scenery::{Depiction, Figure, Scenery, Spread};
pub use view::{Lens, View};
