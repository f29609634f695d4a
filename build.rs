//! Lists the levels in `levels/` and the Fluent files in `assets/locales/`, for the game to embed.

use std::io;
use std::path::{Path, PathBuf};

fn main() -> io::Result<()> {
    embed("levels", ".ron", "levels.rs")?;
    embed("assets/locales", ".ftl", "locales.rs")
}

/// Writes the name and the text of each file as a Rust slice.
fn embed(root: &str, extension: &str, list: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={root}");
    let entry = |name: String| {
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{root}/\", {name:?}))),\n")
    };
    let entries: String = file_names(Path::new(root), extension)?.into_iter().map(entry).collect();
    let out = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    std::fs::write(out.join(list), format!("&[\n{entries}]"))
}

/// Each file as `folder/file`, in order. An editor's swap and lock files are passed over.
pub fn file_names(root: &Path, extension: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for folder in visible_names(root)?.into_iter().filter(|name| root.join(name).is_dir()) {
        let is_wanted = |name: &String| name.ends_with(extension) && root.join(&folder).join(name).is_file();
        let files = visible_names(&root.join(&folder))?.into_iter().filter(is_wanted);
        names.extend(files.map(|file| format!("{folder}/{file}")));
    }
    names.sort();
    Ok(names)
}

fn visible_names(folder: &Path) -> io::Result<Vec<String>> {
    let names = folder.read_dir()?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    Ok(names.filter(|name| !name.starts_with('.')).collect())
}
