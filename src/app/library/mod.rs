//! The levels that there are, and what is kept about the player: progress, settings and drafts.

mod backup;
mod bookmark;
mod campaign;
mod catalog;
mod daily;
mod importing;
mod level_copy;
mod level_file;
mod level_id;
mod level_watch;
mod links;
mod moves;
mod organising;
mod origin;
mod pack;
mod pack_files;
mod pack_order;
mod preferences;
mod progress;
mod recovery;
mod saving;
mod sending;
mod settings;
mod settings_text;
mod share;
mod shelf;
mod sources;
pub mod store;
mod thumbnails;
mod trash;

use bevy::prelude::*;

pub use self::backup::Backup;
pub use self::bookmark::{Bookmark, BookmarkChange};
#[cfg(feature = "dev")]
pub use self::campaign::CAMPAIGN;
pub use self::campaign::Campaign;
pub use self::catalog::{Catalog, Entry};
pub use self::daily::{Dailies, scenery_of_daily};
pub use self::importing::Import;
pub use self::level_file::{Generated, LevelFile, OpenedLevel};
pub use self::level_id::LevelId;
pub use self::level_watch::{LevelFileChanged, LevelWatch};
pub use self::links::{Linked, LinksChange};
pub use self::moves::Moves;
pub use self::organising::{JustDeleted, NoRoomToDelete, Organise, Organised};
pub use self::origin::DraftOrigin;
pub use self::pack::{Pack, PackKind, PackPlace, by_pack};
pub use self::pack_files::find_kept;
pub use self::progress::{Attempt, Fingerprint, Progress, ProgressChange, stars};
pub use self::recovery::KeptDraft;
pub use self::saving::{SaveDraft, SaveOutcome, SaveTarget, Saved, Saving};
pub use self::sending::Outgoing;
pub use self::settings::{Setting, Settings, SystemLanguage};
pub use self::share::Share;
pub use self::shelf::Shelf;
pub use self::sources::{Sources, first_playable};
pub use self::store::{Change, Errand, Keeper, LevelsChanged, Store};
pub use self::thumbnails::{Thumbnails, WantThumbnails};
pub use self::trash::Deleted;

/// The app must have [`store::plugin`] already.
pub fn plugin(app: &mut App) {
    app.insert_resource(Campaign::built_in());
    app.add_plugins((preferences::plugin, level_watch::plugin, catalog::plugin, thumbnails::plugin));
    app.add_plugins((organising::plugin, sending::plugin, importing::plugin));
}
