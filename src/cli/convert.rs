//! `convert`: a level in another format.

use std::io::Write;
use std::path::PathBuf;

use super::outcome::{Answer, Failure, Outcome, stdout, warn};
use super::source::{Source, extension};
use crate::format::{save_atomically, to_contest, to_ron};
use crate::level::{Details, PlayAs};

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    source: Source,
    /// The file to write, ending in .ron or .in; `-` prints RON
    out: PathBuf,
    /// Overwrite OUT if it exists
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub fn run(self) -> Outcome {
        let Self { source, out, force } = &self;
        if out == "-" {
            write!(stdout(), "{}", to_ron(&source.case()?.draft))?;
            return Ok(Answer::Yes);
        }
        if !force && out.symlink_metadata().is_ok() {
            return Err(Failure::new(format_args!("{} exists; `--force` overwrites it", out.display())));
        }
        let text = match extension(out).as_str() {
            "ron" => to_ron(&source.case()?.draft),
            "in" => {
                let level = source.level()?;
                let text = to_contest(&level).map_err(Failure::new)?;
                let Details { author, note, play_as, .. } = level.details();
                if !author.is_empty() || !note.is_empty() || *play_as != PlayAs::A {
                    warn("a contest file holds only the map: the name, author, note and play_as are left out");
                }
                text
            }
            _ => return Err(Failure::new(format_args!("{} should end in .ron or .in", out.display()))),
        };
        save_atomically(out, text.as_bytes()).map_err(|error| Failure::writing(out, error))?;
        Ok(Answer::Yes)
    }
}
