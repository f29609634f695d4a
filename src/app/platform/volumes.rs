//! What both speakers take.

use bevy::prelude::*;

/// In a second, of one channel. `web/src/sound.js` has the same.
pub const SAMPLE_RATE: u32 = 44_100;

/// What each sample is multiplied by, from 0 to 1. A speaker fades to new ones, since a jump would click.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Volumes {
    pub music: f32,
    pub effects: f32,
}
