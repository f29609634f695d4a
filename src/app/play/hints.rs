//! How much the player has asked to be told. None of it names a cell, so it holds when the board is turned.

use bevy::prelude::*;

use super::game::{Game, Turn};
use crate::app::states::{Screen, StateScopedResources};

pub fn plugin(app: &mut App) {
    app.remove_resource_on_exit::<Hints>(Screen::Play);
}

/// The stages of a hint, each giving more away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    #[default]
    None,
    /// Whether they can still meet, with the level's own nudge. Those after this count as help.
    Whether,
    /// What is to be done next, and by when.
    What,
    /// The move.
    How,
}

#[derive(Resource, Clone, Default)]
pub struct Hints {
    /// The furthest stage so far. The next hint goes on from there, in a later turn too.
    reached: Hint,
    /// The stage that was last asked for, and in which turn.
    asked: Option<(Turn, Hint)>,
    /// Whether what is to be done next is on show. It stays from turn to turn, until it has been done.
    pub shows_next_steps: bool,
    /// Whether the player is being told that the game is lost, and so may rewind or ask why.
    pub has_told_of_loss: bool,
    pub has_asked_why: bool,
    /// How often a hint has been given, the same one again too.
    pub times_asked: u32,
}

impl Hints {
    /// The stage that is on show.
    pub fn stage(&self, game: &Game) -> Hint {
        let lasting = if self.shows_next_steps { Hint::What } else { Hint::None };
        self.asked_in_this_turn(game).max(lasting)
    }

    pub fn asked_in_this_turn(&self, game: &Game) -> Hint {
        match self.asked {
            Some((turn, stage)) if turn == game.turn() => stage,
            _ => Hint::None,
        }
    }

    /// The stage that one more press would give.
    pub fn next_stage(&self, game: &Game) -> Hint {
        let further = match self.stage(game) {
            Hint::None => Hint::Whether,
            Hint::Whether => Hint::What,
            Hint::What | Hint::How => Hint::How,
        };
        further.max(self.reached)
    }

    pub fn give(&mut self, game: &Game, stage: Hint) {
        (self.asked, self.reached) = (Some((game.turn(), stage)), self.reached.max(stage));
        self.shows_next_steps |= stage >= Hint::What;
    }

    /// The nudge stays until the solver has said more, or the game is over.
    pub fn shows_nudge(&self, game: &Game) -> bool {
        self.reached == Hint::Whether && !game.is_over()
    }

    /// Follows an undo, a redo or a restart. A fresh try after a win begins with the free hint again.
    pub fn follow_jump(&mut self, game: &Game) {
        self.asked = None;
        if !game.history.is_helped() {
            (self.reached, self.shows_next_steps) = (self.reached.min(Hint::Whether), false);
        }
    }
}
