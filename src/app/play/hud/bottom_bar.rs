//! The bar below the board: the level's words, the controls, and a line about the game.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Margin, Panel, Rect, Ui, vec2};

use super::status::Status;
use crate::app::board::Hovered;
use crate::app::gui::theme::BAR_HEIGHT;
use crate::app::gui::{self, Controls, RootUi, Tone, fonts, theme};
use crate::app::input::Action;
use crate::app::play::advice::SolverAdvice;
use crate::app::play::animation::Refused;
use crate::app::play::forecast::Forecasts;
use crate::app::play::game::Game;
use crate::app::play::walks::WalkPreview;
use crate::app::states::PlayMode;
use crate::picture::Sprite;
use crate::rules::Phase;
use crate::words::capitalised;

/// A narrower window has its line of text above the buttons instead of between them.
const WIDE: f32 = 1200.0;
const LINE_HEIGHT: f32 = 26.0;
const MAIN_BUTTON_WIDTH: f32 = 160.0;

pub fn show(
    mut ui: ResMut<RootUi>,
    game: Res<Game>,
    advice: Res<SolverAdvice>,
    mode: Res<State<PlayMode>>,
    refused: Option<Single<&Refused>>,
    hovered: Single<&Hovered>,
    (preview, forecasts): (Res<WalkPreview>, Res<Forecasts>),
    mut controls: Controls,
) {
    let is_demo = *mode == PlayMode::Demonstrating;
    let status = if is_demo {
        Some(Status::new(Some(Sprite::IconPlay), "Playing by itself. Your own game is waiting.", theme::VIOLET))
    } else if let Some(refused) = refused {
        Some(Status::new(None, format!("{}.", capitalised(refused.0)), theme::DANGER))
    } else {
        (preview.shown.as_ref().and_then(|walk| Status::about_walk(&game, walk)))
            .or_else(|| Status::from_solver(&game, &advice))
            .or_else(|| Status::about_cell(&game, hovered.0?))
            .or_else(|| Some(Status::about_forecast(&game, forecasts.shown?)))
    };
    let details = game.level().details();
    let words = if advice.shows_nudge && !details.hint.is_empty() {
        Status::new(Some(Sprite::IconHint), &details.hint, theme::AMBER)
    } else {
        Status::new(None, &details.note, theme::TEXT)
    };

    // The bar keeps its height through a game, so that the board does not jump.
    let (is_wide, has_words) = (ui.available_width() >= WIDE, !(details.note.is_empty() && details.hint.is_empty()));
    let height = BAR_HEIGHT + LINE_HEIGHT * (f32::from(has_words) + f32::from(!is_wide));
    gui::bar(&mut ui, Panel::bottom("play bottom"), height, Margin::symmetric(16, 0), |ui| {
        let room = ui.max_rect();
        let bar = room.with_min_y(room.bottom() - BAR_HEIGHT);
        let line_at = |top: f32| room.with_min_y(top).with_max_y(top + LINE_HEIGHT + 8.0);
        let (mut left, mut right) = (gui::row(ui, bar), gui::row_from_right(ui, bar));
        history_buttons(&mut left, &game, advice.next_hint_costs(&game), &mut controls);
        turn_buttons(&mut right, &game, is_demo, advice.has_told_of_loss && advice.par().is_some(), &mut controls);
        if has_words {
            paint_status(ui, line_at(room.top()), &words);
        }
        let between = bar.with_min_x(left.min_rect().right() + 16.0).with_max_x(right.min_rect().left() - 16.0);
        if let Some(status) = status {
            paint_status(ui, if is_wide { between } else { line_at(bar.top() - LINE_HEIGHT) }, &status);
        }
    });
}

fn history_buttons(ui: &mut Ui, game: &Game, hint_costs: bool, controls: &mut Controls) {
    let undo_tone = if game.position().phase == Phase::Caught { Tone::Bright(theme::TEXT) } else { Tone::Plain };
    let hint = controls.button(Action::Hint);
    let hint = if hint_costs { hint.label("Where?") } else { hint };
    let buttons = [
        controls.button(Action::Undo).icon(Sprite::IconUndo).tone(undo_tone).enabled(game.history.can_undo()),
        controls.button(Action::Redo).icon(Sprite::IconRedo).enabled(game.history.can_redo()),
        controls.button(Action::Restart).icon(Sprite::IconRestart).enabled(game.history.has_begun()),
        hint.icon(Sprite::IconHint).enabled(!game.is_over()),
    ];
    controls.add_all(ui, buttons);
}

/// The button that ends the turn keeps its place, so that a second click on Rewind or Stop never meets it.
fn turn_buttons(ui: &mut Ui, game: &Game, is_demo: bool, can_rewind: bool, controls: &mut Controls) {
    let other = if is_demo {
        Some(controls.button(Action::EndTurn).label("Stop"))
    } else {
        can_rewind.then(|| controls.button(Action::Rewind))
    };
    let label = controls.label(if game.is_turn_untouched() { Action::Wait } else { Action::EndTurn });
    let end_turn =
        controls.button(Action::EndTurn).action(Action::Wait).label(label).enabled(!is_demo && !game.is_over());
    let end_turn = if other.is_some() { end_turn.key(None).height(40.0) } else { end_turn.main() };
    controls.add(ui, end_turn.width(MAIN_BUTTON_WIDTH));
    controls.add_all(ui, other.map(gui::Button::main));
}

fn paint_status(ui: &mut Ui, room: Rect, Status { icon, text, colour }: &Status) {
    let icon_width = icon.map_or(0.0, |_| 30.0);
    let mut job = egui::text::LayoutJob::simple(
        crate::words::one_line(text),
        fonts::regular(15.0),
        *colour,
        (room.width() - icon_width).max(20.0),
    );
    job.wrap.max_rows = (room.height() / 20.0) as usize;
    let galley = ui.painter().layout_job(job);
    let rect = Rect::from_center_size(room.center(), galley.size() + vec2(icon_width, 0.0));
    if let Some(icon) = *icon {
        gui::paint_icon(
            ui.painter(),
            icon,
            Rect::from_center_size(rect.left_center() + vec2(11.0, 0.0), vec2(22.0, 22.0)),
            Color32::WHITE,
        );
    }
    let mut words = gui::row(ui, rect.with_min_x(rect.left() + icon_width));
    words.set_clip_rect(room);
    words.label(galley);
}
