//! All of a player's data as one file, which moves it between machines and browsers.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::links::Linked;
use super::pack_order::FileResult;
use super::progress::Progress;
use super::settings::Settings;
use super::store::{Keeper, StoredKind};
use crate::app::platform::files::{self, Folder};
use crate::app::platform::{Version, Versioned, versioned};
use crate::format::{Cause, MANIFEST, ReadError, read_text, to_ron};
use crate::text::{Translate, t};

/// It goes up with that of the progress, the settings or the links, too.
const VERSION: u32 = 4;
/// The file's first word.
const MARK: &str = "Backup";
/// Of all its levels together, in bytes, so that the export is short enough to be read again.
const MOST_TEXT: usize = 40 << 20;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Backup {
    version: Version<VERSION>,
    pub progress: Progress,
    settings: RawSettings,
    pub pack_order: Vec<String>,
    /// The text of each file among the player's own levels, by its path there.
    pub levels: BTreeMap<String, String>,
    /// By the name of the file.
    pub dailies: BTreeMap<String, String>,
    pub last_level: String,
    /// The text of each unsaved draft. Imported, they become ordinary levels.
    pub drafts: Vec<String>,
    pub links: Vec<Linked>,
}

/// As text, so that a bad entry does not spoil the whole export. `()` if there are none.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct RawSettings(Box<RawValue>);

impl RawSettings {
    fn of(value: &impl Serialize) -> Self {
        let text = versioned::to_text(value).trim().replace('\n', "\n    ");
        Self(RawValue::from_boxed_ron(text.into()).expect("it has just been written as RON"))
    }
}

impl Default for RawSettings {
    fn default() -> Self {
        Self::of(&())
    }
}

impl Versioned for Backup {
    const VERSION: u32 = VERSION;
}

/// With `/` on every system.
fn relative(path: &Path, root: &Path) -> Option<String> {
    Some(path.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
}

/// Each part must be a plain name by itself, since the parts are joined anew: what follows `a/` in `a//b` is absolute.
fn stays_inside(name: &str) -> bool {
    name.split('/').all(|part| Path::new(part).file_name().is_some_and(|plain| plain == part))
}

/// Text in an encoding that the game does not read would come out garbled, so it is an error.
fn text_of(path: &Path) -> Result<String, ReadError> {
    let text = read_text(Box::new(files::open(path)?))?;
    if text.contains(char::REPLACEMENT_CHARACTER) && String::from_utf8(files::read(path)?).is_err() {
        return Err(Cause::Encoding.into());
    }
    Ok(text)
}

impl Backup {
    /// The name that is proposed for the file.
    pub const NAME: &str = "nightmaze-data.ron";

    /// Also gives the names of what has to be left out, so that nobody takes a part for the whole.
    pub fn gather(keeper: &Keeper) -> (Self, Vec<String>) {
        let (mut settings, root) = (keeper.settings.current(), &keeper.sources.own_folder);
        settings.recent_files.clear();
        let mut backup = Self {
            progress: keeper.progress.current(),
            settings: RawSettings::of(&settings),
            pack_order: keeper.bookmark.current().pack_order.iter().filter_map(|pack| relative(pack, root)).collect(),
            last_level: keeper.last_level(),
            links: keeper.links.current().waiting,
            ..Self::default()
        };
        let unreadable = [
            (keeper.progress.is_unreadable, StoredKind::Stars),
            (keeper.settings.is_unreadable, StoredKind::Settings),
            (keeper.links.is_unreadable, StoredKind::Links),
        ];
        let mut left_out: Vec<String> =
            unreadable.iter().filter(|(is, _)| *is).map(|(_, it)| it.translated()).collect();
        for kept in keeper.draft.all() {
            match kept {
                Ok(kept) => backup.drafts.push(to_ron(&kept.draft)),
                Err(_) => left_out.push(t!("a-damaged-draft").into()),
            }
        }
        for daily in files::visible_in(&keeper.sources.dailies.0) {
            let Some(date) = daily.file_stem().and_then(|stem| stem.to_str()?.parse().ok()) else { continue };
            match keeper.sources.dailies.kept(date).and(text_of(&daily).ok()) {
                Some(text) => drop(backup.dailies.insert(files::file_name(&daily), text)),
                None => left_out.push(t!("result-of-daily", date = date.to_string())),
            }
        }
        backup.add_levels(root, &mut left_out);
        (backup, left_out)
    }

    /// Any text among the levels goes along, such as a sheet or a note.
    fn add_levels(&mut self, root: &Path, left_out: &mut Vec<String>) {
        let (name_of, mut room) = (|path: &Path| relative(path, root).unwrap_or_default(), MOST_TEXT);
        for folder in Folder::walk(root) {
            let folder = match folder {
                Ok(folder) => folder,
                Err((unreadable, _)) => {
                    left_out.extend(files::is_folder(&unreadable).then(|| name_of(&unreadable)));
                    continue;
                }
            };
            let manifest = files::has_manifest(&folder.path).then(|| folder.path.join(MANIFEST));
            for file in folder.levels.into_iter().chain(manifest).chain(folder.passed_over) {
                match text_of(&file) {
                    Ok(text) if is_backup(&text) => {}
                    Ok(text) if text.len() <= room => {
                        room -= text.len();
                        self.levels.insert(name_of(&file), text);
                    }
                    _ => left_out.push(name_of(&file)),
                }
            }
        }
    }

    pub fn to_text(&self) -> String {
        format!("{MARK}{}", versioned::to_text(self))
    }

    pub fn is_in(path: &Path) -> bool {
        let head = files::open(path).ok().and_then(|file| read_text(Box::new(file.take(256))).ok());
        head.is_some_and(|head| is_backup(&head))
    }

    pub fn read(path: &Path) -> FileResult<Self> {
        // Blanks take the place of the mark, so that an error names the right column.
        let backup: Self = versioned::from_text(&text_of(path)?.replacen(MARK, &" ".repeat(MARK.len()), 1))?;
        match backup.levels.keys().chain(backup.dailies.keys()).find(|name| !stays_inside(name)) {
            Some(name) => Err(t!("import-outside", name).into()),
            None => Ok(backup),
        }
    }

    /// Its settings, if it has any, and the entries among them that cannot be read.
    pub fn settings(&self) -> (Option<Settings>, Vec<String>) {
        match Settings::of_entries(self.settings.0.get_ron()) {
            _ if self.settings.0.trim() == &*RawSettings::default().0 => (None, Vec::new()),
            Ok((settings, passed_over)) => (Some(settings), passed_over),
            Err(_) => (None, vec!["settings".into()]),
        }
    }
}

fn is_backup(text: &str) -> bool {
    text.trim_start().strip_prefix(MARK).is_some_and(|rest| rest.trim_start().starts_with('('))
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
