//! The user's own files.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use crate::format::{Folder, save_atomically as save};
use crate::format::{MANIFEST, read_text};

/// Of a name, in the name that is made for its file. In letters, which may be four bytes each.
const LONGEST_STEM: usize = 48;

/// Opens an ordinary file. Opening a pipe would wait for ever for its other end.
pub fn open(path: &Path) -> io::Result<File> {
    if path.metadata()?.is_file() { File::open(path) } else { Err(io::Error::other("this is not an ordinary file")) }
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text of a file, or nothing if it cannot be read.
pub fn text_of(path: &Path) -> String {
    open(path).ok().and_then(|file| read_text(Box::new(file)).ok()).unwrap_or_default()
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    std::fs::rename(from, to)
}

pub fn make_folder(path: &Path) -> io::Result<()> {
    std::fs::create_dir_all(path)
}

pub fn has_manifest(folder: &Path) -> bool {
    Folder::meant_by(&folder.join(MANIFEST)).is_some()
}

/// The words of a level's or a pack's name, as part of a file's.
pub fn stem_for(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(LONGEST_STEM).collect();
    let words: Vec<&str> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "level".into() } else { words.join("-") }
}

/// A path in `folder` that nothing has yet, for something called `name`.
pub fn free_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    free_like(&folder.join(stem_for(name)).with_extension(extension))
}

/// `path`, or the same with a number, whichever is the first that nothing has and that is not kept for a pack's order.
pub fn free_like(path: &Path) -> PathBuf {
    let (stem, extension) = (path.file_stem().unwrap_or_default().display(), path.extension().unwrap_or_default());
    let numbered = (2..).map(|number| path.with_file_name(format!("{stem}-{number}")).with_added_extension(extension));
    let is_free = |path: &PathBuf| path.symlink_metadata().is_err() && !path.ends_with(MANIFEST);
    [path.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// Whether the window hears of a file that is dropped on it. On Wayland it does not.
pub fn can_be_dropped() -> bool {
    drops_arrive(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()))
}

/// winit takes Wayland if either of these is set.
fn drops_arrive(is_set: impl Fn(&str) -> bool) -> bool {
    !(is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// A path that can be stored and used from any folder. RON can only hold one that is text.
pub fn storable(path: &Path) -> Option<PathBuf> {
    std::path::absolute(path).ok().filter(|path| path.to_str().is_some())
}

/// The ordinary files in `folder` that have one of `extensions` and are not hidden, in order.
pub fn files_in(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.filter_map(|entry| std::path::absolute(entry.path()).ok()).collect();
    paths.retain(|path| has_extension(path, extensions) && !file_name(path).starts_with('.') && path.is_file());
    paths.sort();
    paths
}

/// In either letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension)))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub fn cannot_write(path: &Path, error: &dyn Display) -> String {
    format!("cannot write {}: {error}", path.display())
}

pub(super) fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_is_not_promised_on_wayland() {
        assert!(drops_arrive(|name| name == "DISPLAY") && !drops_arrive(|name| name.ends_with("DISPLAY")));
    }

    #[test]
    fn a_new_file_takes_neither_anothers_name_nor_that_of_the_order() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("the-moat.ron"), "").unwrap();
        let names = ["The Moat!", "Pack", "../..", &"长".repeat(99)]
            .map(|name| file_name(&free_path(folder.path(), name, "ron")));
        assert_eq!(names, ["the-moat-2.ron", "pack-2.ron", "level.ron", &format!("{}.ron", "长".repeat(48))]);
    }
}
