//! A stored file that belongs to one tab, which holds a lock for it until it closes.

use std::path::{Path, PathBuf};

use super::{host, js};
use crate::app::platform::files::files_in;

pub struct Claim(PathBuf);

impl Claim {
    pub fn new(path: PathBuf) -> Self {
        js::claim(&path.to_string_lossy());
        Self(path)
    }

    pub(in crate::app::platform) fn new_in(folder: &Path) -> Self {
        let now = chrono::Utc::now().format("%Y%m%d-%H%M%S-%f");
        Self::new(folder.join(format!("{now}-{}.ron", host::random_seed())))
    }

    pub(in crate::app::platform) fn unclaimed_in(folder: &Path) -> Vec<PathBuf> {
        let mut paths = files_in(folder, &["ron"]);
        paths.retain(|path| !js::is_claimed(&path.to_string_lossy()));
        paths
    }

    pub(in crate::app::platform) fn path(&self) -> &Path {
        &self.0
    }

    pub(in crate::app::platform) fn remove(self) {
        js::remove_file(&self.0.to_string_lossy());
    }
}
