//! Turns that are played for the player: a walk of several rounds, or the rest of a game in which only walking is left.

use bevy::prelude::*;

use super::advice::{SolverAdvice, next_walk};
use super::game::{Game, Session};
use crate::level::{Cell, Circuit, Person};
use crate::rules::{Move, Prospect, Route};
use crate::text::{Translate, t};

/// On a walker of the player's whose coming turns are settled.
#[derive(Component)]
pub enum Autopilot {
    Walk(ChosenRoute),
    PlayOut,
}

/// A route that the player has chosen, and what they could see when they did.
pub struct ChosenRoute {
    pub route: Route,
    partner_plate: Option<Circuit>,
    knew_of_loss: bool,
}

/// Why an autopilot hands the game back early.
#[derive(Clone, Copy)]
pub enum Surprise {
    /// With the word for what has changed.
    Change(&'static str),
    Door,
    Danger,
    MeetingInReach,
    Loss,
}

impl Translate for Surprise {
    fn translated(&self) -> String {
        match *self {
            Self::Change(means) => t!("stopped-by-change", means),
            Self::Door => t!("stopped-by-door").into(),
            Self::Danger => t!("stopped-by-danger").into(),
            Self::MeetingInReach => t!("stopped-by-meeting").into(),
            Self::Loss => t!("stopped-by-loss").into(),
        }
    }
}

/// The first chapter teaches walking, so it is left to the player there.
pub fn offers_to_play_out(game: &Game, session: &Session, advice: &SolverAdvice) -> bool {
    advice.is_only_walking(game) && session.chapter() != Some(1)
}

/// The plate that the partner of `who` holds down.
fn partner_plate(game: &Game, who: Person) -> Option<Circuit> {
    game.level().map()[game.position().cell(who.other())].plate()
}

impl Autopilot {
    pub fn walk(route: Route, game: &Game, knows_of_loss: bool) -> Self {
        Self::Walk(ChosenRoute { partner_plate: partner_plate(game, route.who), knew_of_loss: knows_of_loss, route })
    }

    pub fn goal(&self) -> Option<Cell> {
        match self {
            Self::Walk(chosen) => Some(chosen.route.goal),
            Self::PlayOut => None,
        }
    }

    /// Whether the present turn is the last that it plays.
    pub fn ends_in_this_turn(&self, game: &Game) -> bool {
        matches!(self, Self::Walk(chosen) if chosen.route.end().round <= game.position().round)
    }

    /// The moves of the present turn. A walk leaves its last turn open if there are steps to spare.
    pub fn next_turn(&self, game: &Game, advice: &SolverAdvice, knows_of_loss: bool) -> Result<Vec<Move>, Surprise> {
        match self {
            Self::Walk(chosen) => chosen.next_turn(game, knows_of_loss),
            Self::PlayOut => {
                let walk = next_walk(advice.solution(game).ok_or(Surprise::Loss)?);
                Ok(walk.into_iter().map(Move::Step).chain([Move::EndTurn]).collect())
            }
        }
    }
}

impl ChosenRoute {
    fn next_turn(&self, game: &Game, knows_of_loss: bool) -> Result<Vec<Move>, Surprise> {
        let (puzzle, now, who) = (&game.puzzle, game.position(), self.route.who);
        let (first, headings) = self.route.steps_in(now.round);
        let moves: Vec<Move> = headings.into_iter().map(Move::Step).collect();
        let end = moves.iter().try_fold(now, |position, &step| puzzle.apply(position, step));
        let stops = puzzle.stops(now);
        let stop =
            stops.iter().find(|stop| end.is_ok_and(|end| (end.cell(who), end.changes) == (stop.cell, stop.changes)));
        let prospect = stop.map(|stop| puzzle.prospect(now, stop));
        if now.round == self.route.waypoints[0].round || prospect == Some(Prospect::Meeting) {
            Ok(moves)
        } else if stops.iter().any(|stop| puzzle.meets_after_stopping(now, stop)) {
            Err(Surprise::MeetingInReach)
        } else if knows_of_loss && !self.knew_of_loss {
            Err(Surprise::Loss)
        } else if first.changes != now.changes {
            Err(Surprise::Change(game.word_for_change(first.changes, now.changes)))
        } else if partner_plate(game, who) != self.partner_plate || end.is_err() {
            Err(Surprise::Door)
        } else if prospect == Some(Prospect::Fatal) {
            Err(Surprise::Danger)
        } else {
            Ok(moves)
        }
    }
}
