//! What reading a folder needs of the place where files are kept.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub trait FileSystem {
    type Reader: Read + Send + 'static;

    fn open(path: &Path) -> io::Result<Self::Reader>;

    /// The paths of all that lies directly in a folder.
    fn entries(folder: &Path) -> io::Result<Vec<PathBuf>>;

    fn exists(path: &Path) -> bool;

    fn is_file(path: &Path) -> bool;

    fn is_folder(path: &Path) -> bool;

    fn is_link(path: &Path) -> bool;

    /// The same place, by a path that goes through no link.
    fn real_path(path: &Path) -> PathBuf;
}

/// The operating system's files.
#[derive(Debug)]
pub struct Disk;

impl FileSystem for Disk {
    type Reader = File;

    /// Only an ordinary file. Opening a pipe would wait for ever for its other end.
    fn open(path: &Path) -> io::Result<File> {
        if path.metadata()?.is_file() {
            File::open(path)
        } else {
            Err(io::Error::new(io::ErrorKind::InvalidInput, "this is not an ordinary file"))
        }
    }

    fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect()
    }

    fn exists(path: &Path) -> bool {
        path.exists()
    }

    fn is_file(path: &Path) -> bool {
        path.is_file()
    }

    fn is_folder(path: &Path) -> bool {
        path.is_dir()
    }

    fn is_link(path: &Path) -> bool {
        path.is_symlink()
    }

    fn real_path(path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or_else(|_| path.into())
    }
}
