//! The solver's view of a draft, in the form that the overlays show.

use crate::design::Reason;
use crate::level::{Cell, Grid, Person, Used};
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
    /// The haunt from each of these rounds on, as the best line lights lamps and drops planks. The first is from 0.
    haunts: Vec<(Round, Haunt)>,
    /// The round in which it uses each of those.
    pub uses: Vec<(Round, Cell)>,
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
        Self {
            haunts: vec![(0, haunt)],
            uses: Vec::new(),
            arrivals: Vec::new(),
            routes: Vec::new(),
            meetings: Vec::new(),
            reason: None,
            last_round,
        }
    }

    /// The haunt as it is at the end of `round`.
    pub fn haunt(&self, round: Round) -> &Haunt {
        &self.haunts[self.haunts.partition_point(|&(from, _)| from <= round) - 1].1
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let exploration = Exploration::new(puzzle, puzzle.start());
        let arrivals = exploration.arrivals();
        let mut survey = Self::of_haunt(puzzle.haunt(Used::NONE).clone());
        if let Some(solution) = exploration.solution() {
            let route = |who: Person| {
                let mut steps: Vec<(Round, Cell)> =
                    puzzle.positions(puzzle.start(), &solution.moves).map(|at| (at.round, at.cell(who))).collect();
                steps.dedup_by_key(|&mut (_, cell)| cell);
                let stops = steps[1..].chunk_by(|one, next| one.0 == next.0).filter_map(<[_]>::last).copied().collect();
                Route { cells: steps.into_iter().map(|(_, cell)| cell).collect(), stops }
            };
            (survey.routes, survey.last_round) = (Person::BOTH.map(route).into(), solution.round);
            let mut used = Used::NONE;
            for position in puzzle.positions(puzzle.start(), &solution.moves) {
                let newly_used = position.used - std::mem::replace(&mut used, position.used);
                if !newly_used.is_empty() {
                    survey.haunts.push((position.round, puzzle.haunt(used).clone()));
                    survey.uses.extend(puzzle.level().cells_of(newly_used).map(|cell| (position.round, cell)));
                }
            }
            survey.meetings = exploration.meeting_cells(&arrivals);
        } else {
            let last_arrival = arrivals.iter().flat_map(|arrivals| arrivals.values()).flatten().max();
            survey.last_round = last_arrival.map_or(0, |round| round + 1);
            survey.reason = Some(Reason::of(puzzle.level()));
        }
        Self { arrivals: arrivals.into(), ..survey }
    }
}
