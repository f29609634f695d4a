//! What can be read from a finished search: a best line, and how far each person gets.

use serde::{Deserialize, Serialize};

use super::clock::{Clock, Tick};
use super::race::{Finish, Solver};
use super::search::{Meeting, Record};
use super::terms::Terms;
use crate::level::{Cell, Grid, Heading, Person};
use crate::rules::{Line, Move, Phase, Position, Puzzle, Round};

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
    from: Position,
    clock: Clock,
    finish: Option<Finish>,
    record: Box<dyn Record>,
}

impl<'a> Exploration<'a> {
    pub fn new(puzzle: &'a Puzzle, from: Position) -> Self {
        let level = puzzle.level();
        let (finish, record) = Solver::new(level).search(Terms { from, ..Terms::of(level) }, true);
        let record = record.expect("the search was asked to keep a record");
        Self { puzzle, from, clock: Clock(level.speeds()), finish, record }
    }

    /// The round of the earliest meeting.
    pub fn round(&self) -> Option<Round> {
        self.finish.as_ref().map(|finish| finish.round)
    }

    /// Whether the game can be at `position` when its round begins.
    pub(super) fn holds_before(&self, Position { round, cells, used, .. }: Position) -> bool {
        self.record.first_tick(cells, used).is_some_and(|tick| tick <= self.clock.end_of(round - 1))
    }

    pub fn solution(&self) -> Option<Solution> {
        let Finish { round, meetings } = self.finish.as_ref()?;
        let traced = meetings.iter().take(MEETINGS_COMPARED).map(|&meeting| (meeting.cell, self.steps_to(meeting)));
        let (meeting, steps) = traced.min_by_key(|(_, steps)| steps.len())?;
        let turn_number = |round: Round, who: Person| 2 * round + who as u32;
        let mut turn = turn_number(self.from.round, self.from.walker().unwrap_or(Person::A));
        let mut moves = Vec::new();
        for (tick, heading) in steps.into_iter().rev() {
            let round = self.clock.round(tick);
            let due = turn_number(round, self.clock.walker(tick, round));
            moves.extend((turn..due).map(|_| Move::EndTurn).chain([Move::Step(heading)]));
            turn = due;
        }
        Some(Solution { round: *round, meeting, moves })
    }

    /// The steps that lead to `meeting`, last first.
    ///
    /// Each is taken from a pair of cells at the first tick that could reach it, so nobody wanders or steps back
    /// without need. Among equals a step keeps its heading, which makes straight routes.
    fn steps_to(&self, meeting: Meeting) -> Vec<(Tick, Heading)> {
        let mut steps = Vec::new();
        let mut headings = [None; 2];
        let mut after = Position { cells: [meeting.cell; 2], used: meeting.used, ..self.from };
        let mut tick = self.record.first_tick(after.cells, after.used).unwrap_or(0);
        while tick > 0 {
            after.round = self.clock.round(tick);
            let who = self.clock.walker(tick, after.round);
            let ways_here = self.steps_into(after, who).filter_map(|(before, heading)| {
                let reached = self.record.first_tick(before.cells, before.used).filter(|&reached| reached < tick)?;
                Some((reached, heading, before))
            });
            let (reached, heading, before) = ways_here
                .min_by_key(|&(reached, heading, _)| (reached, headings[who as usize] != Some(heading)))
                .expect("the search only reaches a position by a legal step from an earlier one");
            steps.push((tick, heading));
            (headings[who as usize], after, tick) = (Some(heading), before, reached);
        }
        steps
    }

    /// Every position from which one legal step of `who` leads to the cells and the things used of `after`.
    fn steps_into(&self, after: Position, who: Person) -> impl Iterator<Item = (Position, Heading)> {
        let (puzzle, level) = (self.puzzle, self.puzzle.level());
        let candidates = Heading::ALL.into_iter().filter_map(move |heading| {
            let from = level.size().step(after.cell(who), heading.reversed())?;
            let used = after.used - (level.usable_at(from) & level.planks());
            // A lamp here was lit by this step, or before it.
            let lamp = level.usable_at(after.cell(who)) & level.lamps();
            let before = move |used| {
                (Position { phase: Phase::Walk { who, steps_left: 1 }, used, ..after.with(who, from) }, heading)
            };
            Some([before(used)].into_iter().chain((!lamp.is_empty()).then(|| before(used - lamp))))
        });
        candidates.flatten().filter(move |&(before, heading)| {
            puzzle.caught(before).is_none()
                && puzzle.apply(before, Move::Step(heading)).is_ok_and(|next| next.used == after.used)
        })
    }

    /// For A and for B, the first round in which they can stand on each cell; 0 where they begin.
    pub fn arrivals(&self) -> [Grid<Option<Round>>; 2] {
        let mut arrivals = [(); 2].map(|()| Grid::filled(self.puzzle.level().size(), None));
        self.record.for_each_visit(&mut |who, cell, tick| {
            let (first, round) = (&mut arrivals[who as usize][cell], self.clock.round(tick));
            *first = Some(first.map_or(round, |first: Round| first.min(round)));
        });
        arrivals
    }
}
