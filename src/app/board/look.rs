//! How an entity of the board is drawn.

use bevy::prelude::*;

use crate::picture::Sprite as Art;
use crate::picture::scene::Tint;

/// Which sprite an entity is drawn with, one unit across.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Transform, Visibility)]
pub struct Look {
    pub art: Art,
    pub opacity: f32,
    pub tint: Tint,
}

pub fn visible_if(is_visible: bool) -> Visibility {
    if is_visible { Visibility::Inherited } else { Visibility::Hidden }
}
