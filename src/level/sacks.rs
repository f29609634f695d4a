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
        (0..self.drawn_sacks().len()).map(move |number| self.sack(number, changes))
    }

    #[inline]
    fn sack(&self, number: usize, changes: Changes) -> Sack {
        match changes.moved_sacks[number] {
            Some(MovedSack { row, col, is_sunk }) => Sack { number, cell: Cell::new(row.into(), col.into()), is_sunk },
            None => Sack { number, cell: self.drawn_sacks()[number], is_sunk: false },
        }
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
        self.sacks(changes).filter(|sack| sack.cell == cell).min_by_key(|sack| sack.is_sunk)
    }

    /// `changes`, with one sack put somewhere else.
    #[inline]
    pub fn with_sack(&self, mut changes: Changes, Sack { number, cell, is_sunk }: Sack) -> Changes {
        let moved = MovedSack { row: cell.row as u8, col: cell.col as u8, is_sunk };
        changes.moved_sacks[number] = (cell != self.drawn_sacks()[number]).then_some(moved);
        changes
    }

    /// A number for where the sacks are, which is below [`Self::arrangement_count`].
    ///
    /// It is the same if two sacks swap places. Their cells say it all, since the first sack in any water sinks.
    #[inline]
    pub fn arrangement(&self, changes: Changes) -> usize {
        let index = |number| self.size().index(self.sack(number, changes).cell);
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
