//! The dialogs on the way to opening a level: which file, which format, which case, and whether to keep or play it.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Context;

use super::case_picker::CasePicker;
use super::reading::{OpenFrom, OpenLevel, Purpose, Question};
use crate::app::gui::{self, Button, Controls};
use crate::app::input::{Action, Egui};
use crate::app::library::{Import, Organise, Pack, Settings, Sources};
use crate::app::navigation::{StartEditing, StartGame};
use crate::app::platform::{FilePicker, Picked};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, Screen, StateScopedResources};
use crate::format::Format;
use crate::level::InLanguage;
use crate::text::{sentence, t};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::OpenFile), open_picker).remove_resource_on_exit::<OpenPicker>(Dialog::OpenFile);
    app.add_observer(|_: On<ShowLevels>, mut commands: Commands| commands.set_state_if_neq(Screen::Menu));
    app.remove_resource_on_exit::<Question>(Dialog::OpeningQuestion);
    app.add_systems(
        Panels,
        (ask_file.run_if(in_state(Dialog::OpenFile)), ask.run_if(in_state(Dialog::OpeningQuestion)))
            .in_set(PanelSet::Dialogs),
    );
}

#[derive(Resource)]
struct OpenPicker(FilePicker);

fn open_picker(mut commands: Commands, settings: Res<Settings>, sources: Res<Sources>) {
    let folder = settings.recent_folder().unwrap_or(&sources.own_folder);
    commands.insert_resource(OpenPicker(FilePicker::to_open(t!("open-a-level"), folder)));
}

fn ask_file(egui: Res<Egui>, mut picker: ResMut<OpenPicker>, screen: Res<State<Screen>>, mut controls: Controls) {
    match picker.0.show(&egui) {
        Picked::NotYet => {}
        Picked::Cancelled => controls.write(Action::CloseDialog),
        Picked::File(path) => controls.write(OpenLevel::new(OpenFrom::File(path), Purpose::on(*screen.get()))),
    }
}

fn ask(egui: Res<Egui>, question: Res<Question>, mut picker: Local<CasePicker>, mut controls: Controls) {
    if question.is_changed() {
        *picker = default();
    }
    match &*question {
        Question::Format(open) => ask_format(&egui, open, &mut controls),
        Question::Case { open, total, shown } => picker.show(&egui, open, *total, shown, &mut controls),
        Question::WhetherToImport(path) => ask_whether_to_import(&egui, path, &mut controls),
        Question::WhetherToKeep(pack, purpose) => ask_whether_to_keep(&egui, pack, *purpose, &mut controls),
        Question::WhetherToPlay { start, reason, can_be_played } => {
            ask_whether_to_play(&egui, start, reason, *can_be_played, &mut controls);
        }
    }
}

fn ask_format(ctx: &Context, open: &OpenLevel, controls: &mut Controls) {
    let text = t!("format-text");
    let answers = [
        (Button::new(t!("format-contest")), Some(Format::Contest)),
        (Button::new(t!("format-map")), Some(Format::Map)),
    ];
    match gui::question(ctx, t!("format-title"), text, answers, None) {
        None => {}
        Some(None) => controls.write(Action::CloseDialog),
        Some(format) => controls.write(OpenLevel { format, ..open.clone() }),
    }
}

fn ask_whether_to_import(ctx: &Context, path: &Path, controls: &mut Controls) {
    let text = t!("import-text");
    let answers = [(Button::new(t!("import")).main(), true), (Button::new(t!("cancel")), false)];
    let Some(imports) = gui::question(ctx, t!("import-title"), text, answers, false) else { return };
    controls.write(Action::CloseDialog);
    if imports {
        controls.write(Import(path.into()));
    }
}

fn ask_whether_to_keep(ctx: &Context, pack: &Arc<Pack>, purpose: Purpose, controls: &mut Controls) {
    let details = &pack.details;
    let (name, levels) = (details.shown_name(), pack.levels.len());
    let text = if details.author.is_empty() {
        t!("keep-pack-text", name, levels)
    } else {
        t!("keep-pack-by-text", name, author = details.author, levels)
    };
    let answers = [
        (Button::new(t!("keep")).main(), Some(true)),
        (Button::new(if purpose == Purpose::Edit { t!("just-look") } else { t!("just-play") }), Some(false)),
        (Button::new(t!("cancel")), None),
    ];
    match gui::question(ctx, t!("keep-pack-title"), &text, answers, None) {
        None => {}
        Some(None) => controls.write(Action::CloseDialog),
        Some(Some(false)) => controls.write(OpenLevel::new(OpenFrom::FirstOf(pack.places().collect()), purpose)),
        Some(Some(true)) => {
            controls.write(Action::CloseDialog);
            controls.write(ShowLevels);
            controls.write(Organise::Keep(pack.clone()));
        }
    }
}

#[derive(Event)]
struct ShowLevels;

fn ask_whether_to_play(ctx: &Context, start: &StartGame, reason: &str, can_be_played: bool, controls: &mut Controls) {
    let title = if can_be_played { t!("cannot-be-won-title") } else { t!("cannot-be-played-title") };
    let answers = [
        (Button::new(t!("open-in-editor")).main(), Some(Purpose::Edit)),
        (Button::new(t!("play-anyway")).enabled(can_be_played), Some(Purpose::Play(None))),
        (Button::new(t!("back")), None),
    ];
    let Some(answer) = gui::question(ctx, title, &sentence(reason), answers, None) else { return };
    controls.write(Action::CloseDialog);
    match answer {
        Some(Purpose::Edit) => controls.write(StartEditing::Open(start.level.clone().into())),
        Some(Purpose::Play(_)) => controls.write(start.clone()),
        None => {}
    }
}
