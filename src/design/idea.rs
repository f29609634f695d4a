//! The idea that a designer has put on record: the line that they have in mind, and what every win should need.

use serde::{Deserialize, Serialize};

use super::avoiding::rounds_avoiding;
use crate::level::{Level, MustUse};
use crate::rules::{Line, Puzzle, ReplayError, Round};
use crate::text::{Translate, t};

/// Why the intended solution does not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SolutionFault {
    Notation,
    Replay(ReplayError),
}

impl Translate for SolutionFault {
    fn translated(&self) -> String {
        match self {
            Self::Notation => t!("replay-notation").into(),
            Self::Replay(error) => error.translated(),
        }
    }
}

/// The round in which the level's intended solution wins, if it has one.
pub fn replay_solution(level: &Level) -> Option<Result<Round, SolutionFault>> {
    let text = Some(level.details().solution.trim()).filter(|text| !text.is_empty())?;
    let line = text.parse::<Line>().map_err(|_| SolutionFault::Notation);
    Some(line.and_then(|line| Puzzle::new(level.clone()).verify(&line).map_err(SolutionFault::Replay)))
}

/// A part of the idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Promise {
    MustUse(MustUse),
    /// The intended solution wins at par.
    Solution,
}

impl Promise {
    pub fn all(level: &Level) -> Vec<Self> {
        let details = level.details();
        let solution = (!details.solution.trim().is_empty()).then_some(Self::Solution);
        details.must_use.iter().copied().map(Self::MustUse).chain(solution).collect()
    }

    /// Whether it holds in a level that has this par.
    pub fn holds(self, level: &Level, par: Round) -> bool {
        match self {
            Self::MustUse(thing) => rounds_avoiding(level, thing).is_none(),
            Self::Solution => replay_solution(level) == Some(Ok(par)),
        }
    }

    /// Those that hold in `level`, and those that do not. In one that cannot be won, a change has them all to keep.
    pub fn kept_and_broken(level: &Level, par: Option<Round>) -> (Vec<Self>, Vec<Self>) {
        Self::all(level).into_iter().partition(|promise| par.is_none_or(|par| promise.holds(level, par)))
    }
}

impl Translate for Promise {
    fn translated(&self) -> String {
        match *self {
            Self::MustUse(MustUse::Kind(tile)) => t!("promise-must-use", tile = tile.in_sentence()),
            Self::MustUse(MustUse::Cell(cell)) => t!("promise-pin", cell = cell.by_rulers()),
            Self::Solution => t!("promise-solution").into(),
        }
    }
}
