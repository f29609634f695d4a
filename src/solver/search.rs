//! What the race asks of a search, and what it can ask of one afterwards.

use super::timetable::Tick;
use crate::level::{Cell, Changes, Person};
use crate::rules::{Move, Position, Puzzle, Round};

/// Where the two meet, and what has changed by then.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub cell: Cell,
    pub changes: Changes,
}

/// Everywhere that the two can be, growing by one step at a time.
pub trait Search<'a> {
    fn spread_ghosts(&mut self, round: Round);

    /// Lets `who` take one more step, and adds the ways in which that step can meet to `meetings`.
    fn step(&mut self, who: Person, tick: Tick, meetings: &mut Vec<Meeting>);

    /// Whether no further step can lead to a meeting.
    fn is_spent(&self) -> bool;

    /// What the search passed through, if it was asked to keep that.
    fn into_record(self) -> Option<Box<dyn Record + 'a>>;
}

/// When a finished search first reached what.
pub trait Record {
    /// The first tick after which A and B can stand on `cells` with those changes.
    fn first_tick(&self, cells: [Cell; 2], changes: Changes) -> Option<Tick>;

    /// The moves that lead to `meeting` from `from`, where the search of `puzzle` began.
    fn moves_to(&self, puzzle: &Puzzle, from: Position, meeting: Meeting) -> Vec<Move>;

    /// Reports ticks after which a person can stand on a cell. The first such tick is always among them.
    fn for_each_visit(&self, visit: &mut dyn FnMut(Person, Cell, Tick));
}
