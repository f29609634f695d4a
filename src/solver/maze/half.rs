//! The cells of one colour in a sector of 32 x 32, when the map is coloured like a chessboard.
//!
//! Every step changes colour, so a flood from one cell reads only one colour and writes only the other. That halves
//! its work, and lets it work in place.

use std::ops::{BitAnd, BitOr, Sub};

use wide::u32x4;

use crate::level::{Cell, Run};

/// The side of a sector.
pub const SIDE: usize = Run::LENGTH;

/// 0 for the top left cell, and 1 for its neighbours.
pub type Colour = usize;

pub fn colour_of(cell: Cell) -> Colour {
    (cell.row + cell.col) % 2
}

/// Bit 0 stands for the leftmost column.
const EVEN_COLUMNS: u32 = 0x5555_5555;

/// Adds some `columns` of one row to the two halves of a sector. The row may be counted from the top of the map.
#[inline]
pub fn add_row(halves: &mut [Half; 2], row: usize, columns: u32) {
    let word = row % SIDE / 2;
    let mut add = |colour: Colour, columns: u32| halves[colour].0[word % 4].as_mut_array()[word / 4] |= columns;
    add(row % 2, columns & EVEN_COLUMNS);
    add(1 - row % 2, columns & !EVEN_COLUMNS);
}

/// Two rows have one cell of a colour in each column, so they share a word, and sixteen words hold them all.
///
/// The words are dealt from the top to the four vectors in turn, so those above one vector's are in the vector before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Half([u32x4; 4]);

impl Half {
    pub const EMPTY: Self = Self([u32x4::ZERO; 4]);

    #[inline]
    pub fn is_empty(self) -> bool {
        self.columns() == 0
    }

    /// The columns in which it has a cell.
    #[inline]
    fn columns(self) -> u32 {
        let [a, b, c, d] = self.0;
        let [a, b, c, d] = (a | b | c | d).to_array();
        a | b | c | d
    }

    #[inline]
    fn top_word(self) -> u32 {
        self.0[0].to_array()[0]
    }

    #[inline]
    fn bottom_word(self) -> u32 {
        self.0[3].to_array()[3]
    }

    /// Whether it has a cell in the top word, the bottom word, the left column and the right column.
    #[inline]
    pub fn sides_touched(self) -> [bool; 4] {
        [self.top_word() != 0, self.bottom_word() != 0, self.columns() & 1 != 0, self.columns() >> (SIDE - 1) != 0]
    }

    /// The cells of the other `colour` that are one step from these, or from those in the four sectors around.
    #[inline(always)]
    pub fn beside(self, [up, down, left, right]: [Self; 4], colour: Colour) -> Self {
        let [a, b, c, d] = self.0;
        let ([_, a1, a2, a3], [d0, d1, d2, _]) = (a.to_array(), d.to_array());
        let above = Self([u32x4::from_array([up.bottom_word(), d0, d1, d2]), a, b, c]);
        let below = Self([b, c, d, u32x4::from_array([a1, a2, a3, down.top_word()])]);
        let (upper_row, last_column) = (u32x4::splat(EVEN_COLUMNS << colour), SIDE as u32 - 1);
        // A cell has one of its upper and lower neighbours in the same word, and the other in the next.
        self.zip(self, |own, _| own | own << 1 | own >> 1)
            | above.zip(below, |above, below| above & upper_row | below & !upper_row)
            | left.zip(right, |left, right| left >> last_column | right << last_column)
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u32x4, u32x4) -> u32x4) -> Self {
        let part = |index: usize| combine(self.0[index], other.0[index]);
        Self([part(0), part(1), part(2), part(3)])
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
