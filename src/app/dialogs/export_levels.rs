//! Asking where to write a level or a pack as one file.

use std::sync::Arc;

use bevy::prelude::*;

use crate::app::gui::Controls;
use crate::app::input::{Action, Egui};
use crate::app::library::{LevelId, Outgoing, Pack, Share};
use crate::app::platform::{FilePicker, Folders, Picked, files};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, StateScopedResources};
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.add_observer(begin).remove_resource_on_exit::<ExportingLevels>(Dialog::ExportFile);
    app.add_systems(Panels, ask_where.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::ExportFile)));
}

#[derive(Event, Clone)]
pub enum ExportLevels {
    /// With its name.
    Level(LevelId, String),
    Pack(Arc<Pack>),
    Shared(Box<Share>),
}

#[derive(Resource)]
struct ExportingLevels(FilePicker, ExportLevels);

fn begin(export: On<ExportLevels>, folders: Res<Folders>, mut commands: Commands) {
    let (is_pack, name) = match &*export {
        ExportLevels::Level(_, name) => (false, name),
        ExportLevels::Pack(pack) => (true, &pack.details.name),
        ExportLevels::Shared(share) => match &share.pack {
            Some(pack) => (true, &pack.name),
            None => (false, &share.levels[0].details.name),
        },
    };
    let title = if is_pack { t!("export-pack-title") } else { t!("export-level-title") };
    let proposed = folders.documents.join(files::stem_for(name)).with_added_extension("ron");
    commands.insert_resource(ExportingLevels(FilePicker::to_save(title, &proposed), export.clone()));
    commands.set_state(Dialog::ExportFile);
}

fn ask_where(egui: Res<Egui>, mut exporting: ResMut<ExportingLevels>, mut controls: Controls) {
    let path = match exporting.0.show(&egui) {
        Picked::NotYet => return,
        Picked::Cancelled => return controls.write(Action::CloseDialog),
        Picked::File(path) => files::as_ron(path),
    };
    controls.write(Action::CloseDialog);
    controls.write(match exporting.1.clone() {
        ExportLevels::Level(id, _) => Outgoing::LevelFile(id, path),
        ExportLevels::Pack(pack) => Outgoing::PackFile(pack, path),
        ExportLevels::Shared(share) => Outgoing::TextFile(share.to_ron(), path),
    });
}
