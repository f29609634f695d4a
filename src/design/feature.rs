//! The kinds of tile that the generator can be asked for.

use serde::{Deserialize, Serialize};

use crate::level::Tile;
use crate::text::{Translate, t};

/// A kind of tile to ask for, besides walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Feature {
    Water,
    Salt,
    Crawlspace,
    Doors,
    Lamps,
    Planks,
    Sacks,
}

impl Feature {
    pub const ALL: [Self; 7] =
        [Self::Water, Self::Salt, Self::Crawlspace, Self::Doors, Self::Lamps, Self::Planks, Self::Sacks];

    pub fn tile(self) -> Tile {
        match self {
            Self::Water => Tile::Water,
            Self::Salt => Tile::Salt,
            Self::Crawlspace => Tile::Crawlspace,
            Self::Doors => Tile::Door1,
            Self::Lamps => Tile::Lamp,
            Self::Planks => Tile::Plank,
            Self::Sacks => Tile::Sack,
        }
    }

    /// What the search places for it. Water is part of the layout instead, and sacks have a search of their own.
    pub(super) fn fittings(self) -> &'static [Tile] {
        match self {
            Self::Water | Self::Sacks => &[],
            Self::Salt => &[Tile::Salt, Tile::Salt],
            Self::Crawlspace => &[Tile::Crawlspace],
            Self::Doors => &[Tile::Door1, Tile::Plate1],
            Self::Lamps => &[Tile::Lamp],
            Self::Planks => &[Tile::Plank],
        }
    }
}

impl Translate for Feature {
    fn translated(&self) -> String {
        match self {
            Self::Water | Self::Salt | Self::Crawlspace => self.tile().translated(),
            Self::Doors => t!("feature-doors").into(),
            Self::Lamps => t!("feature-lamps").into(),
            Self::Planks => t!("feature-planks").into(),
            Self::Sacks => t!("feature-sacks").into(),
        }
    }
}
