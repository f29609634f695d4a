//! Writing files so that none is ever left half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Replaces the file at `path`, or the file that it links to. If that fails, the old file is whole.
pub fn save_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let old = path.metadata().ok();
    match &old {
        None => {}
        // A pipe or a device cannot be replaced, only written to.
        Some(old) if !old.is_file() => return fs::write(path, contents),
        // Replacing needs only the folder's permission, and would get round the file's.
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        Some(_) => _ = File::options().append(true).open(path)?,
    }
    let target = std::path::absolute(link_target(path)?)?;
    // It is opened here, since a temporary file would otherwise be one that only its owner can read.
    let mut file =
        tempfile::Builder::new().make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    // Through the file itself, so that an error does not name it.
    file.as_file_mut().write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(target)?;
    Ok(())
}

/// Where the links from `path` end, whether or not there is a file yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let last = std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last();
    let knot = || io::Error::new(io::ErrorKind::InvalidInput, "its links go round in a loop");
    last.filter(|last| !last.is_symlink()).ok_or_else(knot)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_dangling_link_gets_its_target_as_an_ordinary_file() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target, plain, knot] = ["link", "target", "plain", "knot"].map(|name| folder.path().join(name));
        symlink("target", &link).unwrap();
        symlink("knot", &knot).unwrap();
        fs::write(&plain, "").unwrap();
        save_atomically(&link, b"level").unwrap();
        assert!(link.is_symlink() && fs::read(&target).unwrap() == b"level");
        assert_eq!(target.metadata().unwrap().mode(), plain.metadata().unwrap().mode());
        assert!(save_atomically(&knot, b"").is_err() && knot.is_symlink());
    }

    #[test]
    fn the_longest_name_is_saved_and_keeps_its_mode() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("x".repeat(255));
        save_atomically(&path, b"old").unwrap();
        fs::set_permissions(&path, PermissionsExt::from_mode(0o640)).unwrap();
        save_atomically(&path, b"new").unwrap();
        assert_eq!((fs::read(&path).unwrap(), path.metadata().unwrap().mode() & 0o777), (b"new".into(), 0o640));
    }

    #[test]
    fn a_file_is_replaced_only_if_it_could_be_written() {
        let folder = tempfile::tempdir().unwrap();
        // With 0o464 others may write it, but not its owner, unless that is root.
        for mode in [0o444, 0o464] {
            let path = folder.path().join(mode.to_string());
            fs::write(&path, "old").unwrap();
            fs::set_permissions(&path, PermissionsExt::from_mode(mode)).unwrap();
            let may_write = mode == 0o464 && path.metadata().unwrap().uid() == 0;
            assert_eq!(save_atomically(&path, b"new").is_ok(), may_write);
            assert_eq!(fs::read_to_string(&path).unwrap(), if may_write { "new" } else { "old" });
        }
    }
}
