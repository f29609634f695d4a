//! The bar below the board: the level's words, the controls, and a line about the game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Margin, Panel};

use super::lines::{StatusLines, paint_status};
use super::scrubber;
use crate::app::gui::theme::BAR_HEIGHT;
use crate::app::gui::{self, Button, Controls, RootUi, Tone, theme};
use crate::app::input::Action;
use crate::app::play::advice::SolverAdvice;
use crate::app::play::autopilot::{Autopilot, offers_to_play_out};
use crate::app::play::game::{Game, Session};
use crate::app::play::hints::{Hint, Hints};
use crate::app::play::replay::Replay;
use crate::explain::Naming;
use crate::picture::Sprite;
use crate::rules::Phase;
use crate::text::t;

/// A narrower window has its line of text above the buttons instead of between them.
const WIDE: f32 = 1200.0;
const LINE_HEIGHT: f32 = 28.0;
const MAIN_BUTTON_WIDTH: f32 = 160.0;

pub fn show(
    mut ui: ResMut<RootUi>,
    game: Res<Game>,
    replay: Option<Res<Replay>>,
    lines: StatusLines,
    buttons: PlayButtons,
    mut controls: Controls,
) {
    // The bar keeps its height through a game, so that the board does not jump.
    let is_wide = ui.available_width() >= WIDE;
    let height = BAR_HEIGHT + if is_wide { LINE_HEIGHT } else { 2.0 * LINE_HEIGHT + 8.0 };
    gui::bar(&mut ui, Panel::bottom("play bottom"), height, Margin::symmetric(16, 0), |ui| {
        let (text, bar) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - BAR_HEIGHT);
        let text = text.with_max_y(text.bottom() + 6.0);
        let (mut left, mut right) = (gui::row(ui, bar), gui::row_from_right(ui, bar));
        if let Some(replay) = &replay {
            paint_status(ui, text, &scrubber::status(replay, &game, Naming::Ringed));
            controls.add_all(&mut right, scrubber::buttons(replay, &game, &controls));
            return scrubber::show(ui, bar.with_max_x(right.min_rect().left() - 12.0), replay, &mut controls);
        }
        controls.add_all(&mut left, buttons.history(&controls));
        let (end_turn, offer) = buttons.turn(&controls);
        controls.add_all(&mut right, [end_turn.width(MAIN_BUTTON_WIDTH)].into_iter().chain(offer));
        let between = bar.with_min_x(left.min_rect().right() + 16.0).with_max_x(right.min_rect().left() - 16.0);
        let (upper, lower) = if is_wide { (text, between) } else { text.split_top_bottom_at_fraction(0.5) };
        paint_status(ui, upper, &lines.words());
        if let Some(status) = lines.status() {
            paint_status(ui, lower, &status);
        }
    });
}

/// The buttons of play, in whichever layout.
#[derive(SystemParam)]
pub struct PlayButtons<'w, 's> {
    game: Res<'w, Game>,
    session: Res<'w, Session>,
    advice: Res<'w, SolverAdvice>,
    hints: Res<'w, Hints>,
    autopilots: Query<'w, 's, &'static Autopilot>,
}

impl PlayButtons<'_, '_> {
    fn can_rewind(&self) -> bool {
        self.hints.has_told_of_loss && self.advice.par().is_some()
    }

    pub fn history(&self, controls: &Controls) -> [Button; 4] {
        let (game, phase) = (&*self.game, self.game.position().phase);
        let undo_tone = if phase == Phase::Caught { Tone::Bright(theme::TEXT) } else { Tone::Plain };
        let hint = match self.hints.next_stage(game) {
            _ if self.can_rewind() => t!("hint-why-button"),
            Hint::None | Hint::Whether => controls.label(Action::Hint),
            Hint::What => t!("hint-what-button"),
            Hint::How => t!("hint-how-button"),
        };
        [
            controls.button(Action::Undo).icon(Sprite::IconUndo).tone(undo_tone).enabled(game.history.can_undo()),
            controls.button(Action::Redo).icon(Sprite::IconRedo).enabled(game.history.can_redo()),
            controls.button(Action::Restart).icon(Sprite::IconRestart).enabled(game.history.has_begun()),
            controls.button(Action::Hint).label(hint).icon(Sprite::IconHint).enabled(phase != Phase::Met),
        ]
    }

    /// The button that ends the turn, and what the solver offers. The first keeps its place, so that a second click on
    /// the other never meets it.
    pub fn turn(&self, controls: &Controls) -> (Button, Option<Button>) {
        let offer = if self.can_rewind() {
            Some(Action::Rewind)
        } else {
            let is_offered = offers_to_play_out(&self.game, &self.session, &self.advice) && self.autopilots.is_empty();
            is_offered.then_some(Action::PlayOut)
        };
        let label = controls.label(if self.game.is_turn_untouched() { Action::Wait } else { Action::EndTurn });
        let end_turn = controls.button(Action::EndTurn).action(Action::Wait).label(label).enabled(!self.game.is_over());
        let end_turn = if offer.is_some() { end_turn.height(40.0) } else { end_turn.main() };
        (end_turn, offer.map(|offer| controls.button(offer).main()))
    }
}
