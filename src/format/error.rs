//! Why input cannot be read, and where.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Origin, Renderer, Snippet};

use crate::level::{Flaw, Level, MAX_SIDE, Person, Speeds, Tile};

/// In bytes. A whole pack may be one line, with an error in every level.
const LONGEST_QUOTE: usize = 64 * 1024;

/// Each thing that can be wrong with a file.
#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("{0}")]
    Io(std::io::Error),
    #[error("there is no level here: the input is empty")]
    Empty,
    #[error("this folder has no .ron or .in files")]
    NoLevelFiles,
    #[error("this is binary data, or text that is not UTF-8")]
    Binary,
    #[error("this is not UTF-8 text")]
    Encoding,
    #[error("this text is longer than {0} bytes, more than any level needs")]
    TextTooLong(usize),
    #[error("this line is longer than {0} bytes, more than any level needs")]
    LineTooLong(usize),
    #[error("a map has from 1 to {MAX_SIDE} rows and columns")]
    Size,
    #[error("{0:?} is not a glyph")]
    UnknownGlyph(char),
    #[error("{0:?} is not one cell")]
    NotOneCell(String),
    #[error("a space here could be a cell, or only a gap")]
    Space,
    #[error("this row has {found} cells, but the map is {expected} wide")]
    RowLength { found: usize, expected: usize },
    #[error("an empty line stands between the rows of the map")]
    Gap,
    #[error("this is a second {0}")]
    Second(Person),
    #[error(transparent)]
    Flaw(Flaw),
    #[error("expected the size of a case, as `rows columns`")]
    ExpectedHeader,
    #[error("the header promises {promised} rows, but the case has {found}")]
    MissingRows {
        promised: usize,
        found: usize,
        /// What is there, if it ends the file and is a whole contest maze in all but its height.
        remainder: Option<Box<Level>>,
    },
    #[error("the header promises {0} rows, but here is one more")]
    ExtraRow(usize),
    #[error("the file promises {promised} cases, but holds {found}")]
    MissingCases { promised: usize, found: usize },
    #[error("the file goes on after its last case, number {0}")]
    Surplus(usize),
    #[error("there is no case {wanted}: the last is {last}")]
    NoSuchCase { wanted: usize, last: usize },
    #[error("expected an answer: a number of rounds, or -1")]
    NotAnAnswer,
    #[error("this reads both as a contest file and as a bare map")]
    Ambiguous,
    #[error("only the first fenced or quoted block is read, and this map lies outside it")]
    OutsideBlock,
    #[error("a pack in one file has `levels`, and no `order`")]
    NotOneFilePack,
    #[error("`order` names {0:?}, which is not a level file in this folder")]
    NotInFolder(String),
    #[error("the link is damaged or cut short")]
    DamagedLink,
    #[error("this is more than a link may hold, which is one level of the largest size")]
    LinkTooLarge,
    #[error("this file is of version {0}, which is newer than this program")]
    NewerVersion(u64),
    #[error("versions count from 1")]
    VersionZero,
    #[error("a speed is from 0 to {most}, not {0}", most = Speeds::MAX)]
    Speed(i64),
    #[error("`{field}` takes any of {expected:?}, not {found:?}")]
    UnknownWord { field: &'static str, found: String, expected: Vec<String> },
    #[error("a pack in one file has 1 to {most} levels, not {found}")]
    PackSize { found: usize, most: usize },
    #[error("expected a list in square brackets")]
    ExpectedList,
    /// In the words of the RON parser.
    #[error("{0}")]
    Ron(String),
    #[error("{0:?} only looks like a space or a quotation mark")]
    Lookalike(char),
    #[error("there is no field `{found}`")]
    UnknownField { found: String, expected: &'static [&'static str] },
}

impl Cause {
    fn mend(&self) -> Option<String> {
        let mend = match self {
            Self::Binary => "if it is text, save it as UTF-8",
            Self::Encoding => "save it as UTF-8",
            Self::Space | Self::UnknownGlyph(' ') => "write floor as `.`, not as a space; a bare map has no title",
            Self::UnknownGlyph(_) => {
                return Some(format!("the glyphs are {}, or X M G; a bare map has no title", all_glyphs()));
            }
            Self::NotOneCell(_) => "a cell is one glyph; a bare map has no title",
            Self::RowLength { .. } => "give every row the same number of cells, with `.` for floor",
            Self::Gap => "remove the line, or fill it with floor",
            Self::Second(_) | Self::Flaw(Flaw::Missing(_)) => "a level has one A (or M) and one B (or G)",
            Self::MissingRows { .. } | Self::ExtraRow(_) => "correct the header, or the rows under it",
            Self::MissingCases { .. } | Self::Surplus(_) => "a contest file begins with its number of cases",
            Self::Ambiguous => "say which with `--format contest` or `--format map`",
            Self::OutsideBlock => "keep one map, and nothing round it",
            Self::DamagedLink => "copy the whole of it, or ask for it again",
            Self::LinkTooLarge => "send it as a file",
            Self::NewerVersion(_) => "update Nightmaze",
            Self::NotOneFilePack => "`order` belongs in a file named pack.ron, in the folder of its levels",
            Self::NotInFolder(_) => "correct the name, or take it out",
            Self::ExpectedList => r#"a map is a list of rows, as in `map: ["A.#", "..B"]`"#,
            Self::Lookalike(_) => "type a plain one in its place",
            Self::UnknownField { expected, .. } => return Some(format!("the fields are {}", expected.join(", "))),
            _ => return None,
        };
        Some(mend.to_owned())
    }
}

/// Every tile's glyph, set apart by spaces.
pub fn all_glyphs() -> String {
    Tile::ALL.map(|tile| tile.glyph().to_string()).join(" ")
}

/// A spot in a text, with its line for quoting.
#[derive(Clone, Debug)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    text: String,
}

impl Place {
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
    pub place: Option<Place>,
    /// The case at fault, in a contest file or a pack.
    pub case: Option<usize>,
}

impl ReadError {
    pub fn at(place: Place, cause: Cause) -> Self {
        Self { place: Some(place), ..cause.into() }
    }

    pub fn in_case(self, case: usize) -> Self {
        Self { case: Some(case), ..self }
    }

    fn title(&self) -> String {
        printable(&self.case.map_or_else(|| self.cause.to_string(), |case| format!("case {case}: {}", self.cause)))
    }

    /// The error as a compiler would show it, in colour, with the line quoted and the mend if there is one.
    pub fn report(&self, path: &str) -> String {
        let path = printable(path);
        let group = Group::with_title(annotate_snippets::Level::ERROR.primary_title(self.title()));
        let group = match &self.place {
            None => group.element(Origin::path(&path)),
            Some(Place { line, column, text }) => {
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

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = &self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.title())?;
        self.cause.mend().map_or(Ok(()), |mend| write!(f, " ({mend})"))
    }
}

impl std::error::Error for ReadError {}
