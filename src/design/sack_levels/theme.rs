//! The uses of a sack that the generator favours, and how much.

use crate::level::Person;
use crate::solver::Ban;

/// The blemishes for lacking a use of a sack.
#[derive(Clone, Copy)]
pub struct Lack {
    /// If the best line does without it.
    pub in_line: u32,
    /// If only some other win does.
    pub in_some_win: u32,
}

const CHIEF: Lack = Lack { in_line: 10, in_some_win: 4 };
const USUAL: Lack = Lack { in_line: 7, in_some_win: 3 };
const SLIGHT: Lack = Lack { in_line: 3, in_some_win: 1 };

/// Which use of a sack counts most. With one scale for all seeds, nearly every level would have the same idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// A sack is pushed into the haunt's way.
    Shelter,
    /// Both people push.
    Teamwork,
}

impl Theme {
    /// Each favoured use, by the ban that takes it away.
    pub fn uses(self) -> [(Ban, Lack); 4] {
        let (shelter, push) = match self {
            Self::Shelter => (CHIEF, SLIGHT),
            Self::Teamwork => (SLIGHT, CHIEF),
        };
        [
            (Ban::Corners, USUAL),
            (Ban::Shelter, shelter),
            (Ban::PushesBy(Person::A), push),
            (Ban::PushesBy(Person::B), push),
        ]
    }
}
