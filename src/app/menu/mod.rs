//! The level select.

mod bar;
mod grid;
mod selection;
mod sidebar;

use bevy::prelude::*;

use super::schedule::{PanelSet, Panels};
use super::states::Screen;

pub fn plugin(app: &mut App) {
    app.add_plugins(selection::plugin);
    app.add_systems(
        Panels,
        (bar::show, sidebar::show, grid::show).chain().in_set(PanelSet::Bars).run_if(in_state(Screen::Menu)),
    );
}
