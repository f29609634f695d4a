//! A line of text under the board, and what the solver has to say in one.

use bevy_egui::egui::Color32;

use crate::app::gui::theme;
use crate::app::play::advice::{SolverAdvice, next_walk};
use crate::app::play::explanations::Explanations;
use crate::app::play::game::Game;
use crate::app::play::hints::{Hint, Hints};
use crate::explain::Naming;
use crate::picture::Sprite;
use crate::solver::companion::Outlook;
use crate::text::{listed, t};

pub struct Status {
    pub icon: Option<Sprite>,
    pub text: String,
    pub colour: Color32,
}

impl Status {
    pub fn new(icon: Option<Sprite>, text: impl Into<String>, colour: Color32) -> Self {
        Self { icon, text: text.into(), colour }
    }

    fn hint(text: impl Into<String>) -> Self {
        Self::new(Some(Sprite::IconHint), text, theme::AMBER)
    }

    /// The same, with one more sentence if there is one.
    pub fn and(self, second: Option<String>) -> Self {
        match second {
            Some(second) if self.text.is_empty() => Self { text: second, ..self },
            Some(second) => Self { text: t!("two-sentences", first = self.text, second), ..self },
            None => self,
        }
    }

    /// What lasts from turn to turn: that the game is lost and why, or what is to be done next.
    pub fn explanation(
        game: &Game,
        advice: &SolverAdvice,
        hints: &Hints,
        found: &Explanations,
        naming: Naming,
    ) -> Option<Self> {
        if let Some(steps) = &found.next_steps {
            return Some(Self::hint(steps.words(&game.puzzle, naming)));
        } else if let Some(explained) = &found.loss {
            return Some(Self::hint(explained.loss.words(&game.puzzle, naming)));
        }
        let lost = |text: String| Some(Self::new(Some(Sprite::Ghost), text, theme::DANGER));
        match if hints.has_told_of_loss { advice.latest_outlook() } else { None } {
            Some(Outlook::Hopeless) => lost(t!("cannot-be-won").into()),
            Some(Outlook::Lost { .. }) if hints.has_asked_why => Some(Self::hint(t!("hint-thinking"))),
            Some(Outlook::Lost { round, .. }) if game.history.is_helped() => lost(t!("lost-in-round", round)),
            Some(Outlook::Lost { round, .. }) => lost(t!("lost-in-round-cost", round)),
            _ => hints.shows_next_steps.then(|| Self::hint(t!("hint-thinking"))),
        }
    }

    /// The hint that is for this turn alone.
    pub fn hint_of_turn(game: &Game, advice: &SolverAdvice, hints: &Hints) -> Option<Self> {
        let solution = advice.solution(game)?;
        Some(Self::hint(match hints.asked_in_this_turn(game) {
            Hint::None | Hint::What => return None,
            Hint::Whether if game.history.is_helped() => t!("hint-whether", round = solution.round),
            Hint::Whether => t!("hint-whether-free", round = solution.round),
            Hint::How => match &next_walk(solution)[..] {
                [] => t!("hint-stay").into(),
                walk if walk.len() < game.position().steps_left().into() && solution.moves.len() > walk.len() => {
                    t!("hint-go-and-stop", headings = listed(walk))
                }
                walk => t!("hint-go", headings = listed(walk)),
            },
        }))
    }
}
