//! Where the level with each id comes from.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::campaign::Campaign;
use super::level_file::{LevelFile, OpenedLevel};
use super::level_id::LevelId;
use crate::app::platform::{Storage, files};
use crate::design::GeneratorOptions;

/// Why an id gives no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unavailable {
    #[error("Several cases")]
    SeveralCases,
    #[error("Too large")]
    TooLarge,
    #[error("Broken file")]
    Broken,
}

/// All that a job needs to load a level by its id.
#[derive(Resource, Clone)]
pub struct Sources {
    campaign: Campaign,
    /// The folder of the player's own levels.
    pub own_folder: PathBuf,
    /// The file of [`LevelId::LastPlayed`].
    pub last_played: PathBuf,
}

impl Sources {
    pub fn new(campaign: Campaign, storage: &Storage) -> Self {
        Self { campaign, own_folder: storage.data_path("levels"), last_played: storage.data_path("last-level.ron") }
    }

    /// The files in the player's folder, and then those of `recent` that lie elsewhere.
    pub fn own_levels(&self, recent: &[PathBuf]) -> Vec<LevelId> {
        let own = files::files_in(&self.own_folder, &["ron", "in"]);
        let elsewhere = recent.iter().filter(|path| !own.contains(path) && files::is_file(path));
        own.iter().chain(elsewhere).cloned().map(LevelId::File).collect()
    }

    /// Too slow for a frame.
    pub fn load(&self, id: &LevelId) -> Result<OpenedLevel, Unavailable> {
        match id {
            LevelId::Campaign(_) => {
                let level = self.campaign.get(id).ok_or(Unavailable::Broken)?;
                Ok(OpenedLevel::without_file(level.draft.clone()))
            }
            LevelId::File(path) => read_only_case(path),
            LevelId::Daily(date) => {
                let level = GeneratorOptions { seed: date.clone(), ..default() }.generate(|| true);
                Ok(OpenedLevel::without_file(level.map_err(|_| Unavailable::Broken)?.draft().clone()))
            }
            // The copy is only a copy: nobody should edit it, or watch it for changes.
            LevelId::LastPlayed => Ok(OpenedLevel::without_file(read_only_case(&self.last_played)?.draft)),
        }
    }
}

fn read_only_case(path: &Path) -> Result<OpenedLevel, Unavailable> {
    let mut cases = LevelFile::cases(path, None).map_err(|_| Unavailable::Broken)?;
    let case = cases.pick(1).map_err(|_| Unavailable::Broken)?;
    if cases.next().is_some() {
        return Err(Unavailable::SeveralCases);
    }
    let file = LevelFile { path: path.into(), format: cases.format(), case: 1 };
    OpenedLevel::new(case.named_after(path).draft, Some(file)).map_err(|_| Unavailable::TooLarge)
}
