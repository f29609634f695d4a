//! Finding in the background what changes no figure, showing the result, and taking that away as one step.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Sense, TextureHandle, Ui, vec2};
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::editing::ReplaceMap;
use crate::app::gui::{self, Button, Controls, Device, Notice, Picture, theme};
use crate::app::input::{Action, Egui};
use crate::app::platform::{Job, Length, Reporter, Work, Workers};
use crate::app::schedule::{FrameSet, PanelSet, Panels};
use crate::app::states::{Dialog, Screen, StateScopedResources};
use crate::design::Locks;
use crate::design::trim::{Trimmed, trim};
use crate::level::{Level, Scenery, Tile};
use crate::picture::illustration;
use crate::solver::MAX_SIDE_FOR_LEGS;
use crate::text::t;

/// Of the pictures, in pixels.
const PICTURE_LENGTH: u32 = 480;
const LARGEST_CELL: u32 = 48;
/// Of the hollows that they lie in, in points.
const WELL_HEIGHT: f32 = 170.0;

pub fn plugin(app: &mut App) {
    app.add_observer(begin.run_if(in_state(Screen::Editor))).remove_resource_on_exit::<Trimming>(Screen::Editor);
    let can_offer = resource_exists::<Trimming>.and_then(in_state(Dialog::None));
    app.add_systems(Update, offer.in_set(FrameSet::React).run_if(can_offer));
    app.remove_resource_on_exit::<TrimOffer>(Dialog::Trim);
    app.add_systems(Panels, ask.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::Trim)));
}

#[derive(Resource)]
pub struct Trimming {
    work: Work<Trim>,
    /// Of the document. Any edit ends the trimming.
    edition: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Trim(Level, Locks, Scenery);

impl Job for Trim {
    type Report = ();
    /// The draft as it is, cropped, and cleared too.
    type Output = Option<[(Trimmed, Picture); 3]>;

    const LENGTH: Length<Self> = Length::LONG;

    fn run(self, reporter: &Reporter<()>) -> Self::Output {
        let Self(level, locks, scenery) = self;
        let [cropped, cleared] = trim(&level, &locks, || reporter.is_wanted())?;
        // All at one scale, so that a cropped map looks smaller.
        let side = (PICTURE_LENGTH / level.size().longest_side() as u32).min(LARGEST_CELL);
        let with_picture = |trimmed: Trimmed| {
            let picture = illustration(&trimmed.draft, scenery, side).into();
            (trimmed, picture)
        };
        Some([Trimmed { draft: level.draft().clone(), locks }, cropped, cleared].map(with_picture))
    }
}

/// What the dialog shows.
#[derive(Resource)]
struct TrimOffer {
    /// The first is the draft as it is, and no two are alike.
    choices: Vec<TrimChoice>,
    /// Of the document, which another program can change under the dialog.
    edition: u64,
}

struct TrimChoice {
    label: &'static str,
    trimmed: Trimmed,
    picture: TextureHandle,
}

fn begin(action: On<Action>, document: Res<Document>, workers: Res<Workers>, mut commands: Commands) {
    if *action != Action::Trim {
        return;
    }
    match Level::new(document.draft().clone()) {
        Err(flaw) => commands.trigger(Notice::problem(t!("cannot-trim", failure = flaw))),
        Ok(level) if level.size().longest_side() > MAX_SIDE_FOR_LEGS => {
            commands.trigger(Notice::problem(t!("trim-too-large", limit = MAX_SIDE_FOR_LEGS)));
        }
        Ok(level) => {
            let work = Work::new(&workers, Trim(level, document.locks().clone(), document.scenery()));
            commands.insert_resource(Trimming { work, edition: document.edition() });
        }
    }
}

fn offer(mut trimming: ResMut<Trimming>, document: Res<Document>, egui: Res<Egui>, mut commands: Commands) {
    match trimming.work.poll() {
        _ if trimming.edition != document.edition() => commands.trigger(Notice::news(t!("trim-outdated"))),
        None => return,
        Some(Err(failure)) => commands.trigger(Notice::problem(t!("cannot-trim", failure))),
        Some(Ok(None)) => commands.trigger(Notice::problem(t!("trim-unsolvable"))),
        Some(Ok(Some([(now, _), _, (cleared, _)]))) if now == cleared => {
            commands.trigger(Notice::lasting(t!("trim-nothing")));
        }
        Some(Ok(Some(found))) => {
            let labelled = [t!("trim-keep"), t!("trim-crop"), t!("trim-clear")].into_iter().zip(found);
            let mut choices: Vec<_> = labelled
                .map(|(label, (trimmed, picture))| TrimChoice { label, trimmed, picture: picture.load(&egui) })
                .collect();
            choices.dedup_by(|one, other| one.trimmed == other.trimmed);
            commands.insert_resource(TrimOffer { choices, edition: trimming.edition });
            commands.set_state(Dialog::Trim);
        }
    }
    commands.remove_resource::<Trimming>();
}

fn ask(egui: Res<Egui>, offer: Res<TrimOffer>, document: Res<Document>, mut controls: Controls) {
    let mut chosen = None;
    let is_dismissed = gui::dialog(&egui, t!("trim-title"), 240.0 * offer.choices.len() as f32, |ui| {
        ui.label(gui::text(t!("trim-text"), 14.0, theme::MUTED));
        let device = Device::of(ui);
        let side_by_side = if device.is_phone && device.is_upright { 1 } else { offer.choices.len() };
        for row in offer.choices.chunks(side_by_side) {
            ui.columns(side_by_side, |columns| {
                for (ui, option) in columns.iter_mut().zip(row) {
                    if choice(ui, option, &offer.choices[0]) {
                        chosen = Some(option.trimmed.clone());
                    }
                }
            });
        }
    });
    let is_outdated = offer.edition != document.edition();
    if is_dismissed || is_outdated || chosen.is_some() {
        controls.write(Action::CloseDialog);
    }
    if let Some(Trimmed { draft, locks }) = chosen
        && !is_outdated
    {
        controls.write(ReplaceMap { draft, locks });
    }
}

/// Says whether it was chosen.
fn choice(ui: &mut Ui, choice: &TrimChoice, untouched: &TrimChoice) -> bool {
    let (well, _) = ui.allocate_exact_size(vec2(ui.available_width(), WELL_HEIGHT), Sense::hover());
    gui::paint_well(ui.painter(), well, None);
    let scale = (well.shrink(4.0).size() / untouched.picture.size_vec2()).min_elem();
    let room = Rect::from_center_size(well.center(), choice.picture.size_vec2() * scale);
    gui::paint_fitted(ui.painter(), &choice.picture, room);
    let tiles = |choice: &TrimChoice| choice.trimmed.draft.map.cells_where(|tile| tile != Tile::Floor).count();
    let words = t!("trim-result", size = choice.trimmed.draft.map.size(), gone = tiles(untouched) - tiles(choice));
    ui.label(gui::text(words, 13.0, theme::MUTED));
    Button::new(choice.label).height(40.0).exact_width(ui.available_width()).clicked(ui)
}
