//! What a designer can put on record about how a level is meant to be won.

use serde::{Deserialize, Serialize};

use super::{Cell, Circuit, Tile};

/// Something that a win may use, or do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MustUse {
    /// Someone steps on any mechanism of this kind.
    Kind(Tile),
    /// Someone steps on this cell, or pushes a sack onto it. In `must_use` it is called a pin.
    Cell(Cell),
}

/// A design warning that a level can ask to be spared. With `None` it is all of that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Waiver {
    Unpaired(Option<Circuit>),
    Ghosts,
    Needless(Option<Tile>),
    Idle,
}

impl Waiver {
    pub fn all() -> Vec<Self> {
        let should_matter = Tile::ALL.into_iter().filter(|&tile| tile == Tile::Water || tile.closed().is_some());
        let kinds = [Self::Unpaired(None), Self::Ghosts, Self::Needless(None), Self::Idle].into_iter();
        let unpaired = Circuit::ALL.map(|circuit| Self::Unpaired(Some(circuit)));
        kinds.chain(unpaired).chain(should_matter.map(|tile| Self::Needless(Some(tile)))).collect()
    }

    pub fn covers(self, other: Self) -> bool {
        self == other
            || matches!(
                (self, other),
                (Self::Unpaired(None), Self::Unpaired(_)) | (Self::Needless(None), Self::Needless(_))
            )
    }
}
