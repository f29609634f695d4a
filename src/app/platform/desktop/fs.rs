//! The disk.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Write};
pub use std::path::absolute;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

#[cfg(test)]
use super::faults::before_change;
pub use crate::format::Disk as Files;
use crate::format::save_atomically;

/// Whether a file that the player picks can be written again later.
pub const SAVES_IN_PLACE: bool = true;
/// How long a change to several files may still be under way after it began. The lock shows that none is.
pub const LONGEST_CHANGE: Duration = Duration::ZERO;
/// A copy of the game that holds the lock for longer has probably been suspended.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const LOCK_INTERVAL: Duration = Duration::from_millis(5);

/// A path that can be stored even if it is not text.
pub type StoredPath = std::ffi::OsString;

pub fn save(path: &Path, contents: &[u8]) -> io::Result<()> {
    #[cfg(test)]
    before_change(path, true)?;
    save_atomically(path, contents)
}

/// A failure may leave a part of the file.
pub fn write_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    #[cfg(test)]
    before_change(path, true)?;
    let mut file = File::create_new(path)?;
    file.write_all(contents)?;
    file.sync_all()
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    #[cfg(test)]
    before_change(from, false)?;
    std::fs::rename(from, to)
}

/// The renames that move a file or a folder. Each is made whole or not at all.
pub fn single_renames(from: &Path, to: &Path) -> Vec<(PathBuf, PathBuf)> {
    vec![(from.into(), to.into())]
}

/// Removes a file, a link, or a folder with all that is in it, if there is one.
pub fn remove(path: &Path) -> io::Result<()> {
    #[cfg(test)]
    before_change(path, false)?;
    match path.symlink_metadata() {
        Err(_) => Ok(()),
        Ok(_) if path.is_dir() => std::fs::remove_dir_all(path),
        Ok(_) => std::fs::remove_file(path),
    }
}

pub fn make_folder(path: &Path) -> io::Result<()> {
    std::fs::create_dir_all(path)
}

/// Whether a file at `path` is still there in the next run.
pub fn is_lasting(_: &Path) -> bool {
    true
}

/// Where a file is, in words for the player.
pub fn shown(path: &Path) -> String {
    path.display().to_string()
}

/// Keeps other copies of the game from changing what is stored in `folder`, until the result is dropped.
///
/// Some network drives have no locks, and a full disk may have no room for one. Going on without is better than not.
pub fn lock(folder: &Path) -> io::Result<Option<File>> {
    let open = |()| File::options().write(true).create(true).truncate(false).open(folder.join(".lock"));
    let Ok(lock) = make_folder(folder).and_then(open) else { return Ok(None) };
    let began = Instant::now();
    while let Err(TryLockError::WouldBlock) = lock.try_lock() {
        if began.elapsed() > LONGEST_WAIT {
            return Err(ErrorKind::ResourceBusy.into());
        }
        std::thread::sleep(LOCK_INTERVAL);
    }
    Ok(Some(lock))
}

/// Whether another copy has overwritten this one's last write without seeing it. The lock prevents that.
pub fn take_overwritten(_: &Path) -> bool {
    false
}

/// Whether the window hears of a file that is dropped on it. On Wayland it does not.
pub fn can_be_dropped() -> bool {
    drops_arrive(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()))
}

/// winit takes Wayland if either of these is set.
fn drops_arrive(is_set: impl Fn(&str) -> bool) -> bool {
    !(is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_is_not_promised_on_wayland() {
        assert!(drops_arrive(|name| name == "DISPLAY") && !drops_arrive(|name| name.ends_with("DISPLAY")));
    }
}
