//! The cards beside the board: who is who, what the marks mean, and the solver's other offers.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, RichText, Stroke, Ui, vec2};

use super::legend;
use crate::app::gui::{self, Controls, theme};
use crate::app::input::{Action, BoardPointer, Egui};
use crate::app::library::Generated;
use crate::app::play::game::{Game, Session};
use crate::app::play::marks::ShowsPlan;
use crate::app::play::pointing::LookCursor;
use crate::app::states::PlayMode;
use crate::level::Tile;
use crate::picture::scene::emblem;
use crate::text::t;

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
    cursor: Query<&LookCursor>,
    shows_plan: Res<ShowsPlan>,
    mode: Res<State<PlayMode>>,
    mut controls: Controls,
) {
    if margin(board.room.width()) == 0.0 || gui::Device::of(&egui).is_phone {
        return;
    }
    let room = board.room.shrink2(vec2(12.0, 8.0));
    gui::floating("people", Align2::LEFT_TOP, room).fade_in(false).show(&egui, |ui| {
        ui.set_width(WIDTH);
        people(ui, &game);
        let plan = |who| controls.button(Action::TogglePlan).switch(shows_plan.is_on(&session), theme::colour_of(who));
        let is_random = matches!(session.start.level.generated, Some(Generated::Random(_)));
        let is_own_game = *mode != PlayMode::Replaying;
        let buttons = [
            Some(controls.button(Action::Look).switch(!cursor.is_empty(), theme::VIOLET).enabled(is_own_game)),
            game.history.play_as().partner().map(|who| plan(who).enabled(is_own_game)),
            Some(controls.button(Action::ShowMe).enabled(is_own_game)),
            is_random.then(|| controls.button(Action::AnotherLevel)),
            Some(controls.button(Action::Help)),
        ];
        controls.add_all(ui, buttons.into_iter().flatten().map(|button| button.width(WIDTH)));
    });
    gui::floating("legend", Align2::RIGHT_TOP, room).fade_in(false).show(&egui, |ui| {
        ui.set_width(WIDTH);
        short_legend(ui, &legend::entries(&game, session.scenery()), room.height() - 44.0);
        controls.add(ui, controls.button(Action::Legend).width(WIDTH));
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

/// As many of the legend's short entries as fit in `height`.
fn short_legend(ui: &mut Ui, entries: &[legend::LegendEntry], height: f32) {
    let briefs = entries.iter().filter_map(|entry| Some((entry, entry.brief?)));
    gui::card().inner_margin(8).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (shown, brief) in briefs.take(((height - 16.0) / 40.0) as usize) {
            entry(ui, 34.0, gui::bold(&shown.name, 13.0, theme::TEXT), brief, |ui, rect| shown.paint(ui, rect));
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
