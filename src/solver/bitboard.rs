//! Sets of cells of a small map, each in one `u128`.

use super::packing::{Packing, Patch};
use crate::level::{Cell, Grid, MAX_CELLS_WITH_SACKS, Size, Tile, ones};

const _: () = assert!(MAX_CELLS_WITH_SACKS < u128::BITS as usize);

/// The whole map as one block, in reading order. Sacks make thousands of variants of a map, and this keeps each small.
#[derive(Clone, Copy, Debug)]
pub struct Bitboard {
    size: Size,
    left_column: u128,
    right_column: u128,
}

impl Packing for Bitboard {
    type Bits = u128;
    type Around = [Patch<u128>; 1];

    fn new(size: Size) -> Self {
        let left_column = (0..size.rows).fold(0, |column, row| column | 1 << (row * size.cols));
        Self { size, left_column, right_column: left_column << (size.cols - 1) }
    }

    #[inline]
    fn count(self) -> usize {
        1
    }

    #[inline]
    fn locate(self, cell: Cell) -> Patch<u128> {
        Patch { block: 0, bits: 1 << self.size.index(cell) }
    }

    fn cells(self, Patch { bits, .. }: Patch<u128>) -> impl Iterator<Item = Cell> {
        let indices = ones(bits as u64).chain(ones((bits >> 64) as u64).map(|index| 64 + index));
        indices.map(move |index| self.size.cell(index))
    }

    fn everywhere(self) -> Vec<u128> {
        vec![(1 << self.size.cell_count()) - 1]
    }

    fn floor(self, map: &Grid<Tile>) -> Vec<u128> {
        vec![map.values().iter().rev().fold(0, |floor, &tile| floor << 1 | u128::from(tile == Tile::Floor))]
    }

    #[inline]
    fn around(self, Patch { bits, .. }: Patch<u128>) -> Self::Around {
        let sideways = (bits & !self.right_column) << 1 | (bits & !self.left_column) >> 1;
        [Patch { block: 0, bits: sideways | bits << self.size.cols | bits >> self.size.cols }]
    }
}
