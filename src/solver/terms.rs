//! What a search is asked.

use crate::level::{Level, Speeds};
use crate::rules::{Position, Round};

/// The terms of one search. Changing them asks "what if?" without changing the level.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub from: Position,
    pub speeds: Speeds,
    /// Extra steps for the ghosts before round 1. Below zero they come late, and haunt nothing until they do.
    pub head_start: i64,
    /// A meeting after this round does not count.
    pub deadline: Round,
}

impl Terms {
    /// The head start of ghosts that never come.
    pub const NO_GHOSTS: i64 = i64::MIN / 2;

    /// The level as it is, from its start.
    pub fn of(level: &Level) -> Self {
        Self { from: Position::start(level), speeds: level.speeds(), head_start: 0, deadline: Round::MAX }
    }
}
