//! Playing a whole line through the rules.

use serde::{Deserialize, Serialize};

use super::{Line, Move, Phase, Position, Puzzle, Refusal, Round};
use crate::level::{Cell, Heading, Person};
use crate::text::{Translate, t};

/// Why a line does not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{}", self.translated())]
pub enum ReplayError {
    Illegal { round: Round, who: Person, step: u8, heading: Heading, from: Cell, refusal: Refusal },
    Caught { round: Round, who: Person, cell: Cell },
    BothCaught { round: Round, cells: [Cell; 2] },
    GoesOn(Round),
    LeftOpen(Round),
    Apart([Cell; 2]),
}

impl Translate for ReplayError {
    fn translated(&self) -> String {
        match *self {
            Self::Illegal { round, who, step, heading, from, refusal } => {
                // A line is often checked against a map of glyphs, where a plate is a number and has no shape.
                let refusal = match refusal {
                    Refusal::DoorShut(circuit) => t!("replay-with-plate", refusal, circuit),
                    _ => refusal.translated(),
                };
                t!("replay-illegal", round, who, step, heading, from, refusal)
            }
            Self::Caught { round, who, cell } => t!("replay-caught", round, who, cell),
            Self::BothCaught { round, cells: [a, b] } => t!("replay-both-caught", round, a, b),
            Self::GoesOn(round) => t!("replay-goes-on", round),
            Self::LeftOpen(round) => t!("replay-left-open", round),
            Self::Apart([a, b]) => t!("replay-apart", a, b),
        }
    }
}

impl Puzzle {
    /// `from`, and the position after each of `moves`, as far as they are legal. Spreads happen as they fall due.
    pub fn positions<'a>(&'a self, from: Position, moves: &'a [Move]) -> impl Iterator<Item = Position> + 'a {
        let mut moves = moves.iter();
        std::iter::successors(Some(self.spread(from)), move |&position| self.advance(position, *moves.next()?).ok())
    }

    /// Whether `line` keeps the rules. It need not win, nor be finished.
    pub fn check_steps(&self, line: &Line) -> Result<(), ReplayError> {
        match self.verify(line) {
            Err(error @ (ReplayError::Illegal { .. } | ReplayError::GoesOn(_))) => Err(error),
            _ => Ok(()),
        }
    }

    /// The round in which `line` wins.
    pub fn verify(&self, line: &Line) -> Result<Round, ReplayError> {
        let moves = line.moves();
        let (played, last) = self.positions(self.start(), moves).enumerate().last().unwrap_or((0, self.start()));
        let round = last.round;
        if last.cells.iter().all(|&cell| self.haunt(last.changes).covers(cell, round)) {
            return Err(ReplayError::BothCaught { round, cells: last.cells });
        }
        if let Some(who) = self.caught(last) {
            return Err(ReplayError::Caught { round, who, cell: last.cell(who) });
        }
        match (last.phase, moves.get(played)) {
            (Phase::Met, _) => match Line::won(moves[..played].to_vec()).moves() {
                whole if whole == moves => Ok(round),
                whole if whole.starts_with(moves) => Err(ReplayError::LeftOpen(round)),
                _ => Err(ReplayError::GoesOn(round)),
            },
            (Phase::Walk { who, steps_left }, Some(&refused @ Move::Step(heading))) => {
                let step = self.level().speeds().of(who) - steps_left + 1;
                let refusal = self.apply(last, refused).err().unwrap_or(Refusal::NoTurn);
                Err(ReplayError::Illegal { round, who, step, heading, from: last.cell(who), refusal })
            }
            _ => Err(ReplayError::Apart(last.cells)),
        }
    }
}
