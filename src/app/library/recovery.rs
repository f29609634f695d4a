//! Copies of unsaved drafts, kept apart from their originals.
//!
//! Each running editor has a file of its own. Recovering a draft moves it there, out of any other copy's reach.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::level_file::LevelFile;
use super::origin::DraftOrigin;
use crate::app::platform::versioned::{self, Unreadable};
use crate::app::platform::{Claim, Version, Versioned, files};
use crate::format::{Cases, Format, to_ron};
use crate::level::Draft;
use crate::text::Translate;

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct RecoveryFile {
    version: Version<VERSION>,
    original: Option<PathBuf>,
    /// The text of a level file.
    level: String,
    /// The text of the level that was in `original`.
    #[serde(default)]
    base: Option<String>,
    #[serde(default)]
    moves_seen: Option<usize>,
    #[serde(default)]
    pack: Option<PathBuf>,
}

impl Versioned for RecoveryFile {
    const VERSION: u32 = VERSION;
}

/// An unsaved draft, and where it belongs.
#[derive(Clone, Debug)]
pub struct KeptDraft {
    pub draft: Draft,
    pub origin: DraftOrigin,
}

impl KeptDraft {
    fn to_text(&self) -> String {
        versioned::to_text(&RecoveryFile {
            version: Version,
            original: self.origin.save_path().and_then(files::storable),
            level: to_ron(&self.draft),
            base: self.origin.save_path().and(self.origin.base.as_ref()).map(to_ron),
            moves_seen: self.origin.moves_seen,
            pack: self.origin.pack.as_deref().and_then(files::storable),
        })
    }

    pub fn read(path: &Path) -> Result<Option<Self>, Unreadable> {
        let Some(RecoveryFile { original, level, base, moves_seen, pack, .. }) = versioned::read(path)? else {
            return Ok(None);
        };
        let draft_in = |text: &str| {
            let case = Cases::read(text.as_bytes(), Some(Format::Ron)).and_then(|mut cases| cases.pick(1));
            case.map(|case| case.draft).map_err(|error| Unreadable::Damaged(error.translated()))
        };
        let base = base.and_then(|text| draft_in(&text).ok());
        Ok(Some(Self {
            draft: draft_in(&level)?,
            origin: DraftOrigin { file: original.map(LevelFile::ron), base, moves_seen, pack },
        }))
    }
}

/// This editor's copy of its draft.
pub struct DraftCopy {
    folder: PathBuf,
    kept: Option<Arc<KeptDraft>>,
    /// What its file should hold, once that has been worked out.
    text: Option<String>,
    /// Its file, while there may be one.
    place: Option<Claim>,
}

impl DraftCopy {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, kept: None, text: None, place: None }
    }

    pub fn set(&mut self, kept: Option<Arc<KeptDraft>>) {
        (self.kept, self.text) = (kept, None);
    }

    pub fn is_some(&self) -> bool {
        self.kept.is_some()
    }

    fn claim(&mut self) -> io::Result<PathBuf> {
        let claim = self.place.take().map_or_else(|| Claim::new_in(&self.folder), Ok)?;
        Ok(self.place.insert(claim).path().into())
    }

    /// Makes its file right, whatever has happened to that.
    pub fn write(&mut self) -> io::Result<()> {
        let Some(kept) = self.kept.clone() else {
            self.place.as_ref().map_or(Ok(()), |place| files::remove(place.path()))?;
            self.place = None;
            return Ok(());
        };
        let path = self.claim()?;
        let text = self.text.get_or_insert_with(|| kept.to_text()).as_bytes();
        if files::read(&path).is_ok_and(|found| found == text) {
            return Ok(());
        }
        files::make_folder(&self.folder)?;
        files::save(&path, text)
    }

    /// The files of other editors, running or not, latest last.
    fn others(&self) -> impl Iterator<Item = PathBuf> {
        let is_own = |path: &Path| self.place.as_ref().is_some_and(|place| files::absolute(place.path()) == path);
        files::files_in(&self.folder, &["ron"]).into_iter().filter(move |path| !is_own(path))
    }

    /// The files of editors that ended without saving or discarding, latest last.
    pub fn abandoned(&self) -> impl Iterator<Item = PathBuf> {
        self.others().filter(|path| !Claim::is_held(path))
    }

    /// Every unsaved draft, those that are being edited too.
    pub fn all(&self) -> impl Iterator<Item = Result<KeptDraft, Unreadable>> {
        let others = self.others().filter_map(|path| KeptDraft::read(&path).transpose());
        others.chain(self.kept.as_deref().cloned().map(Ok))
    }

    /// Makes an abandoned draft this editor's. There is none if another editor was quicker.
    pub fn adopt(&mut self, path: &Path) -> Result<Option<KeptDraft>, Unreadable> {
        let Some(kept) = KeptDraft::read(path)? else { return Ok(None) };
        self.claim().and_then(|own| files::rename(path, &own)).map_err(Unreadable::Refused)?;
        // Only its lock is left, which harms nothing.
        let _ = Claim::remove_abandoned(path);
        self.set(Some(Arc::new(kept.clone())));
        Ok(Some(kept))
    }
}
