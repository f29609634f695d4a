//! The menus of a card and of a pack's heading.

use std::path::PathBuf;

use bevy_egui::egui::{self, Ui};

use super::organising::{Step, step};
use super::slot::{Select, Slot};
use crate::app::gui::{self, Controls};
use crate::app::input::{Action, Subject};
use crate::app::library::{Catalog, Organise, PackKind, PackPlace, Sources};
use crate::level::{Heading, InLanguage};
use crate::text::{one_line, t};

pub const MENU_WIDTH: f32 = 290.0;

/// Putting a level at `spot`: one's own is moved there, and any other copied.
pub fn put(place: &PackPlace, spot: (PathBuf, usize)) -> Organise {
    match place.own_file() {
        Some(file) => Organise::MoveLevel(file.into(), spot),
        None => Organise::CopyLevel(place.id().clone(), spot),
    }
}

/// The card that a menu is about.
pub struct CardMenu<'a> {
    pub slot: &'a Slot,
    pub catalog: &'a Catalog,
    pub sources: &'a Sources,
}

impl CardMenu<'_> {
    pub fn of_level(&self, ui: &mut Ui, controls: &mut Controls) {
        let Some(place) = self.slot.place(self.catalog) else { return self.of_pack(ui, controls) };
        let level = Subject::Level;
        if controls.menu_item(ui, controls.label(Action::EditSelected), Action::EditSelected, true) {
            self.write(Action::EditSelected, controls);
        }
        let moves = [Heading::Left, Heading::Right].map(|heading| Action::Move(level, heading));
        self.items(ui, controls, [Action::Rename(level), Action::Duplicate(level), moves[0], moves[1]]);
        gui::submenu(ui, if place.own_file().is_some() { t!("move-to") } else { t!("copy-to") }, |ui| {
            for pack in &self.catalog.packs {
                let Some(folder) = pack.own_folder() else { continue };
                let is_elsewhere = place.own_file().and_then(|file| file.parent()) != Some(folder);
                if ui.add_enabled(is_elsewhere, egui::Button::new(one_line(pack.details.shown_name()))).clicked() {
                    controls.write(put(&place, (folder.into(), usize::MAX)));
                }
            }
        });
        self.items(
            ui,
            controls,
            [Action::Share(level), Action::ShareAs(level), Action::Send(level), Action::Discard(level)],
        );
    }

    pub fn of_pack(&self, ui: &mut Ui, controls: &mut Controls) {
        let pack = Subject::Pack;
        let moves = [Heading::Up, Heading::Down].map(|heading| Action::Move(pack, heading));
        self.items(ui, controls, [Action::Rename(pack), Action::Duplicate(pack), moves[0], moves[1]]);
        self.items(
            ui,
            controls,
            [Action::Share(pack), Action::ShareAs(pack), Action::Send(pack), Action::Copy, Action::Discard(pack)],
        );
    }

    /// What can never be done to this card is left out.
    fn items(&self, ui: &mut Ui, controls: &mut Controls, actions: impl IntoIterator<Item = Action>) {
        let is_own = self.slot.pack(self.catalog).is_some_and(|pack| pack.kind == PackKind::Own);
        for action in actions {
            let step = step(action, self.slot, self.catalog, self.sources);
            let label = match step {
                Some(Step::Change(Organise::Keep(_))) => t!("keep"),
                Some(Step::Dismiss(_)) => t!("dismiss"),
                _ => controls.label(action),
            };
            if (step.is_some() || is_own) && controls.menu_item(ui, label, action, step.is_some()) {
                self.write(action, controls);
            }
        }
    }

    pub fn write(&self, action: Action, controls: &mut Controls) {
        controls.write(Select(self.slot.clone()));
        controls.write(action);
    }
}
