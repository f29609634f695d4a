//! The one reader of levels.

use std::io::{Cursor, Read};
use std::iter::once;

use super::case::{Case, Format};
use super::cause::Cause;
use super::contest::{self, Contest};
use super::decode::{TEXT_LIMIT, Text};
use super::error::ReadError;
use super::lines::TextLines;
use super::link_line::{self, LineFault};
use super::ron_pack::{self, PackText};
use super::ron_text::RonText;
use super::{bare, detect, link, ron_level};
use crate::rules::{Line, Puzzle};

/// The cases of a file, read as they are asked for. A faulty case does not hide those after it.
pub struct Cases<'a> {
    format: Format,
    pack: Option<PackText>,
    /// The RON in the link that they came as, and all the text round it.
    link: Option<(RonText, Vec<u8>)>,
    cases: Box<dyn Iterator<Item = Result<Case, ReadError>> + Send + 'a>,
}

impl<'a> Cases<'a> {
    /// Reads `input` as `format`, or as whichever format its content shows.
    pub fn read(input: impl Read + Send + 'a, format: Option<Format>) -> Result<Self, ReadError> {
        let text = Text::open(Box::new(input))?;
        // A contest file is settled by its head, so that it is never held in memory.
        if !matches!(format, None | Some(Format::Ron)) || !link::is_in(&text.head) || contest::is_in(text.first_lines())
        {
            return Self::from_text(text, format);
        }
        let bytes = text.into_bytes(TEXT_LIMIT)?;
        let itself = Self::from_text(Text::open(Box::new(Cursor::new(bytes.clone())))?, format);
        if itself.as_ref().is_ok_and(|cases| matches!(cases.format, Format::Ron | Format::Pack))
            || detect::is_meant_as_a_level(&bytes)
        {
            return itself;
        }
        link::read(&bytes)?
            .map_or(itself, |ron| Self::from_ron(&ron).map(|cases| Self { link: Some((ron, bytes)), ..cases }))
    }

    fn from_text(text: Text<'a>, format: Option<Format>) -> Result<Self, ReadError> {
        let text = detect::without_wrapping(text)?;
        match format.map_or_else(|| detect::detect(&text), Ok)? {
            Format::Contest => Ok(Self::new(Format::Contest, Contest::open(TextLines::new(text.into_input()))?)),
            Format::Ron | Format::Pack => Self::from_ron(&RonText::read(text)?),
            Format::Map => {
                let layout = bare::layout(&text.head);
                let (case, doubt) = bare::read(TextLines::new(text.into_input()), layout)?;
                doubt.map_or_else(|| Ok(Self::new(Format::Map, once(Ok(case)))), Err)
            }
        }
    }

    fn new(format: Format, cases: impl Iterator<Item = Result<Case, ReadError>> + Send + 'a) -> Self {
        Self { format, pack: None, link: None, cases: Box::new(cases) }
    }

    fn from_ron(text: &RonText) -> Result<Self, ReadError> {
        let parsed = text.parse();
        if !parsed.as_ref().is_err_and(ron_pack::is_pack) {
            return Ok(Self::new(Format::Ron, once(Ok(ron_level::read(text, parsed, None)?))));
        }
        let pack = PackText::read(text)?;
        let read = |(number, level): (usize, RonText)| {
            ron_level::read(&level, level.parse(), Some(number)).map_err(|error| error.in_case(number))
        };
        let cases = (1..).zip(pack.levels.clone()).map(read);
        Ok(Self { pack: Some(pack), ..Self::new(Format::Pack, cases) })
    }

    /// The pack that these are the levels of, if the file is one.
    pub fn pack(&self) -> Option<&PackText> {
        self.pack.as_ref()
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

    pub fn is_link(&self) -> bool {
        self.link.is_some()
    }

    /// The line on whose replay their link opens, if it has one.
    pub fn linked_line(&self) -> Option<Result<Line, LineFault>> {
        let (ron, text) = self.link.as_ref()?;
        let line = link_line::read(text)?;
        if self.pack.is_some() {
            return Some(Err(LineFault::AfterPack));
        }
        let puzzle = Puzzle::new(Self::from_ron(ron).ok()?.pick(1).and_then(Case::into_level).ok()?);
        Some(line.and_then(|line| puzzle.check_steps(&line).map(|()| line).map_err(LineFault::Illegal)))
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
