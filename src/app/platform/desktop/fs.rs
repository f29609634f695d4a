//! The disk.

use std::fs::File;
use std::io;
use std::path::Path;
pub use std::path::absolute;

pub use crate::format::{Disk as Files, save_atomically as save};

/// Whether a file that the player picks can be written again later.
pub const SAVES_IN_PLACE: bool = true;

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    std::fs::rename(from, to)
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

/// Keeps other copies of the game from changing the file until the result is dropped.
pub fn lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), make_folder)?;
    let lock = File::create(path.with_extension("lock"))?;
    // Some network drives have no locks, and saving without one is better than not saving.
    let _ = lock.lock();
    Ok(lock)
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
