//! Where the player's files are kept.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

#[derive(Resource, Clone)]
pub struct Folders {
    pub data: PathBuf,
    pub config: PathBuf,
    /// Where files that are to be sent to others are put.
    pub documents: PathBuf,
}

impl Folders {
    /// The platform's folders for such things, or `NIGHTMAZE_HOME`.
    pub fn of_this_user() -> Self {
        let home = std::env::var_os("NIGHTMAZE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        match (home, directories::ProjectDirs::from("", "", "Nightmaze")) {
            (None, Some(folders)) => {
                let user = directories::UserDirs::new();
                let documents = user.map_or(".".into(), |user| user.document_dir().unwrap_or(user.home_dir()).into());
                Self { data: folders.data_dir().into(), config: folders.config_dir().into(), documents }
            }
            (home, _) => Self::under(&home.unwrap_or(".nightmaze".into())),
        }
    }

    pub fn under(home: &Path) -> Self {
        Self { data: home.into(), config: home.into(), documents: home.into() }
    }
}
