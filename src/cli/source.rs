//! The arguments that say where a level comes from.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::outcome::{Failure, Outcome, shown};
use crate::format::{Case, Cases, Cause, Format, ReadError};
use crate::level::{Level, PlayAs};
use crate::words::count;

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(std::fs::File::open(path)?) })
}

/// How to read a file of levels.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Reading {
    /// Which case of a contest file, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub case: Option<u32>,
    /// Read the input as this format, rather than telling by its content
    #[arg(long)]
    pub format: Option<Format>,
}

impl Reading {
    /// The cases of the file at `path`, or just the one that was asked for.
    pub fn cases(
        self,
        path: &Path,
    ) -> Result<(Format, impl Iterator<Item = Result<Case, ReadError>> + use<>), ReadError> {
        let mut cases = Cases::read(open(path)?, self.format)?;
        let format = cases.format();
        let picked = self.case.map(|wanted| cases.pick(wanted as usize));
        let rest = picked.is_none().then_some(cases);
        Ok((format, picked.into_iter().chain(rest.into_iter().flatten())))
    }

    /// The one case that a command is to work on.
    pub fn case(self, path: &Path) -> Outcome<(Format, Case)> {
        let unreadable = |error| Failure::reading(path, &error);
        let (format, mut cases) = self.cases(path).map_err(unreadable)?;
        let first = cases.next().unwrap_or(Err(Cause::Empty.into()));
        match cases.next() {
            None => Ok((format, first.map_err(unreadable)?)),
            Some(Err(error)) if matches!(*error.cause, Cause::Surplus(_) | Cause::MissingCases { .. }) => {
                Err(unreadable(first.err().unwrap_or(error)))
            }
            Some(_) => {
                let total = count(2 + cases.count(), "case");
                Err(Failure::new(format_args!("{} holds {total}: pick one with `--case N`", shown(path))))
            }
        }
    }
}

/// One level.
#[derive(clap::Args)]
pub struct Source {
    /// A RON level, a contest file or a bare map; `-` is standard input
    #[arg(value_name = "LEVEL")]
    pub path: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
}

impl Source {
    pub fn case(&self) -> Outcome<Case> {
        Ok(self.reading.case(&self.path)?.1.named_after(&self.path))
    }

    pub fn level(&self) -> Outcome<Level> {
        self.case()?.into_level().map_err(|error| Failure::reading(&self.path, &error))
    }
}

/// The values of `--as`.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Role {
    A,
    B,
    Both,
}

impl From<Role> for PlayAs {
    fn from(role: Role) -> Self {
        match role {
            Role::A => Self::A,
            Role::B => Self::B,
            Role::Both => Self::Both,
        }
    }
}

/// The extension of `path` in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
