//! The changes that the player can make to their own levels and packs. Each runs in the background, one at a time.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::backup::Backup;
use super::bookmark::Bookmark;
use super::catalog::Catalog;
use super::level_id::LevelId;
use super::pack::{Pack, PackKind};
use super::pack_files::{self, Deleted, FileResult, LevelCopy};
use super::progress::Progress;
use super::settings::Settings;
use super::sources::Sources;
use crate::app::gui::Notice;
use crate::app::platform::{Clipboard, Job, Length, Reporter, Storage, Work, Workers, files};
use crate::app::schedule::{Pending, Resolve, ResolveSet};
use crate::format::to_ron;
use crate::level::{Draft, PackDetails};
use crate::text::{Problem, t};

pub fn plugin(app: &mut App) {
    app.init_resource::<Organising>().init_resource::<Trash>().add_observer(begin).add_observer(follow_recent_file);
    app.add_systems(Resolve, receive.in_set(ResolveSet::Receive));
}

/// A place among a pack's levels: its folder, and an index in its order.
pub type Spot = (PathBuf, usize);

#[derive(Event, Clone, Debug)]
pub enum Organise {
    NewPack(PackDetails),
    DescribePack(PathBuf, PackDetails),
    /// Keeps a pack that is visiting, or duplicates any other.
    CopyPack(Arc<Pack>),
    /// To a file, or to the clipboard.
    ExportPack(Arc<Pack>, Option<PathBuf>),
    RenameLevel(PathBuf, String),
    CopyLevel(LevelId, Spot),
    MoveLevel(PathBuf, Spot),
    ExportLevel(LevelId, PathBuf),
    /// Adds a level that has no file to the player's loose ones.
    KeepLevel(Box<Draft>),
    ShareLevel(LevelId),
    SharePack(Arc<Pack>),
    /// A level's file or a pack's folder, with its name.
    Delete(PathBuf, String),
    Restore(Deleted),
    ExportData(Box<Backup>, PathBuf),
    ImportData(PathBuf),
}

/// Triggered once the [`Catalog`] has the change, with the level's file or the pack's folder that came of it.
#[derive(Event)]
pub struct Organised(pub Option<PathBuf>);

/// Copies a link to this RON of a level or a pack.
#[derive(Event)]
pub struct Share(pub String);

/// A level's file has a new path.
#[derive(Event)]
pub struct FileMoved {
    pub from: PathBuf,
    pub to: PathBuf,
}

/// What has been deleted since the game was started, latest last.
#[derive(Resource, Default)]
pub struct Trash {
    pub deleted: Vec<Deleted>,
    /// Whether deleting was the last change.
    pub is_fresh: bool,
}

#[derive(Resource, Default)]
struct Organising(Work<CarryOut>);

struct CarryOut {
    order: Organise,
    sources: Sources,
}

enum Done {
    Made(PathBuf),
    Kept(PathBuf),
    Moved(FileMoved),
    Exported(PathBuf),
    KeptLevel(PathBuf),
    Text(String),
    Shared(String),
    Deleted(Deleted),
    /// With how many levels and packs were new.
    Imported(Box<Backup>, usize),
}

impl Job for CarryOut {
    type Report = ();
    type Output = FileResult<Done>;

    const LENGTH: Length<Self> = Length::SHORT;

    fn run(self, _: &Reporter<()>) -> FileResult<Done> {
        let (sources, root) = (&self.sources, &self.sources.own_folder);
        Ok(match self.order {
            Organise::NewPack(details) => Done::Made(pack_files::new_pack(root, details)?),
            Organise::DescribePack(folder, details) => {
                pack_files::describe_pack(&folder, details)?;
                Done::Made(folder)
            }
            Organise::CopyPack(pack) if pack.kind == PackKind::Visiting => {
                Done::Kept(pack_files::copy_pack(root, &pack, str::to_owned)?)
            }
            Organise::CopyPack(pack) => Done::Made(pack_files::copy_pack(root, &pack, copy_of)?),
            Organise::ExportPack(pack, None) => Done::Text(pack_files::as_one_file(&pack)?),
            Organise::ExportPack(pack, Some(path)) => {
                files::save(&path, pack_files::as_one_file(&pack)?.as_bytes())?;
                Done::Exported(path)
            }
            Organise::RenameLevel(from, name) => {
                Done::Moved(FileMoved { to: pack_files::rename_level(&from, &name)?, from })
            }
            Organise::CopyLevel(id, (folder, index)) => {
                let is_beside_original = id.path().and_then(|path| path.parent()) == Some(&folder);
                let copy = LevelCopy::of(&id, if is_beside_original { copy_of } else { str::to_owned })?;
                Done::Made(copy.add_to(&folder, index)?)
            }
            Organise::MoveLevel(from, (folder, index)) => {
                Done::Moved(FileMoved { to: pack_files::move_level(&from, &folder, index)?, from })
            }
            Organise::ExportLevel(id, path) => {
                files::save(&path, &super::sources::contents(&id)?)?;
                Done::Exported(path)
            }
            Organise::KeepLevel(draft) => {
                Done::KeptLevel(LevelCopy::new(&draft.details.name, to_ron(&draft)).add_to(root, usize::MAX)?)
            }
            Organise::ShareLevel(id) => Done::Shared(pack_files::as_one_level(&id)?),
            Organise::SharePack(pack) => Done::Shared(pack_files::as_one_file(&pack)?),
            Organise::Delete(path, name) => Done::Deleted(Deleted::delete(root, &path, name)?),
            Organise::Restore(deleted) => Done::Made(deleted.restore()?),
            Organise::ExportData(backup, path) => {
                backup.export(sources, &path)?;
                Done::Exported(path)
            }
            Organise::ImportData(path) => {
                let backup = Backup::read(&path);
                let backup = backup.map_err(|Problem(why)| t!("cannot-import", file = files::file_name(&path), why))?;
                let added = backup.import_files(sources)?;
                Done::Imported(backup.into(), added)
            }
        })
    }
}

