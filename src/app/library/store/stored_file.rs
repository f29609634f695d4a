//! One file that every copy of the game changes, with the changes of this copy that are not in it yet.

use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use super::warnings::{Finding, StoredKind};
use crate::app::platform::versioned::{self, Unreadable};
use crate::app::platform::{Versioned, files};
use crate::text::Translate;

pub trait Stored: Versioned + Default + Clone + PartialEq {
    type Change;

    const KIND: StoredKind;

    fn apply(&mut self, change: &Self::Change);

    /// Whether the player would mind losing it.
    fn is_precious(_: &Self::Change) -> bool {
        true
    }

    /// Also gives the entries that had to be passed over.
    fn read(text: &str) -> Result<(Self, Vec<String>), Unreadable> {
        Ok((versioned::from_text(text)?, Vec::new()))
    }

    /// What can still be read of a damaged file.
    fn salvage(_text: &str) -> Self {
        Self::default()
    }

    /// Takes back what was `known` to be stored, and can never have been removed on purpose. Says whether there was any.
    fn recall(&mut self, _known: &Self) -> bool {
        false
    }
}

/// The entries of a list whose lines are still whole.
pub fn whole_lines<T: DeserializeOwned>(text: &str) -> Vec<T> {
    text.lines().filter_map(|line| ron::from_str(line.trim().trim_end_matches(',')).ok()).collect()
}

/// How the file stands to what this copy knows.
#[derive(Clone, Copy, PartialEq)]
enum FileState {
    NeverRead,
    Sound,
    /// It has entries that the next write will drop.
    Flawed,
    Incomplete,
    Damaged,
}

pub struct StoredFile<T: Stored> {
    path: PathBuf,
    /// As they were last read or written.
    bytes: Option<Vec<u8>>,
    state: FileState,
    stored: T,
    pending: Vec<T::Change>,
    /// Those of the last write, in case another tab overwrites it.
    written: Vec<T::Change>,
    /// Whether something else has changed it since the screens were last told.
    has_news: bool,
    /// Whether the last try to read it failed.
    pub is_unreadable: bool,
}

impl<T: Stored> StoredFile<T> {
    pub fn new(path: PathBuf) -> Self {
        let (state, stored, pending, written) = (FileState::NeverRead, T::default(), Vec::new(), Vec::new());
        Self { path, bytes: None, state, stored, pending, written, has_news: false, is_unreadable: false }
    }

    pub fn change(&mut self, change: T::Change) {
        self.pending.push(change);
    }

    /// What is stored, and what is pending.
    pub fn current(&self) -> T {
        let mut value = self.stored.clone();
        for change in &self.pending {
            value.apply(change);
        }
        value
    }

    pub fn take_news(&mut self) -> Option<T> {
        std::mem::take(&mut self.has_news).then(|| self.current())
    }

    /// Reads the file, and makes the pending changes to that, if `lock` allows. Else they stay pending.
    pub fn synchronise(&mut self, lock: Result<(), &io::Error>, findings: &mut Vec<Finding>) -> Result<(), Unwritten> {
        if files::take_overwritten(&self.path) {
            self.pending.splice(..0, self.written.drain(..));
            self.has_news = true;
        }
        let read = self.read(findings).map_err(|error| error.translated());
        if let (Err(why), false) = (&read, std::mem::replace(&mut self.is_unreadable, read.is_err())) {
            findings.push(Finding::Unreadable(T::KIND, why.clone()));
        }
        let needs_mending = matches!(self.state, FileState::Incomplete | FileState::Damaged);
        if self.pending.is_empty() && !needs_mending {
            return Ok(());
        }
        let written = read.and(lock.map_err(Translate::translated));
        written.and_then(|()| self.write().map_err(|error| error.translated())).map_err(|why| {
            let is_precious = needs_mending || self.pending.iter().any(T::is_precious);
            Unwritten { at_risk: is_precious.then_some(T::KIND), why }
        })
    }

    fn read(&mut self, findings: &mut Vec<Finding>) -> io::Result<()> {
        let found = files::read_if_there(&self.path)?;
        let was_read = self.state != FileState::NeverRead;
        if was_read && found == self.bytes {
            return Ok(());
        }
        let bytes = found.as_deref().unwrap_or_default();
        self.state = match versioned::decode(bytes).and_then(|text| T::read(&text)) {
            _ if found.is_none() && self.stored == T::default() => FileState::Sound,
            _ if found.is_none() => FileState::Incomplete,
            Ok((mut value, passed_over)) => {
                let was_incomplete = value.recall(&self.stored);
                (self.stored, self.has_news) = (value, true);
                if !passed_over.is_empty() {
                    findings.push(Finding::PassedOver(passed_over));
                    FileState::Flawed
                } else if was_incomplete {
                    FileState::Incomplete
                } else {
                    FileState::Sound
                }
            }
            // It stays as it is, for the release that wrote it.
            Err(Unreadable::Newer) if let Some(stand_in) = stand_in_for::<T>(&self.path) => {
                findings.push(Finding::Newer(T::KIND));
                (self.path, self.bytes) = (stand_in, None);
                return self.read(findings);
            }
            Err(newer @ Unreadable::Newer) => return Err(io::Error::other(newer.translated())),
            Err(_) if was_read => {
                findings.push(Finding::WrittenBack(T::KIND));
                self.has_news |= self.stored.recall(&T::salvage(&String::from_utf8_lossy(bytes)));
                FileState::Damaged
            }
            Err(_) => {
                findings.push(Finding::Damaged(T::KIND));
                (self.stored, self.has_news) = (T::salvage(&String::from_utf8_lossy(bytes)), true);
                FileState::Damaged
            }
        };
        self.bytes = found;
        Ok(())
    }

    fn write(&mut self) -> io::Result<()> {
        let value = self.current();
        if self.state != FileState::Sound || value != self.stored {
            files::make_folder_for(&self.path)?;
            if let (FileState::Flawed | FileState::Damaged, Some(bytes)) = (self.state, &self.bytes) {
                set_aside(&self.path, bytes)?;
            }
            let bytes = versioned::to_text(&value).into_bytes();
            files::save(&self.path, &bytes)?;
            (self.stored, self.bytes, self.state) = (value, Some(bytes), FileState::Sound);
            self.written = std::mem::take(&mut self.pending);
        }
        self.pending.clear();
        Ok(())
    }
}

/// A write that has to be tried again.
pub struct Unwritten {
    pub at_risk: Option<StoredKind>,
    pub why: String,
}

/// The file to use in place of one from a newer release, unless `path` is that already.
fn stand_in_for<T: Versioned>(path: &Path) -> Option<PathBuf> {
    let plain = path.with_extension("").with_extension("ron");
    (plain == path).then(|| path.with_extension(format!("v{}.ron", T::VERSION)))
}

/// Keeps a damaged file's `bytes` beside it, once.
fn set_aside(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.ron")));
    let will_do = |name: &PathBuf| !files::exists(name) || files::read(name).is_ok_and(|kept| kept == bytes);
    files::save(&names.find(will_do).unwrap_or_default(), bytes)
}
