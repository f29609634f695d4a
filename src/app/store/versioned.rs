//! Files that carry a version, and are never overwritten unless they were understood.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{cannot_write, make_folder_for};
use crate::format::save_atomically;

/// The version of every stored file but levels, which have their own.
pub const VERSION: u32 = 1;

/// A type that is kept in one file of the store. It has a `version` field, which defaults to [`VERSION`].
pub trait Versioned: Default + Serialize + DeserializeOwned + 'static {
    const FILE: &str;
    const IS_CONFIGURATION: bool = false;
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it is from a newer Nightmaze")]
    Newer,
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error(transparent)]
    Refused(io::Error),
}

/// The contents of the file at `path`, if there is one.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let bytes = match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
        outcome => outcome.map_err(Unreadable::Refused)?,
    };
    let damaged = |error: &dyn std::fmt::Display| Unreadable::Damaged(error.to_string());
    // Someone may have edited it, and saved it in their editor's own way.
    let text = crate::format::read_text(Box::new(bytes.as_slice())).map_err(|error| damaged(&error))?;
    if ron::from_str::<Header>(&text).map_err(|error| damaged(&error))?.version > VERSION.into() {
        return Err(Unreadable::Newer);
    }
    ron::from_str(&text).map(Some).map_err(|error| damaged(&error))
}

pub fn to_text(value: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
    ron::ser::to_string_pretty(value, style).expect("stored types hold only what RON can write") + "\n"
}

/// Reads the file, or the one that stands in for it, and gives the path that may be written.
///
/// A damaged file is moved aside. A newer one stays where it is for the release that wrote it.
fn open<T: Versioned>(path: &Path, report: &mut impl FnMut(String)) -> io::Result<(T, PathBuf)> {
    let stand_in = path.with_extension(format!("v{VERSION}.ron"));
    match read(path) {
        Ok(value) => Ok((value.unwrap_or_default(), path.into())),
        Err(Unreadable::Refused(error)) => Err(error),
        Err(Unreadable::Newer) if path.ends_with(T::FILE) => {
            report(format!(
                "{} is from a newer Nightmaze. It is left as it is, and {} is used instead.",
                path.display(),
                stand_in.display()
            ));
            open(&stand_in, report)
        }
        Err(newer @ Unreadable::Newer) => Err(io::Error::other(newer)),
        Err(Unreadable::Damaged(cause)) => {
            let names = (1..).map(|number| path.with_extension(format!("damaged-{number}.ron")));
            let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
            fs::rename(path, &aside).map_err(|_| io::Error::other(Unreadable::Damaged(cause.clone())))?;
            report(format!("{} is damaged ({cause}). It is kept as {}.", T::FILE, aside.display()));
            Ok((T::default(), path.into()))
        }
    }
}

/// Keeps other copies of the game from changing the file until the result is dropped.
fn lock(path: &Path) -> io::Result<File> {
    make_folder_for(path)?;
    let lock = File::create(path.with_extension("lock"))?;
    // Some network drives have no locks, and saving without one is better than not saving.
    let _ = lock.lock();
    Ok(lock)
}

pub fn load<T: Versioned>(path: &Path, mut report: impl FnMut(String)) -> T {
    let _lock = lock(path).inspect_err(|error| report(cannot_write(path, error)));
    let opened = open(path, &mut report);
    opened.inspect_err(|error| report(format!("cannot read {}: {error}", path.display()))).unwrap_or_default().0
}

pub fn update<T: Versioned>(path: &Path, change: impl Fn(&mut T)) -> io::Result<()> {
    let _lock = lock(path)?;
    let (mut value, path) = open(path, &mut |_| {})?;
    change(&mut value);
    save_atomically(&path, to_text(&value).as_bytes())
}
