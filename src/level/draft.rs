//! A level as its designer has it, complete or not.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Cell, Grid, MustUse, Person, PlayAs, Tile, Translations, Waiver};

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

impl Details {
    /// The cells in `must_use`.
    pub fn pins(&self) -> impl Iterator<Item = Cell> {
        self.must_use.iter().filter_map(|&thing| if let MustUse::Cell(cell) = thing { Some(cell) } else { None })
    }

    pub fn is_pinned(&self, cell: Cell) -> bool {
        self.must_use.contains(&MustUse::Cell(cell))
    }

    /// Puts each pin where `destination` says, or takes it out.
    pub fn move_pins(&mut self, destination: impl Fn(Cell) -> Option<Cell>) {
        let moved = |&thing| match thing {
            MustUse::Cell(cell) => destination(cell).map(MustUse::Cell),
            MustUse::Kind(_) => Some(thing),
        };
        self.must_use = self.must_use.iter().filter_map(moved).collect();
    }

    pub fn toggle_must_use(&mut self, thing: MustUse) {
        if !self.must_use.remove(&thing) {
            self.must_use.insert(thing);
        }
    }

    /// Takes out all that tells how the level is won.
    pub fn remove_spoilers(&mut self) {
        (self.hint, self.solution, self.must_use) = Default::default();
        self.translations.values_mut().for_each(|translation| translation.hint.clear());
    }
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
