//! Files that carry a version, and are never overwritten unless they were understood.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[cfg(target_family = "wasm")]
use super::browser::fs::lock;
#[cfg(not(target_family = "wasm"))]
use super::desktop::fs::lock;
use super::files::{self, cannot_write, save};
use crate::text::{Translate, t};

/// A kind of stored file. It has a field `version`, of type [`Version`].
pub trait Versioned: Serialize + DeserializeOwned + 'static {
    /// The newest version that this program reads, and the one that it writes.
    const VERSION: u32;
    /// Of its file, or of its folder if there can be many.
    const NAME: &str;
    const IS_CONFIGURATION: bool = false;
}

/// Is written as `N`, whichever version was read, so that a file always says which format it is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Version<const N: u32>;

impl<const N: u32> Serialize for Version<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(N)
    }
}

impl<'de, const N: u32> Deserialize<'de> for Version<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u32::deserialize(deserializer).map(|_| Self)
    }
}

#[derive(Debug)]
pub enum Unreadable {
    Newer,
    Damaged(String),
    Refused(io::Error),
}

impl Translate for Unreadable {
    fn translated(&self) -> String {
        match self {
            Self::Newer => t!("stored-newer").into(),
            Self::Damaged(why) => t!("stored-damaged", why),
            Self::Refused(error) => error.translated(),
        }
    }
}

/// The contents of the file at `path`, if there is one.
pub fn read<T: Versioned>(path: &Path) -> Result<Option<T>, Unreadable> {
    let bytes = match files::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
        outcome => outcome.map_err(Unreadable::Refused)?,
    };
    // Someone may have edited it, and saved it in their editor's own way.
    let text = crate::format::read_text(Box::new(bytes.as_slice()))
        .map_err(|error| Unreadable::Damaged(error.translated()))?;
    from_text(&text).map(Some)
}

fn damaged(error: ron::error::SpannedError) -> Unreadable {
    Unreadable::Damaged(error.to_string())
}

pub fn from_text<T: Versioned>(text: &str) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    if ron::from_str::<Header>(text).map_err(damaged)?.version > T::VERSION.into() {
        return Err(Unreadable::Newer);
    }
    ron::from_str(text).map_err(damaged)
}

pub fn to_text(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
    ron::ser::to_string_pretty(value, style).expect("stored types hold only what RON can write") + "\n"
}

/// Reads the file, or the one that stands in for it, and gives the path that may be written.
///
/// A damaged file is moved aside. A newer one stays where it is for the release that wrote it.
fn open<T: Versioned + Default>(path: &Path, report: &mut impl FnMut(String)) -> io::Result<(T, PathBuf)> {
    let stand_in = path.with_extension(format!("v{}.ron", T::VERSION));
    match read(path) {
        Ok(value) => Ok((value.unwrap_or_default(), path.into())),
        Err(Unreadable::Refused(error)) => Err(error),
        Err(Unreadable::Newer) if path.ends_with(T::NAME) => {
            report(t!("stored-newer-left", file = files::shown(path), other = files::shown(&stand_in)));
            open(&stand_in, report)
        }
        Err(newer @ Unreadable::Newer) => Err(io::Error::other(newer.translated())),
        Err(Unreadable::Damaged(cause)) => {
            let names = (1..).map(|number| path.with_extension(format!("damaged-{number}.ron")));
            let aside = names.into_iter().find(|name| !files::exists(name)).unwrap_or_default();
            files::rename(path, &aside).map_err(|_| io::Error::other(t!("stored-damaged", why = cause)))?;
            report(t!("stored-damaged-kept", file = T::NAME, why = cause, other = files::shown(&aside)));
            Ok((T::default(), path.into()))
        }
    }
}

pub fn load<T: Versioned + Default>(path: &Path, mut report: impl FnMut(String)) -> T {
    let _lock = lock(path).inspect_err(|error| report(cannot_write(path, error)));
    let opened = open(path, &mut report);
    opened.inspect_err(|error| report(t!("cannot-read", file = files::shown(path), why = error))).unwrap_or_default().0
}

pub fn update<T: Versioned + Default>(
    path: &Path,
    change: impl FnOnce(&mut T),
    mut report: impl FnMut(String),
) -> io::Result<()> {
    let _lock = lock(path)?;
    let (mut value, path) = open(path, &mut report)?;
    change(&mut value);
    save(&path, to_text(&value).as_bytes())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// A kind of file that has gained a field since its first version.
    #[derive(Default, Serialize, Deserialize)]
    #[serde(default)]
    struct Grown {
        version: Version<2>,
        old: u8,
        new: u8,
    }

    impl Versioned for Grown {
        const VERSION: u32 = 2;
        const NAME: &str = "grown.ron";
    }

    #[test]
    fn a_file_is_stamped_with_the_version_that_it_is_written_in() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(Grown::NAME);
        fs::write(&path, "(version: 1, old: 5)").unwrap();
        update(&path, |grown: &mut Grown| grown.new = 7, drop).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), "(\n    version: 2,\n    old: 5,\n    new: 7,\n)\n");
    }

    #[test]
    fn an_update_says_that_it_has_moved_a_damaged_file_aside() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(Grown::NAME);
        fs::write(&path, "(version: 1, old").unwrap();
        let mut told = String::new();
        update(&path, |grown: &mut Grown| grown.new = 7, |problem| told = problem).unwrap();
        assert!(told.contains("grown.damaged-1.ron"), "{told}");
    }
}
