//! Where the level with each id comes from, and which packs there are.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::campaign::{Campaign, shipped_text};
use super::daily::Dailies;
use super::level_file::{Generated, LevelFile, OpenedLevel};
use super::level_id::LevelId;
use super::pack::{Pack, PackKind, PackPlace};
use super::progress::Progress;
use crate::app::platform::files::{self, Folder};
use crate::app::platform::{Folders, Transaction};
use crate::design::translate_generated_name;
use crate::format::{Cases, Format};
use crate::level::{Draft, InLanguage, Level, PackDetails};
use crate::text::{Problem, Translate, t};

/// Why an id gives no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unavailable {
    SeveralCases,
    Pack,
    TooLarge,
    Broken,
}

impl Translate for Unavailable {
    fn translated(&self) -> String {
        match self {
            Self::SeveralCases => t!("level-several-cases"),
            Self::Pack => t!("level-is-pack"),
            Self::TooLarge => t!("too-large"),
            Self::Broken => t!("level-broken"),
        }
        .into()
    }
}

/// All that a job needs to load a level by its id.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct Sources {
    #[serde(skip, default = "Campaign::built_in")]
    pub campaign: Campaign,
    /// The folder of all the player's data, which is locked while any is changed.
    pub data_folder: PathBuf,
    /// The folder of the player's own levels.
    pub own_folder: PathBuf,
    /// The file of [`LevelId::LastPlayed`].
    pub last_played: PathBuf,
    pub dailies: Dailies,
}

impl Sources {
    pub fn new(campaign: Campaign, folders: &Folders) -> Self {
        let data_folder = files::absolute(&folders.data);
        Self {
            campaign,
            own_folder: data_folder.join("levels"),
            last_played: data_folder.join("last-level.ron"),
            dailies: Dailies(data_folder.join("dailies")),
            data_folder,
        }
    }

    /// Only an errand may, since it has the lock.
    pub fn commit(&self, change: Transaction) -> io::Result<()> {
        change.commit(&self.data_folder)
    }

    /// Whether an absolute path lies among the player's own levels.
    pub fn is_own(&self, path: &Path) -> bool {
        path.starts_with(&self.own_folder)
    }

    /// Whether the pack in `folder` is still there. That of the loose levels always is.
    pub fn has_pack(&self, folder: &Path) -> bool {
        folder == self.own_folder || files::is_folder(folder)
    }

    /// The pack that is in `folder` now.
    pub fn pack_in(&self, folder: &Path) -> Result<Pack, Problem> {
        if self.has_pack(folder) { Ok(self.pack_of(&Folder::read(folder)?)) } else { Err(t!("pack-gone").into()) }
    }

    /// `pack` as it is stored now.
    pub fn as_now(&self, pack: Arc<Pack>) -> Result<Arc<Pack>, Problem> {
        let Some(folder) = pack.own_folder() else { return Ok(pack) };
        let mut now = self.pack_in(folder)?;
        // The loose levels have recent files among them.
        now.levels.extend(pack.levels.iter().filter(|id| id.path().is_some_and(|path| !self.is_own(path))).cloned());
        Ok(now.into())
    }

    /// The player's own packs, and last their loose levels, with those of the `recent` files that lie elsewhere.
    pub fn own_packs(&self, recent: &[PathBuf]) -> Vec<Pack> {
        let folders = Folder::walk(&self.own_folder).into_iter().flatten();
        let is_pack = |folder: &Folder| folder.details.is_some() || folder.fault.is_some() || !folder.levels.is_empty();
        let (root, packs): (Vec<_>, Vec<_>) = folders.partition(|folder| folder.path == self.own_folder);
        let mut loose = root.first().map_or_else(|| self.no_loose_levels(), |root| self.pack_of(root));
        let elsewhere = recent.iter().filter(|path| !self.is_own(path) && files::is_file(path));
        loose.levels.extend(elsewhere.cloned().map(LevelId::File));
        packs.iter().filter(|folder| is_pack(folder)).map(|folder| self.pack_of(folder)).chain([loose]).collect()
    }

    fn no_loose_levels(&self) -> Pack {
        let details = PackDetails { name: t!("my-levels").into(), ..default() };
        Pack { kind: PackKind::Loose, details, levels: Vec::new(), folder: Some(self.own_folder.clone()), fault: None }
    }

