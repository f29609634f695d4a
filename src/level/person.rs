//! The two people, and which of them the player controls.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::{Translate, t};

/// One of the two who must meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Person {
    A,
    B,
}

impl Person {
    /// In the order in which they walk.
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    pub fn other(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

impl Translate for Person {
    fn translated(&self) -> String {
        self.to_string()
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::A => "A",
            Self::B => "B",
        })
    }
}

/// Whom the player controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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

impl Translate for PlayAs {
    fn translated(&self) -> String {
        match self {
            Self::A => "A",
            Self::B => "B",
            Self::Both => t!("role-both"),
        }
        .into()
    }
}
