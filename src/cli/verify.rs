//! `verify`: whether a line wins.

use std::io::Write;

use super::outcome::{Answer, Failure, Outcome, say, stdout};
use super::source::LevelArgs;
use crate::rules::{Line, Puzzle};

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
        if self.line == "-" && self.source.path == *"-" {
            return Err(Failure::new("the level and the line cannot both come from standard input"));
        }
        let puzzle = Puzzle::new(self.source.level()?);
        let text = if self.line == "-" { crate::format::read_text(Box::new(std::io::stdin())) } else { Ok(self.line) };
        let line: Line = text.map_err(|error| Failure::reading("-".as_ref(), &error))?.parse().map_err(Failure::new)?;
        match puzzle.verify(&line) {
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
