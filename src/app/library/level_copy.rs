//! A level on its way to a new file.

use std::path::{Path, PathBuf};

use super::level_id::LevelId;
use super::origin::differ_only_in_name;
use super::pack_order::{FileResult, PackOrder};
use super::sources::{Sources, contents};
use crate::app::platform::{Transaction, files};
use crate::format::{Cases, Format, read_text, to_ron, with_comments};
use crate::level::{Draft, InLanguage};

pub struct LevelCopy {
    name: String,
    pub extension: &'static str,
    pub bytes: Vec<u8>,
    /// The level in those bytes, if they are sound RON. If not, only the file's own name can carry its name.
    pub draft: Option<Draft>,
}

impl LevelCopy {
    /// With the comments of the text that it came from.
    pub fn new(draft: Draft, old_text: &str) -> Self {
        let bytes = with_comments(&to_ron(&draft), old_text).into();
        Self { name: draft.details.name.clone(), extension: "ron", bytes, draft: Some(draft) }
    }

    pub fn of(id: &LevelId, rename: impl Fn(&str) -> String) -> FileResult<Self> {
        let (bytes, fallback) = (contents(id)?, PathBuf::from(id.fallback_name()));
        let cases = Cases::read(bytes.as_slice(), None).ok().filter(|cases| cases.format() == Format::Ron);
        let Some(case) = cases.and_then(|mut cases| cases.pick(1).ok()) else {
            let name = rename(&fallback.file_stem().unwrap_or_default().to_string_lossy());
            let extension = if files::has_extension(&fallback, &["in"]) { "in" } else { "ron" };
            return Ok(Self { name, extension, bytes, draft: None });
        };
        let mut draft = case.named_after(&fallback).draft;
        *draft.details.shown_mut()[0] = rename(draft.details.shown_name());
        Ok(Self::new(draft, &read_text(Box::new(bytes.as_slice()))?))
    }

    /// The path that it would have in `folder`, if nothing else had that.
    pub fn path_in(&self, folder: &Path) -> PathBuf {
        files::path_for(folder, &self.name, self.extension)
    }

    /// Gives its file, at `index` in the pack's order.
    pub fn add_to(self, sources: &Sources, folder: &Path, index: usize) -> FileResult<PathBuf> {
        let (mut order, mut change) = (PackOrder::read(sources, folder)?, Transaction::default());
        let path = change.free_like(&self.path_in(folder));
        change.write(&path, self.bytes);
        order.insert(index, &path);
        order.write(&mut change);
        sources.commit(change)?;
        Ok(path)
    }

    /// Whether the level with this id was made from this.
    ///
    /// Renaming a level or moving it leaves its file's name, but for a number, so no other file has to be read.
    pub fn is_kept_as(&self, id: &LevelId) -> bool {
        let is_same = |other: Self| match (&self.draft, &other.draft) {
            (Some(own), Some(theirs)) => differ_only_in_name(own, theirs),
            _ => self.bytes == other.bytes,
        };
        id.path().is_some_and(|path| files::file_name(path).starts_with(&files::stem_for(&self.name)))
            && Self::of(id, str::to_owned).is_ok_and(is_same)
    }
}
