//! Folders of levels.

use std::collections::{HashMap, HashSet};
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use super::error::ReadError;
use super::file_system::{Disk, FileSystem};
use super::ron_pack::{MANIFEST, Manifest};
use crate::level::PackDetails;

pub type Folder = FolderOn<Disk>;

/// The levels that lie directly in one folder, which make a pack.
#[derive(Debug)]
pub struct FolderOn<F> {
    pub path: PathBuf,
    /// From its `pack.ron`, if it has one that can be read.
    pub details: Option<PackDetails>,
    /// In the pack's order.
    pub levels: Vec<PathBuf>,
    /// The visible files that are neither its levels nor its `pack.ron`, sorted as people count.
    pub passed_over: Vec<PathBuf>,
    /// What is wrong with its `pack.ron`.
    pub fault: Option<ReadError>,
    /// The folders in it, sorted as people count.
    pub folders: Vec<PathBuf>,
    file_system: PhantomData<F>,
}

impl<F: FileSystem> FolderOn<F> {
    /// Hidden files are not listed. Pipes and devices are passed over, since they could never be read to their end.
    pub fn read(path: &Path) -> io::Result<Self> {
        let mut entries = F::entries(path)?;
        entries.retain(|entry| !name_of(entry).starts_with('.'));
        // Only so that names which differ in case alone come in the same order everywhere.
        entries.sort_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
        let (mut folders, files): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| F::is_folder(entry));
        alphanumeric_sort::sort_path_slice(&mut folders);
        // A dead link is a level that cannot be read.
        let (mut levels, mut passed_over): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| is_level_name(file) && (F::is_file(file) || !F::exists(file)));
        passed_over.sort_by(|one, other| {
            alphanumeric_sort::compare_str(name_of(one).to_lowercase(), name_of(other).to_lowercase())
        });

        let manifest =
            levels.contains(&path.join(MANIFEST)).then(|| read_manifest::<F>(&path.join(MANIFEST))).transpose();
        let (manifest, unreadable) = match manifest {
            Ok(manifest) => (manifest.flatten(), None),
            Err(error) => (None, Some(error)),
        };
        if manifest.is_some() || unreadable.is_some() {
            levels.retain(|file| !file.ends_with(MANIFEST));
        }
        let details = manifest.as_ref().map(|manifest| manifest.details.clone());
        let (order, misnamed) = manifest.unwrap_or_default().arrange(levels.iter().map(|file| name_of(file)).collect());
        let places: HashMap<String, usize> = order.into_iter().zip(0..).collect();
        levels.sort_by_cached_key(|file| places.get(&name_of(file)).copied());
        Ok(Self {
            path: path.into(),
            details,
            levels,
            passed_over,
            fault: unreadable.or(misnamed),
            folders,
            file_system: PhantomData,
        })
    }

    /// The folder that `path` stands for: itself, or the one whose `pack.ron` it is.
    pub fn meant_by(path: &Path) -> Option<&Path> {
        let is_manifest =
            || path.ends_with(MANIFEST) && F::is_file(path) && !matches!(read_manifest::<F>(path), Ok(None));
        let holder = path.parent().map(|folder| if folder == "" { Path::new(".") } else { folder });
        if F::is_folder(path) {
            Some(path)
        } else if is_manifest() {
            holder
        } else {
            None
        }
    }

    /// The folder at `root` and every folder under it, each once however many links lead to it.
    pub fn walk(root: &Path) -> Vec<Result<Self, (PathBuf, io::Error)>> {
        let (mut found, mut seen) = (Vec::new(), HashSet::new());
        // Links wait, so that a folder is found by its real name if it has one under `root`.
        let (mut folders, mut links) = (vec![root.to_owned()], Vec::new());
        while let Some(path) = folders.pop().or_else(|| links.pop()) {
            if !seen.insert(F::real_path(&path)) {
                continue;
            }
            let folder = Self::read(&path);
            for inner in folder.iter().flat_map(|folder| folder.folders.iter().rev()) {
                if F::is_link(inner) { &mut links } else { &mut folders }.push(inner.clone());
            }
            found.push(folder.map_err(|error| (path, error)));
        }
        found
    }

    /// Its details, with the folder's name if they have none.
    pub fn named_details(&self) -> PackDetails {
        let mut details = self.details.clone().unwrap_or_default();
        if details.name.is_empty() {
            details.name = name_of(&F::real_path(&self.path));
        }
        details
    }
}

fn read_manifest<F: FileSystem>(path: &Path) -> Result<Option<Manifest>, ReadError> {
    Manifest::read(Box::new(F::open(path)?))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_level_name(path: &Path) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case("ron") || found.eq_ignore_ascii_case("in"))
}
