//! The cards beside the board: who is who, what the marks mean, and the solver's other offers.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, RichText, Stroke, Ui, vec2};

use crate::app::gui::{self, Controls, Tone, theme};
use crate::app::input::{Action, BoardPointer, Egui};
use crate::app::library::Generated;
use crate::app::play::game::{Game, Session};
use crate::app::play::marks::{ShowsHauntRounds, ShowsPlan};
use crate::level::{Person, Tile, Usable};
use crate::picture::Sprite;
use crate::picture::scene::emblem;
use crate::text::{Translate, t};

const WIDTH: f32 = 168.0;

/// The room that the cards take on each side of a window that is `width` wide. A narrow window has none.
pub fn margin(width: f32) -> f32 {
    if width >= 1100.0 { WIDTH + 16.0 } else { 0.0 }
}

pub fn show(
    egui: Res<Egui>,
    board: Res<BoardPointer>,
    game: Res<Game>,
    session: Res<Session>,
    shows_rounds: Res<ShowsHauntRounds>,
    shows_plan: Res<ShowsPlan>,
    mut controls: Controls,
) {
    if margin(board.room.width()) == 0.0 || gui::Device::of(&egui).is_phone {
        return;
    }
    let planner = if shows_plan.is_on(&session) { game.history.play_as().partner() } else { None };
    let room = board.room.shrink2(vec2(12.0, 8.0));
    gui::floating("people", Align2::LEFT_TOP, room).fade_in(false).show(&egui, |ui| {
        ui.set_width(WIDTH);
        people(ui, &game);
        let tone = if shows_rounds.0 { Tone::Bright(theme::VIOLET) } else { Tone::Plain };
        let plan = controls
            .button(Action::TogglePlan)
            .tone(planner.map_or(Tone::Plain, |who| Tone::Bright(theme::colour_of(who))));
        let is_random = matches!(session.start.level.generated, Some(Generated::Random(_)));
        let buttons = [
            Some(controls.button(Action::ToggleHauntRounds).tone(tone)),
            game.history.play_as().partner().map(|_| plan),
            Some(controls.button(Action::ShowMe)),
            is_random.then(|| controls.button(Action::AnotherLevel)),
            Some(controls.button(Action::Help)),
        ];
        controls.add_all(ui, buttons.into_iter().flatten().map(|button| button.width(WIDTH)));
    });
    gui::floating("legend", Align2::RIGHT_TOP, room).fade_in(false).show(&egui, |ui| {
        ui.set_width(WIDTH);
        legend(ui, &game, planner);
    });
}

fn people(ui: &mut Ui, game: &Game) {
    let speeds = game.level().speeds();
    for piece in [Tile::StartA, Tile::StartB, Tile::Ghost] {
        let (name, speed) = match piece.person() {
            Some(who) if game.history.play_as().controls(who) => {
                (t!("who-is-you", who), t!("steps-a-round", steps = speeds.of(who)))
            }
            Some(who) => (t!("who-is-partner", who), t!("steps-a-round", steps = speeds.of(who))),
            None => (t!("ghosts").into(), t!("cells-a-round", cells = speeds.ghosts)),
        };
        let colour = piece.person().map_or(theme::VIOLET, theme::colour_of);
        let is_due = piece.person().is_some() && game.awaited() == piece.person();
        let card = gui::card().inner_margin(8).show(ui, |ui| {
            entry(ui, 50.0, gui::bold(name, 15.0, colour), &speed, |ui, rect| {
                gui::paint_icon(ui.painter(), emblem(piece), rect, Color32::WHITE);
            });
        });
        if is_due {
            ui.painter().rect_stroke(card.response.rect, 10, Stroke::new(2.0, colour), egui::StrokeKind::Inside);
        }
    }
}

/// `planner` is the partner, if their plan is shown.
fn legend(ui: &mut Ui, game: &Game, planner: Option<Person>) {
    let player = game.history.play_as().partner().map(Person::other).or(game.awaited()).unwrap_or(Person::A);
    let usables = Usable::ALL.into_iter().filter(|&kind| !game.level().usables_of(kind).is_empty());
    let usables = usables.map(|kind| match kind {
        Usable::Lamp => (Sprite::Lamp, Tile::Lamp.translated(), t!("legend-lamp")),
        Usable::Plank => (Sprite::Plank, Tile::Plank.translated(), t!("legend-plank")),
    });
    let sacks = game.level().has_sacks().then(|| {
        [
            (Sprite::Sack, Tile::Sack.translated(), t!("legend-sack")),
            (Sprite::SackFrost, t!("legend-pinned").to_owned(), t!("legend-pinned-text")),
        ]
    });
    let plan = planner.map(|who| (Sprite::PlanArrow, t!("legend-plan", who), t!("legend-plan-text")));
    let marks = [
        (Sprite::Haunt, t!("legend-haunted"), t!("legend-haunted-text")),
        (Sprite::Threat, t!("legend-threat"), t!("legend-threat-text")),
        (Sprite::Reachable, t!("legend-reachable"), t!("legend-reachable-text")),
        (Sprite::Fatal, t!("legend-fatal"), t!("legend-fatal-text")),
        (Sprite::Meeting, t!("legend-meeting"), t!("legend-meeting-text")),
    ];
    gui::card().inner_margin(8).show(ui, |ui| {
        for (sprite, name, meaning) in marks
            .into_iter()
            .map(|(sprite, name, meaning)| (sprite, name.to_owned(), meaning))
            .chain(plan)
            .chain(usables)
            .chain(sacks.into_iter().flatten())
        {
            entry(ui, 34.0, gui::bold(name, 13.0, theme::TEXT), meaning, |ui, rect| {
                let layers = match sprite {
                    Sprite::Haunt => &[Sprite::Haunt, Sprite::Haunt, Sprite::HauntEdge][..],
                    Sprite::SackFrost => &[Sprite::Sack, Sprite::SackFrost],
                    _ => &[sprite],
                };
                for &sprite in [Sprite::Floor1].iter().chain(layers) {
                    let owner = match sprite {
                        Sprite::Reachable => Some(player),
                        Sprite::PlanArrow => planner,
                        _ => None,
                    };
                    gui::paint_icon(ui.painter(), sprite, rect, owner.map_or(Color32::WHITE, theme::colour_of));
                }
            });
        }
    });
}

/// A picture with a name and a line of explanation beside it.
fn entry(ui: &mut Ui, side: f32, name: RichText, meaning: &str, paint: impl FnOnce(&Ui, Rect)) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), side + 4.0), egui::Sense::CLICK);
    paint(ui, Rect::from_center_size(rect.left_center() + vec2(side / 2.0, 0.0), egui::Vec2::splat(side)));
    let mut words =
        gui::column(ui, rect.with_min_x(rect.left() + side.min(44.0) + 8.0).with_min_y(rect.center().y - 17.0));
    words.spacing_mut().item_spacing.y = 2.0;
    gui::truncated(&mut words, name);
    gui::truncated(&mut words, gui::text(meaning, 12.0, theme::MUTED));
}
