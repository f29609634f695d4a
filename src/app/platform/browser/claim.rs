//! A stored file that belongs to one tab, which holds a lock for it until it closes.

use std::io;
use std::path::{Path, PathBuf};

use super::{fs, host, js};

pub struct Claim(PathBuf);

impl Claim {
    /// Of a name in `folder` that nobody has had before.
    pub fn new_in(folder: &Path) -> io::Result<Self> {
        let now = chrono::Utc::now().format("%Y%m%d-%H%M%S-%f");
        let path = folder.join(format!("{now}-{}.ron", host::random_seed()));
        js::claim(&path.to_string_lossy());
        Ok(Self(path))
    }

    /// Whether a tab had claimed `path` when this one opened.
    pub fn is_held(path: &Path) -> bool {
        js::is_claimed(&path.to_string_lossy())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Removes a file that nobody holds.
    pub fn remove_abandoned(path: &Path) -> io::Result<()> {
        fs::remove(path)
    }
}
