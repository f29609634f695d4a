//! What a cell can hold, and who may enter it.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Person, Usable};
use crate::text::{Language, Translate};

/// What one cell of a map holds. The three pieces are starts, and count as floor once play begins.
///
/// It is one byte with no fields, so that whole rows can be compared at once.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, bytemuck::NoUninit, VariantArray, Serialize, Deserialize,
)]
#[repr(u8)]
pub enum Tile {
    Floor = b'.',
    Wall = b'#',
    Water = b'~',
    Salt = b':',
    Crawlspace = b'=',
    Plate1 = b'1',
    Door1 = b'D',
    Plate2 = b'2',
    Door2 = b'E',
    Plate3 = b'3',
    Door3 = b'F',
    Lamp = b'L',
    Plank = b'P',
    Sack = b'S',
    StartA = b'A',
    StartB = b'B',
    Ghost = b'Z',
}

/// What a tile does, beyond letting some in and keeping others out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing more.
    Ground,
    Plate(Circuit),
    Door(Circuit),
    Lamp,
    Plank,
    /// It lies on floor, and play moves it.
    Sack,
    Start(Person),
    Ghost,
}

/// Who can ever be on a tile.
#[derive(Clone, Copy, PartialEq)]
enum Admits {
    All,
    People,
    BAndGhosts,
    Ghosts,
    Nobody,
}

impl Tile {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().expect("it is of that length");

    /// The key of its name, and all that the rules know of it.
    #[inline(always)]
    const fn describe(self) -> (&'static str, Kind, Admits) {
        match self {
            Self::Floor => ("tile-floor", Kind::Ground, Admits::All),
            Self::Wall => ("tile-wall", Kind::Ground, Admits::Ghosts),
            Self::Water => ("tile-water", Kind::Ground, Admits::Nobody),
            Self::Salt => ("tile-salt", Kind::Ground, Admits::People),
            Self::Crawlspace => ("tile-crawlspace", Kind::Ground, Admits::BAndGhosts),
            Self::Plate1 => ("tile-plate-1", Kind::Plate(Circuit::One), Admits::All),
            Self::Door1 => ("tile-door-1", Kind::Door(Circuit::One), Admits::All),
            Self::Plate2 => ("tile-plate-2", Kind::Plate(Circuit::Two), Admits::All),
            Self::Door2 => ("tile-door-2", Kind::Door(Circuit::Two), Admits::All),
            Self::Plate3 => ("tile-plate-3", Kind::Plate(Circuit::Three), Admits::All),
            Self::Door3 => ("tile-door-3", Kind::Door(Circuit::Three), Admits::All),
            Self::Lamp => ("tile-lamp", Kind::Lamp, Admits::All),
            Self::Plank => ("tile-plank", Kind::Plank, Admits::All),
            Self::Sack => ("tile-sack", Kind::Sack, Admits::People),
            Self::StartA => ("tile-a", Kind::Start(Person::A), Admits::All),
            Self::StartB => ("tile-b", Kind::Start(Person::B), Admits::All),
            Self::Ghost => ("tile-ghost", Kind::Ghost, Admits::All),
        }
    }

    /// Reads a glyph in either letter case, and in the contest's spelling too.
    #[inline]
    pub fn from_glyph(glyph: u8) -> Option<Self> {
        // A table spares the reader a guess at each piece, which a processor would mostly get wrong.
        const BY_GLYPH: [Option<Tile>; 256] = {
            let (mut table, mut index) = ([None; 256], 0);
            while index < Tile::ALL.len() {
                table[Tile::ALL[index] as usize] = Some(Tile::ALL[index]);
                index += 1;
            }
            table[b'X' as usize] = Some(Tile::Wall);
            table[b'M' as usize] = Some(Tile::StartA);
            table[b'G' as usize] = Some(Tile::StartB);
            table
        };
        BY_GLYPH[usize::from(glyph.to_ascii_uppercase())]
    }

    pub fn glyph(self) -> char {
        char::from(self as u8)
    }

