//! What a page or the clipboard tells the game, apart from keys and the pointer.

use std::path::PathBuf;

use bevy::prelude::*;

#[derive(Message, Clone, Debug)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page sends most of these"))]
pub enum Arrival {
    /// One that was picked or dropped.
    File(PathBuf),
    /// The page's own address, when that holds a level.
    Link(String),
    /// The browser's Back.
    Back,
    /// The text that `Clipboard::text` could not give at once has come.
    Pasted,
    /// This text is known to be on the clipboard.
    Copied(String),
    /// This text has gone through a phone's share sheet.
    Shared(String),
}
