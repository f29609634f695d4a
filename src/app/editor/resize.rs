//! The dialog that resizes the map from any side.

use bevy::prelude::*;
use bevy_egui::egui::{DragValue, Ui};

use super::document::Document;
use super::editing::ReplaceMap;
use crate::app::gui::{self, Button, Controls, Device, theme};
use crate::app::input::{Action, Egui, InterfaceInput};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, StateScopedResources};
use crate::design::edits::resized;
use crate::level::{Draft, Grid, MAX_WINDOW_SIDE, Size, Tile};
use crate::text::{listed, t};

pub fn plugin(app: &mut App) {
    app.add_observer(open).remove_resource_on_exit::<Form>(Dialog::Resize);
    app.add_systems(Panels, show.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::Resize)));
}

/// Which end of a row or a column gains or loses cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    First,
    Both,
    Last,
}

/// What has been typed into the dialog so far.
#[derive(Resource, Clone, Copy)]
struct Form {
    size: Size,
    across: End,
    down: End,
}

impl Form {
    /// How many rows and columns are added at the top and at the left, or taken away.
    fn shift(&self, old: Size) -> (isize, isize) {
        let at_first = |new: usize, old: usize, end| match end {
            End::First => new as isize - old as isize,
            End::Both => (new as isize - old as isize) / 2,
            End::Last => 0,
        };
        (at_first(self.size.rows, old.rows, self.down), at_first(self.size.cols, old.cols, self.across))
    }

    fn apply(&self, draft: &Draft) -> Draft {
        resized(draft, self.size, self.shift(draft.map.size()))
    }
}

fn open(action: On<Action>, document: Res<Document>, mut commands: Commands) {
    if *action == Action::Resize {
        commands.insert_resource(Form { size: document.map().size(), across: End::Last, down: End::Last });
        commands.set_state_if_neq(Dialog::Resize);
    }
}

fn show(
    egui: Res<Egui>,
    mut form: ResMut<Form>,
    document: Res<Document>,
    interface: Res<InterfaceInput>,
    mut controls: Controls,
) {
    let mut answer = None;
    let confirms = gui::is_confirmed(&egui, &interface);
    let is_dismissed = gui::dialog(&egui, t!("resize-title"), 400.0, |ui| {
        fields(ui, &mut form);
        ui.label(gui::text(warning(document.draft(), &form), 13.0, theme::AMBER));
        let answers = [(Button::new(t!("resize")).main(), true), (Button::new(t!("cancel")), false)];
        answer = gui::answers(ui, answers).or(confirms.then_some(true));
    });
    if answer == Some(true) {
        let locks = document.locks().shifted(form.shift(document.map().size()), form.size);
        controls.write(ReplaceMap { draft: form.apply(document.draft()), locks });
    }
    if is_dismissed || answer.is_some() {
        controls.write(Action::CloseDialog);
    }
}

fn fields(ui: &mut Ui, form: &mut Form) {
    gui::form(ui, "size", |ui| {
        let axes = [
            (t!("resize-columns"), &mut form.size.cols, &mut form.across, [t!("resize-left"), t!("resize-right")]),
            (t!("resize-rows"), &mut form.size.rows, &mut form.down, [t!("resize-top"), t!("resize-bottom")]),
        ];
        for (name, length, end, [first, last]) in axes {
            gui::field(ui, name, |ui| {
                ui.add_sized(
                    [56.0, Device::of(ui).target(28.0)],
                    DragValue::new(length).range(1..=MAX_WINDOW_SIDE).speed(0.1),
                );
                if Device::of(ui).is_phone {
                    for (sign, change) in [("−", -1), ("+", 1)] {
                        if Button::new(sign).clicked(ui) {
                            *length = length.saturating_add_signed(change).clamp(1, MAX_WINDOW_SIDE);
                        }
                    }
                }
                ui.label(t!("resize-at"));
                gui::choice(ui, 210.0, end, &[(End::First, first), (End::Both, t!("resize-both")), (End::Last, last)]);
            });
        }
    });
}

fn warning(old: &Draft, form: &Form) -> String {
    let new = form.apply(old);
    let count = |map: &Grid<Tile>, piece| map.values().iter().filter(|&&tile| tile == piece).count();
    let pieces = [(Tile::StartA, "A"), (Tile::StartB, "B"), (Tile::Ghost, t!("resize-a-ghost"))].into_iter();
    let mut lost: Vec<&str> =
        pieces.filter(|&(piece, _)| count(&new.map, piece) < count(&old.map, piece)).map(|(_, name)| name).collect();
    lost.extend((new.details.must_use.len() < old.details.must_use.len()).then_some(t!("resize-a-pin")));
    if lost.is_empty() { String::new() } else { t!("resize-cuts-off", pieces = listed(lost)) }
}
