//! Every cell on which a meeting at par can happen.

use std::collections::BTreeSet;

use super::exploration::Exploration;
use super::race::{Solver, Sought};
use super::terms::Terms;
use crate::level::{Area, Cell, Changes, Grid};
use crate::rules::{Phase, Position, Round};

impl Exploration<'_> {
    /// The cells of all the earliest wins, in reading order, for a search that began at the start of a round.
    /// `arrivals` are those of [`Self::arrivals`].
    pub fn meeting_cells(&self, arrivals: &[Grid<Option<Round>>; 2]) -> Vec<Cell> {
        let (Some(round), level) = (self.round(), self.puzzle.level()) else { return Vec::new() };
        let cells = if level.has_interplay() {
            let terms = Terms { from: self.from, ..Terms::of(level) };
            let finish = Solver::new(level).search(terms, Sought::EveryMeeting).0;
            finish.iter().flat_map(|finish| &finish.meetings).map(|meeting| meeting.cell).collect()
        } else {
            self.replay_last_round(round, arrivals)
        };
        cells.into_iter().collect()
    }

    /// Dyes would run on through each other, so this plays by the rules, from each pair of cells that are near enough.
    fn replay_last_round(&self, round: Round, arrivals: &[Grid<Option<Round>>; 2]) -> BTreeSet<Cell> {
        let puzzle = self.puzzle;
        let (size, speeds) = (puzzle.level().size(), puzzle.level().speeds());
        let near = usize::from(speeds.a + speeds.b);
        let is_in_time = |arrival: Option<Round>| arrival.is_some_and(|arrival| arrival < round);
        let mut meetings = BTreeSet::new();
        for b in arrivals[1].cells_where(is_in_time) {
            let near_b = size.around(Area::between(b, b), near).cells();
            for a in near_b.filter(|&a| a.distance(b) <= near && is_in_time(arrivals[0][a])) {
                let before = Position { round, phase: Phase::Ghosts, cells: [a, b], changes: Changes::NONE };
                let before = puzzle.spread(before);
                for stop in puzzle.stops(before) {
                    if !meetings.contains(&stop.cell) && puzzle.meets_after_stopping(before, &stop) {
                        meetings.insert(stop.cell);
                    }
                }
            }
        }
        meetings
    }
}
