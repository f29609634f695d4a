//! Asking where to write a level, a pack or all of the player's data as one file.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::gui::Controls;
use crate::app::input::{Action, Egui};
use crate::app::library::{Backup, LevelId, Outgoing, Pack, Share};
use crate::app::platform::{FilePicker, Folders, Picked, files};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, StateScopedResources};
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.add_observer(export_data).add_observer(begin).remove_resource_on_exit::<ExportPicker>(Dialog::ExportFile);
    app.add_systems(Panels, ask_where.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::ExportFile)));
}

#[derive(Event, Clone)]
pub enum ExportToFile {
    /// With its name.
    Level(LevelId, String),
    Pack(Arc<Pack>),
    Shared(Box<Share>),
    Everything,
}

#[derive(Resource)]
struct ExportPicker(FilePicker, ExportToFile);

fn export_data(action: On<Action>, mut commands: Commands) {
    if *action == Action::ExportData {
        commands.trigger(ExportToFile::Everything);
    }
}

fn begin(export: On<ExportToFile>, folders: Res<Folders>, mut commands: Commands) {
    let level = |name: &str| (t!("export-level-title"), files::path_for(&folders.documents, name, "ron"));
    let pack = |name: &str| (t!("export-pack-title"), files::path_for(&folders.documents, name, "ron"));
    let (title, proposed) = match &*export {
        ExportToFile::Level(_, name) => level(name),
        ExportToFile::Pack(whole) => pack(&whole.details.name),
        ExportToFile::Shared(share) => match &share.pack {
            Some(details) => pack(&details.name),
            None => level(&share.levels[0].details.name),
        },
        ExportToFile::Everything => (t!("export-data-title"), folders.documents.join(Backup::NAME)),
    };
    commands.insert_resource(ExportPicker(FilePicker::to_save(title, &proposed), export.clone()));
    commands.set_state(Dialog::ExportFile);
}

fn ask_where(egui: Res<Egui>, mut exporting: ResMut<ExportPicker>, mut controls: Controls) {
    let path = match exporting.0.show(&egui) {
        Picked::NotYet => return,
        Picked::Cancelled => return controls.write(Action::CloseDialog),
        Picked::File(path) => files::as_ron(path),
    };
    controls.write(Action::CloseDialog);
    controls.write(match exporting.1.clone() {
        ExportToFile::Level(id, _) => Outgoing::LevelFile(id, path),
        ExportToFile::Pack(pack) => Outgoing::PackFile(pack, path),
        ExportToFile::Shared(share) => Outgoing::TextFile(share.to_ron(), path),
        ExportToFile::Everything => Outgoing::Everything(path),
    });
}
