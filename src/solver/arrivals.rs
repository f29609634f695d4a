//! When one dye first reached each cell, and the route by which it came.

use super::blocks::Blocks;
use super::packing::{Packing, Patch};
use super::timetable::Tick;
use crate::level::{Cell, Heading, ones};

const BLOCK_CELLS: usize = u64::BITS as usize;

/// The record of one person's dye.
pub struct Arrivals {
    blocks: Blocks,
    /// Block by block, and one too high. With 0 for never, the system need supply memory only where the dye gets to.
    ticks: Vec<Tick>,
    /// The cells that were haunted before the dye could spread from them.
    dead_ends: Vec<u64>,
}

impl Arrivals {
    pub fn new(blocks: Blocks) -> Self {
        Self { blocks, ticks: vec![0; blocks.count() * BLOCK_CELLS], dead_ends: vec![0; blocks.count()] }
    }

    #[inline]
    pub fn note_reached(&mut self, front: &[Patch<u64>], tick: Tick) {
        for &Patch { block, bits } in front {
            ones(bits).for_each(|bit| self.ticks[block * BLOCK_CELLS + bit] = tick + 1);
        }
    }

    /// Call this just before the dye spreads from `front`.
    #[inline]
    pub fn note_dead_ends(&mut self, front: &[Patch<u64>], haunted: &[u64]) {
        for &Patch { block, bits } in front {
            self.dead_ends[block] |= bits & haunted[block];
        }
    }

    /// When `cell` was first reached.
    #[inline]
    pub fn tick(&self, cell: Cell) -> Option<Tick> {
        let Patch { block, bits } = self.blocks.locate(cell);
        self.ticks[block * BLOCK_CELLS + bits.trailing_zeros() as usize].checked_sub(1)
    }

    /// Every cell that was reached, and when.
    pub fn all(&self) -> impl Iterator<Item = (Cell, Tick)> {
        self.blocks.size().cells().filter_map(|cell| Some((cell, self.tick(cell)?)))
    }

    /// The steps from the dye's start to `end`, last first. Where it can, a step keeps the heading of the one after.
    pub fn route_back_from(&self, end: Cell) -> Vec<Heading> {
        let mut route = Vec::new();
        let (mut cell, mut tick) = (end, self.tick(end).unwrap_or(0));
        while tick > 0 {
            let step_back = |heading: Heading| {
                let before = self.blocks.size().step(cell, heading.reversed())?;
                let (reached, spot) = (self.tick(before)?, self.blocks.locate(before));
                (reached < tick && self.dead_ends[spot.block] & spot.bits == 0).then_some((heading, before, reached))
            };
            let straight = route.last().and_then(|&heading| step_back(heading));
            let (heading, before, reached) = straight
                .or_else(|| Heading::ALL.into_iter().find_map(step_back))
                .expect("a dye only reaches a cell from an earlier one that it could spread from");
            route.push(heading);
            (cell, tick) = (before, reached);
        }
        route
    }
}
