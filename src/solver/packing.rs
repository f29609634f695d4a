//! Sets of cells as bits. The floods are written once, for either way of packing a map.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use crate::level::{Cell, Grid, Size, Tile};

/// The cells of one block, with a bit for each.
pub trait Bits:
    Copy + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> + BitAndAssign + BitOrAssign + 'static
{
    const NONE: Self;
    const ALL: Self;

    #[inline]
    fn any(self) -> bool {
        self != Self::NONE
    }
}

impl Bits for u64 {
    const NONE: Self = 0;
    const ALL: Self = Self::MAX;
}

impl Bits for u128 {
    const NONE: Self = 0;
    const ALL: Self = Self::MAX;
}

/// Some cells of one block.
#[derive(Clone, Copy, Debug)]
pub struct Patch<B> {
    pub block: usize,
    pub bits: B,
}

impl<B: Bits> Patch<B> {
    /// The cells of this patch that lie in `block`.
    #[inline]
    pub fn within(self, block: usize) -> B {
        if self.block == block { self.bits } else { B::NONE }
    }

    /// Whether any of its cells is in `set`, which has bits for each block.
    #[inline]
    pub fn touches(self, set: &[B]) -> bool {
        (set[self.block] & self.bits).any()
    }

    /// Its cells that are also among `bits`.
    #[inline]
    pub fn only(self, bits: B) -> Self {
        Self { bits: self.bits & bits, ..self }
    }
}

/// How a map is cut into blocks: [`Blocks`](super::blocks::Blocks) or a [`Bitboard`](super::bitboard::Bitboard).
pub trait Packing: Copy + 'static {
    type Bits: Bits;
    /// An array with a patch for each block that one step can reach.
    type Around: Copy + IntoIterator<Item = Patch<Self::Bits>> + AsMut<[Patch<Self::Bits>]>;

    fn new(size: Size) -> Self;

    /// The number of blocks.
    fn count(self) -> usize;

    /// How many bits the number of a block takes.
    fn index_bits(self) -> u32 {
        self.count().next_power_of_two().trailing_zeros()
    }

    fn locate(self, cell: Cell) -> Patch<Self::Bits>;

    fn cells(self, patch: Patch<Self::Bits>) -> impl Iterator<Item = Cell>;

    /// The set of all cells on the map.
    fn everywhere(self) -> Vec<Self::Bits>;

    /// The set of the cells that are drawn as plain floor.
    fn floor(self, map: &Grid<Tile>) -> Vec<Self::Bits>;

    /// The cells one step from those of a patch, in its own block first. Some may be off the map.
    fn around(self, patch: Patch<Self::Bits>) -> Self::Around;
}
