//! Promises about the source itself.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic as the test may")]

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

#[allow(dead_code, reason = "only its listing is tested")]
#[path = "../build.rs"]
mod build;

/// A module's path from the crate's root.
type Module = Vec<String>;

/// The code of each file in `src/`, without comments and tests.
fn sources() -> BTreeMap<Module, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = BTreeMap::new();
    for file in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file())
    {
        let name = file.path().strip_prefix(&root).unwrap().with_extension("");
        let parts = name.iter().map(|part| part.to_str().unwrap().to_owned());
        let module: Module = parts.filter(|part| part != "mod" && part != "lib").collect();
        let text = std::fs::read_to_string(file.path()).unwrap();
        let lines =
            text.lines().take_while(|&line| line != "mod tests {").filter(|line| !line.trim().starts_with("//"));
        // In a module within a file, this is that file.
        let lines = lines.filter(|&line| line != "    use super::*;");
        if !module.iter().any(|part| part.starts_with("test")) {
            // That path only says who may see an item.
            let code = lines.collect::<Vec<_>>().join("\n").replace("pub(in crate::app::platform)", "pub");
            sources.insert(module, code.replace("pub(crate) use", "pub use"));
        }
    }
    sources
}

/// Every path that is written in `code`, with braces multiplied out.
fn paths(code: &str) -> Vec<Vec<String>> {
    let mut spaced = String::new();
    for letter in code.replace("::", "§").chars() {
        if letter.is_alphanumeric() || letter == '_' { spaced.push(letter) } else { spaced.extend([' ', letter, ' ']) }
    }
    let (mut found, mut prefixes, mut path) = (Vec::new(), Vec::<Vec<String>>::new(), Vec::new());
    let mut goes_on = false;
    for token in spaced.split_whitespace() {
        match token {
            "§" => {}
            "{" if goes_on => prefixes.push(std::mem::take(&mut path)),
            _ if goes_on => path.push(token.to_owned()),
            "}" | "," => {
                found.push(std::mem::take(&mut path));
                prefixes.pop_if(|_| token == "}");
            }
            _ => {
                found.push(path);
                path = [prefixes.last().cloned().unwrap_or_default(), vec![token.to_owned()]].concat();
            }
        }
        goes_on = token == "§";
    }
    found.retain(|path| path.len() > 1);
    found
}

/// The file that defines what `path` names in `module`, following re-exports.
fn definer(sources: &BTreeMap<Module, String>, module: &Module, path: &[String]) -> Module {
    let mut place = module.clone();
    for part in path {
        let child = [place.clone(), vec![part.clone()]].concat();
        match part.as_str() {
            "crate" => place.clear(),
            "super" => drop(place.pop()),
            "self" => {}
            _ if sources.contains_key(&child) => place = child,
            _ if place == *module => break,
            _ => {
                let uses = sources[&place].split(';').filter(|statement| statement.contains("pub use "));
                let source =
                    uses.flat_map(|statement| paths(&format!("{statement};"))).find(|path| path.last() == Some(part));
                let next = source.map(|path| definer(sources, &place, &path));
                return next.unwrap_or(place);
            }
        }
    }
    place
}

/// The files that are in a loop of imports.
fn in_loops(sources: &BTreeMap<Module, String>) -> BTreeMap<Module, BTreeSet<Module>> {
    let imports = |(module, code): (&Module, &String)| {
        let others =
            paths(code).into_iter().map(|path| definer(sources, module, &path)).filter(|other| other != module);
        (module.clone(), others.collect())
    };
    let mut left: BTreeMap<Module, BTreeSet<Module>> = sources.iter().map(imports).collect();
    while let Some(leaf) =
        left.keys().find(|&file| left[file].is_empty() || left.values().all(|others| !others.contains(file))).cloned()
    {
        left.remove(&leaf);
        for others in left.values_mut() {
            others.remove(&leaf);
        }
    }
    left
}

#[test]
fn no_files_import_each_other_in_a_loop() {
    let mut sources = sources();
    assert_eq!(in_loops(&sources), BTreeMap::new());

    let tile = vec!["level".to_owned(), "tile".to_owned()];
    sources.get_mut(&tile).unwrap().push_str("use crate::rules::{Haunt, Puzzle};");
    assert!(in_loops(&sources).contains_key(&tile), "a loop is found");
}

#[test]
fn in_the_window_only_the_platform_touches_threads_files_and_clocks() {
    const BARRED: [&str; 10] = [
        "thread::",
        "fs::",
        "File::open",
        "File::create",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        "Instant",
        "SystemTime",
        "::now(",
    ];
    let is_above_platform =
        |module: &Module| module.first().is_some_and(|top| top == "app") && !module.contains(&"platform".into());
    for (module, code) in sources().iter().filter(|(module, _)| is_above_platform(module)) {
        assert_eq!(BARRED.iter().find(|barred| code.contains(**barred)), None, "{module:?}");
    }
}

#[test]
fn an_editors_swap_files_are_not_embedded_as_levels() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("1-first")).unwrap();
    for name in
        ["1-first/a.ron", "1-first/.a.ron.swp", "1-first/a.ron~", "1-first/#a.ron#", "1-first/.#a.ron", "notes.ron"]
    {
        std::fs::write(folder.path().join(name), "").unwrap();
    }
    assert_eq!(build::file_names(folder.path(), ".ron").unwrap(), ["1-first/a.ron"]);
}
