//! Why a file cannot be read or written, in words.

use std::io::{self, ErrorKind};

use super::puzzle::noun;
use super::translate::{Translate, t};
use crate::format::{Cause, ReadError, Unfit, printable};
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
            _ => self.to_string(),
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
            Self::Encoding(why) => t!("picture-encoding", why),
        }
    }
}
