//! Making and changing the folders of the player's own packs. Nothing here ever replaces a level.

use std::path::{Path, PathBuf};

use super::level_id::LevelId;
use super::pack::Pack;
use super::sources::contents;
use crate::app::platform::files::{self, Folder};
use crate::format::{
    Cases, Format, MANIFEST, MOST_LEVELS_IN_A_FILE, ReadError, read_text, to_manifest, to_pack, to_ron, with_comments,
};
use crate::level::{Draft, InLanguage, PackDetails};
use crate::text::{Problem, t};

pub type FileResult<T> = Result<T, Problem>;

/// Hidden, so that no search of the levels looks in it.
const TRASH: &str = ".trash";

/// The `pack.ron` of a folder, on its way to being changed.
struct Contents {
    folder: PathBuf,
    details: Option<PackDetails>,
    levels: Vec<PathBuf>,
}

impl Contents {
    fn read(path: &Path) -> FileResult<Self> {
        files::make_folder(path)?;
        let Folder { details, levels, fault, .. } = Folder::read(path)?;
        match fault {
            Some(fault) if details.is_none() => {
                Err(t!("fix-file-first", file = files::shown(&path.join(MANIFEST)), fault).into())
            }
            _ => Ok(Self { folder: path.into(), details, levels }),
        }
    }

    fn insert(&mut self, index: usize, level: &Path) {
        self.levels.retain(|other| other != level);
        self.levels.insert(index.min(self.levels.len()), level.into());
    }

    /// A folder that needs no `pack.ron` gets none.
    fn write(mut self) -> FileResult<()> {
        if self.details.is_none() && Folder::read(&self.folder)?.levels == self.levels {
            return Ok(());
        }
        let path = self.folder.join(MANIFEST);
        if let Some(level) = self.levels.iter_mut().find(|level| **level == path) {
            *level = files::free_path(&self.folder, "pack level", "ron");
            files::rename(&path, level)?;
        }
        let order: Vec<String> = self.levels.iter().map(|level| files::file_name(level)).collect();
        let text = to_manifest(&self.details.unwrap_or_default(), &order);
        Ok(files::save(&path, with_comments(&text, &files::text_of(&path)).as_bytes())?)
    }
}

/// Gives the folder of a new, empty pack.
pub fn new_pack(root: &Path, details: PackDetails) -> FileResult<PathBuf> {
    let folder = files::free_path(root, &details.name, "");
    describe_pack(&folder, details)?;
    Ok(folder)
}

pub fn describe_pack(folder: &Path, details: PackDetails) -> FileResult<()> {
    Contents { details: Some(details), ..Contents::read(folder)? }.write()
}

/// Gives the folder of the copy. A broken level is copied as it is.
pub fn copy_pack(root: &Path, pack: &Pack, rename: impl Fn(&str) -> String) -> FileResult<PathBuf> {
    let levels: Vec<_> = pack.levels.iter().map(|id| LevelCopy::of(id, str::to_owned)).collect::<Result<_, _>>()?;
    let mut details = pack.details.clone();
    *details.shown_mut()[0] = rename(pack.details.shown_name());
    let folder = new_pack(root, details)?;
    let mut contents = Contents::read(&folder)?;
    for level in levels {
        contents.levels.push(level.save_in(&folder)?);
    }
    contents.write()?;
    Ok(folder)
}

/// A level on its way to a new file.
pub struct LevelCopy {
    name: String,
    extension: &'static str,
    bytes: Vec<u8>,
    /// Whether the name is in those bytes. If not, only the file's own name can carry it.
    holds_name: bool,
}

impl LevelCopy {
    pub fn new(name: &str, text: String) -> Self {
        Self { name: name.into(), extension: "ron", bytes: text.into(), holds_name: true }
    }

    pub fn of(id: &LevelId, rename: impl Fn(&str) -> String) -> FileResult<Self> {
        let (bytes, fallback) = (contents(id)?, PathBuf::from(id.fallback_name()));
        let cases = Cases::read(bytes.as_slice(), None).ok().filter(|cases| cases.format() == Format::Ron);
        let Some(case) = cases.and_then(|mut cases| cases.pick(1).ok()) else {
            let name = rename(&fallback.file_stem().unwrap_or_default().to_string_lossy());
            return Ok(Self {
                name,
                extension: if files::has_extension(&fallback, &["in"]) { "in" } else { "ron" },
                bytes,
                holds_name: false,
            });
        };
        let mut draft = case.named_after(&fallback).draft;
        *draft.details.shown_mut()[0] = rename(draft.details.shown_name());
        Ok(Self::new(&draft.details.name, with_comments(&to_ron(&draft), &read_text(Box::new(bytes.as_slice()))?)))
    }

