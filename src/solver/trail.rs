//! A record of when a flood first reached each cell.

use super::blocks::{Bits, Patch};
use super::timetable::Tick;

struct Visit {
    bits: Bits,
    tick: Tick,
    /// The previous visit to the same block, counted from 1; 0 if there was none.
    previous: u32,
}

/// The visits of a flood, chained block by block. It takes room only for what was reached.
pub struct Trail {
    visits: Vec<Visit>,
    /// The latest visit to each block, counted like [`Visit::previous`].
    latest: Vec<u32>,
}

impl Trail {
    pub fn new(blocks: usize) -> Self {
        Self { visits: Vec::new(), latest: vec![0; blocks] }
    }

    pub fn record(&mut self, patches: &[Patch], tick: Tick) {
        for &Patch { block, bits } in patches {
            self.visits.push(Visit { bits, tick, previous: self.latest[block] });
            self.latest[block] = self.visits.len() as u32;
        }
    }

    /// What reached `block` and when, latest first.
    pub fn visits(&self, block: usize) -> impl Iterator<Item = (Bits, Tick)> {
        let visit = |number: u32| number.checked_sub(1).map(|index| &self.visits[index as usize]);
        std::iter::successors(visit(self.latest[block]), move |later| visit(later.previous))
            .map(|visit| (visit.bits, visit.tick))
    }

    /// When the one cell of `spot` was reached.
    pub fn tick(&self, spot: Patch) -> Option<Tick> {
        self.visits(spot.block).find(|(bits, _)| bits & spot.bits != 0).map(|(_, tick)| tick)
    }
}
