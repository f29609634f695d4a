//! Asking the generator for a level, to play or to start a design from.

use bevy::prelude::*;
use bevy_egui::egui::{DragValue, Ui};
use serde::{Deserialize, Serialize};

use crate::app::gui::{self, Button, Controls, theme};
use crate::app::input::{Action, Egui};
use crate::app::library::{Generated, OpenedLevel};
use crate::app::navigation::{StartEditing, StartGame};
use crate::app::platform::{Job, Length, Reporter, Work, Workers, host};
use crate::app::schedule::{PanelSet, Panels, Resolve, ResolveSet};
use crate::app::states::{Dialog, Screen};
use crate::design::{Difficulty, Feature, GenerateError, GeneratorOptions, translate_generated_name};
use crate::level::{MAX_CELLS_WITH_SACKS, MAX_SIDE_WITH_DOORS, Size};
use crate::text::{Translate, sentence, t};

pub fn plugin(app: &mut App) {
    app.init_resource::<Generating>().add_observer(generate);
    app.add_systems(OnExit(Dialog::RandomLevel), |mut search: ResMut<Generating>| *search = default());
    app.add_systems(Resolve, receive.in_set(ResolveSet::Receive).run_if(in_state(Dialog::RandomLevel)));
    app.add_systems(Panels, show.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::RandomLevel)));
}

#[derive(Resource, Default)]
struct Generating {
    work: Work<GenerateLevel>,
    failure: Option<String>,
}

/// Opens the dialog, if it is not open, and starts the search. An empty seed stands for a new one.
#[derive(Event, Clone, Serialize, Deserialize)]
pub struct GenerateLevel(pub GeneratorOptions);

impl Job for GenerateLevel {
    type Report = ();
    type Output = Result<OpenedLevel, GenerateError>;

    const LENGTH: Length<Self> = Length::LONG;

    fn run(self, reporter: &Reporter<()>) -> Self::Output {
        let mut draft = self.0.generate(|| reporter.is_wanted())?.draft().clone();
        translate_generated_name(&mut draft.details);
        Ok(OpenedLevel { generated: Some(Generated::Random(self.0)), ..OpenedLevel::without_file(draft) })
    }
}

fn generate(asked: On<GenerateLevel>, mut search: ResMut<Generating>, workers: Res<Workers>, mut commands: Commands) {
    commands.set_state_if_neq(Dialog::RandomLevel);
    let mut job = asked.clone();
    if job.0.seed.is_empty() {
        job.0.seed = host::random_seed();
    }
    *search = Generating { work: Work::new(&workers, job), failure: None };
}

fn receive(mut search: ResMut<Generating>, screen: Res<State<Screen>>, mut commands: Commands) {
    match search.work.poll() {
        None => {}
        Some(Err(failure)) => search.failure = Some(sentence(failure)),
        Some(Ok(Err(error))) => search.failure = Some(sentence(error)),
        Some(Ok(Ok(level))) => {
            commands.set_state(Dialog::None);
            if *screen == Screen::Editor {
                commands.trigger(StartEditing::Open(level.into()));
            } else {
                commands.trigger(StartGame::new(level));
            }
        }
    }
}

fn show(egui: Res<Egui>, search: Res<Generating>, mut options: Local<GeneratorOptions>, mut controls: Controls) {
    let is_dismissed = gui::dialog(&egui, t!("random-title"), 450.0, |ui| {
        let usual_size =
            |options: &GeneratorOptions| GeneratorOptions::default_size(&options.features, options.difficulty);
        let before = usual_size(&options);
        fields(ui, &mut options);
        // Sacks need a smaller map. A size that the player has chosen stays, if they fit on it.
        let after = usual_size(&options);
        let is_too_large =
            options.features.contains(&Feature::Sacks) && options.size.cell_count() > MAX_CELLS_WITH_SACKS;
        if after != before && (options.size == before || is_too_large) {
            options.size = after;
        }
        ui.add_space(4.0);
        let is_searching = search.work.is_pending();
        ui.horizontal(|ui| {
            let button = ui.add(
                Button::new(if is_searching { t!("random-searching") } else { t!("random-generate") })
                    .main()
                    .width(140.0),
            );
            if ui.memory(|memory| memory.focused().is_none()) {
                button.request_focus();
            }
            if button.clicked() && !is_searching {
                controls.write(GenerateLevel(options.clone()));
            }
            controls.add(ui, controls.button(Action::CloseDialog).key(None).height(40.0));
        });
        if let Some(failure) = &search.failure {
            gui::complaint(ui, failure);
        }
    });
    if is_dismissed {
        controls.write(Action::CloseDialog);
    }
}

fn fields(ui: &mut Ui, options: &mut GeneratorOptions) {
    const WIDTH: f32 = 356.0;
    gui::form(ui, "options", |ui| {
        gui::field(ui, t!("random-difficulty"), |ui| {
            let levels = [
                (Difficulty::Easy, t!("random-easy")),
                (Difficulty::Medium, t!("random-medium")),
                (Difficulty::Hard, t!("random-hard")),
            ];
            gui::choice(ui, WIDTH, &mut options.difficulty, &levels);
        });
        gui::field(ui, t!("play-as"), |ui| _ = gui::choice(ui, WIDTH, &mut options.play_as, &gui::roles()));
        for (title, features) in [t!("tiles"), "", ""].into_iter().zip(Feature::ALL.chunks(3)) {
            gui::field(ui, title, |ui| {
                ui.spacing_mut().item_spacing.x = 18.0;
                for &feature in features {
                    let mut is_wanted = options.features.contains(&feature);
                    gui::tick_box(ui, &mut is_wanted, &feature.translated());
                    // Planks find a use much sooner over water. It can be unticked again.
                    if feature == Feature::Planks && is_wanted && !options.features.contains(&feature) {
                        options.features.push(Feature::Water);
                    }
                    options.features.retain(|&other| other != feature);
                    options.features.extend(is_wanted.then_some(feature));
                }
            });
        }
        gui::field(ui, t!("random-legs"), |ui| {
            gui::choice(
                ui,
                WIDTH,
                &mut options.least_legs,
                &[(1, t!("random-any-legs")), (2, "2+"), (3, "3+"), (4, "4+"), (5, "5+")],
            );
        });
        gui::field(ui, "", |ui| {
            // In a row that wraps, each line of it would be as high as a control.
            ui.vertical(|ui| ui.label(gui::text(t!("random-legs-text"), 12.0, theme::MUTED)));
        });
        gui::field(ui, t!("random-size"), |ui| {
            let Size { cols, rows } = &mut options.size;
            for (side, unit, name) in
                [(cols, t!("random-wide"), t!("resize-columns")), (rows, t!("random-high"), t!("resize-rows"))]
            {
                let number = ui.add(DragValue::new(side).range(3..=MAX_SIDE_WITH_DOORS).suffix(format!(" {unit}")));
                ui.ctx().accesskit_node_builder(number.id, |node| node.set_label(name));
            }
        });
        gui::field(ui, t!("random-seed"), |ui| {
            ui.add(gui::text_edit(ui, &mut options.seed, WIDTH - 16.0).hint_text(t!("random-seed-text")));
        });
    });
}
