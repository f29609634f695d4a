//! Making and changing the player's own packs. Each change is made whole or not at all, and none replaces a level.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::level_copy::LevelCopy;
use super::level_id::LevelId;
use super::moves::Moves;
use super::pack::{Pack, PackKind, PackPlace};
use super::pack_order::{FileResult, PackOrder};
use super::sources::Sources;
use crate::app::platform::{Transaction, files};
use crate::format::{MANIFEST, to_manifest};
use crate::level::{InLanguage, PackDetails};
use crate::text::t;

/// Gives its folder.
pub fn new_pack(sources: &Sources, details: &PackDetails, levels: Vec<LevelCopy>) -> FileResult<PathBuf> {
    let (mut taken, mut contents) = (HashSet::from([PathBuf::from(MANIFEST)]), Vec::new());
    for level in levels {
        let name = files::numbered(&level.path_in("".as_ref())).find(|name| taken.insert(name.clone()));
        contents.push((name.unwrap_or_default(), level.bytes));
    }
    let order: Vec<String> = contents.iter().map(|(name, _)| files::file_name(name)).collect();
    contents.push((MANIFEST.into(), to_manifest(details, &order).into()));
    let mut change = Transaction::default();
    let folder = change.free_like(&files::path_for(&sources.own_folder, &details.name, ""));
    change.add_folder(&folder, contents);
    sources.commit(change)?;
    Ok(folder)
}

pub fn describe_pack(sources: &Sources, folder: &Path, details: PackDetails) -> FileResult<()> {
    let (mut order, mut change) = (PackOrder::read(sources, folder)?, Transaction::default());
    order.details = Some(details);
    order.write(&mut change);
    Ok(sources.commit(change)?)
}

fn copies_of(pack: &Pack) -> FileResult<Vec<LevelCopy>> {
    pack.levels.iter().map(|id| LevelCopy::of(id, str::to_owned)).collect()
}

/// Gives the folder of the copy. A broken level is copied as it is.
pub fn copy_pack(sources: &Sources, pack: &Pack, rename: impl Fn(&str) -> String) -> FileResult<PathBuf> {
    let mut details = pack.details.clone();
    *details.shown_mut()[0] = rename(pack.details.shown_name());
    new_pack(sources, &details, copies_of(pack)?)
}

/// The place of the first level of `pack` in the player's own copy of it, in which only names may differ.
pub fn find_kept(sources: &Sources, pack: &Pack) -> Option<PackPlace> {
    let copies = copies_of(pack).ok()?;
    let mut own = sources.own_packs(&[]).into_iter().map(Arc::new);
    if let (true, [level]) = (pack.is_one_level(), &copies[..]) {
        return own.flat_map(|own| own.places()).find(|place| level.is_kept_as(place.id()));
    }
    let said_of = |pack: &Pack| (pack.details.author.clone(), pack.details.note.clone(), pack.details.scenery);
    let is_copy = |own: &Arc<Pack>| {
        (own.kind, said_of(own), own.levels.len()) == (PackKind::Own, said_of(pack), copies.len())
            && copies.iter().zip(&own.levels).all(|(copy, id)| copy.is_kept_as(id))
    };
    own.find(is_copy)?.places().next()
}

/// Makes what is visiting the player's own. Gives its folder, or the file of a level that came by itself.
pub fn keep(sources: &Sources, pack: &Pack) -> FileResult<PathBuf> {
    match (pack.kind, pack.levels.first()) {
        (PackKind::Linked { is_one_level: true, .. }, Some(level)) => {
            LevelCopy::of(level, str::to_owned)?.add_to(sources, &sources.own_folder, usize::MAX)
        }
        _ => copy_pack(sources, pack, str::to_owned),
    }
}

/// Gives the level's file, which is another only if the format has no place for a name.
pub fn rename_level(sources: &Sources, path: &Path, name: &str) -> FileResult<PathBuf> {
    let renamed = LevelCopy::of(&LevelId::File(path.into()), |_| name.into())?;
    if renamed.draft.is_some() {
        files::save(path, &renamed.bytes)?;
        return Ok(path.into());
    }
    if path.file_stem().is_some_and(|stem| stem == name) {
        return Ok(path.into());
    }
    let (_, index) = PackOrder::without(sources, path)?;
    relocate(sources, path, files::free_like(&renamed.path_in(path.parent().unwrap_or(path))), index)
}

/// Gives the level's file, at `index` in the order of the pack in `folder`.
pub fn move_level(sources: &Sources, path: &Path, folder: &Path, index: usize) -> FileResult<PathBuf> {
    let target = if path.parent() == Some(folder) {
        path.into()
    } else {
        files::free_like(&folder.join(files::file_name(path)))
    };
    relocate(sources, path, target, index)
}

fn relocate(sources: &Sources, path: &Path, target: PathBuf, index: usize) -> FileResult<PathBuf> {
    let ((mut order, _), mut change) = (PackOrder::without(sources, path)?, Transaction::default());
    if path != target {
        change.rename(path, &target);
        Moves::record(sources, &mut change, path, &target);
    }
    if path.parent() != target.parent() {
        order.write(&mut change);
        order = PackOrder::read(sources, target.parent().ok_or(t!("in-no-folder"))?)?;
    }
    order.insert(index, &target);
    order.write(&mut change);
    sources.commit(change)?;
    Ok(target)
}
