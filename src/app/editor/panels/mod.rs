//! The menus and panels around the editor's board.

mod board_frame;
mod fields;
mod find_lists;
mod idea;
mod idea_row;
mod inspector;
mod list_row;
mod menu_bar;
mod menus;
mod palette;
mod phone;
mod phone_menu;
mod phone_palette;
mod story_words;
mod timeline;
mod verdict_card;

use bevy::prelude::*;

use crate::app::gui::on_phone;
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, Screen};

pub fn plugin(app: &mut App) {
    app.add_observer(fields::reset_words_switch);
    let desktop_bars = (menu_bar::show, palette::show, inspector::show, timeline::show).chain();
    let bars = (desktop_bars.run_if(not(on_phone)), phone::show.run_if(on_phone), board_frame::leave_room).chain();
    app.add_systems(
        Panels,
        (
            bars.in_set(PanelSet::Bars),
            board_frame::show.in_set(PanelSet::Cards),
            phone_menu::show.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::More)),
        )
            .run_if(in_state(Screen::Editor)),
    );
}
