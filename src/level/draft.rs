//! A level as its designer has it, complete or not.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Grid, MustUse, Person, PlayAs, Tile, Translations, Waiver};

/// How many steps each takes in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Speeds {
    pub a: u8,
    pub b: u8,
    pub ghosts: u8,
}

impl Speeds {
    pub const MAX: u8 = 9;

    pub fn of(self, who: Person) -> u8 {
        match who {
            Person::A => self.a,
            Person::B => self.b,
        }
    }
}

/// The speeds of the contest problem.
impl Default for Speeds {
    fn default() -> Self {
        Self { a: 3, b: 1, ghosts: 2 }
    }
}

/// Everything about a level but its map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    pub name: String,
    pub author: String,
    /// One line shown under the board.
    pub note: String,
    /// A nudge, shown only when asked for.
    pub hint: String,
    /// The line that the designer has in mind, as they wrote it.
    pub solution: String,
    /// What every win should use. Its cells lie on the map.
    pub must_use: BTreeSet<MustUse>,
    pub allow: BTreeSet<Waiver>,
    pub translations: Translations,
    pub play_as: PlayAs,
    pub speeds: Speeds,
}

/// A level that can be edited and saved, though it may lack a person. It never has two of one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub details: Details,
    pub map: Grid<Tile>,
}

impl From<Grid<Tile>> for Draft {
    fn from(map: Grid<Tile>) -> Self {
        Self { details: Details::default(), map }
    }
}
