//! A stored file that belongs to one running copy of the game.
//!
//! That copy holds a lock beside the file. A file whose lock is free has outlived its owner.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::files::{files_in, make_folder_for};

pub struct Claim {
    path: PathBuf,
    _lock: Option<File>,
}

impl Claim {
    pub fn new(path: PathBuf) -> Self {
        let lock = make_folder_for(&path).and_then(|()| File::create(lock_path(&path))).ok();
        // Some network drives have no locks, and a copy without one is better than none.
        Self { path, _lock: lock.inspect(|lock| _ = lock.try_lock()) }
    }

    pub(super) fn new_in(folder: &Path) -> Self {
        let now = chrono::Utc::now().format("%Y%m%d-%H%M%S-%f");
        Self::new(folder.join(format!("{now}-{}.ron", std::process::id())))
    }

    pub(super) fn unclaimed_in(folder: &Path) -> Vec<PathBuf> {
        // NFS gives an exclusive lock only on a file that is open for writing.
        let is_claimed = |path: &Path| {
            let lock = File::options().write(true).open(lock_path(path));
            lock.is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
        };
        let mut paths = files_in(folder, &["ron"]);
        paths.retain(|path| !is_claimed(path));
        paths
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn remove(self) {
        // A file that stays behind is only offered once more.
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(lock_path(&self.path));
    }
}

fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}
