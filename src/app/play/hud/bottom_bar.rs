//! The bar below the board: the level's words, the controls, and a line about the game.

use bevy::prelude::*;
use bevy_egui::egui::{Margin, Panel};

use super::lines::{StatusLines, paint_status};
use crate::app::gui::theme::BAR_HEIGHT;
use crate::app::gui::{self, Button, Controls, RootUi, Tone, theme};
use crate::app::input::Action;
use crate::app::play::advice::SolverAdvice;
use crate::app::play::game::Game;
use crate::app::states::PlayMode;
use crate::level::InLanguage;
use crate::picture::Sprite;
use crate::rules::Phase;
use crate::text::t;

/// A narrower window has its line of text above the buttons instead of between them.
const WIDE: f32 = 1200.0;
const LINE_HEIGHT: f32 = 26.0;
const MAIN_BUTTON_WIDTH: f32 = 160.0;

pub fn show(
    mut ui: ResMut<RootUi>,
    game: Res<Game>,
    advice: Res<SolverAdvice>,
    mode: Res<State<PlayMode>>,
    lines: StatusLines,
    mut controls: Controls,
) {
    let is_demo = *mode == PlayMode::Demonstrating;
    let (words, status, details) = (lines.words(), lines.status(), game.level().details());

    // The bar keeps its height through a game, so that the board does not jump.
    let (is_wide, has_words) =
        (ui.available_width() >= WIDE, !(details.shown_note().is_empty() && details.shown_hint().is_empty()));
    let height = BAR_HEIGHT + LINE_HEIGHT * (f32::from(has_words) + f32::from(!is_wide));
    gui::bar(&mut ui, Panel::bottom("play bottom"), height, Margin::symmetric(16, 0), |ui| {
        let room = ui.max_rect();
        let bar = room.with_min_y(room.bottom() - BAR_HEIGHT);
        let line_at = |top: f32| room.with_min_y(top).with_max_y(top + LINE_HEIGHT + 8.0);
        let (mut left, mut right) = (gui::row(ui, bar), gui::row_from_right(ui, bar));
        let history = history_buttons(&game, &advice, &controls);
        controls.add_all(&mut left, history);
        let (end_turn, other) = turn_buttons(&game, &advice, is_demo, &controls);
        controls.add_all(&mut right, [end_turn.width(MAIN_BUTTON_WIDTH)].into_iter().chain(other));
        if has_words {
            paint_status(ui, line_at(room.top()), &words);
        }
        let between = bar.with_min_x(left.min_rect().right() + 16.0).with_max_x(right.min_rect().left() - 16.0);
        if let Some(status) = status {
            paint_status(ui, if is_wide { between } else { line_at(bar.top() - LINE_HEIGHT) }, &status);
        }
    });
}

pub fn history_buttons(game: &Game, advice: &SolverAdvice, controls: &Controls) -> [Button; 4] {
    let undo_tone = if game.position().phase == Phase::Caught { Tone::Bright(theme::TEXT) } else { Tone::Plain };
    let hint = controls.button(Action::Hint);
    let hint = if advice.next_hint_costs(game) { hint.label(t!("hint-where-button")) } else { hint };
    [
        controls.button(Action::Undo).icon(Sprite::IconUndo).tone(undo_tone).enabled(game.history.can_undo()),
        controls.button(Action::Redo).icon(Sprite::IconRedo).enabled(game.history.can_redo()),
        controls.button(Action::Restart).icon(Sprite::IconRestart).enabled(game.history.has_begun()),
        hint.icon(Sprite::IconHint).enabled(!game.is_over()),
    ]
}

/// The button that ends the turn, and Rewind or Stop. The first keeps its place, so that a second click on the other
/// never meets it.
pub fn turn_buttons(
    game: &Game,
    advice: &SolverAdvice,
    is_demo: bool,
    controls: &Controls,
) -> (Button, Option<Button>) {
    let can_rewind = advice.has_told_of_loss && advice.par().is_some();
    let other = if is_demo {
        Some(controls.button(Action::EndTurn).label(t!("stop-demo")))
    } else {
        can_rewind.then(|| controls.button(Action::Rewind))
    };
    let label = controls.label(if game.is_turn_untouched() { Action::Wait } else { Action::EndTurn });
    let end_turn =
        controls.button(Action::EndTurn).action(Action::Wait).label(label).enabled(!is_demo && !game.is_over());
    let end_turn = if other.is_some() { end_turn.key(None).height(40.0) } else { end_turn.main() };
    (end_turn, other.map(Button::main))
}
