//! How a level looks: the sprites, where each goes, and pictures made without a window.

mod canvas;
mod export;
pub mod scene;
mod sprite;

pub use export::{check_length, gif, png};
pub use sprite::Sprite;
