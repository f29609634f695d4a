//! `render`: a picture of a level.

use std::path::{Path, PathBuf};

use super::outcome::{Answer, Failure, Outcome};
use super::solve::solve_or_explain;
use super::source::{LevelArgs, extension};
use crate::format::{Cases, Folder, MANIFEST, save_atomically};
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
        let Self { source, output } = &self;
        let scenery = scenery_of(&source.path).unwrap_or_default();
        let bytes = match extension(output).as_str() {
            "png" => picture::png(&source.case()?.draft, scenery),
            "gif" => {
                let puzzle = Puzzle::new(source.level()?);
                let Some(solution) = solve_or_explain(&puzzle) else { return Ok(Answer::No) };
                picture::gif(&puzzle, &solution, scenery)
            }
            _ => return Err(Failure::new(format_args!("{} should end in .png or .gif", output.display()))),
        };
        save_atomically(output, &bytes.map_err(Failure::new)?).map_err(|error| Failure::writing(output, error))?;
        Ok(Answer::Yes)
    }
}

/// That of the pack which the file is, or lies in.
fn scenery_of(path: &Path) -> Option<Scenery> {
    let file = std::fs::File::open(Some(path).filter(|path| path.is_file())?).ok()?;
    let of_file = Cases::read(file, None).ok().and_then(|cases| Some(cases.pack()?.details.scenery));
    of_file.or_else(|| Some(Folder::read(Folder::meant_by(&path.with_file_name(MANIFEST))?).ok()?.details?.scenery))
}
