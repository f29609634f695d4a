//! Where a turn can end.

use std::collections::HashSet;

use super::{Move, Phase, Position, Puzzle};
use crate::level::{Cell, Changes, Heading, Person};

/// Looking through so many stops is quicker than hashing.
const FEW_STOPS: usize = 48;

/// A cell within reach in this turn. Walks that light, drop or push different things lead to different stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub cell: Cell,
    /// All that has changed by then.
    pub changes: Changes,
    /// The length of a shortest walk here.
    pub steps: u8,
    /// How many of its steps push a sack.
    pub pushes: u8,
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

    /// The position once whoever's turn it is in `from` has walked here.
    pub fn position(&self, from: Position) -> Position {
        let Phase::Walk { who, steps_left } = from.phase else { return from };
        let walking = Phase::Walk { who, steps_left: steps_left - self.steps };
        let phase = if self.cell == from.cell(who.other()) { Phase::Met } else { walking };
        Position { phase, changes: self.changes, ..from.with(who, self.cell) }
    }
}

impl Puzzle {
    /// Every stop of whoever's turn it is, nearest first, beginning with standing still.
    pub fn stops(&self, position: Position) -> Vec<Stop> {
        self.stops_towards(position, None)
    }

    /// With a `goal`, it ends on getting there, and leaves out the stops from which too few steps are left for that.
    fn stops_towards(&self, position: Position, goal: Option<Cell>) -> Vec<Stop> {
        let mut stops = Vec::with_capacity(32);
        let Some(who) = position.walker() else { return stops };
        stops.push(Stop { cell: position.cell(who), changes: position.changes, steps: 0, pushes: 0, via: None });
        // The stops after the first few. Two sacks and nine steps can make thousands.
        let mut later = HashSet::new();
        let mut index = 0;
        while let Some(&stop) = stops.get(index).filter(|stop| stop.steps < position.steps_left()) {
            let here = stop.position(position);
            for heading in Heading::ALL {
                let Ok(there) = self.apply(here, Move::Step(heading)) else { continue };
                let (cell, changes) = (there.cell(who), there.changes);
                if goal.is_some_and(|goal| cell.distance(goal) > there.steps_left().into())
                    || stops.iter().take(FEW_STOPS).rev().any(|stop| stop.cell == cell && stop.changes == changes)
                    || (stops.len() >= FEW_STOPS && !later.insert((cell, changes)))
                {
                    continue;
                }
                let pushes = stop.pushes + u8::from(!changes.has_same_sacks(stop.changes));
                stops.push(Stop { cell, changes, steps: stop.steps + 1, pushes, via: Some((heading, index)) });
                if goal == Some(cell) {
                    return stops;
                }
            }
            index += 1;
        }
        stops
    }

    /// Whether the two can meet in this round if the walker takes `stop`: there, or by B walking up to A.
    pub fn meets_after_stopping(&self, position: Position, stop: &Stop) -> bool {
        let Some(who) = position.walker() else { return false };
        let partner = position.cell(who.other());
        if stop.cell == partner {
            return true;
        }
        let turn_of_b = self.turn_of(Person::B, stop.position(position));
        who == Person::A
            && stop.cell.distance(partner) <= self.level().speeds().b.into()
            && self.stops_towards(turn_of_b, Some(stop.cell)).iter().any(|of_b| of_b.cell == stop.cell)
    }
}
