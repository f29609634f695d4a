//! The strip that offers to keep or to edit what came as a link. It lies beside the board, so that it hides nothing.

use bevy::prelude::*;
use bevy_egui::egui::{Margin, Panel};

use crate::app::gui::{self, Controls, RootUi, Tone, theme};
use crate::app::input::Action;
use crate::app::library::{Catalog, Pack};
use crate::app::play::game::Session;
use crate::text::t;

const HEIGHT: f32 = 52.0;

pub fn show(mut ui: ResMut<RootUi>, session: Res<Session>, catalog: Res<Catalog>, mut controls: Controls) {
    let Some(pack) = session.waiting_link(&catalog) else { return };
    gui::bar(&mut ui, Panel::top("offer"), HEIGHT, Margin::symmetric(12, 0), |ui| {
        gui::announce_contents(ui);
        let room = ui.max_rect();
        let keep = controls.button(Action::Keep).label(keep_label(pack)).tone(Tone::Bright(theme::TEAL));
        let mut right = gui::row_from_right(ui, room);
        controls.add_all(&mut right, [controls.button(Action::EditLevel).label(t!("offer-edit")), keep]);
        let mut left = gui::row(ui, room.with_max_x(right.min_rect().left() - 8.0));
        gui::truncated(&mut left, gui::text(t!("offer-text"), 14.0, theme::MUTED));
    });
}

pub fn keep_label(pack: &Pack) -> &'static str {
    if pack.is_one_level() { t!("offer-keep-level") } else { t!("offer-keep-pack") }
}
