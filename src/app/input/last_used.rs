//! What the player has in hand.

use bevy::prelude::*;

/// The device of the last input, which decides what prompts show.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LastUsed {
    /// Or the mouse.
    #[default]
    Keys,
    Touch,
    Gamepad,
}
