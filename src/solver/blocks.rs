//! Sets of cells as 8 x 8 blocks, each in one `u64`.

use super::packing::{Packing, Patch};
use crate::level::{Cell, Grid, Size, Tile, ones};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// A map of any size, in blocks in which bit `8 * row + col` stands for that row and column.
///
/// Empty blocks surround it, so that a flood needs no test for the edge.
#[derive(Clone, Copy, Debug)]
pub struct Blocks {
    size: Size,
    /// Blocks from one row of blocks to the next, with one empty block between them.
    stride: usize,
}

impl Blocks {
    pub fn size(self) -> Size {
        self.size
    }
}

impl Packing for Blocks {
    type Bits = u64;
    type Around = [Patch<u64>; 5];

    fn new(size: Size) -> Self {
        Self { size, stride: size.cols.div_ceil(8) + 1 }
    }

    fn count(self) -> usize {
        (self.size.rows.div_ceil(8) + 2) * self.stride
    }

    #[inline]
    fn locate(self, cell: Cell) -> Patch<u64> {
        Patch { block: (cell.row / 8 + 1) * self.stride + cell.col / 8, bits: 1 << (cell.row % 8 * 8 + cell.col % 8) }
    }

    fn cells(self, patch: Patch<u64>) -> impl Iterator<Item = Cell> {
        let (top, left) = ((patch.block / self.stride - 1) * 8, patch.block % self.stride * 8);
        ones(patch.bits).map(move |bit| Cell::new(top + bit / 8, left + bit % 8))
    }

    fn everywhere(self) -> Vec<u64> {
        let mut set = vec![0; self.count()];
        for top in (0..self.size.rows).step_by(8) {
            let rows = u64::MAX >> (64 - 8 * (self.size.rows - top).min(8));
            for left in (0..self.size.cols).step_by(8) {
                let cols = LEFT_COLUMN * (0xff >> (8 - (self.size.cols - left).min(8)));
                set[self.locate(Cell::new(top, left)).block] = rows & cols;
            }
        }
        set
    }

    fn floor(self, map: &Grid<Tile>) -> Vec<u64> {
        // Three spare blocks take the empty writes past the end of the last row.
        let mut floor = vec![0; self.count() + 3];
        map.for_each_run(|run| {
            let first = self.locate(run.first).block;
            for (block, byte) in floor[first..first + 4].iter_mut().zip(run.cells_with(Tile::Floor).to_le_bytes()) {
                *block |= u64::from(byte) << (run.first.row % 8 * 8);
            }
        });
        floor.truncate(self.count());
        floor
    }

    #[inline]
    fn around(self, Patch { block, bits }: Patch<u64>) -> Self::Around {
        let inside = (bits & !RIGHT_COLUMN) << 1 | (bits & !LEFT_COLUMN) >> 1 | bits << 8 | bits >> 8;
        [
            Patch { block, bits: inside },
            Patch { block: block - 1, bits: (bits & LEFT_COLUMN) << 7 },
            Patch { block: block + 1, bits: (bits & RIGHT_COLUMN) >> 7 },
            Patch { block: block - self.stride, bits: bits << 56 },
            Patch { block: block + self.stride, bits: bits >> 56 },
        ]
    }
}
