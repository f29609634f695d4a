//! How a map is cut into sectors.

use super::half::SIDE;
use crate::level::{Cell, Size};

/// Numbers the sectors in reading order. Empty ones surround the map, so that a step needs no test for the edge.
#[derive(Clone, Copy)]
pub struct Sectors {
    rows: usize,
    /// Sectors from one row of sectors to the next, with one empty sector between them.
    stride: usize,
}

impl Sectors {
    pub fn new(size: Size) -> Self {
        Self { rows: size.rows.div_ceil(SIDE), stride: size.cols.div_ceil(SIDE) + 1 }
    }

    pub fn count(self) -> usize {
        (self.rows + 2) * self.stride + 1
    }

    /// Those that do not merely surround the map.
    pub fn on_map(self) -> impl Iterator<Item = usize> {
        (1..self.rows + 1).flat_map(move |row| row * self.stride + 1..(row + 1) * self.stride)
    }

    #[inline]
    pub fn locate(self, cell: Cell) -> usize {
        (cell.row / SIDE + 1) * self.stride + cell.col / SIDE + 1
    }

    /// The top left cell of `sector`.
    pub fn corner(self, sector: usize) -> Cell {
        Cell::new((sector / self.stride - 1) * SIDE, (sector % self.stride - 1) * SIDE)
    }

    /// The left column of the nine sectors around `sector`, from the top.
    #[inline]
    pub fn three_on_the_left(self, sector: usize) -> [usize; 3] {
        [sector - 1 - self.stride, sector - 1, sector - 1 + self.stride]
    }

    /// The sectors above, below, to the left and to the right.
    #[inline]
    pub fn around(self, sector: usize) -> [usize; 4] {
        [sector - self.stride, sector + self.stride, sector - 1, sector + 1]
    }
}
