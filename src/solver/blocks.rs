//! Sets of cells as 8 x 8 blocks, with one bit for each cell.

use crate::level::{Cell, Size, ones};

/// The cells of one block. Bit `8 * row + col` stands for that row and column within it.
pub type Bits = u64;

const LEFT_COLUMN: Bits = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: Bits = LEFT_COLUMN << 7;

/// Some cells of one block.
#[derive(Clone, Copy, Debug, Default)]
pub struct Patch {
    pub block: usize,
    pub bits: Bits,
}

impl Patch {
    /// The cells of this patch that lie in `block`.
    #[inline]
    pub fn within(self, block: usize) -> Bits {
        if self.block == block { self.bits } else { 0 }
    }
}

/// How a map is cut into blocks. Empty blocks surround it, so that a flood needs no test for the edge.
#[derive(Clone, Copy, Debug)]
pub struct Blocks {
    size: Size,
    /// Blocks from one row of blocks to the next, with one empty block between them.
    stride: usize,
}

impl Blocks {
    pub fn new(size: Size) -> Self {
        Self { size, stride: size.cols.div_ceil(8) + 1 }
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn count(self) -> usize {
        (self.size.rows.div_ceil(8) + 2) * self.stride
    }

    /// How many bits the number of a block takes.
    pub fn index_bits(self) -> u32 {
        self.count().next_power_of_two().trailing_zeros()
    }

    #[inline]
    pub fn locate(self, cell: Cell) -> Patch {
        Patch { block: (cell.row / 8 + 1) * self.stride + cell.col / 8, bits: 1 << (cell.row % 8 * 8 + cell.col % 8) }
    }

    pub fn cells(self, patch: Patch) -> impl Iterator<Item = Cell> {
        let (top, left) = ((patch.block / self.stride - 1) * 8, patch.block % self.stride * 8);
        ones(patch.bits).map(move |bit| Cell::new(top + bit / 8, left + bit % 8))
    }

    /// The set of all cells on the map.
    pub fn everywhere(self) -> Vec<Bits> {
        let mut set = vec![0; self.count()];
        for top in (0..self.size.rows).step_by(8) {
            let rows = Bits::MAX >> (64 - 8 * (self.size.rows - top).min(8));
            for left in (0..self.size.cols).step_by(8) {
                let cols = LEFT_COLUMN * (0xff >> (8 - (self.size.cols - left).min(8)));
                set[self.locate(Cell::new(top, left)).block] = rows & cols;
            }
        }
        set
    }

    /// The cells one step from those of a patch: in its own block, then in the four around it.
    #[inline]
    pub fn around(self, Patch { block, bits }: Patch) -> [Patch; 5] {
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
