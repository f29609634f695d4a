//! `render`: a picture of a level.

use std::path::{Path, PathBuf};

use super::outcome::{Answer, Failure, Outcome};
use super::solve::solve_or_explain;
use super::source::{LevelArgs, extension};
use crate::format::{Folder, MANIFEST, save_atomically};
use crate::level::Scenery;
use crate::picture;
use crate::rules::Puzzle;

#[derive(clap::Args)]
pub struct Render {
    #[command(flatten)]
    source: LevelArgs,
    /// A .png for the level, or a .gif for a best line
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Render {
    pub fn run(self) -> Outcome {
        let Self { source: LevelArgs { path, reading }, output } = &self;
        let extension = extension(output);
        if !matches!(extension.as_str(), "png" | "gif") {
            return Err(Failure::new(format_args!("{} should end in .png or .gif", output.display())));
        }
        let cases = reading.open(path)?;
        let scenery =
            cases.pack().map(|pack| pack.details.scenery).or_else(|| scenery_around(path)).unwrap_or_default();
        let case = reading.one_of(cases, path)?;
        let bytes = if extension == "png" {
            picture::png(&case.draft, scenery)
        } else {
            let puzzle = Puzzle::new(case.into_level().map_err(|error| Failure::reading(path, &error))?);
            let Some(solution) = solve_or_explain(&puzzle) else { return Ok(Answer::No) };
            picture::gif(&puzzle, &solution, scenery)
        };
        save_atomically(output, &bytes.map_err(Failure::new)?).map_err(|error| Failure::writing(output, error))?;
        Ok(Answer::Yes)
    }
}

/// That of the folder in which the file lies. A link or standard input lies in none.
fn scenery_around(path: &Path) -> Option<Scenery> {
    if !path.is_file() {
        return None;
    }
    Some(Folder::read(Folder::meant_by(&path.with_file_name(MANIFEST))?).ok()?.details?.scenery)
}
