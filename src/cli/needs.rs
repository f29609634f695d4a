//! Needs as the commands print them.

use std::fmt;

use serde::Serialize;

use crate::explain::{Agenda, Doer, Need};
use crate::level::Person;
use crate::rules::Round;

/// The fields are in the order of the JSON output.
#[derive(Serialize)]
pub struct NeedRow {
    who: &'static str,
    row: usize,
    column: usize,
    by: Option<Round>,
}

pub fn need_rows(agenda: &Agenda) -> Vec<NeedRow> {
    let row = |&Need { who, cell, by }: &Need| {
        let who = match who {
            Doer::Person(Person::A) => "A",
            Doer::Person(Person::B) => "B",
            Doer::Either => "either",
            Doer::Sack => "sack",
        };
        NeedRow { who, row: cell.row + 1, column: cell.col + 1, by }
    };
    agenda.needs().iter().map(row).collect()
}

/// As in a table: `B r2c4 by 3`.
impl fmt::Display for NeedRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} r{}c{}", self.who, self.row, self.column)?;
        self.by.map_or(Ok(()), |round| write!(f, " by {round}"))
    }
}
