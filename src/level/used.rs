//! Which lamps are lit and which planks have fallen.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

/// A set of a level's lamps and planks, with a bit for each in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Used(u8);

impl Used {
    pub const NONE: Self = Self(0);

    /// The set of only the lamp or plank with this number.
    pub fn only(number: usize) -> Self {
        Self(1 << number)
    }

    /// The sets of a level are numbered from 0, which is the empty one.
    #[inline]
    pub fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }
}

impl BitOr for Used {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Used {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Used {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
