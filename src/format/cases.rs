//! The one reader of levels.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::contest::Contest;
use super::decode::Text;
use super::error::{Cause, Place, ReadError};
use super::lines::Lines;
use super::{bare, detect, ron_level};
use crate::level::{Draft, Level, Size};

/// A way of writing levels down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Ron,
    Contest,
    Map,
}

/// Where a map begins in its file.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    Place(Place),
    /// A contest header, whose text is only written out if an error needs it.
    Header {
        line: usize,
        size: Size,
    },
}

impl Origin {
    pub fn place(&self) -> Place {
        match self {
            Self::Place(place) => place.clone(),
            Self::Header { line, size } => Place::new(*line, format!("{} {}", size.rows, size.cols).as_bytes(), 0),
        }
    }
}

/// One map of a file. Only a contest file has more than one.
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

    pub(super) fn place(&self) -> Place {
        self.origin.place()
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
            case: matches!(self.origin, Origin::Header { .. }).then_some(self.number),
            ..ReadError::at(self.origin.place(), Cause::Flaw(flaw))
        })
    }
}

/// The cases of a file, read as they are asked for. A faulty case does not hide those after it.
pub struct Cases<'a> {
    format: Format,
    cases: Box<dyn Iterator<Item = Result<Case, ReadError>> + Send + 'a>,
}

impl<'a> Cases<'a> {
    /// Reads `input` as `format`, or as whichever format its content shows.
    pub fn read(input: impl Read + Send + 'a, format: Option<Format>) -> Result<Self, ReadError> {
        let text = Text::open(Box::new(input))?;
        let format = format.map_or_else(|| detect::detect(&text), Ok)?;
        let cases: Box<dyn Iterator<Item = _> + Send> = match format {
            Format::Contest => Box::new(Contest::open(Lines::new(text.into_input()))?),
            Format::Ron => Box::new([Ok(ron_level::read(text.into_input())?)].into_iter()),
            Format::Map => {
                let layout = bare::layout(&text.head);
                Box::new([Ok(bare::read(Lines::new(text.into_input()), layout)?)].into_iter())
            }
        };
        Ok(Self { format, cases })
    }

    pub fn open(path: &Path, format: Option<Format>) -> Result<Self, ReadError> {
        Self::read(File::open(path)?, format)
    }

    /// The case numbered `wanted`, whatever is wrong with those before it.
    pub fn pick(&mut self, wanted: usize) -> Result<Case, ReadError> {
        let mut last = 0;
        for case in self {
            last += 1;
            if last == wanted {
                return case;
            }
        }
        Err(Cause::NoSuchCase { wanted, last }.into())
    }

    pub fn format(&self) -> Format {
        self.format
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<Case, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.cases.next()
    }
}
