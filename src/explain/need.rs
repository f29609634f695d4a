//! One thing that every win does.

use serde::{Deserialize, Serialize};

use crate::level::{Cell, Person};
use crate::rules::Round;

/// Who or what has to get to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Doer {
    Person(Person),
    /// A in some wins, and B in others.
    Either,
    Sack,
}

impl From<Option<Person>> for Doer {
    fn from(who: Option<Person>) -> Self {
        who.map_or(Self::Either, Self::Person)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Need {
    pub who: Doer,
    pub cell: Cell,
    /// The latest round in which a win can do it for the first time, if there is a latest and it is known.
    pub by: Option<Round>,
}
