//! `verify`: whether a line wins.

use std::io::Write;

use super::outcome::{Answer, Outcome, say, stdout};
use super::source::LevelArgs;
use crate::rules::Puzzle;

#[derive(clap::Args)]
pub struct Verify {
    #[command(flatten)]
    source: LevelArgs,
    /// Rounds such as "RRD/L R/-"; `-` alone reads them from standard input
    #[arg(allow_hyphen_values = true)]
    line: String,
}

impl Verify {
    pub fn run(self) -> Outcome {
        let (level, line) = self.source.level_and_line(self.line)?;
        match Puzzle::new(level).verify(&line) {
            Ok(round) => {
                writeln!(stdout(), "{round}")?;
                Ok(Answer::Yes)
            }
            Err(error) => {
                say(error);
                Ok(Answer::No)
            }
        }
    }
}
