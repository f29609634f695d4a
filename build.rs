//! Lists the words, sprites and levels, for `src/shipped/` to embed, and gives a Windows program its icon.

#[path = "src/shipped/listing.rs"]
mod listing;

use std::io;
use std::path::{Path, PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    // A development build reads them as it runs, and is not compiled again when they change.
    if std::env::var_os("CARGO_FEATURE_DEV").is_none() {
        embed("assets/locales", "ftl")?;
        embed("assets/sprites", "svg")?;
        embed("levels", "ron")?;
    }
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        add_windows_icon();
    }
    Ok(())
}

fn add_windows_icon() {
    const ICON: &str = "packaging/nightmaze.ico";
    println!("cargo::rerun-if-changed={ICON}");
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(ICON).set("ProductName", "Nightmaze").set("FileDescription", "Nightmaze");
    // A type check from another system has no resource compiler.
    if let Err(error) = resource.compile() {
        println!("cargo::warning=the program will have no icon: {error}");
    }
}

/// Writes the name and the text of each file as a Rust slice.
fn embed(folder: &str, extension: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let entry = |name: String| {
        format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{folder}/\", {name:?}))),\n")
    };
    let entries: String = listing::file_names(Path::new(folder), extension)?.into_iter().map(entry).collect();
    let out = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    std::fs::write(out.join(format!("{extension}.rs")), format!("&[\n{entries}]"))
}