fn copy_of(name: &str) -> String {
    t!("copy-of", name)
}

fn begin(
    order: On<Organise>,
    mut organising: ResMut<Organising>,
    mut trash: ResMut<Trash>,
    sources: Res<Sources>,
    workers: Res<Workers>,
) {
    trash.is_fresh = false;
    organising.0 = Work::new(&workers, CarryOut { order: order.clone(), sources: sources.clone() });
}

fn receive(
    mut organising: ResMut<Organising>,
    mut trash: ResMut<Trash>,
    mut catalog: ResMut<Catalog>,
    mut pending: ResMut<Pending>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    let Some(outcome) = organising.0.poll() else {
        // What follows is meant for the levels as they will be.
        return pending.add(if organising.0.is_pending() { Pending::Work } else { Pending::Nothing });
    };
    let mut made = None;
    match outcome.unwrap_or_else(|failure| Err(failure.into())) {
        Err(Problem(why)) => commands.trigger(Notice::problem(t!("could-not-be-done", why))),
        Ok(Done::Made(path)) => made = Some(path),
        Ok(Done::Kept(folder)) => (made, catalog.visiting) = (Some(folder), None),
        Ok(Done::KeptLevel(path)) => {
            made = Some(path);
            commands.trigger(Notice::news(t!("level-kept")));
        }
        Ok(Done::Shared(text)) => commands.trigger(Share(text)),
        Ok(Done::Moved(moved)) => {
            made = Some(moved.to.clone());
            commands.trigger(moved);
        }
        Ok(Done::Exported(path)) => commands.trigger(Notice::lasting(t!("exported-to", file = files::shown(&path)))),
        Ok(Done::Text(text)) => {
            clipboard.copy(text);
            commands.trigger(Notice::news(t!("pack-copied")));
        }
        Ok(Done::Imported(backup, added)) => {
            commands.run_system_cached_with(take_in, *backup);
            commands.trigger(Notice::lasting(t!("imported", added)));
        }
        Ok(Done::Deleted(deleted)) => {
            trash.deleted.push(deleted);
            trash.is_fresh = true;
        }
    }
    commands.run_system_cached(Catalog::refresh);
    commands.trigger(Organised(made));
}

/// What an import holds besides files.
fn take_in(
    In(backup): In<Backup>,
    mut progress: ResMut<Progress>,
    mut settings: ResMut<Settings>,
    mut bookmark: ResMut<Bookmark>,
    sources: Res<Sources>,
    storage: Res<Storage>,
) {
    let unknown: Vec<PathBuf> =
        backup.pack_order(&sources).filter(|pack| !bookmark.pack_order.contains(pack)).collect();
    bookmark.pack_order.extend(unknown);
    storage.update(&mut *progress, move |progress| progress.merge(&backup.progress));
    storage.update(&mut *settings, move |settings| settings.adopt(&backup.settings));
}

fn follow_recent_file(moved: On<FileMoved>, mut settings: ResMut<Settings>, storage: Res<Storage>) {
    if let Some(to) = files::storable(&moved.to)
        && settings.recent_files.contains(&moved.from)
    {
        let from = moved.from.clone();
        storage.update(&mut *settings, move |settings| {
            for file in settings.recent_files.iter_mut().filter(|file| **file == from) {
                file.clone_from(&to);
            }
        });
    }
}
