//! Every cell on which a meeting at par can happen.

use std::collections::BTreeSet;

use super::exploration::Exploration;
use crate::level::{Area, Cell, Grid};
use crate::rules::{Phase, Position, Round};

impl Exploration<'_> {
    /// The cells of all the earliest wins, in reading order, for a search that began at the start of a round.
    ///
    /// The search stops at the first step that meets, so this plays its last round again through the rules, from
    /// each pair of cells that are near enough. `arrivals` are those of [`Self::arrivals`].
    pub fn meeting_cells(&self, arrivals: &[Grid<Option<Round>>; 2]) -> Vec<Cell> {
        let Some(round) = self.round() else { return Vec::new() };
        let puzzle = self.puzzle;
        let (size, speeds) = (puzzle.level().size(), puzzle.level().speeds());
        let near = usize::from(speeds.a + speeds.b);
        let is_in_time = |arrival: Option<Round>| arrival.is_some_and(|arrival| arrival < round);
        let mut meetings = BTreeSet::new();
        for b in arrivals[1].cells_where(is_in_time) {
            let near_b = size.around(Area::between(b, b), near).cells();
            for a in near_b.filter(|&a| a.distance(b) <= near && is_in_time(arrivals[0][a])) {
                let with = |changes| Position { round, phase: Phase::Ghosts, cells: [a, b], changes };
                for before in puzzle.level().possible_changes().map(with).filter(|&before| self.holds_before(before)) {
                    let before = puzzle.spread(before);
                    for stop in puzzle.stops(before) {
                        if !meetings.contains(&stop.cell) && puzzle.meets_after_stopping(before, &stop) {
                            meetings.insert(stop.cell);
                        }
                    }
                }
            }
        }
        meetings.into_iter().collect()
    }
}
