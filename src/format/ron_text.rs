//! What level files and packs share: their size, their version, and errors that point into their text.

use std::ops::Range;
use std::sync::Arc;

use ron::error::{Position, SpannedError};
use serde::Deserialize;

use super::cause::Cause;
use super::decode::{Text, utf8};
use super::error::{ReadError, TextPlace};
use super::ron_tokens::{is_comment, tokens};
use crate::level::MAX_SIDE;

/// The version of the format that is written. Every earlier one is read too.
pub const VERSION: u64 = 3;
/// The largest map, with a mebibyte to spare for everything else.
const FILE_LIMIT: usize = MAX_SIDE * MAX_SIDE + (1 << 20);
/// No pack nests deeper than 5.
const NESTING_LIMIT: usize = 16;
/// All that RON takes beyond those of ASCII.
const RON_SPACES: &str = "\u{85}\u{200e}\u{200f}\u{2028}\u{2029}";

/// A RON file, or the part of one that is a level of a pack.
#[derive(Clone, Debug)]
pub struct RonText {
    file: Arc<String>,
    range: Range<usize>,
}

pub fn first_version() -> u64 {
    1
}

/// What follows each `map:` in a text that may or may not be RON.
pub fn map_fields(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let value_after = |at: usize| text[at + "map".len()..].trim_ascii_start().strip_prefix(b":");
    memchr::memmem::find_iter(text, b"map").filter_map(value_after).map(<[u8]>::trim_ascii_start)
}

impl RonText {
    pub fn read(text: Text) -> Result<Self, ReadError> {
        let bytes = text.into_bytes(FILE_LIMIT)?;
        let text = utf8(&bytes).map_err(|(offset, cause)| ReadError::at(TextPlace::in_text(&bytes, offset), cause))?;
        Ok(Self { range: 0..text.len(), file: Arc::new(text.into()) })
    }

    pub fn as_str(&self) -> &str {
        &self.file[self.range.clone()]
    }

    /// The text of `slice`, which must be borrowed from this one.
    pub fn part(&self, slice: &str) -> Self {
        let start = self.range.start + self.offset_of(slice);
        Self { file: self.file.clone(), range: start..start + slice.len() }
    }

    /// Where `slice` begins, which must be borrowed from this text.
    pub fn offset_of(&self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.as_str().as_ptr().addr()
    }

    /// The place in the whole file of the spot `offset` bytes into this text.
    pub fn place(&self, offset: usize) -> TextPlace {
        TextPlace::in_text(self.file.as_bytes(), self.range.start + offset)
    }

    /// An error at the first mention of `word`.
    pub fn error_at(&self, word: &str, cause: Cause) -> ReadError {
        ReadError::at(self.place(self.as_str().find(word).unwrap_or(0)), cause)
    }

    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T, SpannedError> {
        ron::Options::default().with_recursion_limit(NESTING_LIMIT).from_str(self.as_str())
    }

    pub fn check_version(&self, version: u64) -> Result<(), ReadError> {
        match version {
            0 => Err(self.error_at("version", Cause::VersionZero)),
            1..=VERSION => Ok(()),
            _ => Err(self.error_at("version", Cause::NewerVersion(version))),
        }
    }

    /// Why the text could not be parsed. A newer file is reported as such, whatever else it holds.
    pub fn explain(&self, error: SpannedError) -> ReadError {
        #[derive(Deserialize)]
        struct Level {
            version: u64,
        }
        #[derive(Deserialize)]
        struct Pack {
            version: u64,
        }
        let version =
            self.parse().map(|Level { version }| version).or_else(|_| self.parse().map(|Pack { version }| version));
        if let Ok(Err(wrong_version)) = version.map(|version| self.check_version(version)) {
            return wrong_version;
        }
        if let Some((offset, found)) = self.lookalike_up_to(self.offset_at(error.span.end)) {
            return ReadError::at(self.place(offset), Cause::Lookalike(found));
        }
        let cause = match error.code {
            ron::Error::NoSuchStructField { expected, found, .. } => Cause::UnknownField { found, expected },
            ron::Error::ExpectedArray => Cause::ExpectedList,
            other => {
                let mut message: String = other.to_string().chars().take(200).collect();
                message.get_mut(..1).map(str::make_ascii_lowercase);
                Cause::Ron(message)
            }
        };
        ReadError::at(self.place(self.offset_at(error.span.start)), cause)
    }

    /// RON counts columns in characters.
    fn offset_at(&self, Position { line, col }: Position) -> usize {
        let line = self.as_str().split('\n').nth(line.saturating_sub(1)).unwrap_or(self.as_str());
        self.offset_of(line) + line.char_indices().nth(col.saturating_sub(1)).map_or(line.len(), |(offset, _)| offset)
    }

    /// What a web page, a word processor or an input method put in place of RON's own marks, if that is what stopped
    /// the parser at the offset `end`.
    fn lookalike_up_to(&self, end: usize) -> Option<(usize, char)> {
        let mut unclosed = None;
        for token in tokens(self.as_str()).filter(|token| !is_comment(token)) {
            let (offset, first) = (self.offset_of(token), token.chars().next()?);
            if offset > end {
                break;
            } else if first == '"' {
                // A string that was closed with a curly quote runs on, and the parser stops only after it.
                let curly = token.char_indices().find(|&(_, found)| "“”„".contains(found));
                unclosed = curly.filter(|&(_, found)| found == '”').map(|(at, found)| (offset + at, found));
            } else if !(first.is_ascii() || first.is_alphanumeric() || RON_SPACES.contains(first)) {
                return unclosed.or(Some((offset, first)));
            } else if ",:".contains(first) && offset < end {
                unclosed = None;
            }
        }
        unclosed
    }
}
