//! Why input cannot be read, and where.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Origin, Renderer, Snippet};

use super::cause::Cause;
use crate::text::{Translate, t};

/// In bytes. A whole pack may be one line, with an error in every level.
const LONGEST_QUOTE: usize = 64 * 1024;

/// A spot in a text, with its line for quoting.
#[derive(Clone, Debug)]
pub struct TextPlace {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    text: String,
}

impl TextPlace {
    /// The spot `offset` bytes into `text`, which is the line numbered `line`.
    pub fn new(line: usize, text: &[u8], offset: usize) -> Self {
        let column = String::from_utf8_lossy(&text[..offset.min(text.len())]).chars().count() + 1;
        Self { line, column, text: printable(&String::from_utf8_lossy(&text[..text.len().min(LONGEST_QUOTE)])) }
    }

    /// The spot `offset` bytes into a text of many lines.
    pub fn in_text(text: &[u8], offset: usize) -> Self {
        let (before, after) = text.split_at(offset.min(text.len()));
        let start = memchr::memrchr(b'\n', before).map_or(0, |newline| newline + 1);
        let end = before.len() + memchr::memchr2(b'\n', b'\r', after).unwrap_or(after.len());
        Self::new(memchr::memchr_iter(b'\n', before).count() + 1, &text[start..end], before.len() - start)
    }
}

/// `text` with a harmless character in place of each that could command a terminal or reorder its lines.
pub fn printable(text: &str) -> String {
    let tame = |character: char| match character {
        '\t' | '\n' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(tame).collect()
}

/// Why a level cannot be read.
#[derive(Debug)]
pub struct ReadError {
    pub cause: Box<Cause>,
    pub place: Option<TextPlace>,
    /// The case at fault, in a contest file or a pack.
    pub case: Option<usize>,
}

impl ReadError {
    pub fn at(place: TextPlace, cause: Cause) -> Self {
        Self { place: Some(place), ..cause.into() }
    }

    pub fn in_case(self, case: usize) -> Self {
        Self { case: Some(case), ..self }
    }

    fn title(&self) -> String {
        printable(&match self.case {
            Some(case) => t!("read-in-case", case, why = *self.cause),
            None => self.cause.translated(),
        })
    }

    /// The error as a compiler would show it, in colour, with the line quoted and the mend if there is one.
    pub fn report(&self, path: &str) -> String {
        let path = printable(path);
        let group = Group::with_title(annotate_snippets::Level::ERROR.primary_title(self.title()));
        let group = match &self.place {
            None => group.element(Origin::path(&path)),
            Some(TextPlace { line, column, text }) => {
                let mut offsets = text.char_indices().map(|(offset, _)| offset).skip(column - 1);
                let [start, end] = [offsets.next(), offsets.next()].map(|offset| offset.unwrap_or(text.len()));
                let quote = Snippet::source(text).line_start(*line).path(&path);
                group.element(quote.annotation(AnnotationKind::Primary.span(start..end)))
            }
        };
        let mend = self.cause.mend().map(|mend| annotate_snippets::Level::HELP.message(mend));
        Renderer::styled().term_width(100).render(&[group.elements(mend)])
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { cause: Box::new(cause), place: None, case: None }
    }
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Cause::Io(error).into()
    }
}

impl Translate for ReadError {
    fn translated(&self) -> String {
        let mut why = self.title();
        if let Some(mend) = self.cause.mend() {
            why = t!("read-with-mend", why, mend);
        }
        match &self.place {
            Some(place) => t!("read-at", line = place.line, column = place.column, why),
            None => why,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.translated())
    }
}

impl std::error::Error for ReadError {}
