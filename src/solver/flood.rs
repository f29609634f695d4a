//! One step of a breadth-first flood over blocks.

use super::blocks::{Bits, Patch};

#[derive(Clone, Copy)]
struct BlockState {
    unvisited: Bits,
    arriving: Bits,
}

/// Gathers the cells that a step reaches for the first time. Its cost follows the frontier, not the map.
pub struct Flood {
    slots: Vec<BlockState>,
    /// The blocks with arrivals, in its first `touched_count` places.
    touched: Vec<u32>,
    touched_count: usize,
}

impl Flood {
    /// A flood that may visit the cells of `open`, one set of bits for each block.
    pub fn new(open: impl Iterator<Item = Bits>) -> Self {
        let slots: Vec<BlockState> = open.map(|unvisited| BlockState { unvisited, arriving: 0 }).collect();
        Self { touched: vec![0; slots.len() + 1], slots, touched_count: 0 }
    }

    /// Adds so many blocks, all of whose cells may be visited.
    pub fn grow(&mut self, blocks: usize) {
        self.slots.resize(self.slots.len() + blocks, BlockState { unvisited: Bits::MAX, arriving: 0 });
        self.touched.resize(self.slots.len() + 1, 0);
    }

    /// Notes that the current step reaches these cells.
    #[inline]
    pub fn offer(&mut self, patches: impl IntoIterator<Item = Patch>) {
        let (slots, touched, mut count) = (&mut self.slots[..], &mut self.touched[..], self.touched_count);
        for Patch { block, bits } in patches {
            let slot = &mut slots[block];
            let fresh = bits & slot.unvisited;
            // The block is always written and only sometimes kept: a branch here would be mispredicted half the time.
            touched[count] = block as u32;
            count += usize::from((fresh != 0) & (slot.arriving == 0));
            slot.arriving |= fresh;
        }
        self.touched_count = count;
    }

    /// Ends the step, and gives what it reached for the first time.
    #[inline]
    pub fn arrivals(&mut self) -> impl Iterator<Item = Patch> {
        let slots = &mut self.slots[..];
        self.touched[..std::mem::take(&mut self.touched_count)].iter().map(move |&block| {
            let slot = &mut slots[block as usize];
            let bits = std::mem::take(&mut slot.arriving);
            slot.unvisited &= !bits;
            Patch { block: block as usize, bits }
        })
    }
}
