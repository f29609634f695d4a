//! The arguments that say where a level comes from.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::outcome::{Failure, Outcome, is_link, shown};
use crate::format::{Case, Cases, Cause, Folder, Format, MANIFEST, ReadError, read_text};
use crate::level::{Level, PlayAs};
use crate::rules::Line;
use crate::text::{count, t};

/// A file, standard input for `-`, or the argument itself if it is a link.
pub fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    if is_link(path) {
        return Ok(Box::new(io::Cursor::new(path.as_os_str().as_encoded_bytes().to_vec())));
    } else if path != "-" && path.is_dir() {
        // Windows would say that access is denied.
        return Err(io::ErrorKind::IsADirectory.into());
    }
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(std::fs::File::open(path)?) })
}

/// A pack that is a folder. It must have levels, and nothing wrong with its `pack.ron`.
pub fn read_folder(path: &Path) -> Outcome<Folder> {
    let folder = Folder::read(path).map_err(|error| Failure::reading(path, &error.into()))?;
    match &folder.fault {
        Some(fault) => Err(Failure::reading(&path.join(MANIFEST), fault)),
        None if folder.levels.is_empty() => Err(Failure::reading(path, &Cause::NoLevelFiles.into())),
        None => Ok(folder),
    }
}

/// How to read a file of levels.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Reading {
    /// Which case of a contest file or a pack, counting from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub case: Option<u32>,
    /// Read the input as this format, rather than telling by its content
    #[arg(long)]
    pub format: Option<Format>,
}

impl Reading {
    /// Every case of the file at `path`.
    pub fn open(self, path: &Path) -> Outcome<Cases<'static>> {
        self.try_open(path).map_err(|error| Failure::reading(path, &error))
    }

    fn try_open(self, path: &Path) -> Result<Cases<'static>, ReadError> {
        Cases::read(open(path)?, self.format)
    }

    /// The cases of the file at `path`, or just the one that was asked for.
    pub fn cases(self, path: &Path) -> Result<impl Iterator<Item = Result<Case, ReadError>> + use<>, ReadError> {
        Ok(self.wanted(self.try_open(path)?))
    }

    fn wanted(self, mut cases: Cases<'static>) -> impl Iterator<Item = Result<Case, ReadError>> + use<> {
        let picked = self.case.map(|wanted| cases.pick(wanted as usize));
        let rest = picked.is_none().then_some(cases);
        picked.into_iter().chain(rest.into_iter().flatten())
    }

    /// The one case that a command is to work on, of those in the file at `path`.
    pub fn one_of(self, cases: Cases<'static>, path: &Path) -> Outcome<Case> {
        let unreadable = |error| Failure::reading(path, &error);
        let mut cases = self.wanted(cases);
        let first = cases.next().unwrap_or(Err(Cause::Empty.into()));
        match cases.next() {
            None => first.map_err(unreadable),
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
pub struct LevelArgs {
    /// A RON level, a pack, a link, a contest file or a bare map; `-` is standard input
    #[arg(value_name = "LEVEL")]
    pub path: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
}

impl LevelArgs {
    pub fn case(&self) -> Outcome<Case> {
        Ok(named(self.reading.one_of(self.reading.open(&self.path)?, &self.path)?, &self.path))
    }

    pub fn level(&self) -> Outcome<Level> {
        self.case()?.into_level().map_err(|error| Failure::reading(&self.path, &error))
    }

    /// The level, and the line of play in the argument `line`, or on standard input if that is `-`.
    pub fn level_and_line(&self, line: String) -> Outcome<(Level, Line)> {
        if line == "-" && self.path == *"-" {
            return Err(Failure::new("the level and the line cannot both come from standard input"));
        }
        let level = self.level()?;
        let text = if line == "-" { read_text(Box::new(io::stdin())) } else { Ok(line) };
        let line = text.map_err(|error| Failure::reading("-".as_ref(), &error))?.parse().map_err(Failure::new)?;
        Ok((level, line))
    }
}

/// A level without a name takes that of its file, if it has one.
pub fn named(case: Case, path: &Path) -> Case {
    let path = if path == "-" { Path::new(t!("untitled")) } else { path };
    case.named_after(if is_link(path) { Path::new(t!("shared-level")) } else { path })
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
