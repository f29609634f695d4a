//! One map as it was read, and the formats that it can come in.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::error::{ReadError, TextPlace};
use super::ron_text::RonText;
use crate::level::{Draft, Level, Size};

/// A way of writing levels down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Format {
    Ron,
    Contest,
    Map,
    /// RON that turned out to hold several levels.
    #[value(skip)]
    Pack,
}

/// Where a map begins in its file.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    Place(TextPlace),
    /// Its line and column are only counted if an error needs them.
    Ron {
        text: RonText,
        offset: usize,
        is_in_pack: bool,
    },
    /// A contest header, whose text is only written out if an error needs it.
    Header {
        line: usize,
        size: Size,
    },
}

impl Origin {
    pub fn place(&self) -> TextPlace {
        match self {
            Self::Place(place) => place.clone(),
            Self::Ron { text, offset, .. } => text.place(*offset),
            Self::Header { line, size } => TextPlace::new(*line, format!("{} {}", size.rows, size.cols).as_bytes(), 0),
        }
    }
}

/// One map of a file. Only a contest file or a pack has more than one.
#[derive(Clone, Debug)]
pub struct Case {
    /// Counted from 1.
    pub number: usize,
    pub draft: Draft,
    origin: Origin,
}

impl Case {
    pub(super) fn new(number: usize, draft: Draft, origin: Origin) -> Self {
        Self { number, draft, origin }
    }

    pub(super) fn place(&self) -> TextPlace {
        self.origin.place()
    }

    /// The RON that it was read from, or nothing if it came in another format.
    pub fn ron(&self) -> &str {
        match &self.origin {
            Origin::Ron { text, .. } => text.as_str(),
            Origin::Place(_) | Origin::Header { .. } => "",
        }
    }

    /// Gives a level without a name that of its file.
    pub fn named_after(mut self, path: &Path) -> Self {
        if self.draft.details.name.is_empty() {
            self.draft.details.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        self
    }

    pub fn into_level(self) -> Result<Level, ReadError> {
        Level::new(self.draft).map_err(|flaw| ReadError {
            case: matches!(self.origin, Origin::Header { .. } | Origin::Ron { is_in_pack: true, .. })
                .then_some(self.number),
            ..ReadError::at(self.origin.place(), Cause::Flaw(flaw))
        })
    }
}
