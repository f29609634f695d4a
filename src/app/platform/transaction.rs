//! Changing several files together, or not at all.
//!
//! New contents are first written beside their targets, under hidden names. All that is left then is to rename things,
//! each to a free place, which can be undone. Two lists say what to undo and what to throw away, so that [`tidy`] can
//! do both after a failure, in this run or the next.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::{self, LONGEST_CHANGE, StoredPath};

/// When the change began, and the list of its hidden files and folders.
const SCRATCH: &str = ".scratch.ron";
/// The list of the renames. Removing it is what makes the change final.
const RENAMES: &str = ".renames.ron";

/// Nothing is touched until [`Self::commit`].
#[derive(Default)]
pub struct Transaction {
    contents: Vec<(PathBuf, Vec<u8>)>,
    renames: Vec<(PathBuf, PathBuf)>,
    scratch: Vec<PathBuf>,
    /// The paths that it gives to something, or takes from it.
    taken: BTreeSet<String>,
}

/// Windows and macOS take two paths for one if they differ only in case.
fn caseless(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}

fn now_in_seconds() -> i64 {
    chrono::Utc::now().timestamp()
}

impl Transaction {
    /// Whether nothing has `path`, nor is going to.
    pub fn is_free(&self, path: &Path) -> bool {
        !self.taken.contains(&caseless(path)) && files::is_free(path)
    }

    /// `path`, or the same with a number, whichever is the first that is free.
    pub fn free_like(&self, path: &Path) -> PathBuf {
        files::numbered(path).find(|path| self.is_free(path)).unwrap_or_default()
    }

    /// Adds a file, or replaces one.
    pub fn write(&mut self, path: &Path, contents: impl Into<Vec<u8>>) {
        if files::exists(path) && !self.renames.iter().any(|(from, _)| from == path) {
            self.remove(path);
        }
        let staged = self.scratch_beside(path);
        self.contents.push((staged.clone(), contents.into()));
        self.rename(&staged, path);
    }

    /// Adds a folder, with the contents of each file by its path there.
    pub fn add_folder(&mut self, folder: &Path, contents: impl IntoIterator<Item = (PathBuf, Vec<u8>)>) {
        let staged = self.scratch_beside(folder);
        self.contents.extend(contents.into_iter().map(|(name, bytes)| (staged.join(name), bytes)));
        self.rename(&staged, folder);
    }

    /// Moves a file or a folder to a free place.
    pub fn rename(&mut self, from: &Path, to: &Path) {
        self.taken.extend([from, to].map(caseless));
        self.renames.push((from.into(), to.into()));
    }

    pub fn remove(&mut self, path: &Path) {
        let aside = self.scratch_beside(path);
        self.rename(path, &aside);
    }

    /// Beside it, since a rename cannot cross from one disk to another.
    fn scratch_beside(&mut self, path: &Path) -> PathBuf {
        self.scratch.push_mut(path.with_file_name(format!(".scratch-{}", self.scratch.len()))).clone()
    }

    /// Keeps its lists in `folder`, on which the caller must hold the lock.
    pub fn commit(self, folder: &Path) -> io::Result<()> {
        tidy(folder)?;
        let outcome = self.carry_out(folder);
        // What cannot be tidied now is tidied before the next change.
        let _ = clear_up(folder);
        outcome
    }

    fn carry_out(self, folder: &Path) -> io::Result<()> {
        let scratch: Vec<StoredPath> = self.scratch.iter().map(Into::into).collect();
        write_list(&folder.join(SCRATCH), &(now_in_seconds(), scratch))?;
        for (path, bytes) in &self.contents {
            files::make_folder_for(path)?;
            files::write_new(path, bytes)?;
        }
        let renames: Vec<_> = self.renames.iter().flat_map(|(from, to)| files::single_renames(from, to)).collect();
        let listed: Vec<(StoredPath, StoredPath)> = renames.iter().map(|(from, to)| (from.into(), to.into())).collect();
        write_list(&folder.join(RENAMES), &listed)?;
        for (from, to) in &renames {
            if files::is_file(to) {
                return Err(ErrorKind::AlreadyExists.into());
            }
            files::make_folder_for(to)?;
            files::rename(from, to)?;
        }
        files::remove(&folder.join(RENAMES))
    }
}

