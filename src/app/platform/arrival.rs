//! What a page, the clipboard or a screen reader tells the game, apart from keys and the pointer.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, NodeId};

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
    /// A screen reader wants a control pressed, or given the focus.
    Request(NodeId, Action),
}
