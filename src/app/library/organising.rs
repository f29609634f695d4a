//! The changes that the player can make to their own levels and packs.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::catalog::Catalog;
use super::level_copy::LevelCopy;
use super::level_id::LevelId;
use super::links::LinksChange;
use super::pack::{Pack, PackKind};
use super::pack_files;
use super::pack_order::FileResult;
use super::settings::Setting;
use super::sources::Sources;
use super::store::{Change, Errand, Keeper, LevelsChanged, Store};
use super::trash::{Deleted, delete_for_good};
use crate::app::gui::Notice;
use crate::level::PackDetails;
use crate::text::{Problem, t};

pub fn plugin(app: &mut App) {
    app.init_resource::<JustDeleted>().add_observer(follow_outcome);
    app.add_observer(begin);
}

/// A place among a pack's levels: its folder, and an index in its order.
pub type Spot = (PathBuf, usize);

#[derive(Event, Clone, Debug)]
pub enum Organise {
    NewPack(PackDetails),
    DescribePack(PathBuf, PackDetails),
    DuplicatePack(Arc<Pack>),
    /// Makes a pack that is visiting, or what came as a link, the player's own.
    Keep(Arc<Pack>),
    RenameLevel(PathBuf, String),
    CopyLevel(LevelId, Spot),
    MoveLevel(PathBuf, Spot),
    /// A level's file or a pack's folder, with its name.
    Delete(PathBuf, String),
    /// The same, past the trash.
    DeleteForGood(PathBuf),
    Restore(Deleted),
    Erase(Vec<Deleted>),
}

/// Triggered once the [`Catalog`] has the change, with the level's file or the pack's folder that came of it.
#[derive(Event)]
pub struct Organised(pub Option<PathBuf>);

/// There is no room to put this level or pack, with its name, in the trash.
#[derive(Event, Clone)]
pub struct NoRoomToDelete(pub PathBuf, pub String);

/// What was deleted, while that is the last change to have been made.
#[derive(Resource, Default)]
pub struct JustDeleted(pub Option<Deleted>);

#[derive(Event)]
pub struct OrganiseOutcome(FileResult<Done>);

#[derive(Clone)]
enum Done {
    Made(PathBuf),
    Kept { kind: PackKind, path: PathBuf, is_new: bool },
    Moved { from: PathBuf, to: PathBuf },
    Deleted(Deleted),
    NoRoom(NoRoomToDelete),
    Restored(PathBuf, String),
    Erased,
}

impl Errand for Organise {
    type Answer = OrganiseOutcome;

    const CHANGES_LEVELS: bool = true;

    fn carry_out(self, keeper: &mut Keeper) -> OrganiseOutcome {
        OrganiseOutcome(self.change(&keeper.sources))
    }
}

impl Organise {
    fn change(self, sources: &Sources) -> FileResult<Done> {
        Ok(match self {
            Self::NewPack(details) => Done::Made(pack_files::new_pack(sources, &details, Vec::new())?),
            Self::DescribePack(folder, details) => {
                pack_files::describe_pack(sources, &folder, details)?;
                Done::Made(folder)
            }
            Self::DuplicatePack(pack) => Done::Made(pack_files::copy_pack(sources, &*sources.as_now(pack)?, copy_of)?),
            Self::Keep(pack) => {
                match pack_files::find_kept(sources, &pack).as_ref().and_then(|kept| kept.id().path()) {
                    Some(path) => Done::Kept { kind: pack.kind, path: path.into(), is_new: false },
                    None => Done::Kept { kind: pack.kind, path: pack_files::keep(sources, &pack)?, is_new: true },
                }
            }
            Self::RenameLevel(from, name) => Done::Moved { to: pack_files::rename_level(sources, &from, &name)?, from },
            Self::CopyLevel(id, (folder, index)) => {
                let is_beside_original = id.path().and_then(|path| path.parent()) == Some(&folder);
                let copy = LevelCopy::of(&id, if is_beside_original { copy_of } else { str::to_owned })?;
                Done::Made(copy.add_to(sources, &folder, index)?)
            }
            Self::MoveLevel(from, (folder, index)) => {
                Done::Moved { to: pack_files::move_level(sources, &from, &folder, index)?, from }
            }
            Self::Delete(path, name) => match Deleted::delete(sources, &path, name.clone())? {
                Some(deleted) => Done::Deleted(deleted),
                None => Done::NoRoom(NoRoomToDelete(path, name)),
            },
            Self::DeleteForGood(path) => delete_for_good(sources, &path).map(|()| Done::Erased)?,
            Self::Restore(deleted) => Done::Restored(deleted.restore(sources)?, deleted.name().into()),
            Self::Erase(deleted) => Deleted::erase(sources, &deleted).map(|()| Done::Erased)?,
        })
    }
}

pub fn copy_of(name: &str) -> String {
    t!("copy-of", name)
}

fn begin(errand: On<Organise>, mut store: ResMut<Store>, mut catalog: ResMut<Catalog>) {
    // It has a heading, with Keep, until keeping it has worked.
    if let Organise::Keep(pack) = &*errand
        && pack.kind == PackKind::Visiting
    {
        catalog.visiting = Some(pack.clone());
    }
    store.run(errand.clone());
}

fn follow_outcome(
    outcome: On<OrganiseOutcome>,
    mut just_deleted: ResMut<JustDeleted>,
    mut catalog: ResMut<Catalog>,
    mut commands: Commands,
) {
    let done = match &outcome.0 {
        Ok(done) => done.clone(),
        // Whatever was on offer, such as Keep or Undo, still is.
        Err(Problem(why)) => return commands.trigger(Notice::problem(t!("could-not-be-done", why))),
    };
    just_deleted.0 = None;
    let made = match done {
        Done::Made(path) => Some(path),
        Done::Kept { kind, path, is_new } => {
            if let PackKind::Linked { id, .. } = kind {
                commands.trigger(Change::Links(LinksChange::Remove(id)));
            } else {
                catalog.visiting = None;
                commands.trigger(LevelsChanged);
            }
            commands.trigger(Notice::news(if is_new { t!("kept") } else { t!("kept-already") }));
            Some(path)
        }
        Done::Moved { from, to } => {
            commands.trigger(Change::Setting(Setting::RecentFileMoved { from, to: to.clone() }));
            Some(to)
        }
        Done::Deleted(deleted) => {
            just_deleted.0 = Some(deleted);
            None
        }
        Done::NoRoom(no_room) => return commands.trigger(no_room),
        Done::Restored(path, name) => {
            commands.trigger(Notice::news(t!("restored", name)));
            Some(path)
        }
        Done::Erased => None,
    };
    commands.trigger(Organised(made));
}
