//! One dialog with all that the level select can do, for a gamepad and for a finger.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::organising::step;
use super::slot::SelectedCard;
use crate::app::gui::{self, Controls};
use crate::app::input::{Action, Egui, Subject};
use crate::app::library::{Catalog, Shelf, Sources};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, Screen};
use crate::level::{Heading, InLanguage};
use crate::text::t;

const BUTTON_WIDTH: f32 = 200.0;
const GENERAL: [Action; 9] = [
    Action::Settings,
    Action::Help,
    Action::RandomLevel,
    Action::Calendar,
    Action::SelectLast,
    Action::OpenEditor,
    Action::OpenFile,
    Action::Paste,
    Action::Quit,
];

pub fn plugin(app: &mut App) {
    app.add_systems(
        Panels,
        show.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::More).and_then(in_state(Screen::Menu))),
    );
}

fn show(
    egui: Res<Egui>,
    selection: Res<SelectedCard>,
    catalog: Res<Catalog>,
    sources: Res<Sources>,
    shelf: Res<Shelf>,
    mut controls: Controls,
) {
    let mut chosen = None;
    let is_dismissed = gui::dialog(&egui, t!("menu"), 3.0 * (BUTTON_WIDTH + 8.0), |ui| {
        let general = GENERAL.into_iter().filter(|&action| controls.has(action));
        let deleted = shelf.deleted.last().into_iter().flat_map(|_| [Action::Undo, Action::ShowDeleted]);
        chosen = buttons(ui, &controls, general.chain(deleted));
        let Some(slot) = &selection.slot else { return };
        let possible = |subject| actions_on(subject).filter(|&action| step(action, slot, &catalog, &sources).is_some());
        if let Some(entry) = slot.level().and_then(|id| catalog.entry(id)) {
            gui::section(ui, &entry.name);
            let actions = [Action::EditSelected].into_iter().chain(possible(Subject::Level));
            chosen = chosen.or(buttons(ui, &controls, actions));
        }
        if let Some(pack) = slot.pack(&catalog)
            && possible(Subject::Pack).next().is_some()
        {
            gui::section(ui, pack.details.shown_name());
            chosen = chosen.or(buttons(ui, &controls, possible(Subject::Pack)));
        }
    });
    if is_dismissed || chosen.is_some() {
        controls.write(Action::CloseDialog);
    }
    if let Some(action) = chosen {
        controls.write(action);
    }
}

fn actions_on(subject: Subject) -> impl Iterator<Item = Action> {
    let headings: &[_] = if subject == Subject::Level { &Heading::ALL } else { &[Heading::Up, Heading::Down] };
    let moves = headings.iter().map(move |&heading| Action::Move(subject, heading));
    let copy = (subject == Subject::Pack).then_some(Action::Copy);
    let first =
        [Action::Share, Action::ShareAs, Action::Send, Action::Duplicate, Action::Rename].map(|action| action(subject));
    first.into_iter().chain(copy).chain(moves).chain([Action::Discard(subject)])
}

/// In even columns. Gives the action that was clicked.
fn buttons(ui: &mut Ui, controls: &Controls, actions: impl Iterator<Item = Action>) -> Option<Action> {
    let width = gui::column_width(ui, BUTTON_WIDTH, 2);
    let button = |action| (controls.button(action).key(None).exact_width(width).height(32.0), action);
    ui.horizontal_wrapped(|ui| gui::clicked_among(ui, actions.map(button))).inner
}
