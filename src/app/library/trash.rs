//! Deleted levels and packs, which can be restored until they are erased.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::moves::Moves;
use super::pack_order::{FileResult, PackOrder};
use super::sources::Sources;
use crate::app::platform::{Transaction, Version, Versioned, files, versioned};
use crate::text::t;

const VERSION: u32 = 1;
/// Hidden, so that no search of the levels looks in it.
const TRASH: &str = ".trash";
/// What is being erased goes here first, so that nobody sees a part of it.
const ERASING: &str = ".erasing";

/// What is known of a deleted thing. It lies beside that, in a hidden file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct TrashNote {
    version: Version<VERSION>,
    name: String,
    /// Its path among the player's levels.
    original: PathBuf,
    /// Of a level, in its pack.
    index: usize,
    /// Higher than that of whatever was deleted before.
    number: u64,
}

impl Versioned for TrashNote {
    const VERSION: u32 = VERSION;
}

/// A level or a pack that lies in the trash.
#[derive(Clone, Debug, PartialEq)]
pub struct Deleted {
    path: PathBuf,
    pub is_pack: bool,
    note: TrashNote,
}

fn note_path(deleted: &Path) -> PathBuf {
    deleted.with_file_name(format!(".{}.ron", files::file_name(deleted)))
}

impl Deleted {
    /// Latest last.
    pub fn all(sources: &Sources) -> Vec<Self> {
        let read = |path: PathBuf| {
            let note = versioned::read(&note_path(&path)).ok().flatten().unwrap_or_else(|| {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                TrashNote { name, original: files::file_name(&path).into(), index: usize::MAX, ..Default::default() }
            });
            Self { is_pack: files::is_folder(&path), path, note }
        };
        let mut all: Vec<Self> = files::visible_in(&sources.own_folder.join(TRASH)).into_iter().map(read).collect();
        all.sort_by_key(|deleted| deleted.note.number);
        all
    }

    pub fn name(&self) -> &str {
        &self.note.name
    }

    /// Whether the level's file at `path` is this, or was in it.
    pub fn had(&self, sources: &Sources, path: &Path) -> bool {
        path.starts_with(sources.own_folder.join(&self.note.original))
    }

    /// Gives `None` if there is no room even for that.
    pub fn delete(sources: &Sources, original: &Path, name: String) -> FileResult<Option<Self>> {
        let (mut change, is_pack) = (Transaction::default(), files::is_folder(original));
        let path = change.free_like(&sources.own_folder.join(TRASH).join(files::file_name(original)));
        change.rename(original, &path);
        let mut note = TrashNote { name, ..Default::default() };
        if !is_pack {
            let (order, index) = PackOrder::without(sources, original)?;
            order.write(&mut change);
            note.index = index;
        }
        note.original =
            original.strip_prefix(&sources.own_folder).unwrap_or(original).to_string_lossy().as_ref().into();
        note.number = Self::all(sources).last().map_or(0, |latest| latest.note.number).saturating_add(1);
        change.write(&note_path(&path), versioned::to_text(&note));
        match sources.commit(change) {
            Err(error) if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => Ok(None),
            outcome => Ok(outcome.map(|()| Some(Self { path, is_pack, note }))?),
        }
    }

    /// Gives where it is now. A level whose pack has gone joins the loose ones.
    pub fn restore(&self, sources: &Sources) -> FileResult<PathBuf> {
        if !Self::all(sources).contains(self) {
            return Err(t!("no-longer-deleted").into());
        }
        let original = sources.own_folder.join(&self.note.original);
        let folder = original.parent().filter(|folder| sources.has_pack(folder)).unwrap_or(&sources.own_folder);
        let mut change = Transaction::default();
        let target = change.free_like(&folder.join(files::file_name(&original)));
        change.rename(&self.path, &target);
        if files::exists(&note_path(&self.path)) {
            change.remove(&note_path(&self.path));
        }
        if target != original {
            Moves::record(sources, &mut change, &original, &target);
        }
        if !self.is_pack {
            let mut order = PackOrder::read(sources, folder)?;
            order.insert(self.note.index, &target);
            order.write(&mut change);
        }
        sources.commit(change)?;
        Ok(target)
    }

    /// Erases those of `wanted` that are still in the trash. That needs no room.
    pub fn erase(sources: &Sources, wanted: &[Self]) -> FileResult<()> {
        for deleted in Self::all(sources).iter().filter(|deleted| wanted.contains(deleted)) {
            remove_whole(sources, &deleted.path)?;
            files::remove(&note_path(&deleted.path))?;
        }
        Ok(())
    }
}

/// Removes a level or a pack without putting it in the trash, for when there is no room to.
pub fn delete_for_good(sources: &Sources, path: &Path) -> FileResult<()> {
    let order = if files::is_folder(path) { None } else { Some(PackOrder::without(sources, path)?.0) };
    remove_whole(sources, path)?;
    if let Some(order) = order {
        let mut change = Transaction::default();
        order.write(&mut change);
        // If there is still no room, the pack's heading says that its order names a missing level.
        let _ = sources.commit(change);
    }
    Ok(())
}

fn remove_whole(sources: &Sources, path: &Path) -> FileResult<()> {
    let aside = sources.own_folder.join(ERASING);
    files::remove(&aside)?;
    if files::rename(path, &aside).is_err() {
        files::remove(path)?;
    }
    Ok(files::remove(&aside)?)
}
