//! Asking the generator for a level, to play or to start a design from.

use bevy::prelude::*;
use bevy_egui::egui::{DragValue, Grid, TextEdit, Ui};

use super::Dialog;
use crate::app::frame::Pace;
use crate::app::gui::{self, Button, theme};
use crate::app::job::Job;
use crate::app::level_file::Opened;
use crate::app::screen::{Booking, Screen, StartEditing};
use crate::design::{Difficulty, Feature, GeneratorOptions};
use crate::level::{Level, MAX_SIDE_WITH_DOORS, PlayAs};
use crate::words::capitalised;

pub fn plugin(app: &mut App) {
    let request = GeneratorOptions {
        seed: String::new(),
        size: GeneratorOptions::DEFAULT_SIZE,
        difficulty: default(),
        play_as: PlayAs::A,
        features: Vec::new(),
    };
    app.insert_resource(Form { request, search: None, failure: None });
}

#[derive(Resource)]
pub(super) struct Form {
    request: GeneratorOptions,
    search: Option<Job<Result<Level, String>>>,
    failure: Option<String>,
}

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut form: ResMut<Form>,
    mut dialog: ResMut<Dialog>,
    screen: Res<State<Screen>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (mut generates, mut cancels) = (false, false);
    cancels |= gui::dialog(ui.ctx(), "Random level", 450.0, |ui| {
        fields(ui, &mut form.request);
        ui.add_space(4.0);
        let is_searching = form.search.is_some();
        ui.horizontal(|ui| {
            let button = ui.add(Button::main(if is_searching { "Searching…" } else { "Generate" }).width(140.0));
            if ui.memory(|memory| memory.focused().is_none()) {
                button.request_focus();
            }
            generates = button.clicked() && !is_searching;
            cancels = Button::new("Cancel").height(40.0).clicked(ui);
        });
        if let Some(failure) = &form.failure {
            ui.label(gui::text(format!("{failure}."), 14.0, theme::DANGER));
        }
    });
    if generates {
        let mut request = form.request.clone();
        if request.seed.is_empty() {
            request.seed = GeneratorOptions::random_seed();
        }
        form.failure = None;
        form.search = Some(Job::spawn(move |outbox| {
            _ = outbox.send(request.generate(|| outbox.is_wanted()).map_err(capitalised))
        }));
    }
    match form.search.as_mut().and_then(Job::poll) {
        _ if cancels => *dialog = Dialog::None,
        None => return,
        Some(Err(failure)) => form.failure = Some(failure),
        Some(Ok(level)) => {
            let opened = Opened { draft: level.draft().clone(), file: None };
            match screen.get() {
                Screen::Editor => commands.write_message(StartEditing::Open(opened)),
                _ => commands.write_message(Booking::new(opened)),
            };
            *dialog = Dialog::None;
        }
    }
    form.search = None;
    pace.keep_going();
}

fn fields(ui: &mut Ui, request: &mut GeneratorOptions) {
    const WIDTH: f32 = 356.0;
    Grid::new("request").spacing([12.0, 10.0]).show(ui, |ui| {
        gui::field(ui, "Difficulty", |ui| {
            let options = [(Difficulty::Easy, "Easy"), (Difficulty::Medium, "Medium"), (Difficulty::Hard, "Hard")];
            gui::choice(ui, WIDTH, &mut request.difficulty, &options);
        });
        gui::field(ui, "Play as", |ui| _ = gui::choice(ui, WIDTH, &mut request.play_as, &gui::ROLES));
        gui::field(ui, "Tiles", |ui| {
            ui.spacing_mut().item_spacing.x = 18.0;
            for (feature, name) in Feature::ALL.into_iter().zip(["Water", "Salt", "Crawlspace", "Doors"]) {
                let mut is_wanted = request.features.contains(&feature);
                gui::tick_box(ui, &mut is_wanted, name);
                request.features.retain(|&other| other != feature);
                request.features.extend(is_wanted.then_some(feature));
            }
        });
        gui::field(ui, "Size", |ui| {
            ui.add(DragValue::new(&mut request.size.cols).range(3..=MAX_SIDE_WITH_DOORS).suffix(" wide"));
            ui.add(DragValue::new(&mut request.size.rows).range(3..=MAX_SIDE_WITH_DOORS).suffix(" high"));
        });
        gui::field(ui, "Seed", |ui| {
            _ = ui.add(
                TextEdit::singleline(&mut request.seed)
                    .hint_text("Any text, or none for a surprise")
                    .desired_width(WIDTH - 16.0)
                    .margin(gui::FIELD_MARGIN),
            )
        });
    });
}
