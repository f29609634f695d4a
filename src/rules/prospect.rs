//! What comes of walking to a stop, as far as the next spread.

use super::{Position, Puzzle, Stop};
use crate::level::{Changes, Person};

/// What comes of a walk, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    /// If the turn ends there, the two can meet in this round.
    Meeting,
    Safe,
    /// The next spread would catch A, but B can still turn it back or block it.
    Rescuable,
    /// The turn must not end there, but it can go on to somewhere better.
    Passable,
    /// The next spread catches someone, whatever either does.
    Fatal,
}

impl Puzzle {
    /// The prospect of the walk from `position` to `stop`.
    pub fn prospect(&self, position: Position, stop: &Stop) -> Prospect {
        let there = stop.position(position);
        let can_go_on = || self.stops(there).iter().skip(1).any(|next| self.prospect_of_ending(there, next).is_some());
        match self.prospect_of_ending(position, stop) {
            Some(prospect) => prospect,
            None if can_go_on() => Prospect::Passable,
            None => Prospect::Fatal,
        }
    }

    /// `None` if ending the turn at `stop` loses at the next spread.
    fn prospect_of_ending(&self, position: Position, stop: &Stop) -> Option<Prospect> {
        let there = stop.position(position);
        if self.meets_after_stopping(position, stop) {
            Some(Prospect::Meeting)
        } else if position.walker() == Some(Person::B) {
            self.caught_next(there).is_none().then_some(Prospect::Safe)
        } else if self.haunt(stop.changes).covers(stop.cell, position.round + 1) {
            self.rescue(there).map(|_| Prospect::Rescuable)
        } else {
            Some(Prospect::Safe)
        }
    }

    /// Someone whom the next spread would catch, if nothing more changed.
    pub fn caught_next(&self, position: Position) -> Option<Person> {
        self.caught(Position { round: position.round + 1, ..position })
    }

    /// The changes after a walk of B's that gets both through the next spread, if A stops as in `position`.
    pub fn rescue(&self, position: Position) -> Option<Changes> {
        let turn_of_b = self.turn_of(Person::B, position);
        let stops = if self.level().has_interplay() { self.stops(turn_of_b) } else { Vec::new() };
        stops.iter().find(|stop| self.caught_next(stop.position(turn_of_b)).is_none()).map(|stop| stop.changes)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::Cell;
    use crate::rules::Phase;
    use crate::testing::{any_level, every_move, position_after, puzzle, seeded};

    /// The best prospect of any walk to a column of a map of one row, after `line`.
    fn best(map: &str, line: &str, col: usize) -> Option<Prospect> {
        let puzzle = puzzle(map);
        let position = position_after(&puzzle, line);
        let stops = puzzle.stops(position);
        stops.iter().filter(|stop| stop.cell == Cell::new(0, col)).map(|stop| puzzle.prospect(position, stop)).min()
    }

    #[test]
    fn a_cell_that_is_haunted_next_can_be_crossed_while_steps_are_left() {
        assert_eq!(best("Z....A.......B", "", 4), Some(Prospect::Passable));
        assert_eq!(best("Z....A.......B", "", 3), Some(Prospect::Fatal));
    }

    #[test]
    fn a_lamp_beside_b_can_save_a() {
        assert_eq!(best("Z....A.......BL", "", 3), Some(Prospect::Rescuable));
        assert_eq!(best("Z....A.......B.L", "", 3), Some(Prospect::Fatal));
    }

    #[test]
    fn a_move_of_b_is_fatal_if_it_leaves_a_to_be_caught() {
        assert_eq!(
            [12, 14].map(|col| best("Z...A........BL", "-/+", col)),
            [Prospect::Fatal, Prospect::Safe].map(Some)
        );
    }

    /// Whether any moves get from `position` to a meeting, or through the next spread.
    fn can_survive(puzzle: &Puzzle, position: Position, round: u32) -> bool {
        match position.phase {
            Phase::Met => true,
            Phase::Caught => false,
            _ if position.round > round => true,
            _ => every_move()
                .flat_map(|chosen| puzzle.advance(position, chosen))
                .any(|next| can_survive(puzzle, next, round)),
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn nothing_can_save_a_fatal_walk(level in any_level(), is_turn_of_b in any::<bool>()) {
            let puzzle = Puzzle::new(level);
            let start = puzzle.spread(puzzle.start());
            prop_assume!(start.walker().is_some());
            let position = if is_turn_of_b { puzzle.turn_of(Person::B, start) } else { start };
            for stop in puzzle.stops(position) {
                let survives = can_survive(&puzzle, stop.position(position), position.round);
                match puzzle.prospect(position, &stop) {
                    Prospect::Fatal => prop_assert!(!survives, "{stop:?}"),
                    Prospect::Meeting | Prospect::Rescuable => prop_assert!(survives, "{stop:?}"),
                    Prospect::Safe | Prospect::Passable => prop_assert!(survives || !is_turn_of_b, "{stop:?}"),
                }
            }
        }
    }
}
