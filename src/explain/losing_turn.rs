//! Finding the turn that lost a game.

use crate::level::Person;
use crate::rules::{Move, Position, Puzzle};
use crate::solver::{Solution, Solver, Stride, Terms};

/// A turn before which the game could be won, and after which it cannot.
pub struct LosingTurn<'a> {
    pub puzzle: &'a Puzzle,
    pub who: Person,
    pub before: Position,
    /// Once it has ended, or as far as it has been played.
    pub after: Position,
    /// Its steps.
    pub walk: Vec<Stride>,
    /// A best way on from `before`.
    pub best: Solution,
}

impl<'a> LosingTurn<'a> {
    /// `None` if the game can still be won after the legal `moves`, is won, or never could be.
    pub fn find(puzzle: &'a Puzzle, moves: &[Move]) -> Option<Self> {
        let (level, solver) = (puzzle.level(), Solver::new(puzzle.level()));
        let positions: Vec<Position> = puzzle.positions(puzzle.start(), moves).collect();
        let last = positions.len() - 1;
        let ends = (1..=last).filter(|&index| moves[index - 1] == Move::EndTurn || index == last);
        let bounds: Vec<usize> = [0].into_iter().chain(ends).collect();
        let can_win = |&index: &usize| solver.rounds(Terms { from: positions[index], ..Terms::of(level) }).is_some();
        if can_win(&last) {
            return None;
        }
        // No move brings back a lost game, so the turn can be found by halving.
        let first_lost = bounds[..bounds.len() - 1].partition_point(can_win);
        let turn = &positions[bounds[first_lost.checked_sub(1)?]..=bounds[first_lost]];
        let (before, mut after) = (turn[0], turn[turn.len() - 1]);
        if after.walker() == before.walker() && after.steps_left() == 0 {
            after = puzzle.advance(after, Move::EndTurn).ok()?;
        }
        let walk = turn.windows(2).filter_map(|pair| Stride::between(level, pair[0], pair[1])).collect();
        Some(Self { puzzle, who: before.walker()?, before, after, walk, best: Solution::find(puzzle, before)? })
    }
}
