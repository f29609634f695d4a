//! Asking where the one file with all of the player's data is to go.

use bevy::prelude::*;

use crate::app::gui::Controls;
use crate::app::input::{Action, Egui};
use crate::app::library::{Backup, Bookmark, Organise, Progress, Settings, Sources};
use crate::app::platform::{FilePicker, Picked, Storage, Versioned, files};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, StateScopedResources};
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::ExportData), begin).remove_resource_on_exit::<ExportingData>(Dialog::ExportData);
    app.add_systems(Panels, ask_where.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::ExportData)));
}

#[derive(Resource)]
struct ExportingData(FilePicker, Backup);

fn begin(
    progress: Res<Progress>,
    settings: Res<Settings>,
    bookmark: Res<Bookmark>,
    sources: Res<Sources>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let picker = FilePicker::to_save(t!("export-data-title"), &storage.documents().join(Backup::NAME));
    commands.insert_resource(ExportingData(picker, Backup::new(&progress, &settings, &bookmark, &sources, &storage)));
}

fn ask_where(egui: Res<Egui>, mut exporting: ResMut<ExportingData>, mut controls: Controls) {
    match exporting.0.show(&egui) {
        Picked::NotYet => {}
        Picked::Cancelled => controls.write(Action::CloseDialog),
        Picked::File(path) => {
            controls.write(Action::CloseDialog);
            controls.write(Organise::ExportData(exporting.1.clone().into(), files::as_ron(path)));
        }
    }
}
