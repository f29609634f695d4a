//! Noticing that another program has touched a file.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::platform::cell::SyncCell;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::app::platform::waker::Waker;

pub struct FileWatch {
    was_touched: Arc<AtomicBool>,
    _folders: FolderWatch,
}

impl FileWatch {
    pub fn new(path: &Path, waker: &Waker) -> Self {
        // Saving often replaces a file, so it is its folder that is watched; and that of a link's target too.
        let paths: Vec<PathBuf> = [std::path::absolute(path), path.canonicalize()].into_iter().flatten().collect();
        let names: Vec<_> = paths.iter().filter_map(|path| path.file_name()).map(ToOwned::to_owned).collect();
        let is_ours = move |path: &Path| names.iter().any(|name| path.file_name() == Some(name));
        Self::start(paths.iter().filter_map(|path| path.parent()), RecursiveMode::NonRecursive, is_ours, waker)
    }

    /// Takes everything under `folder` for one file.
    #[cfg(feature = "dev")]
    pub fn of_folder(folder: &Path, waker: &Waker) -> Self {
        Self::start([folder], RecursiveMode::Recursive, |_| true, waker)
    }

    fn start<'a>(
        folders: impl IntoIterator<Item = &'a Path>,
        mode: RecursiveMode,
        is_ours: impl Fn(&Path) -> bool + Send + 'static,
        waker: &Waker,
    ) -> Self {
        let (was_touched, waker) = (Arc::<AtomicBool>::default(), waker.clone());
        let flag = was_touched.clone();
        let on_change = move |path: &Path| {
            if is_ours(path) {
                flag.store(true, Ordering::Relaxed);
                waker.wake();
            }
        };
        Self { was_touched, _folders: FolderWatch::start(folders.into_iter().map(|folder| (folder, mode)), on_change) }
    }

    /// Whether the file was written, replaced or removed since this was last asked.
    pub fn was_touched(&self) -> bool {
        self.was_touched.swap(false, Ordering::Relaxed)
    }
}

pub struct FolderWatch {
    /// The system may have no watches left, and then changes go unnoticed.
    _watcher: SyncCell<Option<RecommendedWatcher>>,
}

impl FolderWatch {
    /// Hears of what lies directly in the `flat` folders, and of everything under `deep`.
    pub fn new(flat: &[&Path], deep: &Path, on_change: impl Fn(&Path) + Send + 'static) -> Self {
        let flat = flat.iter().map(|&folder| (folder, RecursiveMode::NonRecursive));
        Self::start(flat.chain([(deep, RecursiveMode::Recursive)]), on_change)
    }

    fn start<'a>(
        folders: impl Iterator<Item = (&'a Path, RecursiveMode)>,
        on_change: impl Fn(&Path) + Send + 'static,
    ) -> Self {
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            for event in event.iter().filter(|event| !event.kind.is_access()) {
                event.paths.iter().for_each(|path| on_change(path));
            }
        });
        let mut watcher = watcher.ok();
        if let Some(watcher) = &mut watcher {
            for (folder, mode) in folders {
                let _ = watcher.watch(folder, mode);
            }
        }
        Self { _watcher: SyncCell::new(watcher) }
    }
}
