//! The dialog that names a level or a pack.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use bevy_egui::egui::text::CCursorRange;

use crate::app::gui::{self, Button, Controls, theme};
use crate::app::input::{Action, Egui, InterfaceInput};
use crate::app::library::Organise;
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, StateScopedResources};
use crate::level::{InLanguage, PackDetails};
use crate::text::t;

const FIELD: f32 = 330.0;

pub fn plugin(app: &mut App) {
    app.remove_resource_on_exit::<NameForm>(Dialog::Naming);
    app.add_systems(Panels, show.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::Naming)));
}

enum Named {
    NewPack,
    /// With its details as they were. What is typed replaces the words that were shown, which may be a translation.
    Pack(PathBuf, PackDetails),
    Level(PathBuf),
}

/// What has been typed so far. Of a level, that is only the name.
#[derive(Resource)]
pub struct NameForm {
    named: Named,
    details: PackDetails,
    has_had_focus: bool,
}

impl NameForm {
    pub fn new_pack() -> Self {
        // A gamepad cannot type one.
        let details = PackDetails { name: t!("new-pack").into(), ..default() };
        Self { named: Named::NewPack, details, has_had_focus: false }
    }

    pub fn pack(folder: PathBuf, old: PackDetails) -> Self {
        let details = PackDetails { name: old.shown_name().into(), note: old.shown_note().into(), ..old.clone() };
        Self { named: Named::Pack(folder, old), details, has_had_focus: false }
    }

    pub fn level(file: PathBuf, name: String) -> Self {
        Self { named: Named::Level(file), details: PackDetails { name, ..default() }, has_had_focus: false }
    }

    fn change(&self) -> Organise {
        let details = PackDetails { name: self.details.name.trim().into(), ..self.details.clone() };
        match &self.named {
            Named::NewPack => Organise::NewPack(details),
            Named::Pack(folder, old) => {
                let mut new = PackDetails { author: details.author, scenery: details.scenery, ..old.clone() };
                let [name, note] = new.shown_mut();
                (*name, *note) = (details.name, details.note);
                Organise::DescribePack(folder.clone(), new)
            }
            Named::Level(file) => Organise::RenameLevel(file.clone(), details.name),
        }
    }

    fn fields(&mut self, ui: &mut Ui) {
        let PackDetails { name, author, note, scenery, .. } = &mut self.details;
        let is_pack = !matches!(self.named, Named::Level(_));
        let texts = [(t!("field-name"), name), (t!("field-author"), author), (t!("field-note"), note)];
        for (title, text) in texts.into_iter().take(if is_pack { 3 } else { 1 }) {
            let label = ui.label(gui::text(title, 13.0, theme::MUTED));
            let mut field = gui::text_edit(ui, text, FIELD).show(ui);
            // Typing replaces the old name.
            if field.response.has_focus() && !std::mem::replace(&mut self.has_had_focus, true) {
                field.state.cursor.set_char_range(Some(CCursorRange::select_all(&field.galley)));
                field.state.store(ui.ctx(), field.response.id);
            }
            field.response.response.labelled_by(label.id);
            ui.end_row();
        }
        if is_pack {
            gui::field(ui, t!("field-scenery"), |ui| _ = gui::choice(ui, FIELD, scenery, &gui::sceneries()));
        }
    }
}

fn show(egui: Res<Egui>, mut naming: ResMut<NameForm>, interface: Res<InterfaceInput>, mut controls: Controls) {
    let (title, verb) = match naming.named {
        Named::NewPack => (t!("new-pack"), t!("make-pack")),
        Named::Pack(..) => (t!("rename-pack"), t!("rename")),
        Named::Level(_) => (t!("rename-level"), t!("rename")),
    };
    let mut answer = None;
    let confirms = gui::is_confirmed(&egui, &interface);
    let is_dismissed = gui::dialog(&egui, title, FIELD + 90.0, |ui| {
        gui::form(ui, "names", |ui| naming.fields(ui));
        let has_name = !naming.details.name.trim().is_empty();
        let answers = [(Button::new(verb).main().enabled(has_name), true), (Button::new(t!("cancel")), false)];
        answer = gui::answers(ui, answers).or((confirms && has_name).then_some(true));
    });
    if is_dismissed || answer.is_some() {
        controls.write(Action::CloseDialog);
    }
    if answer == Some(true) {
        controls.write(naming.change());
    }
}
