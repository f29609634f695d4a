//! How a level looks: the sprites, where each goes, and pictures made without a window.

mod canvas;
pub mod contours;
mod export;
pub mod scene;
mod scenery;
mod sprite;
mod thumbnail;

pub use export::{check_length, gif, png};
pub use scenery::ScenerySprites;
#[cfg(feature = "dev")]
pub use sprite::SPRITES;
pub use sprite::Sprite;
pub use thumbnail::{illustration, thumbnail};
