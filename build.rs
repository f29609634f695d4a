//! Lists the levels in `levels/`, for the game to embed.

use std::io;
use std::path::{Path, PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=levels");
    let entry = |name: String| {
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/levels/\", {name:?}))),\n")
    };
    let entries: String = level_names(Path::new("levels"))?.into_iter().map(entry).collect();
    let out = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    std::fs::write(out.join("levels.rs"), format!("&[\n{entries}]"))
}

/// Each level as `chapter/file`, in order. An editor's swap and lock files are passed over.
pub fn level_names(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for chapter in visible_names(folder)?.into_iter().filter(|name| folder.join(name).is_dir()) {
        let is_level = |name: &String| name.ends_with(".ron") && folder.join(&chapter).join(name).is_file();
        let levels = visible_names(&folder.join(&chapter))?.into_iter().filter(is_level);
        names.extend(levels.map(|level| format!("{chapter}/{level}")));
    }
    names.sort();
    Ok(names)
}

fn visible_names(folder: &Path) -> io::Result<Vec<String>> {
    let names = folder.read_dir()?.flatten().filter_map(|entry| entry.file_name().into_string().ok());
    Ok(names.filter(|name| !name.starts_with('.')).collect())
}
