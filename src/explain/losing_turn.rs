//! Finding the turn that lost a game.

use crate::level::Person;
use crate::rules::{Move, Position, Puzzle};
use crate::solver::{Solution, Solver, Stride, Terms, least_that};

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
        // No move brings back a lost game. A search that fails is slow, so this looks back from the end.
        let bound = |turns_back: i64| bounds.len().checked_sub(turns_back as usize + 1);
        let winnable = bound(least_that(|turns_back| bound(turns_back).is_none_or(|bound| can_win(&bounds[bound]))))?;
        let turn = &positions[bounds[winnable]..=bounds[winnable + 1]];
        let (before, mut after) = (turn[0], turn[turn.len() - 1]);
        if after.walker() == before.walker() && after.steps_left() == 0 {
            after = puzzle.advance(after, Move::EndTurn).ok()?;
        }
        let walk = turn.windows(2).filter_map(|pair| Stride::between(level, pair[0], pair[1])).collect();
        Some(Self { puzzle, who: before.walker()?, before, after, walk, best: Solution::find(puzzle, before)? })
    }
}
