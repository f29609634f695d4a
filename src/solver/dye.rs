//! A flood over single cells.

use super::flood::Flood;
use super::packing::{Bits, Packing, Patch};

/// Everywhere that a walker, or the ghosts, can have got to.
pub struct Dye<P: Packing> {
    pub packing: P,
    flood: Flood<P::Bits>,
    pub painted: Vec<P::Bits>,
    /// What the last step painted.
    pub front: Vec<Patch<P::Bits>>,
}

impl<P: Packing> Dye<P> {
    /// A dye over the cells of `open` that has painted nothing yet.
    pub fn new(packing: P, open: &[P::Bits]) -> Self {
        Self {
            packing,
            flood: Flood::new(open.iter().copied()),
            painted: vec![Bits::NONE; open.len()],
            front: Vec::new(),
        }
    }

    pub fn drop_on(&mut self, starts: &[Patch<P::Bits>]) {
        self.flood.offer(starts.iter().copied());
        self.paint(|_| Bits::ALL);
    }

    /// Paints cells that the dye will then neither enter nor spread from.
    pub fn paint_over(&mut self, patch: Patch<P::Bits>) {
        self.flood.close(patch);
        self.painted[patch.block] |= patch.bits;
    }

    /// Spreads one step, from and to the cells of each block that are `safe`.
    #[inline]
    pub fn spread(&mut self, safe: impl Fn(usize) -> P::Bits) {
        for &Patch { block, bits } in &self.front {
            self.flood.offer(self.packing.around(Patch { block, bits: bits & safe(block) }));
        }
        self.paint(safe);
    }

    #[inline]
    fn paint(&mut self, safe: impl Fn(usize) -> P::Bits) {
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
