//! What searches have found in one game, kept so that the player never waits twice for the same answer.

use serde::{Deserialize, Serialize};

use super::Solution;
use crate::rules::{Position, Puzzle};

/// How many searches are remembered. They travel to a worker with every question.
const MOST_REMEMBERED: usize = 32;

/// A best line, with the position that it starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestLine {
    pub from: Position,
    pub solution: Solution,
}

impl BestLine {
    /// What is left of it at `position`, if it passes there. That is a best line too.
    pub fn rest_from(&self, puzzle: &Puzzle, position: Position) -> Option<Solution> {
        let passed = puzzle.positions(self.from, &self.solution.moves);
        let played =
            passed.take_while(|passed| passed.round <= position.round).position(|passed| passed == position)?;
        Some(Solution { moves: self.solution.moves[played..].to_vec(), ..self.solution })
    }
}

/// The first search, which gave the par, and the latest ones.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct KnownLines(Vec<(Position, Option<BestLine>)>);

impl KnownLines {
    /// The very line that a search from `from` finds, whatever was asked before.
    pub fn search(&mut self, puzzle: &Puzzle, from: Position) -> Option<BestLine> {
        if let Some((_, line)) = self.0.iter().find(|(searched, _)| *searched == from) {
            return line.clone();
        }
        if self.0.len() == MOST_REMEMBERED {
            self.0.remove(1);
        }
        let line = Solution::find(puzzle, from).map(|solution| BestLine { from, solution });
        self.0.push((from, line.clone()));
        line
    }

    /// Any best way on from `from`. It searches only if no known line passes there.
    pub fn best(&mut self, puzzle: &Puzzle, from: Position) -> Option<Solution> {
        let known = self.0.iter().rev().find_map(|(_, line)| line.as_ref()?.rest_from(puzzle, from));
        known.or_else(|| Some(self.search(puzzle, from)?.solution))
    }

    #[cfg(test)]
    pub fn searches(&self) -> usize {
        self.0.len()
    }
}
