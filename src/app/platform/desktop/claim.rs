//! A stored file that belongs to one running copy of the game.
//!
//! That copy holds a lock beside the file. A file whose lock is free has outlived its owner.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::fs;

pub struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claim {
    /// Of a name in `folder` that nobody has had before.
    pub fn new_in(folder: &Path) -> io::Result<Self> {
        let now = chrono::Utc::now().format("%Y%m%d-%H%M%S-%f");
        let path = folder.join(format!("{now}-{}.ron", std::process::id()));
        fs::make_folder(folder)?;
        let lock = open_lock(&path, true)?;
        // Some network drives have no locks, and a copy without one is better than none.
        let _ = lock.try_lock();
        Ok(Self { path, _lock: lock })
    }

    /// Whether a running copy has claimed `path`.
    pub fn is_held(path: &Path) -> bool {
        open_lock(path, false).is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Removes a file that nobody holds, and its lock.
    pub fn remove_abandoned(path: &Path) -> io::Result<()> {
        fs::remove(path)?;
        fs::remove(&lock_path(path))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // A lock that stays behind is only an empty file.
        let _ = fs::remove(&lock_path(&self.path));
    }
}

fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

/// NFS gives an exclusive lock only on a file that is open for writing.
fn open_lock(path: &Path, creates: bool) -> io::Result<File> {
    File::options().write(true).create(creates).truncate(false).open(lock_path(path))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_live_claim_is_probed_through_a_file_that_is_open_for_writing() {
        let folder = tempfile::tempdir().unwrap();
        let claim = Claim::new_in(folder.path()).unwrap();
        let path = claim.path().to_owned();
        assert!(Claim::is_held(&path));
        assert!(open_lock(&path, false).unwrap().write(b" ").is_ok());
        drop(claim);
        assert!(!Claim::is_held(&path));
    }
}
