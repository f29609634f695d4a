//! The user's own files.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

pub(super) use self::fs::{LONGEST_CHANGE, StoredPath, single_renames, write_new};
pub use self::fs::{
    SAVES_IN_PLACE, can_be_dropped, is_lasting, lock, make_folder, remove, rename, save, shown, take_overwritten,
};
#[cfg(target_family = "wasm")]
use super::browser::fs;
#[cfg(not(target_family = "wasm"))]
use super::desktop::fs;
use crate::format::{FileSystem, FolderOn, MANIFEST, read_text};
use crate::text::{Translate, t};

pub type Folder = FolderOn<fs::Files>;

/// Of a name, in the name that is made for its file. In letters, which may be four bytes each.
const LONGEST_STEM: usize = 48;

/// What has come of asking for a file.
pub enum Picked {
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a browser asks by itself"))]
    NotYet,
    Cancelled,
    File(PathBuf),
}

pub fn open(path: &Path) -> io::Result<impl Read + Send + use<>> {
    fs::Files::open(path)
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_if_there(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        outcome => outcome.map(Some),
    }
}

/// The text of a file, or nothing if it cannot be read.
pub fn text_of(path: &Path) -> String {
    open(path).ok().and_then(|file| read_text(Box::new(file)).ok()).unwrap_or_default()
}

pub fn has_manifest(folder: &Path) -> bool {
    Folder::meant_by(&folder.join(MANIFEST)).is_some()
}

/// The words of a level's or a pack's name, as part of a file's.
pub fn stem_for(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(LONGEST_STEM).collect();
    let words: Vec<&str> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "level".into() } else { portable(&words.join("-")) }
}

/// The nearest name to that of a file which every system allows.
pub fn portable(name: &str) -> String {
    let is_forbidden = |letter: char| letter.is_control() || r#"<>:"/\|?*"#.contains(letter);
    let mut name = name.replace(is_forbidden, "_");
    if name.ends_with(['.', ' ']) {
        name.push('_');
    }
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    if is_device(&stem.to_ascii_lowercase()) {
        name.insert(stem.len(), '_');
    }
    name
}

/// Windows keeps these names for devices, whatever their extension.
fn is_device(stem: &str) -> bool {
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&stem)
        || port.is_some_and(|port| port.chars().count() == 1 && "0123456789¹²³".contains(port))
}

/// The path in `folder` for something called `name`, which may be taken.
pub fn path_for(folder: &Path, name: &str, extension: &str) -> PathBuf {
    folder.join(stem_for(name)).with_extension(extension)
}

/// `path`, or the same with a number, whichever is the first that nothing has and that is not kept for a pack's order.
pub fn free_like(path: &Path) -> PathBuf {
    numbered(path).find(|path| is_free(path)).unwrap_or_default()
}

/// The name that a player picked, as that of a RON file.
pub fn as_ron(picked: PathBuf) -> PathBuf {
    // The picker has only asked about overwriting the name as it was typed.
    if has_extension(&picked, &["ron"]) { picked } else { free_like(&picked.with_added_extension("ron")) }
}

/// `path`, and then the same with each number from 2.
pub fn numbered(path: &Path) -> impl Iterator<Item = PathBuf> {
    let (stem, extension) = (path.file_stem().unwrap_or_default(), path.extension().unwrap_or_default());
    let with =
        move |number| path.with_file_name(format!("{}-{number}", stem.display())).with_added_extension(extension);
    [path.to_owned()].into_iter().chain((2..).map(with))
}

pub fn is_free(path: &Path) -> bool {
    !(exists(path) || fs::Files::is_link(path) || path.ends_with(MANIFEST))
}

pub fn absolute(path: &Path) -> PathBuf {
    fs::absolute(path).unwrap_or_else(|_| path.into())
}

pub fn exists(path: &Path) -> bool {
    fs::Files::exists(path)
}

pub fn is_file(path: &Path) -> bool {
    fs::Files::is_file(path)
}

pub fn is_folder(path: &Path) -> bool {
    fs::Files::is_folder(path)
}

/// A path that can be stored and used from any folder. RON can only hold one that is text.
pub fn storable(path: &Path) -> Option<PathBuf> {
    fs::absolute(path).ok().filter(|path| path.to_str().is_some() && is_lasting(path))
}

/// All that lies directly in `folder`, and is not hidden.
pub fn visible_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths = fs::Files::entries(&absolute(folder)).unwrap_or_default();
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort();
    paths
}

/// The ordinary files in `folder` that have one of `extensions` and are not hidden, in order.
pub fn files_in(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    visible_in(folder).into_iter().filter(|path| has_extension(path, extensions) && is_file(path)).collect()
}

/// In either letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension)))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub fn cannot_write(path: &Path, why: impl Translate) -> String {
    t!("cannot-write", file = shown(path), why)
}

pub fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), make_folder)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_file_takes_neither_anothers_name_nor_that_of_the_order() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("the-moat.ron"), "").unwrap();
        let names = ["The Moat!", "Pack", "../..", &"长".repeat(99)]
            .map(|name| file_name(&free_like(&path_for(folder.path(), name, "ron"))));
        assert_eq!(names, ["the-moat-2.ron", "pack-2.ron", "level.ron", &format!("{}.ron", "长".repeat(48))]);
        let picked = ["the-moat.ron", "the-moat", "v1.2"].map(|name| file_name(&as_ron(folder.path().join(name))));
        assert_eq!(picked, ["the-moat.ron", "the-moat-2.ron", "v1.2.ron"]);
    }

    #[test]
    fn a_name_is_legal_on_every_system() {
        let stems = ["Con", "AUX!", "com1", "LPT²", "Cone", "com10", "Con Man"].map(stem_for);
        assert_eq!(stems, ["con_", "aux_", "com1_", "lpt²_", "cone", "com10", "con-man"]);
        let names = ["Nul.v2.ron", "con .ron", "a:b?.ron", "dots.", "夜.ron"].map(portable);
        assert_eq!(names, ["Nul_.v2.ron", "con_ .ron", "a_b_.ron", "dots._", "夜.ron"]);
    }
}
