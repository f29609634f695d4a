//! The bar under the levels, and the offer to undo that floats above it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Margin, Panel};

use super::selection::{ChooseRole, WIDE, roles};
use super::slot::{SelectedCard, Slot};
use crate::app::gui::{self, Controls, Device, RootUi, theme};
use crate::app::input::{Action, Egui};
use crate::app::library::{Catalog, JustDeleted};
use crate::text::t;

const PLAY_WIDTH: f32 = 150.0;
const ROLES_WIDTH: f32 = 190.0;

pub fn show(mut ui: ResMut<RootUi>, selection: Res<SelectedCard>, catalog: Res<Catalog>, mut controls: Controls) {
    let level = selection.slot.as_ref().and_then(Slot::level);
    let entry = level.and_then(|id| catalog.entry(id));
    gui::bar(&mut ui, Panel::bottom("menu bar"), theme::BAR_HEIGHT, Margin::symmetric(16, 0), |ui| {
        let room = ui.max_rect();
        let is_wide = room.width() >= WIDE;
        let button = |action| controls.button(action).key(if is_wide { controls.key(action) } else { None });
        let general = [Action::OpenEditor, Action::Settings, Action::Help, Action::Quit];
        let mut general: Vec<_> = general.into_iter().filter(|&action| controls.has(action)).map(button).collect();
        // A gamepad cannot press those, and has them all under one button.
        if Device::of(ui).is_gamepad {
            general = vec![controls.button(Action::More)];
        }
        let edit = button(Action::EditSelected).enabled(entry.is_some_and(|entry| entry.fingerprint.is_some()));
        let play = controls.button(Action::PlaySelected).main().width(if is_wide { PLAY_WIDTH } else { 0.0 });

        let mut left = gui::row(ui, room);
        controls.add_all(&mut left, general);
        let mut right = gui::row_from_right(ui, room.with_min_x(left.min_rect().right() + 16.0));
        controls.add_all(&mut right, [if level.is_some() { play } else { play.label(t!("open")) }, edit]);
        let mut role = selection.play_as;
        if gui::choice(&mut right, ROLES_WIDTH, &mut role, &roles()) {
            controls.write(ChooseRole(role));
        }
        if is_wide && let Some(key) = controls.key(Action::NextRole) {
            gui::key_cap(&mut right, &key);
        }
        right.label(gui::text(controls.label(Action::NextRole), 13.0, theme::MUTED));
        if is_wide && let Some(entry) = entry {
            right.add_space(8.0);
            gui::truncated(&mut right, gui::bold(&entry.name, 14.0, theme::TEXT));
        }
    });
}

pub fn offer_undo(egui: Res<Egui>, just_deleted: Res<JustDeleted>, mut controls: Controls) {
    let Some(deleted) = &just_deleted.0 else { return };
    let room = egui.content_rect().with_max_y(egui.content_rect().bottom() - theme::BAR_HEIGHT - 10.0);
    gui::floating("undo", Align2::CENTER_BOTTOM, room).show(&egui, |ui| {
        gui::card().fill(theme::NIGHT).show(ui, |ui| {
            gui::announce_contents(ui);
            ui.set_max_width((room.width() - 40.0).clamp(40.0, 480.0));
            ui.horizontal(|ui| {
                controls.add(ui, controls.button(Action::Undo).main());
                gui::truncated(ui, gui::text(t!("deleted", name = deleted.name()), 14.0, theme::TEXT));
            });
        });
    });
}
