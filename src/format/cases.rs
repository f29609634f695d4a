//! The one reader of levels.

use std::io::Read;

use super::case::{Case, Format};
use super::contest::Contest;
use super::decode::Text;
use super::error::{Cause, ReadError};
use super::lines::Lines;
use super::{bare, detect, ron_level};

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
