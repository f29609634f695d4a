//! A flood over single cells.

use super::blocks::{Bits, Blocks, Patch};
use super::flood::Flood;

/// Everywhere that a walker, or the ghosts, can have got to.
pub struct Dye {
    pub blocks: Blocks,
    flood: Flood,
    pub painted: Vec<Bits>,
    /// What the last step painted.
    pub front: Vec<Patch>,
}

impl Dye {
    /// A dye over the cells of `open` that has painted nothing yet.
    pub fn new(blocks: Blocks, open: &[Bits]) -> Self {
        Self { blocks, flood: Flood::new(open.iter().copied()), painted: vec![0; open.len()], front: Vec::new() }
    }

    pub fn drop_on(&mut self, starts: &[Patch]) {
        self.flood.offer(starts.iter().copied());
        self.paint(|_| Bits::MAX);
    }

    /// Paints cells that the dye will then neither enter nor spread from.
    pub fn paint_over(&mut self, patch: Patch) {
        self.drop_on(&[patch]);
        self.front.clear();
    }

    /// Spreads one step, from and to the cells of each block that are `safe`.
    #[inline]
    pub fn spread(&mut self, safe: impl Fn(usize) -> Bits) {
        for &Patch { block, bits } in &self.front {
            self.flood.offer(self.blocks.around(Patch { block, bits: bits & safe(block) }));
        }
        self.paint(safe);
    }

    #[inline]
    fn paint(&mut self, safe: impl Fn(usize) -> Bits) {
        self.front.clear();
        self.front.extend(self.flood.arrivals().map(|Patch { block, bits }| {
            let bits = bits & safe(block);
            self.painted[block] |= bits;
            Patch { block, bits }
        }));
    }

    pub fn is_dry(&self) -> bool {
        self.front.is_empty()
    }
}
