//! The solver's view of a draft, in the form that the overlays show.

use crate::design::Reason;
use crate::level::{Cell, Grid, Person};
use crate::rules::{Haunt, Puzzle, Round};
use crate::solver::Exploration;

/// One person's part in a best line.
pub struct Route {
    pub cells: Vec<Cell>,
    /// The cell on which each round ends, if they move in it.
    pub stops: Vec<(Round, Cell)>,
}

/// What the overlays show. The lists for A and B are empty if there is nothing to put in them.
pub struct Survey {
    pub haunt: Haunt,
    pub arrivals: Vec<Grid<Option<Round>>>,
    pub routes: Vec<Route>,
    pub meetings: Vec<Cell>,
    pub reason: Option<Reason>,
    /// The last round that is worth looking at.
    pub last_round: Round,
}

impl Survey {
    pub fn of_haunt(haunt: Haunt) -> Self {
        let last_round = haunt.last_spread();
        Self { haunt, arrivals: Vec::new(), routes: Vec::new(), meetings: Vec::new(), reason: None, last_round }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let exploration = Exploration::new(puzzle, puzzle.start());
        let arrivals = exploration.arrivals();
        let mut survey = Self::of_haunt(puzzle.haunt().clone());
        if let Some(solution) = exploration.solution() {
            let route = |who: Person| {
                let mut steps: Vec<(Round, Cell)> =
                    puzzle.positions(puzzle.start(), &solution.moves).map(|at| (at.round, at.cell(who))).collect();
                steps.dedup_by_key(|&mut (_, cell)| cell);
                let stops = steps[1..].chunk_by(|one, next| one.0 == next.0).filter_map(<[_]>::last).copied().collect();
                Route { cells: steps.into_iter().map(|(_, cell)| cell).collect(), stops }
            };
            (survey.routes, survey.last_round) = (Person::BOTH.map(route).into(), solution.round);
            survey.meetings = exploration.meeting_cells(&arrivals);
        } else {
            let last_arrival = arrivals.iter().flat_map(|arrivals| arrivals.values()).flatten().max();
            survey.last_round = last_arrival.map_or(0, |round| round + 1);
            survey.reason = Some(Reason::of(puzzle.level()));
        }
        Self { arrivals: arrivals.into(), ..survey }
    }
}
