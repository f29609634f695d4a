//! Files in the browser's storage, each under its whole path. A folder is only the beginning of some paths.

use std::collections::BTreeSet;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::js;
use crate::format::FileSystem;
use crate::text::t;

/// Whether a file that the player picks can be written again later.
pub const SAVES_IN_PLACE: bool = false;
/// Whatever is saved here is handed to the browser.
pub const DOWNLOADS: &str = "/downloads";
/// The page puts the files that the player picks or drops here, for as long as it is open.
const UPLOADS: &str = "/uploads";
/// How long another tab's change to several files may still be under way after it began. There is no lock to say.
pub const LONGEST_CHANGE: Duration = Duration::from_secs(10);

pub type StoredPath = PathBuf;

#[derive(Debug)]
pub struct Files;

/// The file at `path`, or those under it.
fn files_under(path: &Path) -> impl Iterator<Item = PathBuf> {
    js::list_files(&path.to_string_lossy()).into_iter().map(PathBuf::from).filter(move |file| file.starts_with(path))
}

impl FileSystem for Files {
    type Reader = Cursor<Vec<u8>>;

    fn open(path: &Path) -> io::Result<Self::Reader> {
        let text = js::read_file(&path.to_string_lossy()).ok_or(ErrorKind::NotFound)?;
        Ok(Cursor::new(text.chars().map(|byte| byte as u8).collect()))
    }

    fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
        // As text, since comparing thousands of paths part by part would hold up the page.
        let beginning = format!("{}/", folder.to_string_lossy().trim_end_matches('/'));
        let files = js::list_files(&beginning);
        let names: BTreeSet<&str> = files.iter().filter_map(|file| file[beginning.len()..].split('/').next()).collect();
        Ok(names.into_iter().map(|name| folder.join(name)).collect())
    }

    fn exists(path: &Path) -> bool {
        Self::is_file(path) || Self::is_folder(path)
    }

    fn is_file(path: &Path) -> bool {
        js::has_file(&path.to_string_lossy())
    }

    fn is_folder(path: &Path) -> bool {
        !Self::is_file(path) && files_under(path).next().is_some()
    }

    fn is_link(_: &Path) -> bool {
        false
    }

    fn real_path(path: &Path) -> PathBuf {
        path.into()
    }
}

fn needing_room(had_room: bool) -> io::Result<()> {
    if had_room { Ok(()) } else { Err(ErrorKind::StorageFull.into()) }
}

pub fn save(path: &Path, contents: &[u8]) -> io::Result<()> {
    match path.strip_prefix(DOWNLOADS) {
        Ok(name) => js::download(&name.to_string_lossy(), contents.into()),
        Err(_) => write_new(path, contents)?,
    }
    Ok(())
}

pub fn write_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    needing_room(js::write_file(&path.to_string_lossy(), &contents.iter().copied().map(char::from).collect::<String>()))
}

/// A failure may leave a part of a folder in each place.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    if !Files::exists(from) {
        return Err(ErrorKind::NotFound.into());
    }
    let mut renames = single_renames(from, to).into_iter();
    renames.try_for_each(|(from, to)| needing_room(js::move_file(&from.to_string_lossy(), &to.to_string_lossy())))
}

/// The renames that move a file or a folder. Each is made whole or not at all.
pub fn single_renames(from: &Path, to: &Path) -> Vec<(PathBuf, PathBuf)> {
    if !Files::is_folder(from) {
        return vec![(from.into(), to.into())];
    }
    let target = |file: &Path| to.iter().chain(file.iter().skip(from.iter().count())).collect();
    files_under(from).map(|file| (file.clone(), target(&file))).collect()
}

/// Removes a file, or a folder with all that is in it, if there is one.
pub fn remove(path: &Path) -> io::Result<()> {
    files_under(path).for_each(|file| js::remove_file(&file.to_string_lossy()));
    Ok(())
}

pub fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn absolute(path: &Path) -> io::Result<PathBuf> {
    Ok(Path::new("/").join(path))
}

/// Whether a file at `path` is still there after a reload.
pub fn is_lasting(path: &Path) -> bool {
    !(path.starts_with(UPLOADS) || path.starts_with(DOWNLOADS))
}

/// Where a file is, in words for the player.
pub fn shown(path: &Path) -> String {
    match path.strip_prefix(DOWNLOADS) {
        Ok(name) => t!("in-downloads", file = name.display().to_string()),
        Err(_) => path.strip_prefix("/").unwrap_or(path).display().to_string(),
    }
}

/// A lock would not help, since a tab sees another's write a moment late.
pub fn lock(_: &Path) -> io::Result<Option<()>> {
    Ok(None)
}

/// Whether another tab has overwritten this one's last write to `path` without seeing it. It is true only once.
pub fn take_overwritten(path: &Path) -> bool {
    js::take_overwritten(&path.to_string_lossy())
}

pub fn can_be_dropped() -> bool {
    !js::prefers_touch()
}
