//! Asking where the one file with all of the player's data is to go.

use bevy::prelude::*;

use crate::app::gui::Controls;
use crate::app::input::{Action, Egui};
use crate::app::library::{Backup, Outgoing};
use crate::app::platform::{FilePicker, Folders, Picked, files};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, StateScopedResources};
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::ExportData), begin).remove_resource_on_exit::<ExportingData>(Dialog::ExportData);
    app.add_systems(Panels, ask_where.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::ExportData)));
}

#[derive(Resource)]
struct ExportingData(FilePicker);

fn begin(folders: Res<Folders>, mut commands: Commands) {
    let picker = FilePicker::to_save(t!("export-data-title"), &folders.documents.join(Backup::NAME));
    commands.insert_resource(ExportingData(picker));
}

fn ask_where(egui: Res<Egui>, mut exporting: ResMut<ExportingData>, mut controls: Controls) {
    match exporting.0.show(&egui) {
        Picked::NotYet => {}
        Picked::Cancelled => controls.write(Action::CloseDialog),
        Picked::File(path) => {
            controls.write(Action::CloseDialog);
            controls.write(Outgoing::Everything(files::as_ron(path)));
        }
    }
}
