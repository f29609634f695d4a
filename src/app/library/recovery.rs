//! Copies of unsaved drafts, kept apart from their originals. Each running editor has a file of its own.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::app::platform::{Claim, Storage, Version, Versioned, files};
use crate::format::{Cases, Format, to_ron};
use crate::level::Draft;
use crate::text::{Translate, t};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct RecoveryFile {
    version: Version<VERSION>,
    original: Option<PathBuf>,
    /// The text of a level file.
    level: String,
}

impl Versioned for RecoveryFile {
    const VERSION: u32 = VERSION;
    const NAME: &str = "recovery";
}

/// An unsaved draft, with the file that it would have been saved to.
#[derive(Clone, Debug)]
pub struct KeptDraft {
    pub draft: Draft,
    pub original: Option<PathBuf>,
}

impl KeptDraft {
    /// Stores it in `place`, which is claimed first if there is none.
    pub fn keep(self, storage: &Storage, place: &mut Option<Claim>) {
        storage.keep_soon(place.get_or_insert_with(|| storage.claim::<RecoveryFile>()), move || RecoveryFile {
            version: Version,
            original: self.original.as_deref().and_then(files::storable),
            level: to_ron(&self.draft),
        });
    }
}

/// The text of every unsaved draft, those that are being edited too.
pub fn unsaved_levels(storage: &Storage) -> Vec<String> {
    storage.all::<RecoveryFile>().into_iter().map(|file| file.level).collect()
}

/// A draft whose editor ended without saving or discarding it.
pub struct Orphan {
    pub kept: KeptDraft,
    path: PathBuf,
}

impl Orphan {
    /// Each draft that is waiting to be recovered, latest last, or why it cannot be. Those are left as they are.
    pub fn all(storage: &Storage) -> Vec<Result<Self, String>> {
        let read = |(path, file): (PathBuf, Result<RecoveryFile, String>)| {
            let kept = file.and_then(|RecoveryFile { original, level, .. }| {
                let case = Cases::read(level.as_bytes(), Some(Format::Ron)).and_then(|mut cases| cases.pick(1));
                Ok(KeptDraft { draft: case.map_err(|error| error.translated())?.draft, original })
            });
            let kept = kept.map_err(|why| t!("cannot-recover", file = files::shown(&path), why))?;
            Ok(Self { kept, path })
        };
        storage.unclaimed().into_iter().map(read).collect()
    }

    /// Takes over its place.
    pub fn claim(&self) -> Claim {
        Claim::new(self.path.clone())
    }
}
