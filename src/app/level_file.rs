//! Levels that come from files, and noticing when those change.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::job::Job;
use crate::format::{Cases, Format};
use crate::level::{Draft, Size};

/// The longest side of a map in the window.
pub const MAX_SIDE: usize = 1024;

const WATCH_INTERVAL: Duration = Duration::from_millis(300);

#[derive(Debug, thiserror::Error)]
#[error("the window takes maps of up to {MAX_SIDE} cells a side, and this one is {0}")]
pub struct TooLarge(Size);

/// Where a level came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub path: PathBuf,
    pub format: Format,
    pub case: usize,
}

/// A level that fits the window, ready to be played or edited.
#[derive(Clone, Debug)]
pub struct Opened {
    pub draft: Draft,
    pub file: Option<LevelFile>,
}

impl Opened {
    pub fn new(draft: Draft, file: Option<LevelFile>) -> Result<Self, TooLarge> {
        let size = draft.map.size();
        if size.longest_side() > MAX_SIDE { Err(TooLarge(size)) } else { Ok(Self { draft, file }) }
    }
}

impl LevelFile {
    pub fn ron(path: PathBuf) -> Self {
        Self { path, format: Format::Ron, case: 1 }
    }

    /// The level as the file has it now, or a message that names the file and the fault.
    pub fn read(&self) -> Result<Opened, String> {
        let fault = |error: &dyn std::fmt::Display| format!("cannot open {}: {error}", file_name(&self.path));
        let case = Cases::open(&self.path, Some(self.format)).and_then(|mut cases| cases.pick(self.case));
        let draft = case.map_err(|error| fault(&error))?.named_after(&self.path).draft;
        Opened::new(draft, Some(self.clone())).map_err(|error| fault(&error))
    }

    /// Reads the file again whenever it changes from how it is now.
    pub fn watch(&self) -> Job<Result<Opened, String>> {
        let file = self.clone();
        let stamp = |path: &Path| path.metadata().ok().map(|found| (found.modified().ok(), found.len()));
        let mut known = stamp(&file.path);
        Job::spawn(move |outbox| {
            let mut previous = known;
            while outbox.is_wanted() {
                std::thread::sleep(WATCH_INTERVAL);
                // A file is read only once it has stopped changing, since not every program saves atomically.
                let current = stamp(&file.path);
                if current != known && current == previous {
                    known = current;
                    outbox.send(file.read());
                }
                previous = current;
            }
        })
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
