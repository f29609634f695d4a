//! `solve`: a best line.

use std::io::{BufWriter, Write};

use super::outcome::{Answer, Failure, Outcome, say, stdout};
use super::source::LevelArgs;
use super::text_board;
use crate::design::Reason;
use crate::picture::check_length;
use crate::rules::Puzzle;
use crate::solver::Solution;

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    source: LevelArgs,
    /// Draw the board after each round instead
    #[arg(long)]
    show: bool,
}

impl Solve {
    pub fn run(self) -> Outcome {
        let puzzle = Puzzle::new(self.source.level()?);
        let Some(solution) = solve_or_explain(&puzzle) else { return Ok(Answer::No) };
        let mut out = BufWriter::new(stdout());
        if self.show {
            check_length(&puzzle, &solution).map_err(Failure::new)?;
            text_board::write_rounds(&mut out, &puzzle, &solution)?;
        } else {
            writeln!(out, "{}", solution.line())?;
        }
        out.flush()?;
        Ok(Answer::Yes)
    }
}

/// A best line, or else a word on standard error about why there is none.
pub fn solve_or_explain(puzzle: &Puzzle) -> Option<Solution> {
    let solution = Solution::find(puzzle, puzzle.start());
    if solution.is_none() {
        say(format_args!("unsolvable: {}", Reason::of(puzzle.level())));
    }
    solution
}
