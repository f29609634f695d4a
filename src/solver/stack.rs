//! The layers of the search over pairs, numbered as the blocks of one flood.

use super::packing::{Bits, Packing, Patch};
use super::timetable::Tick;
use super::variants::Variant;
use crate::level::{Cell, Person, Size};

/// Numbers the blocks of all layers in one run: by variant, then by the lone one's cell, then by block.
#[derive(Clone, Copy)]
pub struct Stack<P> {
    pub size: Size,
    pub lone: Person,
    packing: P,
    /// A layer's blocks take up this many bits of a number, and the lone one's cell the next so many. So taking a
    /// number apart needs no division.
    block_bits: u32,
    cell_bits: u32,
}

impl<P: Packing> Stack<P> {
    pub fn new(size: Size, packing: P, lone: Person) -> Self {
        let cell_bits = size.cell_count().next_power_of_two().trailing_zeros();
        Self { size, lone, packing, block_bits: packing.index_bits(), cell_bits }
    }

    /// The number of blocks that so many variants take.
    #[inline]
    pub fn length(self, variants: usize) -> usize {
        (((variants - 1) << self.cell_bits) + self.size.cell_count()) << self.block_bits
    }

    #[inline]
    pub fn join(self, lone: usize, variant: Variant, Patch { block, bits }: Patch<P::Bits>) -> Patch<P::Bits> {
        Patch { block: (variant.0 << self.cell_bits | lone) << self.block_bits | block, bits }
    }

    /// The index of the lone one's cell, the variant, and the crowd.
    #[inline]
    pub fn split(self, Patch { block, bits }: Patch<P::Bits>) -> (usize, Variant, Patch<P::Bits>) {
        let layer = block >> self.block_bits;
        let crowd = Patch { block: block & ((1 << self.block_bits) - 1), bits };
        (layer & ((1 << self.cell_bits) - 1), Variant(layer >> self.cell_bits), crowd)
    }

    /// The one position with A and B on `cells`.
    pub fn locate(self, cells: [Cell; 2], variant: Variant) -> Patch<P::Bits> {
        let (lone, other) = (cells[self.lone as usize], cells[self.lone.other() as usize]);
        self.join(self.size.index(lone), variant, self.packing.locate(other))
    }
}

/// When each person first reached each cell, in any layer.
pub struct Visits<P: Packing> {
    stack: Stack<P>,
    reached_by_lone: Vec<bool>,
    reached_by_crowd: Vec<P::Bits>,
    /// For A and for B.
    pub first: [Vec<(Cell, Tick)>; 2],
}

impl<P: Packing> Visits<P> {
    pub fn new(stack: Stack<P>) -> Self {
        Self {
            stack,
            reached_by_lone: vec![false; stack.size.cell_count()],
            reached_by_crowd: vec![Bits::NONE; stack.packing.count()],
            first: Default::default(),
        }
    }

    pub fn note(&mut self, arrivals: &[Patch<P::Bits>], tick: Tick) {
        let stack = self.stack;
        for (lone, _, crowd) in arrivals.iter().map(|&positions| stack.split(positions)) {
            if !std::mem::replace(&mut self.reached_by_lone[lone], true) {
                self.first[stack.lone as usize].push((stack.size.cell(lone), tick));
            }
            let new = crowd.only(!self.reached_by_crowd[crowd.block]);
            if new.bits.any() {
                self.reached_by_crowd[crowd.block] |= new.bits;
                self.first[stack.lone.other() as usize].extend(stack.packing.cells(new).map(|cell| (cell, tick)));
            }
        }
    }

    /// How many cells `who` has reached.
    pub fn count(&self, who: Person) -> usize {
        self.first[who as usize].len()
    }
}
