//! The level editor.
//!
//! Actions and strokes change the [`document`]. The solver's [`analysis`], the [`board`] and the copy for [`recovery`]
//! follow it. The [`panels`] only read.

// Each module may use those listed before it, and none after.
mod document;

mod selection;

mod tools;

mod editing;

mod clipboard;

mod resize;

mod survey;

mod analysis;

mod ideas;

mod scrubber;

mod board;

mod overlays;

mod export;

mod files;

mod outside_changes;

mod recovery;

mod panels;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{analysis::Analysis, analysis::Preview, document::Document};

pub fn plugin(app: &mut App) {
    app.init_resource::<document::Document>();
    app.add_plugins((
        editing::plugin,
        clipboard::plugin,
        resize::plugin,
        analysis::plugin,
        ideas::plugin,
        scrubber::plugin,
    ));
    app.add_plugins((board::plugin, overlays::plugin, export::plugin, files::plugin, outside_changes::plugin));
    app.add_plugins((recovery::plugin, panels::plugin));
}
