//! Exporting all of one's data, and importing it elsewhere.

use std::fs;
use std::path::Path;

use bevy::prelude::*;

use super::links::guests;
use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::library::{Bookmark, Catalog, LevelId, Settings};
use crate::app::play::Game;

pub fn menu_with(files: &[(&str, &str)]) -> Rig {
    let home = new_home();
    for (name, text) in files {
        fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
        fs::write(home.path().join(name), text).unwrap();
    }
    Rig::launch(home, Launch::Menu)
}

pub fn import(rig: &mut Rig, file: &Path) {
    rig.send(FileDragAndDrop::DroppedFile { window: rig.window, path_buf: file.into() });
    rig.click("Import");
}

fn win(rig: &mut Rig, name: &str) {
    rig.send(FileDragAndDrop::DroppedFile { window: rig.window, path_buf: rig.path(name) });
    rig.press("right right right enter");
}

/// The stars of each of the player's own levels.
fn stars(rig: &Rig) -> Vec<(String, u8)> {
    let catalog = rig.get::<Catalog>();
    let own = catalog.packs.iter().filter(|pack| pack.own_folder().is_some()).flat_map(|pack| &pack.levels);
    own.map(|id| (catalog.entry(id).unwrap().name.clone(), catalog.entry(id).unwrap().stars)).collect()
}

#[test]
fn an_import_adds_stars_levels_packs_and_drafts_once_and_replaces_nothing() {
    let mut there = menu_with(&[
        ("levels/one.ron", "// Kept.\n(name: \"There\", map: [\"A.B\"])"),
        ("levels/set/pack.ron", r#"(name: "Set", order: ["b.ron", "a.ron"])"#),
        ("levels/set/a.ron", r#"(map: ["A...B"])"#),
        ("levels/set/b.ron", r#"(map: ["A....B"])"#),
        ("settings.ron", "(version: 1, volume: 20)"),
    ]);
    win(&mut there, "levels/one.ron");
    there.press("e");
    there.drag(&[(2, 2)]);
    there.press("esc s");
    there.click("Export all…");
    there.press("enter");
    there.expect("Exported to");
    let file = there.path("nightmaze-data.ron");

    let mut here = menu_with(&[("levels/one.ron", r#"(name: "Here", map: ["A..B"])"#)]);
    win(&mut here, "levels/one.ron");
    for news in ["packs: 3", "packs: 0"] {
        import(&mut here, &file);
        here.expect(news);
    }
    let here = here.restart();
    let mut found = stars(&here);
    found[2..].sort();
    let expected = [("b", 0), ("a", 0), ("Here", 3), ("There", 3), ("unsaved-draft", 0)];
    assert_eq!(found, expected.map(|(name, stars)| (name.to_owned(), stars)));
    assert!(here.read("levels/one-2.ron").starts_with("// Kept.") && here.get::<Settings>().volume == 20);
}

#[test]
fn a_bad_export_is_refused_by_its_cause_and_writes_nothing() {
    for (text, cause) in [
        (r#"Backup(version: 1, levels: {"a.ron": "", "../out.ron": ""})"#, "outside the game's folders"),
        (r#"Backup(version: 1, dailies: {"/out.ron": ""})"#, "outside the game's folders"),
        ("Backup(version: 99, hats: 3)", "from a newer Nightmaze"),
        ("Backup(version: 1,\n levels: {", "it is damaged (2:"),
    ] {
        let mut rig = menu_with(&[("data.ron", text)]);
        let file = rig.path("data.ron");
        import(&mut rig, &file);
        rig.expect(cause);
        assert!(!rig.path("levels/a.ron").exists() && !rig.path("out.ron").exists());
    }
}

#[test]
fn an_export_of_version_1_opens_whole() {
    let mut rig = menu_with(&[]);
    import(&mut rig, &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2/nightmaze-data-1.ron"));
    rig.expect("packs: 3");
    assert!(stars(&rig).contains(&("There".into(), 3)) && rig.get::<Settings>().volume == 20);
}

#[test]
fn an_export_of_version_2_opens_whole() {
    let mut rig = menu_with(&[]);
    import(&mut rig, &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2/nightmaze-data-2.ron"));
    rig.expect("There");
    let settings = rig.get::<Settings>();
    assert_eq!((settings.language.as_str(), settings.shortcuts["play-hint"].len()), ("zh-CN", 3));
    assert_eq!(rig.read("dailies/2026-12-29.ron"), include_str!("../../../tests/fixtures/v2/daily.ron"));
}

#[test]
fn exports_of_versions_3_and_4_open_whole() {
    for (file, music) in [("nightmaze-data-3.ron", 20), ("nightmaze-data-4.ron", 80)] {
        let mut rig = menu_with(&[]);
        import(&mut rig, &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v3").join(file));
        assert!(rig.shows("packs: 3") && rig.shows("Hello, You, 3 stars") && guests(&rig) == ["Two walks"]);
        let settings = rig.get::<Settings>();
        assert_eq!((settings.volume, settings.music, settings.shortcuts.len()), (20, music, 1));
    }
}

#[test]
fn a_stored_place_and_a_kept_daily_open_whole() {
    let mut rig = menu_with(&[
        ("place.ron", include_str!("../../../tests/fixtures/v2/place.ron")),
        ("dailies/2026-12-21.ron", include_str!("../../../tests/fixtures/v2/daily.ron")),
    ]);
    let chosen = LevelId::Shipped("01-dusk-in-the-garden/05-towards-the-cold.ron".into());
    assert_eq!(rig.get::<Bookmark>().selected, Some(chosen));
    rig.press("d");
    assert_eq!(rig.get::<Game>().level().details().name, "Tangled Walk");
}
