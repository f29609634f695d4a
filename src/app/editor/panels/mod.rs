//! The menus and panels around the editor's board.

mod board_frame;
mod fields;
mod find_lists;
mod idea;
mod idea_row;
mod inspector;
mod list_row;
mod menu_bar;
mod palette;
mod story_words;
mod timeline;
mod verdict_card;

use bevy::prelude::*;

use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::Screen;

pub fn plugin(app: &mut App) {
    app.add_observer(fields::reset_words_switch);
    let bars = (menu_bar::show, palette::show, inspector::show, timeline::show, board_frame::leave_room).chain();
    app.add_systems(
        Panels,
        (bars.in_set(PanelSet::Bars), board_frame::show.in_set(PanelSet::Cards)).run_if(in_state(Screen::Editor)),
    );
}
