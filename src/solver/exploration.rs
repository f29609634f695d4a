//! What can be read from a finished search: a best line, and how far each person gets.

use serde::{Deserialize, Serialize};

use super::race::{Finish, Solver, Sought};
use super::search::{Meeting, Record};
use super::terms::Terms;
use super::timetable::Timetable;
use crate::level::{Cell, Grid};
use crate::rules::{Line, Move, Position, Puzzle, Round};

/// How many equally early meetings are traced in search of the one with the fewest steps.
const MEETINGS_COMPARED: usize = 16;

/// A best way to win from some position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The round of the meeting.
    pub round: Round,
    pub meeting: Cell,
    /// From that position up to the step that meets.
    pub moves: Vec<Move>,
}

impl Solution {
    /// A best way to win from `from`, in the middle of a turn too.
    pub fn find(puzzle: &Puzzle, from: Position) -> Option<Self> {
        Exploration::new(puzzle, from).solution()
    }

    /// The whole line, for a solution that begins at the start of its level.
    pub fn line(&self) -> Line {
        Line::won(self.moves.clone())
    }
}

/// A search that has run until the earliest meeting, or until nothing was left.
pub struct Exploration<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) from: Position,
    timetable: Timetable,
    finish: Option<Finish>,
    record: Box<dyn Record + 'a>,
}

impl<'a> Exploration<'a> {
    pub fn new(puzzle: &'a Puzzle, from: Position) -> Self {
        let level = puzzle.level();
        let (finish, record) = Solver::new(level).search(Terms { from, ..Terms::of(level) }, Sought::Lines);
        let record = record.expect("the search was asked to keep a record");
        Self { puzzle, from, timetable: Timetable(level.speeds()), finish, record }
    }

    /// The round of the earliest meeting.
    pub fn round(&self) -> Option<Round> {
        self.finish.as_ref().map(|finish| finish.round)
    }

    pub fn solution(&self) -> Option<Solution> {
        let Finish { round, meetings } = self.finish.as_ref()?;
        let trace = |&meeting: &Meeting| (meeting.cell, self.record.moves_to(self.puzzle, self.from, meeting));
        let traced = meetings.iter().take(MEETINGS_COMPARED).map(trace);
        let (meeting, moves) =
            traced.min_by_key(|(_, moves)| moves.iter().filter_map(|step| step.heading()).count())?;
        Some(Solution { round: *round, meeting, moves })
    }

    /// For A and for B, the first round in which they can stand on each cell; 0 where they begin.
    pub fn arrivals(&self) -> [Grid<Option<Round>>; 2] {
        let mut arrivals = [(); 2].map(|()| Grid::filled(self.puzzle.level().size(), None));
        self.record.for_each_visit(&mut |who, cell, tick| {
            let (first, round) = (&mut arrivals[who as usize][cell], self.timetable.round(tick));
            *first = Some(first.map_or(round, |first: Round| first.min(round)));
        });
        arrivals
    }
}
