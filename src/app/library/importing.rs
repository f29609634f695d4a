//! Taking in an export. It adds all of its files or none, and replaces no level and no win.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;

use super::backup::Backup;
use super::bookmark::BookmarkChange;
use super::links::LinksChange;
use super::organising::Organised;
use super::pack_order::FileResult;
use super::progress::ProgressChange;
use super::settings::Setting;
use super::sources::Sources;
use super::store::{Change, Errand, Finding, Keeper, LevelsChanged, Store};
use crate::app::gui::Notice;
use crate::app::platform::{Transaction, files};
use crate::format::{MANIFEST, Manifest};
use crate::text::{Problem, t};

pub fn plugin(app: &mut App) {
    app.add_observer(|errand: On<Import>, mut store: ResMut<Store>| store.run(errand.clone())).add_observer(take_in);
}

/// Imports the export at this path.
#[derive(Event, Clone)]
pub struct Import(pub PathBuf);

#[derive(Event)]
pub struct ImportOutcome(PathBuf, FileResult<Imported>);

struct Imported {
    /// How many levels and packs were new.
    added: usize,
    /// What it holds besides files.
    changes: Vec<Change>,
    passed_over: Vec<String>,
}

impl Errand for Import {
    type Answer = ImportOutcome;

    const CHANGES_LEVELS: bool = true;

    fn carry_out(self, keeper: &mut Keeper) -> ImportOutcome {
        let outcome = Backup::read(&self.0).and_then(|backup| import(backup, &keeper.sources));
        ImportOutcome(self.0, outcome)
    }
}

fn take_in(outcome: On<ImportOutcome>, mut commands: Commands) {
    match &outcome.1 {
        Err(Problem(why)) => {
            commands.trigger(Notice::problem(t!("cannot-import", file = files::file_name(&outcome.0), why)));
        }
        Ok(Imported { added, changes, passed_over }) => {
            changes.iter().for_each(|change| commands.trigger(change.clone()));
            commands.trigger(LevelsChanged);
            commands.trigger(Organised(None));
            if !passed_over.is_empty() {
                commands.trigger(Notice::problem(Finding::PassedOver(passed_over.clone())));
            }
            commands.trigger(Notice::lasting(t!("imported", added)));
        }
    }
}

fn import(backup: Backup, sources: &Sources) -> FileResult<Imported> {
    let mut change = Transaction::default();
    let added = add_levels(&backup, &sources.own_folder, &mut change);
    let dailies = backup.dailies.iter().map(|(name, text)| (sources.dailies.0.join(portable(name)), text));
    for (path, text) in dailies.chain([(sources.last_played.clone(), &backup.last_level)]) {
        if !text.is_empty() && change.is_free(&path) {
            change.write(&path, text.as_str());
        }
    }
    sources.commit(change)?;

    let (settings, passed_over) = backup.settings();
    let pack_order = backup.pack_order.iter().map(|name| sources.own_folder.join(portable(name))).collect();
    let mut changes = vec![
        Change::Progress(ProgressChange::Import(Arc::new(backup.progress))),
        Change::Bookmark(BookmarkChange::ListPacks(pack_order)),
    ];
    changes.extend(settings.map(|settings| Change::Setting(Setting::Import(settings.into()))));
    changes.extend(backup.links.into_iter().map(|linked| Change::Links(LinksChange::Add(linked))));
    Ok(Imported { added, changes, passed_over })
}

/// A path from another system, as one that this system allows too.
fn portable(name: &str) -> PathBuf {
    name.split('/').filter(|part| !part.is_empty()).map(files::portable).collect()
}

/// The files of a loose level or of a whole pack, each by the rest of its path.
type Unit = Vec<(PathBuf, String)>;

/// The name that each file gets, by its path in the export: one that every system allows, and tells from the others.
fn new_names(backup: &Backup) -> BTreeMap<&str, PathBuf> {
    let mut taken = HashSet::new();
    let mut name_for = |name: &str| {
        let path = portable(name);
        files::numbered(&path).find(|path| taken.insert(path.to_string_lossy().to_lowercase())).unwrap_or_default()
    };
    backup.levels.keys().map(|name| (name.as_str(), name_for(name))).collect()
}

/// The text of the `pack.ron` at `path` in the export, with the new names of its levels.
fn with_new_names(mut text: String, path: &str, names: &BTreeMap<&str, PathBuf>) -> String {
    let folder = path.trim_end_matches(MANIFEST);
    for (old, new) in names.iter().filter_map(|(old, new)| Some((old.strip_prefix(folder)?, files::file_name(new)))) {
        if old != new && !old.contains('/') {
            text = text.replace(&format!("{old:?}"), &format!("{new:?}"));
        }
    }
    text
}

/// Adds the levels and packs that are not here yet, and says how many those are.
fn add_levels(backup: &Backup, root: &Path, change: &mut Transaction) -> usize {
    let names = new_names(backup);
    let mut units: BTreeMap<PathBuf, Unit> = BTreeMap::new();
    for ((name, text), path) in backup.levels.iter().zip(names.values()) {
        let is_order = path.ends_with(MANIFEST) && !is_level(text);
        let text = if is_order { with_new_names(text.clone(), name, &names) } else { text.clone() };
        // The order of the loose levels is no level, and must not be added beside another under a new name.
        if !(is_order && name == MANIFEST) {
            units.entry(path.iter().take(1).collect()).or_default().push((path.iter().skip(1).collect(), text));
        } else if !files::exists(&root.join(MANIFEST)) {
            change.write(&root.join(MANIFEST), text);
        }
    }
    let drafts = backup.drafts.iter().map(|text| ("unsaved-draft.ron".into(), vec![(PathBuf::new(), text.clone())]));
    let units = units.into_iter().chain(drafts);
    units.map(|(name, unit)| usize::from(add(&root.join(name), unit, change))).sum()
}

/// Whether a `pack.ron` is a level that happens to have that name.
fn is_level(text: &str) -> bool {
    matches!(Manifest::read(Box::new(text.as_bytes())), Ok(None))
}

/// Puts a level or a pack at `path`, or beside it if something else is there. Says whether it was new.
fn add(path: &Path, mut unit: Unit, change: &mut Transaction) -> bool {
    let has_it = |top: &Path| {
        let has_file = |(rest, text): &(PathBuf, String)| {
            let file: PathBuf = top.iter().chain(rest).collect();
            files::is_file(&file) && files::text_of(&file) == *text
        };
        unit.iter().all(has_file)
    };
    let top = files::numbered(path).find(|top| change.is_free(top) || has_it(top)).unwrap_or_default();
    if !change.is_free(&top) {
        return false;
    }
    match &mut unit[..] {
        [(rest, text)] if rest.as_os_str().is_empty() => change.write(&top, std::mem::take(text)),
        _ => change.add_folder(&top, unit.into_iter().map(|(rest, text)| (rest, text.into()))),
    }
    true
}
