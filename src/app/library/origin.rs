//! Where a draft belongs, and finding its file again after that has been moved or renamed.

use std::path::{Path, PathBuf};

use super::level_file::LevelFile;
use super::moves::Moves;
use super::sources::Sources;
use crate::app::platform::files;
use crate::format::Format;
use crate::level::Draft;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DraftOrigin {
    pub file: Option<LevelFile>,
    /// What the editor last knew to be in that file, if it ever did.
    pub base: Option<Draft>,
    /// How many [`Moves`] there had been when the editor last saw that file. Earlier ones were of other files.
    pub moves_seen: Option<usize>,
    /// The folder of the pack that a draft without a file is to join.
    pub pack: Option<PathBuf>,
}

impl DraftOrigin {
    /// The file that saving replaces. A contest file or a bare map is never that: it would lose too much.
    /// Nor is the copy that a browser gives of a file.
    pub fn save_path(&self) -> Option<&Path> {
        let file = self.file.as_ref()?;
        (file.format == Format::Ron && files::is_lasting(&file.path)).then_some(&file.path)
    }

    /// Its `file` where that is now, and the level there or why there is none.
    pub fn find(&self, file: &LevelFile, sources: &Sources) -> (LevelFile, Result<Draft, String>) {
        let read = |file: LevelFile| {
            let found = self.read(&file);
            (file, found)
        };
        let is_it = |(_, found): &(LevelFile, Result<Draft, String>)| found.as_ref().is_ok_and(|it| self.is_base(it));
        let here = read(file.clone());
        if is_it(&here) {
            return here;
        }
        // Another level may have had that path before, or have it now.
        let moved = Moves::read(sources).trail(&files::absolute(&file.path), self.moves_seen.unwrap_or(usize::MAX));
        moved.into_iter().map(|path| read(LevelFile { path, ..file.clone() })).find(is_it).unwrap_or(here)
    }

    /// A level that was saved without a name does not gain that of its file.
    fn read(&self, file: &LevelFile) -> Result<Draft, String> {
        let mut draft = file.read()?.draft;
        let was_unnamed = self.base.as_ref().is_some_and(|base| base.details.name.is_empty());
        if was_unnamed && file.path.file_stem().is_some_and(|stem| *stem == *draft.details.name) {
            draft.details.name.clear();
        }
        Ok(draft)
    }

    /// Whether `found` is the level that the editor knew, though it may have been renamed.
    pub fn is_base(&self, found: &Draft) -> bool {
        self.base.as_ref().is_some_and(|base| differ_only_in_name(base, found))
    }

    /// `draft` with the name that its file has now, unless the designer has given it another.
    pub fn follow_name(&self, draft: &Draft, found: &Draft) -> Draft {
        let has_old_name = self.base.as_ref().is_some_and(|base| named_as(draft, base) == *draft);
        if has_old_name { named_as(draft, found) } else { draft.clone() }
    }
}

pub fn differ_only_in_name(one: &Draft, other: &Draft) -> bool {
    named_as(one, other) == *other
}

/// In every language.
fn named_as(draft: &Draft, other: &Draft) -> Draft {
    let mut draft = draft.clone();
    draft.details.name.clone_from(&other.details.name);
    for (tag, words) in &mut draft.details.translations {
        if let Some(theirs) = other.details.translations.get(tag) {
            words.name.clone_from(&theirs.name);
        }
    }
    draft
}
