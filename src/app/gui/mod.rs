//! The game's look in egui: colours, type, and the controls that every screen shares.

mod button;
mod controls;
mod copying;
mod device;
mod dialog;
pub mod fonts;
mod forms;
mod layout;
mod notices;
mod outline;
mod pass;
mod picture;
mod reader;
pub mod theme;
mod track;
mod widgets;

use bevy::prelude::*;

pub use self::button::{Button, Tone};
pub use self::controls::Controls;
pub use self::copying::CopyText;
pub use self::device::{Device, TARGET, on_phone};
pub use self::dialog::{dialog, scrolling};
pub use self::forms::{
    answers, choice, clicked_among, complaint, field, form, is_confirmed, question, roles, sceneries, text_edit,
    tick_box, wrapping_text_edit,
};
pub use self::layout::{bar, card, column, column_width, floating, flow, menu, row, row_from_right, submenu};
pub use self::notices::{Notice, Withdraw};
pub use self::pass::{InterfaceScale, RepaintDelay, RootUi};
#[cfg(test)]
pub use self::picture::texture_of;
pub use self::picture::{Picture, SpritesChanged};
pub use self::reader::{Announce, announce_contents, hold_focus, read_as, read_as_one};
pub use self::track::Track;
pub use self::widgets::{
    bold, explain, fitting, heading, icon, key_cap, name_picture, paint_card, paint_fitted, paint_icon, paint_line,
    paint_stars, paint_two_lines, paint_well, section, text, truncated, width_of,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((pass::plugin, fonts::plugin, picture::plugin, notices::plugin, copying::plugin, reader::plugin));
}
