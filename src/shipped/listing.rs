//! Which files of a folder are shipped. `build.rs` uses this too.

use std::io;
use std::path::Path;

/// The path of each file under `folder` that has `extension`, in order, with `/` on every system.
pub fn file_names(folder: &Path, extension: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') {
            // An editor's swap or lock file.
        } else if path.is_dir() {
            names.extend(file_names(&path, extension)?.into_iter().map(|inner| format!("{name}/{inner}")));
        } else if path.is_file() && path.extension().is_some_and(|found| found == extension) {
            names.push(name.into_owned());
        }
    }
    names.sort();
    Ok(names)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_editors_swap_files_are_not_shipped() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("1")).unwrap();
        for name in ["b.ron", "1/a.ron", "1/.a.ron.swp", "1/a.ron~", "1/#a.ron#", "1/.#a.ron"] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        assert_eq!(file_names(folder.path(), "ron").unwrap(), ["1/a.ron", "b.ron"]);
    }
}
