//! What play changes on a map.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::MAX_SACKS;

/// All that play has changed. With the round, it alone decides the terrain and the haunt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Changes {
    pub used: Used,
    /// For each sack in the order of the drawn map, where it is now. `None` if that is where it was drawn.
    pub(super) moved_sacks: [Option<MovedSack>; MAX_SACKS],
}

/// Packed small, since searches copy and compare positions by the million.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct MovedSack {
    pub row: u8,
    pub col: u8,
    pub is_sunk: bool,
}

impl Changes {
    pub const NONE: Self = Self { used: Used::NONE, moved_sacks: [None; MAX_SACKS] };

    /// The same sacks, with exactly these lamps and planks used.
    #[inline]
    pub fn with_used(self, used: Used) -> Self {
        Self { used, ..self }
    }

    pub fn has_same_sacks(self, other: Self) -> bool {
        self.moved_sacks == other.moved_sacks
    }
}

/// A kind of thing that play uses once, and so changes for good.
///
/// Whatever treats the kinds differently matches on this in full, so that the compiler shows where a new one matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Usable {
    Lamp,
    Plank,
}

impl Usable {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().expect("it is of that length");
}

/// The lamps that are lit and the planks that have fallen: a bit for each usable thing of a level, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Used(u8);

impl Used {
    pub const NONE: Self = Self(0);

    /// Only the thing with this number.
    pub fn only(number: usize) -> Self {
        Self(1 << number)
    }

    /// A level's possible sets are numbered from 0, which is the empty one.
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

impl FromIterator<Self> for Used {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, Self::bitor)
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
