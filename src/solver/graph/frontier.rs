//! The order in which a flood of the graph visits its vertices: tick by tick.

use crate::level::Person;
use crate::rules::Position;
use crate::solver::timetable::{Tick, Timetable};

/// The vertices that A, and B, have yet to step from.
pub struct Frontier {
    timetable: Timetable,
    tick: Tick,
    waiting: [Vec<u32>; 2],
}

impl Frontier {
    /// It begins with `vertex`, at the time of `from`.
    pub fn new(timetable: Timetable, from: Position, vertex: u32) -> Self {
        let mut frontier = Self { timetable, tick: timetable.now(from), waiting: Default::default() };
        frontier.add(vertex);
        frontier
    }

    #[inline]
    pub fn add(&mut self, vertex: u32) {
        for who in Person::BOTH {
            if self.timetable.0.of(who) > 0 {
                self.waiting[who as usize].push(vertex);
            }
        }
    }

    /// The next tick, who may step in it, and from which vertices. `None` once nobody has any left.
    pub fn next_tick(&mut self) -> Option<(Tick, Person, Vec<u32>)> {
        if self.waiting.iter().all(Vec::is_empty) {
            return None;
        }
        self.tick += 1;
        let who = self.timetable.walker(self.tick, self.timetable.round(self.tick));
        let mut front = std::mem::take(&mut self.waiting[who as usize]);
        front.sort_unstable();
        front.dedup();
        Some((self.tick, who, front))
    }
}
