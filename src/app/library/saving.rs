//! Saving a draft where its designer would expect, and never over work that they have not seen.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::level_copy::LevelCopy;
use super::moves::Moves;
use super::organising::copy_of;
use super::origin::DraftOrigin;
use super::pack::PackPlace;
use super::pack_order::{FileResult, PackOrder};
use super::sources::Sources;
use super::store::{Errand, Keeper};
use crate::app::platform::files;
use crate::format::{to_ron, with_comments};
use crate::level::{Draft, InLanguage};
use crate::text::t;

pub struct SaveDraft {
    pub draft: Draft,
    pub origin: DraftOrigin,
    /// The text whose comments it keeps, unless its own file has newer ones.
    pub text: String,
    pub target: SaveTarget,
}

#[derive(Clone)]
pub enum SaveTarget {
    /// Its own file, or else the end of its pack or of the loose levels.
    Usual,
    /// Whatever is there.
    Replace(PathBuf),
    /// A new file after this one.
    Beside(PathBuf),
}

#[derive(Event)]
pub struct SaveOutcome(pub FileResult<Saving>);

pub enum Saving {
    Saved(Box<Saved>),
    /// Someone else has changed its file.
    Conflict {
        path: PathBuf,
        is_readable: bool,
    },
    /// Its file, which is not among the player's own, has gone.
    Gone(PathBuf),
}

pub struct Saved {
    pub path: PathBuf,
    pub text: String,
    /// It may have been given a name.
    pub draft: Draft,
    pub place: Option<PackPlace>,
    pub moves_seen: usize,
    /// Whether its file or its pack had gone, so that it is a new level somewhere.
    pub has_new_home: bool,
}

impl Errand for SaveDraft {
    type Answer = SaveOutcome;

    const CHANGES_LEVELS: bool = true;

    fn carry_out(self, keeper: &mut Keeper) -> SaveOutcome {
        let sources = &keeper.sources;
        SaveOutcome(match self.target.clone() {
            SaveTarget::Usual => self.save_as_usual(sources),
            SaveTarget::Replace(path) => self.write(sources, path),
            SaveTarget::Beside(path) => self.save_beside(sources, &files::absolute(&path)),
        })
    }
}

impl SaveDraft {
    fn save_as_usual(mut self, sources: &Sources) -> FileResult<Saving> {
        let Some(file) = self.origin.save_path().and(self.origin.file.as_ref()) else {
            let folder = self.origin.pack.clone().unwrap_or(sources.own_folder.clone());
            return self.add_to(sources, &folder, usize::MAX, false);
        };
        let (file, found) = self.origin.find(file, sources);
        let (path, was_written) = (file.path, self.origin.base.is_some());
        let own_folder = files::absolute(&path).parent().filter(|folder| sources.is_own(folder)).map(Path::to_owned);
        match (found, own_folder) {
            (Ok(found), _) if self.origin.is_base(&found) || found == self.draft => {
                (self.draft, self.text) = (self.origin.follow_name(&self.draft, &found), files::text_of(&path));
                self.write(sources, path)
            }
            (found, _) if files::exists(&path) => Ok(Saving::Conflict { path, is_readable: found.is_ok() }),
            (_, Some(folder)) if was_written || !sources.has_pack(&folder) => {
                self.add_to(sources, &folder, usize::MAX, true)
            }
            _ if was_written => Ok(Saving::Gone(path)),
            _ => self.write(sources, path),
        }
    }

    fn save_beside(mut self, sources: &Sources, other: &Path) -> FileResult<Saving> {
        let name = Some(self.draft.details.shown_name().to_owned()).filter(|name| !name.is_empty());
        *self.draft.details.shown_mut()[0] = name.as_deref().map(copy_of).unwrap_or_default();
        match (other.parent(), PackOrder::without(sources, other)) {
            (Some(folder), Ok((_, index))) if sources.is_own(folder) => self.add_to(sources, folder, index + 1, false),
            _ => self.write(sources, files::free_like(other)),
        }
    }

    fn write(self, sources: &Sources, path: PathBuf) -> FileResult<Saving> {
        let text = with_comments(&to_ron(&self.draft), &self.text);
        match files::save(&path, text.as_bytes()) {
            Err(error) if files::SAVES_IN_PLACE => return Err(files::cannot_write(&path, &error).into()),
            // In a browser the player has never seen that path.
            outcome => outcome?,
        }
        Ok(self.saved(sources, path, text, false))
    }

    /// A pack that has been deleted is not made again. Its level joins the loose ones.
    fn add_to(mut self, sources: &Sources, folder: &Path, index: usize, was_lost: bool) -> FileResult<Saving> {
        let has_pack = sources.has_pack(folder);
        let folder = if has_pack { folder } else { &sources.own_folder };
        if self.draft.details.name.is_empty() {
            self.draft.details.name = t!("level-number", number = PackOrder::read(sources, folder)?.levels.len() + 1);
        }
        let copy = LevelCopy::new(self.draft.clone(), &self.text);
        let text = String::from_utf8_lossy(&copy.bytes).into_owned();
        let path = copy.add_to(sources, folder, index)?;
        Ok(self.saved(sources, path, text, was_lost || !has_pack))
    }

    fn saved(self, sources: &Sources, path: PathBuf, text: String, has_new_home: bool) -> Saving {
        let (place, moves_seen) = (sources.place_of(&path), Moves::read(sources).count);
        Saving::Saved(Saved { path, text, draft: self.draft, place, moves_seen, has_new_home }.into())
    }
}
