//! One step of a breadth-first flood over blocks.

use super::packing::{Bits, Patch};

#[derive(Clone, Copy)]
struct BlockState<B> {
    unvisited: B,
    arriving: B,
}

/// Gathers the cells that a step reaches for the first time. Its cost follows the frontier, not the map.
pub struct Flood<B> {
    slots: Vec<BlockState<B>>,
    /// The blocks with arrivals, in its first `touched_count` places.
    touched: Vec<u32>,
    touched_count: usize,
}

impl<B: Bits> Flood<B> {
    /// A flood that may visit the cells of `open`, one set of bits for each block.
    pub fn new(open: impl Iterator<Item = B>) -> Self {
        let slots: Vec<BlockState<B>> = open.map(|unvisited| BlockState { unvisited, arriving: B::NONE }).collect();
        Self { touched: vec![0; slots.len() + 1], slots, touched_count: 0 }
    }

    /// Makes it at least so many blocks long. All cells of the new ones may be visited.
    #[inline]
    pub fn cover(&mut self, blocks: usize) {
        if blocks > self.slots.len() {
            self.slots.resize(blocks, BlockState { unvisited: B::ALL, arriving: B::NONE });
            self.touched.resize(blocks + 1, 0);
        }
    }

    /// Keeps it out of these cells from now on.
    pub fn close(&mut self, Patch { block, bits }: Patch<B>) {
        self.slots[block].unvisited &= !bits;
    }

    /// Notes that the current step reaches these cells.
    #[inline]
    pub fn offer(&mut self, patches: impl IntoIterator<Item = Patch<B>>) {
        let (slots, touched, mut count) = (&mut self.slots[..], &mut self.touched[..], self.touched_count);
        for Patch { block, bits } in patches {
            let slot = &mut slots[block];
            let fresh = bits & slot.unvisited;
            // The block is always written and only sometimes kept: a branch here would be mispredicted half the time.
            touched[count] = block as u32;
            count += usize::from(fresh.any() & !slot.arriving.any());
            slot.arriving |= fresh;
        }
        self.touched_count = count;
    }

    /// Has [`Self::arrivals`] give the blocks in order.
    pub fn sort_arrivals(&mut self) {
        self.touched[..self.touched_count].sort_unstable();
    }

    /// Ends the step, and gives what it reached for the first time.
    #[inline]
    pub fn arrivals(&mut self) -> impl Iterator<Item = Patch<B>> {
        let slots = &mut self.slots[..];
        self.touched[..std::mem::take(&mut self.touched_count)].iter().map(move |&block| {
            let slot = &mut slots[block as usize];
            let bits = std::mem::replace(&mut slot.arriving, B::NONE);
            slot.unvisited &= !bits;
            Patch { block: block as usize, bits }
        })
    }
}
