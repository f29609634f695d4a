//! A stored file that belongs to one running copy of the game.
//!
//! That copy holds a lock beside the file. A file whose lock is free has outlived its owner.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::app::platform::files::{files_in, make_folder_for};

pub struct Claim {
    path: PathBuf,
    _lock: Option<File>,
}

impl Claim {
    pub fn new(path: PathBuf) -> Self {
        let lock = make_folder_for(&path).and_then(|()| open_lock(&path, true)).ok();
        // Some network drives have no locks, and a copy without one is better than none.
        Self { path, _lock: lock.inspect(|lock| _ = lock.try_lock()) }
    }

    pub(in crate::app::platform) fn new_in(folder: &Path) -> Self {
        let now = chrono::Utc::now().format("%Y%m%d-%H%M%S-%f");
        Self::new(folder.join(format!("{now}-{}.ron", std::process::id())))
    }

    pub(in crate::app::platform) fn unclaimed_in(folder: &Path) -> Vec<PathBuf> {
        let is_claimed = |path: &Path| {
            let lock = open_lock(path, false);
            lock.is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
        };
        let mut paths = files_in(folder, &["ron"]);
        paths.retain(|path| !is_claimed(path));
        paths
    }

    pub(in crate::app::platform) fn path(&self) -> &Path {
        &self.path
    }

    pub(in crate::app::platform) fn remove(self) {
        // A file that stays behind is only offered once more.
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(lock_path(&self.path));
    }
}

fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

/// NFS gives an exclusive lock only on a file that is open for writing.
fn open_lock(path: &Path, creates: bool) -> std::io::Result<File> {
    File::options().write(true).create(creates).truncate(false).open(lock_path(path))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_live_claim_is_probed_through_a_file_that_is_open_for_writing() {
        let folder = tempfile::tempdir().unwrap();
        let claim = Claim::new_in(folder.path());
        fs::write(claim.path(), "").unwrap();
        assert!(Claim::unclaimed_in(folder.path()).is_empty());
        assert!(open_lock(claim.path(), false).unwrap().write(b" ").is_ok());
        drop(claim);
        assert_eq!(Claim::unclaimed_in(folder.path()).len(), 1);
    }
}
