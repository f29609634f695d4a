//! The questions that keep opening, saving and quitting from losing work.

use std::path::PathBuf;

use bevy::prelude::*;

use super::document::Document;
use super::export;
use crate::app::gui::{self, Button, Controls};
use crate::app::input::{Egui, Export};
use crate::app::navigation::StartEditing;
use crate::app::platform::{FilePicker, Picked};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, StateScopedResources};
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.remove_resource_on_exit::<Unsaved>(Dialog::UnsavedChanges).remove_resource_on_exit::<WhereTo>(Dialog::SaveFile);
    app.remove_resource_on_exit::<Overwriting>(Dialog::Overwrite).add_systems(
        Panels,
        (
            ask_to_save.run_if(in_state(Dialog::UnsavedChanges)),
            ask_where.run_if(in_state(Dialog::SaveFile)),
            ask_to_overwrite.run_if(in_state(Dialog::Overwrite)),
        )
            .in_set(PanelSet::Dialogs),
    );
}

/// Something that would lose the present draft.
#[derive(Clone)]
pub enum Intent {
    Start(StartEditing),
    Quit,
}

/// Why a file is being written.
#[derive(Clone)]
pub enum Writing {
    /// With what is to happen once it is saved.
    Save(Option<Intent>),
    Export(Export),
}

impl Writing {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Save(_) => "ron",
            Self::Export(kind) => export::extension(*kind),
        }
    }
}

#[derive(Resource)]
pub struct Unsaved(pub Intent);

#[derive(Resource)]
pub struct WhereTo(pub FilePicker, pub Writing);

#[derive(Resource)]
pub struct Overwriting {
    pub path: PathBuf,
    pub writing: Writing,
    /// What would be lost.
    pub warning: String,
    /// Whether it is the draft's own file, which someone else has changed.
    pub is_conflict: bool,
}

/// What the designer has said in one of those dialogs.
#[derive(Event, Clone)]
pub enum FileAnswer {
    Save(Intent),
    Discard(Intent),
    Picked(PathBuf, Writing),
    Overwrite(PathBuf, Writing),
    Elsewhere(Writing),
    /// Saves the draft as a new level beside this file.
    KeepBoth(PathBuf, Option<Intent>),
    Cancel,
}

fn ask_to_save(egui: Res<Egui>, unsaved: Res<Unsaved>, document: Res<Document>, mut controls: Controls) {
    let text = t!("unsaved-text", name = document.title());
    let answers = [
        (Button::new(t!("save")).main(), FileAnswer::Save(unsaved.0.clone())),
        (Button::new(t!("discard")), FileAnswer::Discard(unsaved.0.clone())),
        (Button::new(t!("cancel")), FileAnswer::Cancel),
    ];
    if let Some(answer) = gui::question(&egui, t!("unsaved-title"), &text, answers, FileAnswer::Cancel) {
        controls.write(answer);
    }
}

fn ask_where(egui: Res<Egui>, mut where_to: ResMut<WhereTo>, mut controls: Controls) {
    match where_to.0.show(&egui) {
        Picked::NotYet => {}
        Picked::Cancelled => controls.write(FileAnswer::Cancel),
        Picked::File(path) => controls.write(FileAnswer::Picked(path, where_to.1.clone())),
    }
}

fn ask_to_overwrite(egui: Res<Egui>, overwriting: Res<Overwriting>, mut controls: Controls) {
    let Overwriting { path, writing, warning, is_conflict } = &*overwriting;
    let harmless = match writing {
        Writing::Save(then) if *is_conflict => {
            (Button::new(t!("keep-both")).main(), FileAnswer::KeepBoth(path.clone(), then.clone()))
        }
        _ => (Button::new(t!("replace-elsewhere")), FileAnswer::Elsewhere(writing.clone())),
    };
    let answers = [
        harmless,
        (Button::new(t!("replace")), FileAnswer::Overwrite(path.clone(), writing.clone())),
        (Button::new(t!("cancel")), FileAnswer::Cancel),
    ];
    if let Some(answer) = gui::question(&egui, t!("replace-title"), warning, answers, FileAnswer::Cancel) {
        controls.write(answer);
    }
}
