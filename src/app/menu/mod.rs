//! The level select.

mod bar;
mod calendar;
mod card_faces;
mod deleted;
mod grid;
mod menus;
mod midnight;
mod more;
mod naming;
mod organising;
mod phone;
mod selection;
mod sidebar;
mod slot;
mod storage_bar;

use bevy::prelude::*;

use super::gui::on_phone;
use super::schedule::{PanelSet, Panels};
use super::states::Screen;

pub fn plugin(app: &mut App) {
    app.add_plugins(midnight::plugin);
    app.add_plugins((selection::plugin, calendar::plugin, naming::plugin, organising::plugin, more::plugin));
    app.add_plugins((deleted::plugin, storage_bar::plugin));
    app.add_systems(
        Panels,
        (
            (bar::show, sidebar::show).chain().run_if(not(on_phone)),
            phone::show_bar.run_if(on_phone),
            storage_bar::show,
            grid::show,
            bar::offer_undo,
        )
            .chain()
            .in_set(PanelSet::Bars)
            .run_if(in_state(Screen::Menu)),
    );
}
