//! What play changes on a map.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// A kind of thing that play changes for good.
///
/// Whatever treats the kinds differently matches on this in full, so that the compiler shows where a new one matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Changeable {
    Lamp,
    Plank,
}

impl Changeable {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().expect("it is of that length");
}

/// The lamps that are lit and the planks that have fallen. With the round, they alone decide the terrain and the haunt.
///
/// There is a bit for each changeable thing of a level, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Changes(u8);

impl Changes {
    pub const NONE: Self = Self(0);

    /// That of only the thing with this number.
    pub fn only(number: usize) -> Self {
        Self(1 << number)
    }

    /// A level's possible changes are numbered from 0, which is none.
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

impl BitOr for Changes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Self> for Changes {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, Self::bitor)
    }
}

impl BitAnd for Changes {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Changes {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
