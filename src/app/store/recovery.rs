//! Copies of unsaved drafts, kept apart from their originals.
//!
//! Each running editor has a file of its own, and holds a lock beside it. A file whose lock is free has outlived
//! its editor.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::versioned::{self, Unreadable, VERSION};
use super::{Store, make_folder_for};
use crate::format::{Cases, Format, to_ron};
use crate::level::Draft;

#[derive(Serialize, Deserialize)]
struct RecoveryFile {
    version: u32,
    original: Option<PathBuf>,
    /// The text of a level file.
    level: String,
}

/// An unsaved draft, with the file that it would have been saved to.
#[derive(Clone, Debug)]
pub struct KeptDraft {
    pub draft: Draft,
    pub original: Option<PathBuf>,
}

/// A draft whose editor ended without saving or discarding it.
pub struct Orphan {
    pub kept: KeptDraft,
    path: PathBuf,
}

/// The path of a copy, with the lock that marks it as in use.
fn claim(path: PathBuf) -> (PathBuf, Option<File>) {
    let lock = make_folder_for(&path).and_then(|()| File::create(path.with_extension("lock")));
    (path, lock.ok().inspect(|lock| _ = lock.try_lock()))
}

/// This editor's own place for a copy.
#[derive(Default)]
pub struct Recovery(Option<(PathBuf, Option<File>)>);

impl Recovery {
    /// Takes over the place of a draft from an earlier run.
    pub fn adopt(orphan: Orphan) -> Self {
        Self(Some(claim(orphan.path)))
    }

    pub fn keep(&mut self, store: &Store, kept: KeptDraft) {
        let (path, _lock) = self.0.get_or_insert_with(|| {
            let now = chrono::Utc::now().format("%Y%m%d-%H%M%S-%f");
            claim(folder(store).join(format!("{now}-{}.ron", std::process::id())))
        });
        let original =
            kept.original.and_then(|path| std::path::absolute(path).ok()).filter(|path| path.to_str().is_some());
        store.write(path.clone(), move || {
            versioned::to_text(&RecoveryFile { version: VERSION, original, level: to_ron(&kept.draft) })
        });
    }

    pub fn clear(&mut self, store: &Store) {
        if let Some((path, _lock)) = self.0.take() {
            store.later(move || {
                [path.with_extension("lock"), path].into_iter().for_each(|path| _ = fs::remove_file(path));
                Ok(())
            });
        }
    }

    /// The drafts that are waiting to be recovered, latest last. Any that cannot be read are reported and left.
    pub fn orphans(store: &Store) -> Vec<Orphan> {
        let mut paths: Vec<PathBuf> =
            fs::read_dir(folder(store)).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        let is_in_use = |path: &Path| {
            File::open(path.with_extension("lock"))
                .is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)))
        };
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron") && !is_in_use(path));
        paths.sort();
        let orphan = |path: PathBuf| match read(&path) {
            Ok(kept) => Some(Orphan { kept: kept?, path }),
            Err(cause) => {
                store.report.send(format!("cannot recover the draft {}: {cause}", path.display())).ok().and(None)
            }
        };
        paths.into_iter().filter_map(orphan).collect()
    }
}

fn folder(store: &Store) -> PathBuf {
    store.data.join("recovery")
}

fn read(path: &Path) -> Result<Option<KeptDraft>, String> {
    let Some(RecoveryFile { original, level, .. }) =
        versioned::read(path).map_err(|error: Unreadable| error.to_string())?
    else {
        return Ok(None);
    };
    let case = Cases::read(level.as_bytes(), Some(Format::Ron)).and_then(|mut cases| cases.pick(1));
    Ok(Some(KeptDraft { draft: case.map_err(|error| error.to_string())?.draft, original }))
}
