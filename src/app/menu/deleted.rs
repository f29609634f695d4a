//! The list of what has been deleted, and the question before anything goes for good.

use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, vec2};

use crate::app::gui::{self, Button, Controls, Device, theme};
use crate::app::input::{Action, Egui};
use crate::app::library::{Deleted, NoRoomToDelete, Organise, Shelf};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, StateScopedResources};
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.remove_resource_on_exit::<Erasing>(Dialog::Erase);
    app.add_observer(|erasing: On<AskToErase>, mut commands: Commands| {
        commands.insert_resource(erasing.0.clone());
        commands.set_state_if_neq(Dialog::Erase);
    });
    app.add_observer(|full: On<NoRoomToDelete>, mut commands: Commands| {
        let NoRoomToDelete(path, name) = full.clone();
        commands.trigger(AskToErase(Erasing(t!("erase-no-room", name), Organise::DeleteForGood(path))));
    });
    let dialogs = (show.run_if(in_state(Dialog::Deleted)), ask.run_if(in_state(Dialog::Erase)));
    app.add_systems(Panels, dialogs.in_set(PanelSet::Dialogs));
}

/// What the player is asked, and what is done if they agree.
#[derive(Resource, Clone)]
struct Erasing(String, Organise);

#[derive(Event)]
struct AskToErase(Erasing);

fn show(egui: Res<Egui>, shelf: Res<Shelf>, mut controls: Controls) {
    let all = &shelf.deleted;
    let is_dismissed = gui::dialog(&egui, t!("deleted-title"), 440.0, |ui| {
        ui.label(gui::text(if all.is_empty() { t!("deleted-none") } else { t!("deleted-text") }, 14.0, theme::MUTED));
        for deleted in all.iter().rev() {
            if is_restored(ui, deleted) {
                controls.write(Action::CloseDialog);
                controls.write(Organise::Restore(deleted.clone()));
            }
        }
        let erase = Button::new(t!("erase-all")).enabled(!all.is_empty());
        match gui::answers(ui, [(Button::new(t!("done")).main(), false), (erase, true)]) {
            None => {}
            Some(false) => controls.write(Action::CloseDialog),
            Some(true) => {
                controls.write(AskToErase(Erasing(t!("erase-text", count = all.len()), Organise::Erase(all.clone()))));
            }
        }
    });
    if is_dismissed {
        controls.write(Action::CloseDialog);
    }
}

/// Shows one row, and says whether its button was clicked.
fn is_restored(ui: &mut Ui, deleted: &Deleted) -> bool {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), Device::of(ui).target(28.0)), Sense::hover());
    let mut right = gui::row_from_right(ui, rect);
    let is_clicked = Button::new(t!("restore")).height(28.0).clicked(&mut right);
    right.label(gui::text(if deleted.is_pack { t!("deleted-pack") } else { t!("deleted-level") }, 13.0, theme::MUTED));
    let mut left = gui::row(ui, rect.with_max_x(right.min_rect().left() - 8.0));
    gui::truncated(&mut left, gui::bold(deleted.name(), 14.0, theme::TEXT));
    is_clicked
}

fn ask(egui: Res<Egui>, erasing: Res<Erasing>, mut controls: Controls) {
    let answers = [(Button::new(t!("cancel")).main(), false), (Button::new(t!("erase")), true)];
    let Some(erases) = gui::question(&egui, t!("erase-title"), &erasing.0, answers, false) else { return };
    controls.write(Action::CloseDialog);
    if erases {
        controls.write(erasing.1.clone());
    }
}