    fn save_in(&self, folder: &Path) -> FileResult<PathBuf> {
        let path = files::free_path(folder, &self.name, self.extension);
        files::save(&path, &self.bytes)?;
        Ok(path)
    }

    /// Gives its file, at `index` in the pack's order.
    pub fn add_to(&self, folder: &Path, index: usize) -> FileResult<PathBuf> {
        let mut contents = Contents::read(folder)?;
        let path = self.save_in(folder)?;
        contents.insert(index, &path);
        contents.write()?;
        Ok(path)
    }
}

/// Gives the level's file, which is another only if the format has no place for a name.
pub fn rename_level(path: &Path, name: &str) -> FileResult<PathBuf> {
    let renamed = LevelCopy::of(&LevelId::File(path.into()), |_| name.into())?;
    if renamed.holds_name {
        files::save(path, &renamed.bytes)?;
        return Ok(path.into());
    }
    if path.file_stem().is_some_and(|stem| stem == name) {
        return Ok(path.into());
    }
    let (folder, index) = position(path)?;
    relocate(path, files::free_path(&folder, name, renamed.extension), index)
}

/// The folder that a level is in, and its index there.
pub fn position(level: &Path) -> FileResult<(PathBuf, usize)> {
    let folder = level.parent().ok_or(t!("in-no-folder"))?;
    let index = Contents::read(folder)?.levels.iter().position(|found| found == level);
    Ok((folder.into(), index.ok_or(t!("its-file-gone"))?))
}

/// Gives the level's file, at `index` in the order of the pack in `folder`.
pub fn move_level(path: &Path, folder: &Path, index: usize) -> FileResult<PathBuf> {
    let target = if path.parent() == Some(folder) {
        path.into()
    } else {
        files::free_like(&folder.join(files::file_name(path)))
    };
    relocate(path, target, index)
}

fn relocate(path: &Path, target: PathBuf, index: usize) -> FileResult<PathBuf> {
    let (Some(from), Some(to)) = (path.parent(), target.parent()) else { return Err(t!("in-no-folder").into()) };
    let (mut old, mut new) = (Contents::read(from)?, Contents::read(to)?);
    files::rename(path, &target)?;
    for contents in [&mut old, &mut new] {
        contents.levels.retain(|level| level != path);
    }
    new.insert(index, &target);
    if from != to {
        old.write()?;
    }
    new.write()?;
    Ok(target)
}

/// A level or a pack that lies in the trash.
#[derive(Clone, Debug)]
pub struct Deleted {
    pub name: String,
    original: PathBuf,
    in_trash: PathBuf,
    /// Of a level, in its pack.
    index: Option<usize>,
}

impl Deleted {
    pub fn delete(root: &Path, path: &Path, name: String) -> FileResult<Self> {
        let in_trash = files::free_like(&root.join(TRASH).join(files::file_name(path)));
        files::make_folder(&root.join(TRASH))?;
        let mut index = None;
        if files::is_folder(path) {
            files::rename(path, &in_trash)?;
        } else {
            let (folder, place) = position(path)?;
            let mut contents = Contents::read(&folder)?;
            files::rename(path, &in_trash)?;
            contents.levels.retain(|level| level != path);
            contents.write()?;
            index = Some(place);
        }
        Ok(Self { name, original: path.into(), in_trash, index })
    }

    pub fn restore(&self) -> FileResult<PathBuf> {
        let target = files::free_like(&self.original);
        let mut contents = Contents::read(target.parent().ok_or(t!("in-no-folder"))?)?;
        files::rename(&self.in_trash, &target)?;
        if let Some(index) = self.index {
            contents.insert(index, &target);
            contents.write()?;
        }
        Ok(target)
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
pub fn as_one_level(id: &LevelId) -> FileResult<String> {
    match &drafts_of(id)?[..] {
        [draft] => Ok(to_ron(draft)),
        _ => Err(t!("share-several").into()),
    }
}

/// The text of a pack as one file.
pub fn as_one_file(pack: &Pack) -> FileResult<String> {
    let drafts = pack.levels.iter().map(drafts_of).collect::<FileResult<Vec<_>>>()?.concat();
    match drafts.len() {
        0 => Err(t!("pack-is-empty").into()),
        1..=MOST_LEVELS_IN_A_FILE => Ok(to_pack(&pack.details, &drafts)),
        _ => Err(t!("pack-too-long", limit = MOST_LEVELS_IN_A_FILE).into()),
    }
}
