//! The editor's menus on a phone, as one dialog.

use bevy::prelude::*;

use super::menus::{MenuState, menus};
use crate::app::gui::{self, Controls};
use crate::app::input::{Action, Egui, Subject};
use crate::text::t;

const WIDTH: f32 = 720.0;
const LEAST_BUTTON_WIDTH: f32 = 220.0;
/// They stand above the menus.
const FOREMOST: [Action; 2] = [Action::Save, Action::ShareAs(Subject::Level)];

/// Whether the action is not in a menu here, since it has a button of its own, or the level select does it better.
fn is_elsewhere(action: Action) -> bool {
    matches!(action, Action::Undo | Action::Redo | Action::Leave | Action::Use(_) | Action::UnlockAll)
        || matches!(action, Action::EarlierRound | Action::LaterRound | Action::PlayRounds | Action::OpenRecent(_))
        || FOREMOST.contains(&action)
}

/// `open` is the index of the menu that is shown.
pub fn show(egui: Res<Egui>, state: MenuState, mut open: Local<usize>, mut controls: Controls) {
    let is_listed = |&action: &Action| controls.has(action) && !is_elsewhere(action);
    let listed = menus().map(|(title, groups)| (title, groups.into_iter().flatten().filter(is_listed).collect()));
    let listed: Vec<(&str, Vec<Action>)> =
        listed.into_iter().filter(|(_, actions): &(_, Vec<_>)| !actions.is_empty()).collect();
    let mut chosen = None;
    let is_dismissed = gui::dialog(&egui, t!("menu"), WIDTH, |ui| {
        // All the menus are as high, so that their titles stay under the finger.
        ui.set_min_height(ui.content_rect().height());
        let [save, share] =
            FOREMOST.map(|action| controls.button(action).exact_width(ui.available_width() / 2.0 - 4.5));
        let foremost = [save.main(), share.label(t!("share-short")).height(40.0)].into_iter().zip(FOREMOST);
        chosen = ui.horizontal(|ui| gui::clicked_among(ui, foremost)).inner;
        let titles: Vec<_> = listed.iter().map(|&(title, _)| title).enumerate().collect();
        gui::choice(ui, 0.0, &mut *open, &titles);

        let width = gui::column_width(ui, LEAST_BUTTON_WIDTH, 1);
        let button = |&action| {
            let button = controls.button(action).label(state.ticked(action, controls.label(action)));
            (button.enabled(state.is_possible(action)).exact_width(width), action)
        };
        let buttons = listed[*open].1.iter().map(button);
        chosen = chosen.or(ui.horizontal_wrapped(|ui| gui::clicked_among(ui, buttons)).inner);
    });
    if is_dismissed || chosen.is_some() {
        controls.write(Action::CloseDialog);
    }
    if let Some(action) = chosen {
        controls.write(action);
    }
}
