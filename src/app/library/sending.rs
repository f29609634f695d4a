//! Exporting and sharing. What leaves is what is stored at that moment, whichever copy of the game stored it.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::backup::Backup;
use super::level_id::LevelId;
use super::pack::Pack;
use super::pack_order::FileResult;
use super::sources::contents;
use super::store::{Errand, Keeper, Store, some_of};
use crate::app::gui::Notice;
use crate::app::platform::{Clipboard, files};
use crate::format::{Cases, MOST_LEVELS_IN_A_FILE, ReadError, to_pack, to_ron};
use crate::level::Draft;
use crate::rules::Line;
use crate::text::{Problem, t};

pub fn plugin(app: &mut App) {
    app.add_observer(|errand: On<Outgoing>, mut store: ResMut<Store>| store.run(errand.clone())).add_observer(deliver);
}

#[derive(Event, Clone, Debug)]
pub enum Outgoing {
    LevelFile(LevelId, PathBuf),
    LevelLink(LevelId),
    PackFile(Arc<Pack>, PathBuf),
    PackLink(Arc<Pack>),
    /// To the clipboard.
    PackText(Arc<Pack>),
    Everything(PathBuf),
}

/// Copies a link to a level or a pack.
#[derive(Event, Clone)]
pub struct Share {
    pub ron: String,
    /// The line on whose replay a level's link opens.
    pub line: Option<Line>,
}

#[derive(Event)]
pub struct Prepared(FileResult<Parcel>);

enum Parcel {
    /// With the names of what could not be put in it.
    File(PathBuf, Vec<String>),
    Link(String),
    Text(String),
}

impl Errand for Outgoing {
    type Answer = Prepared;

    const CHANGES_LEVELS: bool = false;

    fn carry_out(self, keeper: &mut Keeper) -> Prepared {
        Prepared(self.prepare(keeper))
    }
}

impl Outgoing {
    fn prepare(self, keeper: &Keeper) -> FileResult<Parcel> {
        let text_of = |pack| as_one_file(&*keeper.sources.as_now(pack)?);
        let (path, bytes, left_out) = match self {
            Self::LevelLink(id) => return Ok(Parcel::Link(as_one_level(&id)?)),
            Self::PackLink(pack) => return Ok(Parcel::Link(text_of(pack)?)),
            Self::PackText(pack) => return Ok(Parcel::Text(text_of(pack)?)),
            Self::LevelFile(id, path) => (path, contents(&id)?, Vec::new()),
            Self::PackFile(pack, path) => (path, text_of(pack)?.into(), Vec::new()),
            Self::Everything(path) => {
                let (backup, left_out) = Backup::gather(keeper);
                (path, backup.to_text().into(), left_out)
            }
        };
        files::save(&path, &bytes).map_err(|error| files::cannot_write(&path, &error))?;
        Ok(Parcel::File(path, left_out))
    }
}

fn deliver(prepared: On<Prepared>, mut clipboard: Clipboard, mut commands: Commands) {
    match &prepared.0 {
        Err(Problem(why)) => commands.trigger(Notice::problem(t!("cannot-send", why))),
        Ok(Parcel::File(path, left_out)) if left_out.is_empty() => {
            commands.trigger(Notice::lasting(t!("exported-to", file = files::shown(path))));
        }
        Ok(Parcel::File(path, left_out)) => {
            let (file, left_out) = (files::shown(path), some_of(left_out));
            commands.trigger(Notice::problem(t!("exported-without", file, left_out)));
        }
        Ok(Parcel::Link(text)) => commands.trigger(Share { ron: text.clone(), line: None }),
        Ok(Parcel::Text(text)) => {
            clipboard.copy(text.clone());
            commands.trigger(Notice::news(t!("pack-copied")));
        }
    }
}

/// A broken level is an error, so that nobody sends one unawares.
fn drafts_of(id: &LevelId) -> FileResult<Vec<Draft>> {
    let (bytes, name) = (contents(id)?, id.fallback_name());
    let broken = |why: ReadError| t!("is-broken", name, why);
    let cases = Cases::read(bytes.as_slice(), None).map_err(broken)?;
    cases.map(|case| Ok(case.map_err(broken)?.named_after(name.as_ref()).draft)).collect()
}

/// The RON of a level, whatever the format of its file.
fn as_one_level(id: &LevelId) -> FileResult<String> {
    match &drafts_of(id)?[..] {
        [draft] => Ok(to_ron(draft)),
        _ => Err(t!("share-several").into()),
    }
}

/// The text of a pack as one file.
fn as_one_file(pack: &Pack) -> FileResult<String> {
    let drafts = pack.levels.iter().map(drafts_of).collect::<FileResult<Vec<_>>>()?.concat();
    match drafts.len() {
        0 => Err(t!("pack-is-empty").into()),
        1..=MOST_LEVELS_IN_A_FILE => Ok(to_pack(&pack.details, &drafts)),
        _ => Err(t!("pack-too-long", limit = MOST_LEVELS_IN_A_FILE).into()),
    }
}
