//! What can be wrong with a file, and how to mend it.

use crate::level::{Flaw, Level, MAX_SIDE, Person, Size, Speeds, Tile};
use crate::text::{Translate, listed, t};

/// Each thing that can be wrong with a file.
#[derive(Debug)]
pub enum Cause {
    Io(std::io::Error),
    Empty,
    NoLevelFiles,
    Archive,
    Binary,
    Encoding,
    TextTooLong(usize),
    LineTooLong(usize),
    Size,
    UnknownGlyph(char),
    NotOneCell(String),
    Space,
    RowLength {
        found: usize,
        expected: usize,
    },
    Gap,
    /// At the edge of a sheet that never writes floor.
    EmptyRow,
    /// The same, counted from 1.
    EmptyColumn(usize),
    Second(Person),
    Flaw(Flaw),
    ExpectedHeader,
    MissingRows {
        promised: usize,
        found: usize,
        /// What is there, if it ends the file and is a whole contest maze in all but its height.
        remainder: Option<Box<Level>>,
    },
    ExtraRow(usize),
    MissingCases {
        promised: usize,
        found: usize,
    },
    Surplus(usize),
    NoSuchCase {
        wanted: usize,
        last: usize,
    },
    NotAnAnswer,
    Ambiguous,
    OutsideBlock,
    NotOneFilePack,
    NotInFolder(String),
    DamagedLink,
    SeveralLinks,
    LinkTooLarge,
    NewerVersion(u64),
    VersionZero,
    Speed(i64),
    UnknownMustUse {
        found: String,
        glyphs: Vec<String>,
    },
    CellOffMap {
        found: String,
        size: Size,
    },
    UnknownWaiver {
        found: String,
        expected: Vec<String>,
    },
    PackSize {
        found: usize,
        most: usize,
    },
    ExpectedList,
    /// In the words of the RON parser.
    Ron(String),
    Lookalike(char),
    UnknownField {
        found: String,
        expected: &'static [&'static str],
    },
}

impl Translate for Cause {
    fn translated(&self) -> String {
        match self {
            Self::Io(error) => error.translated(),
            Self::Flaw(flaw) => flaw.translated(),
            Self::NoLevelFiles => t!("read-no-level-files").into(),
            Self::Empty => t!("read-empty").into(),
            Self::Archive => t!("read-archive").into(),
            Self::Binary => t!("read-binary").into(),
            Self::Encoding => t!("read-encoding").into(),
            Self::TextTooLong(limit) => t!("read-text-too-long", limit),
            Self::LineTooLong(limit) => t!("read-line-too-long", limit),
            Self::Size => t!("read-size", limit = MAX_SIDE),
            Self::Space => t!("read-space").into(),
            Self::UnknownGlyph(glyph) => t!("read-unknown-glyph", found = format!("{glyph:?}")),
            Self::NotOneCell(found) => t!("read-not-one-cell", found = format!("{found:?}")),
            Self::RowLength { found, expected } => t!("read-row-length", found, expected),
            Self::Gap => t!("read-gap").into(),
            Self::EmptyRow => t!("read-empty-row").into(),
            Self::EmptyColumn(column) => t!("read-empty-column", column),
            Self::Second(who) => t!("read-second", who),
            Self::ExpectedHeader => t!("read-expected-header").into(),
            Self::MissingRows { promised, found, .. } => t!("read-missing-rows", promised, found),
            Self::ExtraRow(promised) => t!("read-extra-row", promised),
            Self::MissingCases { promised, found } => t!("read-missing-cases", promised, found),
            Self::Surplus(last) => t!("read-surplus", last),
            Self::NoSuchCase { wanted, last } => t!("read-no-such-case", wanted, last),
            Self::NotAnAnswer => t!("read-not-an-answer").into(),
            Self::Ambiguous => t!("read-ambiguous").into(),
            Self::OutsideBlock => t!("read-outside-block").into(),
            Self::NotOneFilePack => t!("read-not-one-file-pack").into(),
            Self::NotInFolder(name) => t!("read-not-in-folder", name = format!("{name:?}")),
            Self::DamagedLink => t!("read-damaged-link").into(),
            Self::SeveralLinks => t!("read-several-links").into(),
            Self::LinkTooLarge => t!("read-link-too-large").into(),
            Self::NewerVersion(version) => t!("read-newer-version", version = version.to_string()),
            Self::VersionZero => t!("read-version-zero").into(),
            Self::Speed(found) => t!("read-speed", found = found.to_string(), limit = Speeds::MAX),
            Self::UnknownMustUse { found, glyphs } => {
                t!("read-unknown-must-use", found = format!("{found:?}"), glyphs = quoted(glyphs))
            }
            Self::CellOffMap { found, size } => {
                t!("read-cell-off-map", found = format!("{found:?}"), rows = size.rows, columns = size.cols)
            }
            Self::UnknownWaiver { found, expected } => {
                t!("read-unknown-waiver", found = format!("{found:?}"), expected = quoted(expected))
            }
            Self::PackSize { found, most } => t!("read-pack-size", found, limit = most),
            Self::ExpectedList => t!("read-expected-list").into(),
            Self::Ron(why) => t!("read-ron", why),
            Self::Lookalike(found @ '‘'..='‟') => t!("read-curly-quote", found = found.to_string()),
            Self::Lookalike(found) if found.is_whitespace() || found.escape_debug().len() > 1 => {
                t!("read-special-space", found = format!("U+{:04X}", u32::from(*found)))
            }
            Self::Lookalike(found) => t!("read-lookalike", found = format!("{found:?}")),
            Self::UnknownField { found, .. } => t!("read-unknown-field", found),
        }
    }
}

