//! Levels that come from files.

use std::path::{Path, PathBuf};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::pack::PackPlace;
use crate::app::platform::files;
use crate::design::GeneratorOptions;
use crate::format::{Cases, Format, ReadError};
use crate::level::{Draft, MAX_WINDOW_SIDE, Size};
use crate::text::{Translate, t};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.translated())]
pub struct TooLarge(Size);

impl Translate for TooLarge {
    fn translated(&self) -> String {
        t!("too-large-for-window", size = self.0, limit = MAX_WINDOW_SIDE)
    }
}

/// Where a level came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelFile {
    pub path: PathBuf,
    pub format: Format,
    pub case: usize,
}

/// A level that fits the window, ready to be played or edited.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenedLevel {
    pub draft: Draft,
    pub file: Option<LevelFile>,
    /// Where it is in its pack, if it is in one.
    pub place: Option<PackPlace>,
    pub generated: Option<Generated>,
}

/// Why the generator made a level.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Generated {
    Daily(NaiveDate),
    Random(GeneratorOptions),
}

impl OpenedLevel {
    pub fn new(draft: Draft, file: Option<LevelFile>) -> Result<Self, TooLarge> {
        let size = draft.map.size();
        if size.longest_side() > MAX_WINDOW_SIDE {
            Err(TooLarge(size))
        } else {
            Ok(Self { draft, file, place: None, generated: None })
        }
    }

    /// A level that was made in the window, or comes with it.
    pub fn without_file(draft: Draft) -> Self {
        Self { draft, file: None, place: None, generated: None }
    }
}

impl LevelFile {
    pub fn ron(path: PathBuf) -> Self {
        Self { path, format: Format::Ron, case: 1 }
    }

    pub fn cases(path: &Path, format: Option<Format>) -> Result<Cases<'static>, ReadError> {
        Cases::read(files::open(path)?, format)
    }

    /// The level as the file has it now, or a message that names the file and the fault.
    pub fn read(&self) -> Result<OpenedLevel, String> {
        let fault = |why: &dyn Translate| t!("cannot-open", what = files::file_name(&self.path), why);
        if !files::exists(&self.path) {
            return Err(t!("file-gone", file = files::file_name(&self.path)));
        }
        let case = Self::cases(&self.path, Some(self.format)).and_then(|mut cases| cases.pick(self.case));
        let draft = case.map_err(|error| fault(&error))?.named_after(&self.path).draft;
        OpenedLevel::new(draft, Some(self.clone())).map_err(|error| fault(&error))
    }
}
