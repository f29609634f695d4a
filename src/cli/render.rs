//! `render`: a picture of a level.

use std::path::PathBuf;

use super::outcome::{Answer, Failure, Outcome};
use super::solve::solve_or_explain;
use super::source::{Source, extension};
use crate::format::save_atomically;
use crate::picture;
use crate::rules::Puzzle;

#[derive(clap::Args)]
pub struct Render {
    #[command(flatten)]
    source: Source,
    /// A .png for the level, or a .gif for a best line
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Render {
    pub fn run(self) -> Outcome {
        let Self { source, output } = &self;
        let bytes = match extension(output).as_str() {
            "png" => picture::png(&source.case()?.draft),
            "gif" => {
                let puzzle = Puzzle::new(source.level()?);
                let Some(solution) = solve_or_explain(&puzzle) else { return Ok(Answer::No) };
                picture::gif(&puzzle, &solution)
            }
            _ => return Err(Failure::new(format_args!("{} should end in .png or .gif", output.display()))),
        };
        save_atomically(output, &bytes.map_err(Failure::new)?).map_err(|error| Failure::writing(output, error))?;
        Ok(Answer::Yes)
    }
}
