//! The dialogs on the way to opening a level: which file, which format, which case, and whether to play at all.

use bevy::prelude::*;
use bevy_egui::egui::{Context, DragValue};

use super::opening::{OpenLevel, Purpose, Question, Source};
use crate::app::gui::{self, Button, Controls};
use crate::app::input::{Action, Egui};
use crate::app::library::{Settings, Sources};
use crate::app::navigation::{StartEditing, StartGame};
use crate::app::platform::{FilePicker, Picked};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, Screen, StateScopedResources};
use crate::format::Format;

/// A longer contest file is picked from by number.
const MOST_CASES_LISTED: usize = 12;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Dialog::OpenFile), open_picker).remove_resource_on_exit::<OpenPicker>(Dialog::OpenFile);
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
    commands.insert_resource(OpenPicker(FilePicker::to_open("Open a level", folder)));
}

fn ask_file(egui: Res<Egui>, mut picker: ResMut<OpenPicker>, screen: Res<State<Screen>>, mut controls: Controls) {
    match picker.0.show(&egui) {
        Picked::NotYet => {}
        Picked::Cancelled => controls.write(Action::CloseDialog),
        Picked::File(path) => controls.write(OpenLevel::new(Source::File(path), Purpose::on(*screen.get()))),
    }
}

fn ask(egui: Res<Egui>, question: Res<Question>, mut typed_case: Local<usize>, mut controls: Controls) {
    match &*question {
        Question::Format(open) => ask_format(&egui, open, &mut controls),
        Question::Case(open, summaries) => ask_case(&egui, open, summaries, &mut typed_case, &mut controls),
        Question::WhetherToPlay { start, reason, can_be_played } => {
            ask_whether_to_play(&egui, start, reason, *can_be_played, &mut controls);
        }
    }
}

fn ask_format(ctx: &Context, open: &OpenLevel, controls: &mut Controls) {
    let text = "Its first numbers could be the size of a contest maze, or a row of plates.";
    let answers =
        [(Button::new("A contest file"), Some(Format::Contest)), (Button::new("A bare map"), Some(Format::Map))];
    match gui::question(ctx, "Which kind of file is this?", text, answers, None) {
        None => {}
        Some(None) => controls.write(Action::CloseDialog),
        Some(format) => controls.write(OpenLevel { format, ..open.clone() }),
    }
}

fn ask_case(ctx: &Context, open: &OpenLevel, summaries: &[String], typed: &mut usize, controls: &mut Controls) {
    let mut case = None;
    let is_dismissed = gui::dialog(ctx, "Which case?", 508.0, |ui| {
        let button = |(number, summary)| (Button::new(format!("Case {number}: {summary}")).width(160.0), number);
        case = ui
            .horizontal_wrapped(|ui| gui::clicked_among(ui, (1..=MOST_CASES_LISTED).zip(summaries).map(button)))
            .inner;
        if summaries.len() > MOST_CASES_LISTED {
            ui.horizontal(|ui| {
                ui.label(format!("Or any of {}:", summaries.len()));
                ui.add(DragValue::new(typed).range(1..=summaries.len()));
                if Button::new("Open").height(28.0).clicked(ui) {
                    case = Some(*typed);
                }
            });
        }
        controls.add(ui, controls.button(Action::CloseDialog));
    });
    if case.is_some() {
        controls.write(OpenLevel { case, ..open.clone() });
    } else if is_dismissed {
        controls.write(Action::CloseDialog);
    }
}

fn ask_whether_to_play(ctx: &Context, start: &StartGame, reason: &str, can_be_played: bool, controls: &mut Controls) {
    let title = if can_be_played { "This level cannot be won" } else { "This level cannot be played" };
    let answers = [
        (Button::new("Open in the editor").main(), Some(Purpose::Edit)),
        (Button::new("Play anyway").enabled(can_be_played), Some(Purpose::Play(None))),
        (Button::new("Back"), None),
    ];
    let Some(answer) = gui::question(ctx, title, &format!("{reason}."), answers, None) else { return };
    controls.write(Action::CloseDialog);
    match answer {
        Some(Purpose::Edit) => controls.write(StartEditing::Open(start.level.clone())),
        Some(Purpose::Play(_)) => controls.write(start.clone()),
        None => {}
    }
}
