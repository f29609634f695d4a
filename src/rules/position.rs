//! One moment of a game.

use serde::{Deserialize, Serialize};

use crate::level::{Cell, Changes, Level, Person};

/// Rounds count from 1.
pub type Round = u32;

/// What is due to happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phase {
    /// The ghosts are about to spread.
    Ghosts,
    Walk {
        who: Person,
        steps_left: u8,
    },
    Met,
    Caught,
}

/// All that changes in a game. The haunt and the doors follow from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    pub round: Round,
    pub phase: Phase,
    /// Where A and B stand.
    pub cells: [Cell; 2],
    pub changes: Changes,
}

impl Position {
    /// The moment before the first spread.
    pub fn start(level: &Level) -> Self {
        Self { round: 1, phase: Phase::Ghosts, cells: level.starts(), changes: Changes::NONE }
    }

    pub fn cell(&self, who: Person) -> Cell {
        self.cells[who as usize]
    }

    /// The same moment with `who` standing on `cell`.
    pub fn with(mut self, who: Person, cell: Cell) -> Self {
        self.cells[who as usize] = cell;
        self
    }

    /// Whose turn it is.
    pub fn walker(&self) -> Option<Person> {
        match self.phase {
            Phase::Walk { who, .. } => Some(who),
            _ => None,
        }
    }

    pub fn steps_left(&self) -> u8 {
        match self.phase {
            Phase::Walk { steps_left, .. } => steps_left,
            _ => 0,
        }
    }

    /// The latest round whose spread has happened.
    pub fn haunted_round(&self) -> Round {
        self.round - Round::from(self.phase == Phase::Ghosts)
    }
}
