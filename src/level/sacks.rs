//! Where the sacks of a level are.

use super::changes::MovedSack;
use super::{Cell, Changes, Level};

/// One sack, at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sack {
    /// Its place among the sacks of the drawn map, in reading order.
    pub number: usize,
    pub cell: Cell,
    /// A sunk sack is salt for good. Another may be pushed over it.
    pub is_sunk: bool,
}

impl Level {
    #[inline]
    pub fn has_sacks(&self) -> bool {
        !self.drawn_sacks().is_empty()
    }

    /// Every sack, as `changes` leave it.
    #[inline]
    pub fn sacks(&self, changes: Changes) -> impl Iterator<Item = Sack> {
        self.drawn_sacks().iter().enumerate().map(move |(number, &drawn)| match changes.moved_sacks[number] {
            Some(MovedSack { cell_index, is_sunk }) => {
                Sack { number, cell: self.size().cell(cell_index.into()), is_sunk }
            }
            None => Sack { number, cell: drawn, is_sunk: false },
        })
    }

    /// The sacks that have not sunk.
    #[inline]
    pub fn lying_sacks(&self, changes: Changes) -> impl Iterator<Item = Sack> {
        self.sacks(changes).filter(|sack| !sack.is_sunk)
    }

    /// The sacks that are not `after` as they were `before`, as they are afterwards.
    pub fn moved_sacks(&self, before: Changes, after: Changes) -> impl Iterator<Item = Sack> {
        self.sacks(before).zip(self.sacks(after)).filter(|(old, new)| old != new).map(|(_, new)| new)
    }

    /// The uppermost sack on `cell`.
    #[inline]
    pub fn sack_at(&self, cell: Cell, changes: Changes) -> Option<Sack> {
        let index = self.size().index(cell);
        let state_on_cell = |(number, &drawn): (usize, &Cell)| match changes.moved_sacks[number] {
            Some(moved) => (usize::from(moved.cell_index) == index).then_some((moved.is_sunk, number)),
            None => (drawn == cell).then_some((false, number)),
        };
        let (is_sunk, number) = self.drawn_sacks().iter().enumerate().filter_map(state_on_cell).min()?;
        Some(Sack { number, cell, is_sunk })
    }

    /// `changes`, with one sack put somewhere else.
    #[inline]
    pub fn with_sack(&self, mut changes: Changes, Sack { number, cell, is_sunk }: Sack) -> Changes {
        let moved = MovedSack { cell_index: self.size().index(cell) as u8, is_sunk };
        changes.moved_sacks[number] = (cell != self.drawn_sacks()[number]).then_some(moved);
        changes
    }

    /// A number for where the sacks are, which is below [`Self::arrangement_count`].
    ///
    /// It is the same if two sacks swap places. Their cells say it all, since the first sack in any water sinks.
    #[inline]
    pub fn arrangement(&self, changes: Changes) -> usize {
        let index = |number: usize| match changes.moved_sacks[number] {
            Some(moved) => moved.cell_index.into(),
            None => self.size().index(self.drawn_sacks()[number]),
        };
        match self.drawn_sacks().len() {
            0 => 0,
            1 => index(0),
            _ => {
                let (low, high) = (index(0).min(index(1)), index(0).max(index(1)));
                high * (high + 1) / 2 + low
            }
        }
    }

    pub fn arrangement_count(&self) -> usize {
        let cells = self.size().cell_count();
        match self.drawn_sacks().len() {
            0 => 1,
            1 => cells,
            _ => cells * (cells + 1) / 2,
        }
    }
}
