//! Why a file cannot be read or written, in words.

use std::io::{self, ErrorKind};

use super::puzzle::noun;
use super::translate::{Translate, listed, t};
use crate::format::{Cause, ReadError, Unfit, all_glyphs, printable};
use crate::level::{MAX_SIDE, Speeds};
use crate::picture::{MOST_ROUNDS, PictureError};

impl Translate for io::Error {
    fn translated(&self) -> String {
        match self.kind() {
            ErrorKind::NotFound => t!("io-not-found").into(),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => t!("io-permission-denied").into(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!("io-storage-full").into(),
            ErrorKind::IsADirectory | ErrorKind::InvalidInput => t!("io-not-a-file").into(),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => t!("io-file-in-the-way").into(),
            ErrorKind::InvalidFilename => t!("io-invalid-name").into(),
            // The system's own words are all that there is.
            _ => self.to_string(),
        }
    }
}

impl Translate for ReadError {
    fn translated(&self) -> String {
        let mut why = printable(&self.cause.translated());
        if let Some(case) = self.case {
            why = t!("read-in-case", case, why);
        }
        if let Some(place) = &self.place {
            why = t!("read-at", line = place.line, column = place.column, why);
        }
        why
    }
}

/// Each with its mend, if it has one.
impl Translate for Cause {
    fn translated(&self) -> String {
        match self {
            Self::Io(error) => error.translated(),
            Self::Flaw(flaw) => flaw.translated(),
            Self::NoLevelFiles => t!("read-no-level-files").into(),
            Self::Empty => t!("read-empty").into(),
            Self::Binary => t!("read-binary").into(),
            Self::Encoding => t!("read-encoding").into(),
            Self::TextTooLong(limit) => t!("read-text-too-long", limit),
            Self::LineTooLong(limit) => t!("read-line-too-long", limit),
            Self::Size => t!("read-size", limit = MAX_SIDE),
            Self::Space | Self::UnknownGlyph(' ') => t!("read-space").into(),
            Self::UnknownGlyph(glyph) => t!("read-unknown-glyph", found = format!("{glyph:?}"), glyphs = all_glyphs()),
            Self::NotOneCell(found) => t!("read-not-one-cell", found),
            Self::RowLength { found, expected } => t!("read-row-length", found, expected),
            Self::Gap => t!("read-gap").into(),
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
            Self::NotInFolder(name) => t!("read-not-in-folder", name),
            Self::DamagedLink => t!("read-damaged-link").into(),
            Self::LinkTooLarge => t!("read-link-too-large").into(),
            Self::NewerVersion(version) => t!("read-newer-version", version),
            Self::VersionZero => t!("read-version-zero").into(),
            Self::Speed(found) => t!("read-speed", found = found.to_string(), limit = Speeds::MAX),
            Self::UnknownWord { field, found, expected } => {
                t!("read-unknown-word", field, found, expected = listed(expected))
            }
            Self::PackSize { found, most } => t!("read-pack-size", found, limit = most),
            Self::ExpectedList => t!("read-expected-list").into(),
            Self::Ron(why) => t!("read-ron", why),
            Self::Lookalike(found) => t!("read-lookalike", found = format!("{found:?}")),
            Self::UnknownField { found, expected } => t!("read-unknown-field", found, expected = listed(*expected)),
        }
    }
}

impl Translate for Unfit {
    fn translated(&self) -> String {
        match *self {
            Self::Tile(tile) => t!("unfit-tile", tile = noun(tile)),
            Self::Speeds => t!("unfit-speeds").into(),
        }
    }
}

impl Translate for PictureError {
    fn translated(&self) -> String {
        match self {
            Self::TooLong(rounds) => t!("picture-too-long", rounds, limit = MOST_ROUNDS),
            Self::TooLarge { boards, size } => t!("picture-too-large", boards, size),
            Self::Encoding(why) => t!("picture-encoding", why),
        }
    }
}
