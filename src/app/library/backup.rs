//! All of a player's data as one file, which moves it between machines and browsers. Importing one replaces no level.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::bookmark::Bookmark;
use super::pack_files::FileResult;
use super::progress::Progress;
use super::recovery::unsaved_levels;
use super::settings::Settings;
use super::sources::Sources;
use crate::app::platform::files::{self, Folder};
use crate::app::platform::{Storage, Version, Versioned, versioned};
use crate::format::{MANIFEST, Manifest, read_text};
use crate::text::t;

/// It goes up with that of the progress or of the settings, too.
const VERSION: u32 = 2;
/// The file's first word.
const MARK: &str = "Backup";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Backup {
    version: Version<VERSION>,
    pub progress: Progress,
    pub settings: Settings,
    pack_order: Vec<String>,
    /// The text of each file among the player's own levels, by its path there.
    levels: BTreeMap<String, String>,
    /// By the name of the file.
    dailies: BTreeMap<String, String>,
    last_level: String,
    /// The text of each unsaved draft. Imported, they become ordinary levels.
    drafts: Vec<String>,
}

impl Versioned for Backup {
    const VERSION: u32 = VERSION;
    const NAME: &str = "nightmaze-data.ron";
}

/// With `/` on every system.
fn relative(path: &Path, root: &Path) -> Option<String> {
    Some(path.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
}

/// Each part must be a plain name by itself, since the parts are joined anew: what follows `a/` in `a//b` is absolute.
fn stays_inside(name: &str) -> bool {
    name.split('/').all(|part| Path::new(part).file_name().is_some_and(|plain| plain == part))
}

fn text_of(path: &Path) -> FileResult<String> {
    let text = files::open(path).map_err(Into::into).and_then(|file| read_text(Box::new(file)));
    Ok(text.map_err(|why| t!("cannot-read", file = files::shown(path), why))?)
}

impl Backup {
    /// All but the files, which [`Self::export`] reads.
    pub fn new(
        progress: &Progress,
        settings: &Settings,
        place: &Bookmark,
        sources: &Sources,
        storage: &Storage,
    ) -> Self {
        let mut backup = Self { progress: progress.clone(), settings: settings.clone(), ..Self::default() };
        backup.settings.recent_files.clear();
        backup.pack_order = place.pack_order.iter().filter_map(|pack| relative(pack, &sources.own_folder)).collect();
        backup.drafts = unsaved_levels(storage);
        backup
    }

    /// A level or a pack that cannot be read stops it, so that nobody takes a part for the whole.
    pub fn export(mut self, sources: &Sources, path: &Path) -> FileResult<()> {
        for folder in Folder::walk(&sources.own_folder) {
            let folder = match folder {
                Ok(folder) => folder,
                // A player who has made no level has no folder for them.
                Err((missing, _)) if !files::is_folder(&missing) => continue,
                Err((unreadable, why)) => return Err(t!("cannot-read", file = files::shown(&unreadable), why).into()),
            };
            let paths = folder.levels.into_iter().chain([folder.path.join(MANIFEST)]);
            for file in paths.filter(|file| files::is_file(file)) {
                if let Some(name) = relative(&file, &sources.own_folder)
                    && !Self::is_in(&file)
                {
                    self.levels.insert(name, text_of(&file)?);
                }
            }
        }
        for daily in files::files_in(&sources.dailies.0, &["ron"]) {
            self.dailies.insert(files::file_name(&daily), files::text_of(&daily));
        }
        self.last_level = files::text_of(&sources.last_played);
        Ok(files::save(path, format!("{MARK}{}", versioned::to_text(&self)).as_bytes())?)
    }

    pub fn is_in(path: &Path) -> bool {
        let head = files::open(path).ok().and_then(|file| read_text(Box::new(file.take(256))).ok());
        head.is_some_and(|head| {
            head.trim_start().strip_prefix(MARK).is_some_and(|rest| rest.trim_start().starts_with('('))
        })
    }

    pub fn read(path: &Path) -> FileResult<Self> {
        // Blanks take the place of the mark, so that an error names the right column.
        let backup: Self = versioned::from_text(&text_of(path)?.replacen(MARK, &" ".repeat(MARK.len()), 1))?;
        match backup.levels.keys().chain(backup.dailies.keys()).find(|name| !stays_inside(name)) {
            Some(name) => Err(t!("import-outside", name).into()),
            None => Ok(backup),
        }
    }

    pub fn pack_order(&self, sources: &Sources) -> impl Iterator<Item = PathBuf> {
        self.pack_order.iter().map(|name| sources.own_folder.join(name))
    }

    /// Adds the files that are not here yet, and says how many levels and packs those are.
    pub fn import_files(&self, sources: &Sources) -> FileResult<usize> {
        // Each loose level, and each pack as a whole, with the rest of each file's path.
        let mut units: BTreeMap<&str, Vec<(&str, &str)>> = BTreeMap::new();
        for (name, text) in &self.levels {
            let (top, rest) = name.split_once('/').unwrap_or((name, ""));
            units.entry(top).or_default().push((rest, text));
        }
        // The order of the loose levels is no level, and must not be added beside another under a new name.
        if let Some(order) = self.levels.get(MANIFEST).filter(|text| !is_level(text)) {
            units.remove(MANIFEST);
            save_if_missing(&sources.own_folder.join(MANIFEST), order)?;
        }
        let drafts = self.drafts.iter().map(|text| ("unsaved-draft.ron", vec![("", text.as_str())]));
        let mut added = 0;
        for (name, unit) in units.into_iter().chain(drafts) {
            added += usize::from(add(&sources.own_folder.join(name), &unit)?);
        }
        for (name, text) in &self.dailies {
            save_if_missing(&sources.dailies.0.join(name), text)?;
        }
        if !self.last_level.is_empty() {
            save_if_missing(&sources.last_played, &self.last_level)?;
        }
        Ok(added)
    }
}

/// Whether a `pack.ron` is a level that happens to have that name.
fn is_level(text: &str) -> bool {
    matches!(Manifest::read(Box::new(text.as_bytes())), Ok(None))
}

fn save_if_missing(path: &Path, text: &str) -> FileResult<()> {
    if !files::exists(path) {
        files::make_folder_for(path)?;
        files::save(path, text.as_bytes()).map_err(|error| files::cannot_write(path, &error))?;
    }
    Ok(())
}

/// Puts a level or a pack at `path`, or beside it if something else is there. Says whether it was new.
fn add(path: &Path, unit: &[(&str, &str)]) -> FileResult<bool> {
    let file = |top: &Path, rest: &str| if rest.is_empty() { top.to_owned() } else { top.join(rest) };
    let has_it = |top: &Path| unit.iter().all(|(rest, text)| files::text_of(&file(top, rest)) == *text);
    let top = files::numbered(path).find(|top| files::is_free(top) || has_it(top)).unwrap_or_default();
    let is_new = !files::exists(&top);
    for (rest, text) in unit {
        save_if_missing(&file(&top, rest), text)?;
    }
    Ok(is_new)
}

#[cfg(test)]
mod tests {
    use super::stays_inside;

    #[test]
    fn an_imported_name_cannot_lead_out_of_its_folder() {
        for name in ["a.ron", "set/a.ron", "set/inner/夜.ron"] {
            assert!(stays_inside(name), "{name}");
        }
        for name in ["", "/a.ron", "../a.ron", "set/../../a.ron", "set//a.ron", "set/", "./a.ron"] {
            assert!(!stays_inside(name), "{name}");
        }
    }
}
