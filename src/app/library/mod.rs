//! The levels that there are, and what is kept about the player: progress, settings and drafts.

mod backup;
mod bookmark;
mod campaign;
mod catalog;
mod daily;
mod level_file;
mod level_id;
mod level_watch;
mod organising;
mod pack;
mod pack_files;
mod progress;
mod recovery;
mod settings;
mod sources;
mod thumbnails;

use bevy::prelude::*;

pub use self::backup::Backup;
pub use self::bookmark::Bookmark;
#[cfg(feature = "dev")]
pub use self::campaign::CAMPAIGN;
pub use self::campaign::Campaign;
pub use self::catalog::{Catalog, Entry};
pub use self::daily::{Dailies, scenery_of_daily};
pub use self::level_file::{Generated, LevelFile, OpenedLevel};
pub use self::level_id::LevelId;
pub use self::level_watch::{LevelFileChanged, LevelWatch};
pub use self::organising::{FileMoved, Organise, Organised, Share, Trash};
pub use self::pack::{Pack, PackKind, PackPlace, by_pack};
pub use self::pack_files::LevelCopy;
pub use self::progress::{Attempt, Fingerprint, Progress, stars};
pub use self::recovery::{KeptDraft, Orphan};
pub use self::settings::{Settings, SystemLanguage};
pub use self::sources::{Sources, first_playable};
pub use self::thumbnails::{Thumbnails, WantThumbnails};
use super::platform::Storage;

pub fn plugin(app: &mut App) {
    // First, so that whatever else is read speaks the player's language.
    app.add_plugins(settings::plugin);
    let storage = app.world().resource::<Storage>();
    let (progress, campaign) = (storage.load::<Progress>(), Campaign::built_in());
    let sources = Sources::new(campaign.clone(), storage);
    app.insert_resource(progress).insert_resource(campaign).insert_resource(sources);
    app.add_plugins((bookmark::plugin, level_watch::plugin, catalog::plugin, thumbnails::plugin, organising::plugin));
}
