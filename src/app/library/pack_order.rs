//! The levels of one of the player's folders, on their way to a new order.

use std::path::{Path, PathBuf};

use super::sources::Sources;
use crate::app::platform::Transaction;
use crate::app::platform::files::{self, Folder};
use crate::format::{MANIFEST, Manifest, to_manifest, with_comments};
use crate::level::PackDetails;
use crate::text::{Problem, t};

pub type FileResult<T> = Result<T, Problem>;

pub struct PackOrder {
    folder: PathBuf,
    pub details: Option<PackDetails>,
    pub levels: Vec<PathBuf>,
}

impl PackOrder {
    pub fn read(sources: &Sources, folder: &Path) -> FileResult<Self> {
        if !sources.has_pack(folder) {
            return Err(t!("pack-gone").into());
        }
        files::make_folder(folder)?;
        let Folder { details, levels, fault, .. } = Folder::read(folder)?;
        match fault {
            Some(fault) if details.is_none() => {
                Err(t!("fix-file-first", file = files::shown(&folder.join(MANIFEST)), fault).into())
            }
            _ => Ok(Self { folder: folder.into(), details, levels }),
        }
    }

    /// Those of the folder that `level` is in, but for that one, and the index that it had.
    pub fn without(sources: &Sources, level: &Path) -> FileResult<(Self, usize)> {
        let mut order = Self::read(sources, level.parent().ok_or(t!("in-no-folder"))?)?;
        let index = order.levels.iter().position(|found| found == level).ok_or(t!("its-file-gone"))?;
        order.levels.remove(index);
        Ok((order, index))
    }

    pub fn insert(&mut self, index: usize, level: &Path) {
        self.levels.insert(index.min(self.levels.len()), level.into());
    }

    /// A folder that needs no `pack.ron` gets none.
    pub fn write(mut self, change: &mut Transaction) {
        let names = |levels: &[PathBuf]| levels.iter().map(|level| files::file_name(level)).collect::<Vec<_>>();
        if self.details.is_none() && Manifest::default().arrange(names(&self.levels)).0 == names(&self.levels) {
            return;
        }
        let path = self.folder.join(MANIFEST);
        if let Some(level) = self.levels.iter_mut().find(|level| **level == path) {
            *level = change.free_like(&self.folder.join("pack-level.ron"));
            change.rename(&path, level);
        }
        let old = if self.details.is_some() { files::text_of(&path) } else { String::new() };
        change.write(&path, with_comments(&to_manifest(&self.details.unwrap_or_default(), &names(&self.levels)), &old));
    }
}
