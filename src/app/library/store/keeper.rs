//! The owner of all that is stored. It lives away from the frames, and works in rounds, each under the lock.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::change::Change;
use super::stored_file::{StoredFile, Unwritten};
use super::warnings::{Finding, StoredKind};
use crate::app::library::bookmark::Bookmark;
use crate::app::library::links::Links;
use crate::app::library::progress::Progress;
use crate::app::library::recovery::DraftCopy;
use crate::app::library::settings::Settings;
use crate::app::library::sources::Sources;
use crate::app::platform::{Folders, files};
use crate::format::to_ron;
use crate::level::Draft;
use crate::text::Translate;

pub struct Keeper {
    pub sources: Sources,
    pub progress: StoredFile<Progress>,
    pub settings: StoredFile<Settings>,
    pub bookmark: StoredFile<Bookmark>,
    pub links: StoredFile<Links>,
    pub draft: DraftCopy,
    /// These two are here only until they are written.
    last_level: Option<Arc<Draft>>,
    recording: Option<(PathBuf, String)>,
}

impl Keeper {
    pub fn new(folders: &Folders, sources: Sources) -> Self {
        Self {
            progress: StoredFile::new(folders.data.join("progress.ron")),
            settings: StoredFile::new(folders.config.join("settings.ron")),
            bookmark: StoredFile::new(folders.data.join("place.ron")),
            links: StoredFile::new(folders.data.join("links.ron")),
            draft: DraftCopy::new(folders.data.join("recovery")),
            last_level: None,
            recording: None,
            sources,
        }
    }

    pub fn accept(&mut self, change: Change) {
        match change {
            Change::Progress(change) => self.progress.change(change),
            Change::Setting(change) => self.settings.change(change),
            Change::Bookmark(change) => self.bookmark.change(change),
            Change::Links(change) => self.links.change(change),
            Change::LastLevel(level) => self.last_level = Some(level),
            Change::Draft(draft) => self.draft.set(draft),
            Change::Recording(path, text) => self.recording = Some((path, text)),
        }
    }

    /// The text of the level that was played last, or nothing.
    pub fn last_level(&self) -> String {
        self.last_level.as_deref().map_or_else(|| files::text_of(&self.sources.last_played), to_ron)
    }

    /// Takes in what others have written, and writes what is pending. Gives what has to be tried again.
    pub fn synchronise(&mut self, lock: Result<(), &io::Error>, findings: &mut Vec<Finding>) -> Vec<Unwritten> {
        let risking = |at_risk| move |error: io::Error| Unwritten { at_risk, why: error.translated() };
        let outcomes = [
            self.progress.synchronise(lock, findings),
            self.write_last_level().map_err(risking(Some(StoredKind::Stars))),
            self.draft.write().map_err(risking(self.draft.is_some().then_some(StoredKind::Draft))),
            self.settings.synchronise(lock, findings),
            self.links.synchronise(lock, findings),
            self.bookmark.synchronise(lock, findings),
            self.write_recording().map_err(risking(Some(StoredKind::Recording))),
        ];
        outcomes.into_iter().filter_map(Result::err).collect()
    }

    fn write_last_level(&mut self) -> io::Result<()> {
        if let Some(level) = &self.last_level {
            files::save(&self.sources.last_played, to_ron(level).as_bytes())?;
            self.last_level = None;
        }
        Ok(())
    }

    fn write_recording(&mut self) -> io::Result<()> {
        if let Some((path, text)) = &self.recording {
            files::make_folder_for(path)?;
            files::save(path, text.as_bytes())?;
            self.recording = None;
        }
        Ok(())
    }
}
