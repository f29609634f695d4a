//! Writing files so that none is ever left half written.

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Replaces the file at `path`, or the file that it links to. If that fails, the old file is whole.
pub fn save_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    match path.metadata() {
        // A pipe or a device cannot be replaced, only written to.
        Ok(found) if !found.is_file() => return std::fs::write(path, contents),
        // Replacing needs only the folder's permission, and would get round the file's.
        Ok(found) if found.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(contents)?;
    file.commit()
}
