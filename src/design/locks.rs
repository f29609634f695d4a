//! The cells that a designer has told the searches to leave alone.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::level::{Cell, Size};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Locks(BTreeSet<Cell>);

impl Locks {
    pub fn holds(&self, cell: Cell) -> bool {
        self.0.contains(&cell)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn set(&mut self, cell: Cell, is_locked: bool) {
        if is_locked {
            self.0.insert(cell);
        } else {
            self.0.remove(&cell);
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().copied()
    }

    /// The same locks after their cells have moved so many rows and columns, on a map that is now of `size`.
    pub fn shifted(&self, by: (isize, isize), size: Size) -> Self {
        self.cells().filter_map(|cell| size.offset(cell, by)).collect()
    }
}

impl FromIterator<Cell> for Locks {
    fn from_iter<T: IntoIterator<Item = Cell>>(cells: T) -> Self {
        Self(cells.into_iter().collect())
    }
}