    pub fn pack_of(&self, folder: &Folder) -> Pack {
        match files::absolute(&folder.path) {
            path if path == self.own_folder => {
                Pack { details: self.no_loose_levels().details, ..Pack::of_folder(folder, PackKind::Loose) }
            }
            path if self.is_own(&path) => Pack::of_folder(folder, PackKind::Own),
            _ => Pack::of_folder(folder, PackKind::Visiting),
        }
    }

    /// The pack that a file is in: its folder, if that is among the player's own or has a `pack.ron`.
    pub fn place_of(&self, file: &Path) -> Option<PackPlace> {
        let file = files::absolute(file);
        let folder = file.parent().filter(|folder| self.is_own(folder) || files::has_manifest(folder))?;
        Arc::new(self.pack_in(folder).ok()?).place_of(&LevelId::File(file))
    }

    /// Too slow for a frame. It gives a Daily as it is for someone who has played none.
    pub fn load(&self, id: &LevelId) -> Result<OpenedLevel, Unavailable> {
        self.load_for(id, &Progress::default())
    }

    /// For a level that is to be opened. The copy of a Daily that was played last is that Daily again.
    pub fn open(&self, id: &LevelId, progress: &Progress, today: NaiveDate) -> Result<OpenedLevel, Unavailable> {
        let level = self.load_for(id, progress)?;
        match id {
            LevelId::LastPlayed if let Some((date, daily)) = self.dailies.find(&level.draft, today) => {
                Ok(as_daily(daily, date))
            }
            _ => Ok(level),
        }
    }

    /// The level that the player with this `progress` knows by `id`.
    pub fn load_for(&self, id: &LevelId, progress: &Progress) -> Result<OpenedLevel, Unavailable> {
        match id {
            LevelId::Shipped(_) => {
                Ok(OpenedLevel::without_file(self.campaign.draft(id).ok_or(Unavailable::Broken)?.clone()))
            }
            LevelId::File(_) | LevelId::Text(..) => read_only_case(id),
            LevelId::Daily(_) => {
                let date = id.date().ok_or(Unavailable::Broken)?;
                Ok(as_daily(self.dailies.of(date, progress), date))
            }
            // The copy is only a copy: nobody should edit it, or watch it for changes.
            LevelId::LastPlayed => {
                Ok(OpenedLevel::without_file(read_only_case(&LevelId::File(self.last_played.clone()))?.draft))
            }
        }
    }
}

fn as_daily(mut draft: Draft, date: NaiveDate) -> OpenedLevel {
    translate_generated_name(&mut draft.details);
    *draft.details.shown_mut()[1] = t!("daily-note", date);
    OpenedLevel { generated: Some(Generated::Daily(date)), ..OpenedLevel::without_file(draft) }
}

/// What the file of a level of a pack holds, broken or not.
pub fn contents(id: &LevelId) -> io::Result<Vec<u8>> {
    match id {
        LevelId::File(path) => files::read(path),
        LevelId::Text(text, ..) => Ok(text.trim().as_bytes().into()),
        LevelId::Shipped(path) => Ok(shipped_text(path).ok_or(io::ErrorKind::NotFound)?.into()),
        LevelId::Daily(_) | LevelId::LastPlayed => Err(io::ErrorKind::NotFound.into()),
    }
}

/// The first level among those of `pack`, from the one at `index` on, that can be played.
pub fn first_playable(pack: &Arc<Pack>, index: usize) -> Option<OpenedLevel> {
    pack.places().skip(index).find_map(|place| {
        let level = read_only_case(place.id()).ok().filter(|level| Level::new(level.draft.clone()).is_ok())?;
        Some(OpenedLevel { place: Some(place), ..level })
    })
}

fn read_only_case(id: &LevelId) -> Result<OpenedLevel, Unavailable> {
    let (cases, name) = match id {
        LevelId::File(path) => (LevelFile::cases(path, None), path.clone()),
        LevelId::Text(text, ..) => (Cases::read(text.as_bytes(), Some(Format::Ron)), id.fallback_name().into()),
        LevelId::Shipped(_) | LevelId::Daily(_) | LevelId::LastPlayed => return Err(Unavailable::Broken),
    };
    let mut cases = cases.map_err(|_| Unavailable::Broken)?;
    if cases.format() == Format::Pack {
        return Err(Unavailable::Pack);
    }
    let case = cases.pick(1).map_err(|_| Unavailable::Broken)?;
    if cases.next().is_some() {
        return Err(Unavailable::SeveralCases);
    }
    let file = id.path().map(|path| LevelFile { path: path.into(), format: cases.format(), case: 1 });
    OpenedLevel::new(case.named_after(&name).draft, file).map_err(|_| Unavailable::TooLarge)
}
