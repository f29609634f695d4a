//! What a cell can hold, and who may enter it.

use std::fmt;

use super::Person;

/// What one cell of a map holds. The three pieces are starts, and count as floor once play begins.
///
/// It is one byte with no fields, so that whole rows can be compared at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, bytemuck::NoUninit)]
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
    StartA = b'A',
    StartB = b'B',
    Ghost = b'Z',
}

impl Tile {
    pub const ALL: [Self; 14] = [
        Self::Floor,
        Self::Wall,
        Self::Water,
        Self::Salt,
        Self::Crawlspace,
        Self::Plate1,
        Self::Door1,
        Self::Plate2,
        Self::Door2,
        Self::Plate3,
        Self::Door3,
        Self::StartA,
        Self::StartB,
        Self::Ghost,
    ];

    /// Reads a glyph in either letter case, and in the contest's spelling too.
    pub fn from_glyph(glyph: u8) -> Option<Self> {
        match glyph.to_ascii_uppercase() {
            b'X' => Some(Self::Wall),
            b'M' => Some(Self::StartA),
            b'G' => Some(Self::StartB),
            glyph => Self::ALL.into_iter().find(|&tile| tile as u8 == glyph),
        }
    }

    pub fn glyph(self) -> char {
        char::from(self as u8)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Floor => "Floor",
            Self::Wall => "Wall",
            Self::Water => "Water",
            Self::Salt => "Salt",
            Self::Crawlspace => "Crawlspace",
            Self::Plate1 => "Plate 1",
            Self::Door1 => "Door 1",
            Self::Plate2 => "Plate 2",
            Self::Door2 => "Door 2",
            Self::Plate3 => "Plate 3",
            Self::Door3 => "Door 3",
            Self::StartA => "A",
            Self::StartB => "B",
            Self::Ghost => "Ghost",
        }
    }

    pub fn start_of(who: Person) -> Self {
        match who {
            Person::A => Self::StartA,
            Person::B => Self::StartB,
        }
    }

    /// Whose start this is.
    pub fn person(self) -> Option<Person> {
        Person::BOTH.into_iter().find(|&who| Self::start_of(who) == self)
    }

    pub fn is_piece(self) -> bool {
        matches!(self, Self::StartA | Self::StartB | Self::Ghost)
    }

    #[inline]
    pub fn plate(self) -> Option<Circuit> {
        Circuit::ALL.into_iter().find(|circuit| circuit.plate() == self)
    }

    #[inline]
    pub fn door(self) -> Option<Circuit> {
        Circuit::ALL.into_iter().find(|circuit| circuit.door() == self)
    }

    /// The door that this plate opens, or the plate that opens this door.
    pub fn counterpart(self) -> Option<Self> {
        self.plate().map(Circuit::door).or(self.door().map(Circuit::plate))
    }

    /// Whether `who` can ever stand here. A door must also be open.
    #[inline]
    pub fn admits(self, who: Person) -> bool {
        match self {
            Self::Wall | Self::Water => false,
            Self::Crawlspace => who == Person::B,
            _ => true,
        }
    }

    #[inline]
    pub fn admits_ghosts(self) -> bool {
        !matches!(self, Self::Water | Self::Salt)
    }
}

/// The number that ties plates to the doors that they open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl fmt::Display for Circuit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", *self as usize + 1)
    }
}
