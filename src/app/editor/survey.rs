//! The solver's view of a draft, in the form that the overlays show.

use serde::{Deserialize, Serialize};

use super::trace::{Trace, intended_line};
use crate::design::{Figures, Reason, SolutionFault, Warning, replay_solution, warnings};
use crate::level::{Cell, Changes, Grid, Level};
use crate::rules::{Haunt, Puzzle, Round};
use crate::solver::{Exploration, Solver};

/// What the overlays show. The lists are empty if there is nothing to put in them.
#[derive(Serialize, Deserialize)]
pub struct Survey {
    /// Before anything is used.
    haunt: Haunt,
    /// `None` if the draft is no level.
    pub puzzle: Option<Puzzle>,
    pub arrivals: Vec<Grid<Option<Round>>>,
    pub best: Option<Trace>,
    /// The designer's own solution.
    pub intended: Option<Trace>,
    pub meetings: Vec<Cell>,
    pub reason: Option<Reason>,
    /// The last round that is worth looking at, if there is no line to follow.
    pub last_round: Round,
}

impl Survey {
    pub fn of_haunt(haunt: Haunt) -> Self {
        Self {
            last_round: haunt.last_spread(),
            haunt,
            puzzle: None,
            arrivals: Vec::new(),
            best: None,
            intended: None,
            meetings: Vec::new(),
            reason: None,
        }
    }

    pub fn haunt(&self, changes: Changes) -> &Haunt {
        self.puzzle.as_ref().map_or(&self.haunt, |puzzle| puzzle.haunt(changes))
    }

    pub fn of(level: Level) -> Self {
        let puzzle = Puzzle::new(level);
        let mut survey = Self::of_haunt(puzzle.haunt(Changes::NONE).clone());
        let exploration = Exploration::new(&puzzle, puzzle.start());
        let arrivals = exploration.arrivals();
        survey.best = exploration.solution().map(|solution| Trace::new(&puzzle, &solution.moves));
        survey.meetings = exploration.meeting_cells(&arrivals);
        // Its record can be large, and the reason takes searches of its own.
        drop(exploration);
        if survey.best.is_none() {
            let last_arrival = arrivals.iter().flat_map(|arrivals| arrivals.values()).flatten().max();
            survey.last_round = last_arrival.map_or(0, |round| round + 1);
            survey.reason = Some(Reason::of(puzzle.level()));
        }
        survey.intended = intended_line(puzzle.level()).map(|line| Trace::new(&puzzle, line.moves()));
        Self { arrivals: arrivals.into(), puzzle: Some(puzzle), ..survey }
    }
}

/// What takes longer to work out than the survey.
#[derive(Serialize, Deserialize)]
pub struct Findings {
    pub figures: Figures,
    /// Each with the cells that it is about.
    pub warnings: Vec<(Warning, Vec<Cell>)>,
    /// The round in which the designer's solution wins, if there is one.
    pub solution: Option<Result<Round, SolutionFault>>,
}

impl Findings {
    /// Gives `None` once they are no longer `wanted`.
    pub fn of(level: &Level, par: Option<Round>, wanted: impl Fn() -> bool) -> Option<Self> {
        let solver = Solver::new(level);
        let point = |warning: Warning| (warning, warning.cells(level.map(), level.details()));
        let warnings = wanted().then(|| warnings(&solver, par))?.into_iter().map(point).collect();
        let figures = wanted().then(|| Figures::of(&solver, par))?;
        Some(Self { figures, warnings, solution: replay_solution(level) })
    }
}
