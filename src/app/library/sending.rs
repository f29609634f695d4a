//! Exporting and sharing. What leaves is what is stored at that moment, whichever copy of the game stored it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::backup::Backup;
use super::catalog::Catalog;
use super::level_id::LevelId;
use super::pack::Pack;
use super::pack_order::FileResult;
use super::share::Share;
use super::sources::contents;
use super::store::{Errand, Keeper, Store, some_of};
use crate::app::gui::{CopyText, Notice};
use crate::app::platform::files;
use crate::format::{Cases, MOST_LEVELS_IN_A_FILE, ReadError};
use crate::level::Draft;
use crate::text::{Problem, sentence, t};

pub fn plugin(app: &mut App) {
    app.add_observer(|errand: On<Outgoing>, mut store: ResMut<Store>| store.run(errand.clone())).add_observer(deliver);
}

#[derive(Event, Clone, Debug)]
pub enum Outgoing {
    LevelFile(LevelId, PathBuf),
    ShareLevel {
        id: LevelId,
        asks_how: bool,
    },
    PackFile(Arc<Pack>, PathBuf),
    SharePack {
        pack: Arc<Pack>,
        asks_how: bool,
    },
    /// To the clipboard.
    PackText(Arc<Pack>),
    /// What has been made ready to share.
    TextFile(String, PathBuf),
    Everything(PathBuf),
}

#[derive(Event)]
pub struct Prepared(FileResult<Parcel>);

enum Parcel {
    /// With the levels in it, if they are to be checked.
    File(PathBuf, Option<Share>),
    /// With the names of what could not be put in it.
    PartOfFile(PathBuf, Vec<String>),
    Share(Share),
    Text(Share),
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
        let whole = |pack| whole_pack(&*keeper.sources.as_now(pack)?);
        let save =
            |path: &Path, bytes: &[u8]| files::save(path, bytes).map_err(|error| files::cannot_write(path, &error));
        Ok(match self {
            Self::ShareLevel { id, asks_how } => Parcel::Share(Share { asks_how, ..one_level(&id)? }),
            Self::SharePack { pack, asks_how } => Parcel::Share(Share { asks_how, ..whole(pack)? }),
            Self::PackText(pack) => Parcel::Text(whole(pack)?),
            Self::LevelFile(id, path) => {
                save(&path, &contents(&id)?)?;
                Parcel::File(path, one_level(&id).ok())
            }
            Self::PackFile(pack, path) => {
                let pack = whole(pack)?;
                save(&path, pack.to_ron().as_bytes())?;
                Parcel::File(path, Some(pack))
            }
            Self::TextFile(text, path) => {
                save(&path, text.as_bytes())?;
                Parcel::File(path, None)
            }
            Self::Everything(path) => {
                let (backup, left_out) = Backup::gather(keeper);
                save(&path, backup.to_text().as_bytes())?;
                if left_out.is_empty() { Parcel::File(path, None) } else { Parcel::PartOfFile(path, left_out) }
            }
        })
    }
}

fn deliver(prepared: On<Prepared>, catalog: Res<Catalog>, mut commands: Commands) {
    let warning = |sent: &Share, done: &str| {
        let second = sent.checked_against(&catalog).warning()?;
        Some(Notice::problem(t!("two-sentences", first = sentence(done), second)))
    };
    match &prepared.0 {
        Err(Problem(why)) => commands.trigger(Notice::problem(t!("cannot-send", why))),
        Ok(Parcel::File(path, sent)) => {
            let done = t!("exported-to", file = files::shown(path));
            commands.trigger(sent.as_ref().and_then(|sent| warning(sent, &done)).unwrap_or(Notice::lasting(done)));
        }
        Ok(Parcel::PartOfFile(path, left_out)) => {
            let (file, left_out) = (files::shown(path), some_of(left_out));
            commands.trigger(Notice::problem(t!("exported-without", file, left_out)));
        }
        Ok(Parcel::Share(share)) => commands.trigger(share.checked_against(&catalog)),
        Ok(Parcel::Text(pack)) => {
            let done = warning(pack, t!("pack-copied")).unwrap_or(Notice::news(t!("pack-copied")));
            commands.trigger(CopyText::new(pack.to_ron(), done));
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

fn one_level(id: &LevelId) -> FileResult<Share> {
    match <[Draft; 1]>::try_from(drafts_of(id)?) {
        Ok([draft]) => Ok(Share::level(draft)),
        Err(_) => Err(t!("share-several").into()),
    }
}

fn whole_pack(pack: &Pack) -> FileResult<Share> {
    let levels = pack.levels.iter().map(drafts_of).collect::<FileResult<Vec<_>>>()?.concat();
    match levels.len() {
        0 => Err(t!("pack-is-empty").into()),
        1..=MOST_LEVELS_IN_A_FILE => Ok(Share::pack(pack.details.clone(), levels)),
        _ => Err(t!("pack-too-long", limit = MOST_LEVELS_IN_A_FILE).into()),
    }
}
