//! Where a turn can end.

use super::{Position, Puzzle};
use crate::level::{Cell, Heading, Person};

/// A cell within reach in this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub cell: Cell,
    /// The length of a shortest walk here.
    pub steps: u8,
    /// The last step of that walk, and the index of the stop that it leaves.
    via: Option<(Heading, usize)>,
}

impl Stop {
    /// The steps that lead here, given all the `stops` of the turn.
    pub fn walk(&self, stops: &[Self]) -> Vec<Heading> {
        let backwards = std::iter::successors(self.via, |&(_, previous)| stops[previous].via);
        let mut walk: Vec<Heading> = backwards.map(|(heading, _)| heading).collect();
        walk.reverse();
        walk
    }
}

impl Puzzle {
    /// Every cell on which whoever's turn it is can stop, nearest first, beginning with their own.
    pub fn stops(&self, position: Position) -> Vec<Stop> {
        let Some(who) = position.walker() else { return Vec::new() };
        let mut stops = Vec::with_capacity(32);
        stops.push(Stop { cell: position.cell(who), steps: 0, via: None });
        let mut index = 0;
        while let Some(&Stop { cell, steps, .. }) = stops.get(index).filter(|stop| stop.steps < position.steps_left()) {
            // The game ends on the partner's cell, so no walk goes on from it.
            if cell != position.cell(who.other()) {
                for heading in Heading::ALL {
                    if let Ok(next) = self.destination(position.with(who, cell), who, heading)
                        && !stops.iter().rev().any(|stop| stop.cell == next)
                    {
                        stops.push(Stop { cell: next, steps: steps + 1, via: Some((heading, index)) });
                    }
                }
            }
            index += 1;
        }
        stops
    }

    /// Whether the two can meet in this round if the walker stops on `cell`: there, or by B walking up to A.
    pub fn meets_after_stopping(&self, position: Position, cell: Cell) -> bool {
        let Some(who) = position.walker() else { return false };
        let partner = position.cell(who.other());
        if cell == partner {
            return true;
        }
        who == Person::A
            && cell.distance(partner) <= self.level().speeds().b.into()
            && self.stops(self.turn_of(Person::B, position.with(who, cell))).iter().any(|stop| stop.cell == cell)
    }
}
