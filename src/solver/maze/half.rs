//! The cells of one colour in a sector of 32 x 32, when the map is coloured like a chessboard.
//!
//! Every step changes colour, so a flood from one cell reads only one colour and writes only the other. That halves
//! its work, and lets it work in place.

use std::ops::{BitAnd, BitOr, Sub};

use wide::u16x8;

use crate::level::{Cell, Run};

/// The side of a sector.
pub const SIDE: usize = Run::LENGTH;

/// How near to a side [`Strips`] can tell that a cell is.
pub const MARGIN: usize = 4;

/// 0 for the top left cell, and 1 for its neighbours.
pub type Colour = usize;

pub fn colour_of(cell: Cell) -> Colour {
    (cell.row + cell.col) % 2
}

/// Sets one row of both halves of a sector. The row may be counted from the top of the map.
///
/// In `even`, bit 0 stands for column 0 and bit 1 for column 2. In `odd` they stand for columns 1 and 3.
#[inline]
pub fn set_row(halves: &mut [Half; 2], row: usize, [even, odd]: [u16; 2]) {
    *halves[row % 2].row_mut(row) = even;
    *halves[1 - row % 2].row_mut(row) = odd;
}

/// A row has sixteen cells of a colour, which are the bits of one lane, from left to right.
///
/// The rows are dealt from the top to the four vectors in turn. So the rows above one vector's are in the vector before,
/// and a vector has either only even columns or only odd ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Half([u16x8; 4]);

impl Half {
    pub const EMPTY: Self = Self([u16x8::ZERO; 4]);

    /// Adds a cell of this half's colour. Its row and column may be those on the map.
    pub fn insert(&mut self, cell: Cell) {
        *self.row_mut(cell.row) |= 1 << (cell.col % SIDE / 2);
    }

    #[inline]
    fn row_mut(&mut self, row: usize) -> &mut u16 {
        &mut self.0[row % 4].as_mut_array()[row % SIDE / 4]
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.strips().0 == u16x8::ZERO
    }

    #[inline]
    pub fn strips(self) -> Strips {
        let [a, b, c, d] = self.0;
        Strips(a | b | c | d)
    }

    #[inline]
    fn top_row(self) -> u16 {
        self.0[0].to_array()[0]
    }

    #[inline]
    fn bottom_row(self) -> u16 {
        self.0[3].to_array()[7]
    }

    /// The cells of the other `colour` that are one step from these, or from those in the four sectors around.
    #[inline(always)]
    pub fn beside(&self, [up, down, left, right]: [&Self; 4], colour: Colour) -> Self {
        let [a, b, c, d] = self.0;
        let ([_, a1, a2, a3, a4, a5, a6, a7], [d0, d1, d2, d3, d4, d5, d6, _]) = (a.to_array(), d.to_array());
        let above_a = [up.bottom_row(), d0, d1, d2, d3, d4, d5, d6];
        let below_d = [a1, a2, a3, a4, a5, a6, a7, down.top_row()];
        let sideways = |index: usize| {
            let own = self.0[index];
            // An even column lies between the odd one with the same bit and the one before that.
            if index % 2 == colour {
                own | own << 1 | left.0[index] >> 15
            } else {
                own | own >> 1 | right.0[index] << 15
            }
        };
        Self([u16x8::from_array(above_a), a, b, c])
            | Self([b, c, d, u16x8::from_array(below_d)])
            | Self([sideways(0), sideways(1), sideways(2), sideways(3)])
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u16x8, u16x8) -> u16x8) -> Self {
        let part = |index: usize| combine(self.0[index], other.0[index]);
        Self([part(0), part(1), part(2), part(3)])
    }
}

/// Roughly where a [`Half`] has cells: each four rows are laid over each other.
#[derive(Clone, Copy)]
pub struct Strips(u16x8);

impl Strips {
    /// Those of the nine sectors around this one that may be within [`MARGIN`] steps of a cell: three bits for each row.
    #[inline]
    pub fn sectors_near(self) -> [u64; 3] {
        let has_any = |bits: u16| u64::from(!(self.0 & u16x8::splat(bits)).simd_eq(u16x8::ZERO).to_bitmask() as u8);
        // A byte for each column of sectors, with a bit for each strip.
        let columns = has_any(0b11) | has_any(u16::MAX) << 8 | has_any(0b11 << 14) << 16;
        let row = |strips: u64| (0..3).map(|column| u64::from(columns >> (8 * column) & strips != 0) << column).sum();
        [row(1), row(0xff), row(0x80)]
    }
}

impl BitOr for Half {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours | theirs)
    }
}

impl BitAnd for Half {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours & theirs)
    }
}

impl Sub for Half {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours & !theirs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Area, Size};

    #[test]
    fn every_sector_within_the_margin_of_a_cell_is_near_and_no_far_one() {
        let sector =
            |row, col| Area { corner: Cell::new(row * SIDE, col * SIDE), size: Size { rows: SIDE, cols: SIDE } };
        for cell in sector(1, 1).cells() {
            let mut half = Half::EMPTY;
            half.insert(cell);
            for (row, near) in half.strips().sectors_near().into_iter().enumerate() {
                for col in 0..3 {
                    let distance = sector(row, col).cells().map(|other| other.distance(cell)).min().unwrap();
                    let limit = if near >> col & 1 == 1 { 0..=2 * MARGIN } else { MARGIN + 1..=usize::MAX };
                    assert!(limit.contains(&distance), "{cell:?} is {distance} from sector {row}, {col}");
                }
            }
        }
    }
}
