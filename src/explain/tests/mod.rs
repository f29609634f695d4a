//! Needs against independently computed figures.

mod every_game;
mod sentences;
mod truth;

use std::collections::HashSet;

use super::{Agenda, Doer, Need};
use crate::level::{Cell, Person};
use crate::rules::Puzzle;
use crate::solver::Solution;
use crate::testing::{Known, KnownNeed};

#[test]
fn needs_agree_with_the_known_figures() {
    let need = |KnownNeed { who, row, column, by }: &KnownNeed| {
        let who = match who.as_str() {
            "A" => Doer::Person(Person::A),
            "B" => Doer::Person(Person::B),
            "either" => Doer::Either,
            _ => Doer::Sack,
        };
        Need { who, cell: Cell::new(row - 1, column - 1), by: *by }
    };
    let mut compared = 0;
    for known in Known::all() {
        let Some(expected) = &known.needs else { continue };
        let puzzle = Puzzle::new(known.level());
        let best = Solution::find(&puzzle, puzzle.start()).unwrap();
        let agenda = Agenda::find(&puzzle, puzzle.start(), &best).unwrap();
        assert_eq!(agenda.needs().len(), expected.len(), "{known:?}");
        let found: HashSet<Need> = agenda.needs().iter().copied().collect();
        assert_eq!(found, expected.iter().map(need).collect(), "{known:?}");
        compared += 1;
    }
    assert!(compared > 150);
}