    /// The key of the message with its name.
    pub fn name_key(self) -> &'static str {
        self.describe().0
    }

    /// Its name as it is written in the middle of a sentence.
    pub fn in_sentence(self) -> String {
        Language::current().in_sentence(self.name_key())
    }

    #[inline]
    pub fn kind(self) -> Kind {
        self.describe().1
    }

    pub fn start_of(who: Person) -> Self {
        match who {
            Person::A => Self::StartA,
            Person::B => Self::StartB,
        }
    }

    /// Whose start this is.
    #[inline]
    pub fn person(self) -> Option<Person> {
        if let Kind::Start(who) = self.kind() { Some(who) } else { None }
    }

    pub fn is_piece(self) -> bool {
        matches!(self.kind(), Kind::Start(_) | Kind::Ghost)
    }

    #[inline]
    pub fn usable(self) -> Option<Usable> {
        match self.kind() {
            Kind::Lamp => Some(Usable::Lamp),
            Kind::Plank => Some(Usable::Plank),
            Kind::Ground | Kind::Plate(_) | Kind::Door(_) | Kind::Sack | Kind::Start(_) | Kind::Ghost => None,
        }
    }

    pub fn is_usable(self) -> bool {
        self.usable().is_some()
    }

    #[inline]
    pub fn plate(self) -> Option<Circuit> {
        if let Kind::Plate(circuit) = self.kind() { Some(circuit) } else { None }
    }

    #[inline]
    pub fn door(self) -> Option<Circuit> {
        if let Kind::Door(circuit) = self.kind() { Some(circuit) } else { None }
    }

    /// The door that this plate opens, or the plate that opens this door.
    pub fn counterpart(self) -> Option<Self> {
        self.plate().map(Circuit::door).or(self.door().map(Circuit::plate))
    }

    /// Whether stepping on it can be a need. Salt is a mechanism too, but nothing happens there.
    pub fn is_worked(self) -> bool {
        self.counterpart().is_some() || self.is_usable() || matches!(self, Self::Crawlspace | Self::Sack)
    }

    pub fn is_mechanism(self) -> bool {
        self.is_worked() || self == Self::Salt
    }

    /// If it is a mechanism other than a plate: what it is made so that nobody can step on it, while the ghosts go as before.
    pub fn closed(self) -> Option<Self> {
        match self {
            Self::Salt | Self::Sack => Some(Self::Water),
            Self::Crawlspace | Self::Door1 | Self::Door2 | Self::Door3 | Self::Lamp | Self::Plank => Some(Self::Wall),
            Self::Floor | Self::Wall | Self::Water | Self::Plate1 | Self::Plate2 | Self::Plate3 => None,
            Self::StartA | Self::StartB | Self::Ghost => None,
        }
    }

    /// Whether `who` can ever stand here. A door must also be open, a plank whole, and a sack free to move.
    #[inline]
    pub fn admits(self, who: Person) -> bool {
        match self.describe().2 {
            Admits::All | Admits::People => true,
            Admits::BAndGhosts => who == Person::B,
            Admits::Ghosts | Admits::Nobody => false,
        }
    }

    /// Whether a sack can be pushed here. In water it sinks.
    #[inline]
    pub fn admits_sack(self) -> bool {
        match self.kind() {
            Kind::Ground => matches!(self, Self::Floor | Self::Salt | Self::Water),
            Kind::Plate(_) | Kind::Start(_) | Kind::Ghost => true,
            Kind::Door(_) | Kind::Lamp | Kind::Plank | Kind::Sack => false,
        }
    }

    #[inline]
    pub fn admits_ghosts(self) -> bool {
        !matches!(self.describe().2, Admits::People | Admits::Nobody)
    }
}

impl Translate for Tile {
    fn translated(&self) -> String {
        Language::current().message(self.name_key()).into()
    }
}

/// The number that ties plates to the doors that they open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Circuit {
    One,
    Two,
    Three,
}

impl Circuit {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    #[inline]
    pub fn plate(self) -> Tile {
        match self {
            Self::One => Tile::Plate1,
            Self::Two => Tile::Plate2,
            Self::Three => Tile::Plate3,
        }
    }

    #[inline]
    pub fn door(self) -> Tile {
        match self {
            Self::One => Tile::Door1,
            Self::Two => Tile::Door2,
            Self::Three => Tile::Door3,
        }
    }
}

impl Translate for Circuit {
    fn translated(&self) -> String {
        self.to_string()
    }
}

impl fmt::Display for Circuit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", *self as usize + 1)
    }
}
