//! The level editor.
//!
//! Actions and strokes change the [`document`]. The solver's [`analysis`], the [`board`] and the copy for [`recovery`]
//! follow it. The [`panels`] only read.

// Each module may use those listed before it, and none after.
mod document;

mod selection;

mod tools;

mod editing;

mod resize;
mod stage;
mod trace;
mod trim;

mod survey;

mod analysis;

mod pasted_line;

mod scrubber;
mod searches;

mod phone_page;

mod clipboard;

mod board;
mod playtest;
mod poses;

mod spotlight;

mod overlays;

mod export;
mod pack;

mod file_questions;
mod whereabouts;

mod files;
mod outside_changes;
mod recovery;

mod panels;

use bevy::prelude::*;

pub use self::document::Document;
pub use self::phone_page::PhonePage;
#[cfg(test)]
pub use self::{analysis::Analysis, analysis::Preview, editing::SetDetails, export::WriteExport, spotlight::Spotlight};

pub fn plugin(app: &mut App) {
    app.init_resource::<document::Document>();
    app.add_plugins((
        editing::plugin,
        clipboard::plugin,
        resize::plugin,
        trim::plugin,
        analysis::plugin,
        pasted_line::plugin,
        searches::plugin,
    ));
    app.add_plugins((
        scrubber::plugin,
        board::plugin,
        playtest::plugin,
        poses::plugin,
        spotlight::plugin,
        overlays::plugin,
    ));
    app.add_plugins((export::plugin, pack::plugin, file_questions::plugin, files::plugin, outside_changes::plugin));
    app.add_plugins((whereabouts::plugin, recovery::plugin, phone_page::plugin, panels::plugin));
}
