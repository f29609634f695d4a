//! The one reader of levels.

use std::io::{Cursor, Read};

use super::case::{Case, Format};
use super::contest::Contest;
use super::decode::Text;
use super::error::{Cause, ReadError};
use super::lines::Lines;
use super::ron_pack::{self, PackText};
use super::ron_text::RonText;
use super::{bare, detect, link, ron_level};

/// The cases of a file, read as they are asked for. A faulty case does not hide those after it.
pub struct Cases<'a> {
    format: Format,
    pack: Option<PackText>,
    is_link: bool,
    cases: Box<dyn Iterator<Item = Result<Case, ReadError>> + Send + 'a>,
}

impl<'a> Cases<'a> {
    /// Reads `input` as `format`, or as whichever format its content shows.
    pub fn read(input: impl Read + Send + 'a, format: Option<Format>) -> Result<Self, ReadError> {
        let text = detect::unwrap(Text::open(Box::new(input))?)?;
        if matches!(format, None | Some(Format::Ron)) && link::is_link(&text.head) {
            let ron = RonText::read(Text::open(Box::new(Cursor::new(link::read(text.into_input())?)))?)?;
            return Ok(Self { is_link: true, ..Self::from_ron(&ron)? });
        }
        let format = format.map_or_else(|| detect::detect(&text), Ok)?;
        let cases: Box<dyn Iterator<Item = _> + Send> = match format {
            Format::Contest => Box::new(Contest::open(Lines::new(text.into_input()))?),
            Format::Ron | Format::Pack => return Self::from_ron(&RonText::read(text)?),
            Format::Map => {
                let layout = bare::layout(&text.head);
                Box::new([Ok(bare::read(Lines::new(text.into_input()), layout)?)].into_iter())
            }
        };
        Ok(Self { format, pack: None, is_link: false, cases })
    }

    fn from_ron(text: &RonText) -> Result<Self, ReadError> {
        let parsed = text.parse();
        if !parsed.as_ref().is_err_and(ron_pack::is_pack) {
            let case = ron_level::read(text, parsed, None)?;
            return Ok(Self {
                format: Format::Ron,
                pack: None,
                is_link: false,
                cases: Box::new([Ok(case)].into_iter()),
            });
        }
        let pack = PackText::read(text)?;
        let read = |(number, level): (usize, RonText)| {
            ron_level::read(&level, level.parse(), Some(number)).map_err(|error| error.in_case(number))
        };
        Ok(Self {
            format: Format::Pack,
            cases: Box::new((1..).zip(pack.levels.clone()).map(read)),
            pack: Some(pack),
            is_link: false,
        })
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
        self.is_link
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
