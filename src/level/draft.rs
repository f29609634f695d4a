//! A level as its designer has it, complete or not.

use std::fmt;

use super::{Grid, Tile};

/// One of the two who must meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Person {
    A,
    B,
}

impl Person {
    /// In the order in which they walk.
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["A", "B"][*self as usize])
    }
}

/// Whom the player controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum PlayAs {
    #[default]
    A,
    B,
    Both,
}

impl PlayAs {
    pub fn controls(self, who: Person) -> bool {
        self.partner() != Some(who)
    }

    /// Whom the solver plays.
    pub fn partner(self) -> Option<Person> {
        match self {
            Self::A => Some(Person::B),
            Self::B => Some(Person::A),
            Self::Both => None,
        }
    }
}

impl fmt::Display for PlayAs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["A", "B", "Both"][*self as usize])
    }
}

/// How many steps each takes in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Speeds {
    pub a: u8,
    pub b: u8,
    pub ghosts: u8,
}

impl Speeds {
    pub const MAX: u8 = 9;

    pub fn of(self, who: Person) -> u8 {
        [self.a, self.b][who as usize]
    }
}

/// The speeds of the contest problem.
impl Default for Speeds {
    fn default() -> Self {
        Self { a: 3, b: 1, ghosts: 2 }
    }
}

/// Everything about a level but its map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub name: String,
    pub author: String,
    /// One line shown under the board.
    pub note: String,
    pub play_as: PlayAs,
    pub speeds: Speeds,
}

/// A level that can be edited and saved, though it may lack a person. It never has two of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub details: Details,
    pub map: Grid<Tile>,
}

impl From<Grid<Tile>> for Draft {
    fn from(map: Grid<Tile>) -> Self {
        Self { details: Details::default(), map }
    }
}
