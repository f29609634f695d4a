//! Promises about the source itself.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic as the test may")]

mod scripts;
mod source;

use std::collections::{BTreeMap, BTreeSet};

use source::{Module, Source, module};

/// The modules whose parts are layers, listed from the bottom up.
const LAYERED: [&str; 4] = ["", "app", "app::play", "app::editor"];

/// The source with `code` as one more file of the module `level`, to see that a check can fail.
fn source_with(code: &str) -> Source {
    let mut source = Source::read();
    source.add(module("level::extra"), code);
    source.files.get_mut(&module("level")).unwrap().children.push("extra".into());
    source
}

/// The files that are in a loop of imports.
fn in_loops(source: &Source) -> BTreeMap<Module, BTreeSet<Module>> {
    let mut left = source.imports();
    let is_leaf = |left: &BTreeMap<Module, BTreeSet<Module>>, file: &Module| {
        left[file].is_empty() || left.values().all(|others| !others.contains(file))
    };
    while let Some(leaf) = left.keys().find(|file| is_leaf(&left, file)).cloned() {
        left.remove(&leaf);
        for others in left.values_mut() {
            others.remove(&leaf);
        }
    }
    left
}

#[test]
fn no_files_import_each_other_in_a_loop() {
    let mut source = Source::read();
    assert_eq!(in_loops(&source), BTreeMap::new());

    source.add(module("level::tile"), "use crate::rules::{Haunt, Puzzle};");
    assert!(in_loops(&source).contains_key(&module("level::tile")));
}

/// Each import of a layer that is listed after the file's own.
fn upward_imports(source: &Source) -> Vec<String> {
    let mut upward = Vec::new();
    for parent in LAYERED.map(module) {
        let layers = &source.files[&parent].children;
        let layer_of = |file: &Module| {
            let name = file.strip_prefix(parent.as_slice())?.first()?;
            layers.iter().position(|layer| layer == name)
        };
        for (file, imports) in source.imports() {
            let Some(own) = layer_of(&file) else { continue };
            let above = imports.iter().filter(|other| layer_of(other).is_some_and(|layer| layer > own));
            upward.extend(above.map(|other| format!("{} uses {}", file.join("::"), other.join("::"))));
        }
    }
    upward
}

#[test]
fn each_layer_uses_only_those_listed_before_it() {
    assert_eq!(upward_imports(&Source::read()), [""; 0]);
    let source = source_with("fn par() { crate::rules::Puzzle::new(); }");
    assert_eq!(upward_imports(&source), ["level::extra uses rules::puzzle"]);
}

/// The names that more than one type has. The desktop's and the browser's versions of a file count as one.
fn shared_names(source: &Source) -> BTreeMap<&String, BTreeSet<String>> {
    let mut homes: BTreeMap<&String, BTreeSet<String>> = BTreeMap::new();
    for (module, file) in &source.files {
        for name in &file.types {
            homes.entry(name).or_default().insert(module.join("::").replace("browser", "desktop"));
        }
    }
    // The library's types wrap those within, under their names.
    homes.retain(|_, modules| modules.iter().filter(|&module| module != "api").count() > 1);
    homes
}

#[test]
fn no_two_types_share_a_name() {
    assert_eq!(shared_names(&Source::read()), BTreeMap::new());
    assert_eq!(shared_names(&source_with("struct Haunt;")).into_keys().collect::<Vec<_>>(), ["Haunt"]);
}

#[test]
fn no_if_hides_in_a_filter_that_ignores_its_item() {
    let hiding = |source: Source| -> Vec<String> {
        let files = source.files.into_iter().filter(|(_, file)| file.hidden_ifs > 0);
        files.map(|(module, _)| module.join("::")).collect()
    };
    assert_eq!(hiding(Source::read()), [""; 0]);
    assert_eq!(hiding(source_with("fn lit() { lamp.filter(|_| is_lit); }")), ["level::extra"]);
}

#[test]
fn in_the_window_only_the_platform_touches_threads_files_and_clocks() {
    const IN_PATHS: [&str; 6] = ["thread", "fs", "Instant", "SystemTime", "Local", "Utc"];
    const METHODS: [&str; 3] = ["exists", "is_file", "is_dir"];
    let touching = |source: &Source| -> Vec<String> {
        let is_above_platform = |file: &Module| file.starts_with(&module("app")) && !file.contains(&"platform".into());
        let files = source.files.iter().filter(|(module, _)| is_above_platform(module));
        let touches = files.filter(|(_, file)| {
            let mut paths = file.paths.iter().filter(|path| path.len() > 1);
            paths.any(|path| path.iter().any(|part| IN_PATHS.contains(&part.as_str())))
                || file.methods.iter().any(|method| METHODS.contains(&method.as_str()))
        });
        touches.map(|(module, _)| module.join("::")).collect()
    };
    let mut source = Source::read();
    assert_eq!(touching(&source), [""; 0]);

    source.add(module("app::audio"), "fn play() { assert!(path.exists()); }");
    source.add(module("app::waking"), "use std::{fs, io};");
    assert_eq!(touching(&source), ["app::audio", "app::waking"]);
}
