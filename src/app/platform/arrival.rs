//! What a page hands to the game, apart from keys and the pointer.

use std::path::PathBuf;

use bevy::prelude::*;

#[derive(Message, Clone, Debug)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page sends these"))]
pub enum Arrival {
    /// One that was picked or dropped.
    File(PathBuf),
    /// The page's own address, when that holds a level.
    Link(String),
}