/// Undoes a change that was not finished, and throws away what any change has left. The caller must hold the lock.
pub fn tidy(folder: &Path) -> io::Result<()> {
    match read_list::<(i64, Vec<StoredPath>)>(&folder.join(SCRATCH))? {
        Some((began, _)) if now_in_seconds().abs_diff(began) < LONGEST_CHANGE.as_secs() => {
            Err(ErrorKind::ResourceBusy.into())
        }
        _ => clear_up(folder),
    }
}

fn clear_up(folder: &Path) -> io::Result<()> {
    if let Some(renames) = read_list::<Vec<(StoredPath, StoredPath)>>(&folder.join(RENAMES))? {
        for (from, to) in renames.iter().rev() {
            if files::exists(to.as_ref()) && !files::exists(from.as_ref()) {
                files::rename(to.as_ref(), from.as_ref())?;
            }
        }
        files::remove(&folder.join(RENAMES))?;
    }
    if let Some((_, scratch)) = read_list::<(i64, Vec<StoredPath>)>(&folder.join(SCRATCH))? {
        for path in scratch {
            files::remove(path.as_ref())?;
        }
        files::remove(&folder.join(SCRATCH))?;
    }
    Ok(())
}

fn write_list(path: &Path, list: &impl Serialize) -> io::Result<()> {
    files::make_folder_for(path)?;
    files::write_new(path, ron::to_string(list).map_err(io::Error::other)?.as_bytes())
}

fn read_list<T: DeserializeOwned + Default>(path: &Path) -> io::Result<Option<T>> {
    // If a list was cut short, nothing that it names had been begun.
    Ok(files::read_if_there(path)?.map(|bytes| ron::de::from_bytes(&bytes).unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::fs;

    use super::*;
    use crate::app::platform::Faults;

    fn all_files(root: &Path) -> BTreeMap<String, String> {
        let entries = walkdir::WalkDir::new(root).into_iter().map(Result::unwrap);
        let name = |path: &Path| path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
        let files = entries.filter(|entry| entry.file_type().is_file());
        files.map(|file| (name(file.path()), fs::read_to_string(file.path()).unwrap())).collect()
    }

    #[test]
    fn a_change_that_fails_or_is_killed_at_any_point_is_made_whole_or_not_at_all() {
        let named = |files: &[(&str, &str)]| files.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        let before: BTreeMap<String, String> = named(&[("gone", "0"), ("level", "1"), ("order", "old")]);
        let after = named(&[("order", "new"), ("pack/a", "2"), ("pack/b", "3"), ("trash/level", "1")]);
        let mut failures = 0;
        for (works, fails) in (0..30).flat_map(|works| [(works, 1), (works, usize::MAX)]) {
            let home = tempfile::tempdir().unwrap();
            let root = home.path();
            before.iter().for_each(|(name, text)| fs::write(root.join(name), text).unwrap());
            let mut change = Transaction::default();
            change.rename(&root.join("level"), &root.join("trash/level"));
            change.write(&root.join("order"), "new");
            change.add_folder(&root.join("pack"), [("a".into(), "2".into()), ("b".into(), "3".into())]);
            change.remove(&root.join("gone"));

            let faults = Faults::failing(root, works, fails);
            let is_done = change.commit(root).is_ok();
            drop(faults);
            tidy(root).unwrap();
            assert_eq!(&all_files(root), if is_done { &after } else { &before }, "{works} {fails}");
            failures += usize::from(!is_done);
        }
        assert!((20..50).contains(&failures), "{failures}");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_whose_name_is_not_text_can_be_moved() {
        use std::os::unix::ffi::OsStrExt;

        let home = tempfile::tempdir().unwrap();
        let (from, to) = (home.path().join(std::ffi::OsStr::from_bytes(b"\xd2\xb9.ron")), home.path().join("a.ron"));
        fs::write(&from, "level").unwrap();
        let mut change = Transaction::default();
        change.rename(&from, &to);
        change.commit(home.path()).unwrap();
        assert_eq!(fs::read_to_string(to).unwrap(), "level");
    }
}
