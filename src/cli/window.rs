//! The commands that open the window. They read their level first, so that a bad one is an ordinary error.

use std::path::PathBuf;

use super::outcome::{Failure, Outcome};
use super::source::{Reading, Role, Source};

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    source: Source,
    /// Whom to control [default: as the level says]
    #[arg(long = "as", value_name = "WHO", ignore_case = true)]
    role: Option<Role>,
    /// Keep FILE equal to the line played so far
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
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
    use super::*;
    use crate::app::{self, Launch, LevelFile, OpenedLevel};
    use crate::cli::outcome::Answer;
    use crate::cli::source::extension;
    use crate::format::{Case, save_atomically};

    fn open(launch: Launch) -> Outcome {
        app::run(launch).map(|()| Answer::Yes).map_err(Failure::new)
    }

    pub fn open_menu() -> Outcome {
        open(Launch::Menu)
    }

    fn read(path: PathBuf, reading: Reading) -> Outcome<(Case, OpenedLevel)> {
        let (format, case) = reading.case(&path)?;
        let file = (path != *"-").then(|| LevelFile { path: path.clone(), format, case: case.number });
        let opened = OpenedLevel::new(case.clone().named_after(&path).draft, file).map_err(Failure::new)?;
        Ok((case, opened))
    }

    impl Play {
        pub fn run(self) -> Outcome {
            let Source { path, reading } = self.source;
            let (case, opened) = read(path.clone(), reading)?;
            case.into_level().map_err(|error| Failure::reading(&path, &error))?;
            if let Some(record) = &self.record {
                if record.canonicalize().is_ok_and(|record| path.canonicalize().is_ok_and(|level| level == record)) {
                    return Err(Failure::new("`--record` would overwrite the level itself"));
                }
                save_atomically(record, b"").map_err(|error| Failure::writing(record, error))?;
            }
            open(Launch::Play { level: opened, play_as: self.role.map(Into::into), record: self.record })
        }
    }

    impl Edit {
        pub fn run(self) -> Outcome {
            open(match self.level {
                None => Launch::Edit(None),
                Some(path) if !path.exists() && extension(&path) == "ron" => Launch::EditNew(path),
                Some(path) => Launch::Edit(Some(read(path, self.reading)?.1)),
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
    pub fn run(self) -> Outcome {
        open_menu()
    }
}

#[cfg(not(feature = "gui"))]
impl Edit {
    pub fn run(self) -> Outcome {
        open_menu()
    }
}