fn quoted(words: &[String]) -> String {
    listed(words.iter().map(|word| format!("{word:?}")))
}

impl Cause {
    /// What to do about it, where the cause does not say that already.
    pub(super) fn mend(&self) -> Option<String> {
        Some(match self {
            Self::Archive => t!("mend-archive").into(),
            Self::Binary => t!("mend-binary").into(),
            Self::Encoding => t!("mend-encoding").into(),
            Self::Space | Self::UnknownGlyph(' ') => t!("mend-space").into(),
            Self::UnknownGlyph(_) => {
                t!("mend-unknown-glyph", glyphs = Tile::ALL.map(|tile| tile.glyph().to_string()).join(" "))
            }
            Self::NotOneCell(_) => t!("mend-not-one-cell").into(),
            Self::RowLength { .. } => t!("mend-row-length").into(),
            Self::Gap => t!("mend-gap").into(),
            Self::EmptyRow | Self::EmptyColumn(_) => t!("mend-empty-edge").into(),
            Self::Second(_) | Self::Flaw(Flaw::Missing(_)) => t!("mend-people").into(),
            Self::MissingRows { .. } | Self::ExtraRow(_) => t!("mend-rows").into(),
            Self::MissingCases { .. } | Self::Surplus(_) => t!("mend-cases").into(),
            Self::Ambiguous => t!("mend-ambiguous").into(),
            Self::OutsideBlock => t!("mend-outside-block").into(),
            Self::DamagedLink => t!("mend-damaged-link").into(),
            Self::SeveralLinks => t!("mend-several-links").into(),
            Self::LinkTooLarge => t!("mend-link-too-large").into(),
            Self::NewerVersion(_) => t!("mend-newer-version").into(),
            Self::NotOneFilePack => t!("mend-not-one-file-pack").into(),
            Self::NotInFolder(_) => t!("mend-not-in-folder").into(),
            Self::ExpectedList => t!("mend-expected-list").into(),
            Self::Lookalike(_) => t!("mend-lookalike").into(),
            Self::UnknownField { expected, .. } => t!("mend-unknown-field", expected = listed(*expected)),
            _ => return None,
        })
    }
}
