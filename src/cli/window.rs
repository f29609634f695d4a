//! The commands that open the window. They read their level first, so that a bad one is an ordinary error.

use std::path::PathBuf;

use super::outcome::{Failure, Outcome};
use super::record::check_replaceable;
use super::source::{LevelArgs, Reading, Role};
use crate::rules::Line;

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    source: LevelArgs,
    /// Whom to control [default: as the level says]
    #[arg(long = "as", value_name = "WHO", ignore_case = true)]
    role: Option<Role>,
    /// Keep FILE equal to the line played so far; it must be new, empty or a line
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Open on the replay of rounds such as "RRD/L R/-" [default: the line in LEVEL, if that is a link]
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    line: Option<Line>,
}

impl Play {
    pub fn run(self) -> Outcome {
        self.record.as_deref().map_or(Ok(()), check_replaceable)?;
        self.open()
    }
}

#[derive(clap::Args)]
pub struct Edit {
    /// The level to open; a .ron file that does not exist yet is made on the first save
    level: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

#[cfg(feature = "gui")]
mod with_gui {
    use std::path::Path;

    use super::*;
    use crate::app::{self, Launch, LevelFile, OpenedLevel, Pack, PackKind, first_playable};
    use crate::cli::outcome::{Answer, is_link, shown, warn};
    use crate::cli::source::{extension, named, read_folder};
    use crate::format::{Cause, Folder, LineFault, save_atomically};
    use crate::level::Level;
    use crate::rules::Puzzle;
    use crate::text::t;

    fn open(launch: Launch) -> Outcome {
        app::run(launch).map(|()| Answer::Yes).map_err(Failure::new)
    }

    pub fn open_menu() -> Outcome {
        open(Launch::Menu)
    }

    /// A level, and the line in its link.
    type Found = (OpenedLevel, Option<Result<Line, LineFault>>);

    /// A level to edit need not be one that can be played.
    fn read(path: &Path, reading: Reading, is_to_be_played: bool) -> Outcome<Found> {
        if let Some(folder) = Folder::meant_by(path) {
            return Ok((read_pack(Pack::of_folder(&read_folder(folder)?, PackKind::Visiting), path, reading)?, None));
        }
        let cases = reading.open(path)?;
        let line = cases.linked_line();
        if let Some(text) = cases.pack() {
            let name = if is_link(path) { Path::new(t!("shared-pack")) } else { path };
            return Ok((read_pack(Pack::of_text(text, name), path, reading)?, line));
        }
        let (format, case) = (cases.format(), named(reading.one_of(cases, path)?, path));
        let file = (path != "-" && !is_link(path)).then(|| LevelFile { path: path.into(), format, case: case.number });
        let opened = OpenedLevel::new(case.draft.clone(), file).map_err(Failure::new)?;
        if is_to_be_played {
            case.into_level().map_err(|error| Failure::reading(path, &error))?;
        }
        Ok((opened, line))
    }

    /// The level that `--case` names, or else the first that can be played.
    fn read_pack(pack: Pack, path: &Path, reading: Reading) -> Outcome<OpenedLevel> {
        let (wanted, last) = (reading.case.map(|case| case as usize), pack.levels.len());
        if let Some(wanted) = wanted.filter(|&wanted| wanted > last) {
            return Err(Failure::reading(path, &Cause::NoSuchCase { wanted, last }.into()));
        }
        let is_wanted =
            |level: &OpenedLevel| wanted.is_none() || level.place.as_ref().map(|place| place.index() + 1) == wanted;
        first_playable(&pack.into(), wanted.unwrap_or(1) - 1).filter(is_wanted).ok_or_else(|| {
            let which = wanted.map_or("no level".into(), |wanted| format!("level {wanted}"));
            let verb = if wanted.is_some() { "cannot" } else { "can" };
            Failure::new(format_args!("{which} of {} {verb} be played; `nightmaze check` says why", shown(path)))
        })
    }

    fn check_line(line: &Line, opened: &OpenedLevel, reading: Reading) -> Outcome<()> {
        if opened.place.is_some() && reading.case.is_none() {
            return Err(Failure::new("`--line` needs one level, but this is a pack: pick a level with `--case N`"));
        }
        let puzzle = Puzzle::new(Level::new(opened.draft.clone()).map_err(Failure::new)?);
        puzzle.check_steps(line).map_err(Failure::new)
    }

    impl Play {
        pub(super) fn open(self) -> Outcome {
            let LevelArgs { path, reading } = self.source;
            let (opened, linked_line) = read(&path, reading, true)?;
            if let Some(line) = &self.line {
                check_line(line, &opened, reading)?;
            }
            let replay = self.line.or_else(|| linked_line?.inspect_err(|fault| warn(fault)).ok());
            if let Some(record) = &self.record {
                save_atomically(record, b"").map_err(|error| Failure::writing(record, error))?;
            }
            open(Launch::Play { level: opened, play_as: self.role.map(Into::into), record: self.record, replay })
        }
    }

    impl Edit {
        pub fn run(self) -> Outcome {
            open(match self.level {
                None => Launch::Edit(None),
                Some(path) if !path.exists() && extension(&path) == "ron" => Launch::EditNew(path),
                Some(path) => Launch::Edit(Some(read(&path, self.reading, false)?.0)),
            })
        }
    }
}

#[cfg(feature = "gui")]
pub use with_gui::open_menu;

#[cfg(not(feature = "gui"))]
pub fn open_menu() -> Outcome {
    Err(Failure::new("this build has no window: build with the default features to play, or see `nightmaze --help`"))
}

#[cfg(not(feature = "gui"))]
impl Play {
    fn open(self) -> Outcome {
        open_menu()
    }
}

#[cfg(not(feature = "gui"))]
impl Edit {
    pub fn run(self) -> Outcome {
        open_menu()
    }
}
