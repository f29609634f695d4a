use std::path::Path;

use bevy::prelude::*;

use super::links::guests;
use super::packs::{paste, shelf};
use super::rig::{CHASE, Rig, new_home, opened};
use crate::app::library::Store;
use crate::app::library::{Moves, Settings};
use crate::app::platform::Folders;
use crate::app::play::Game;
use crate::app::states::Screen;
use crate::app::{Launch, LevelFile};
use crate::level::{Cell, Tile};
use crate::testing::map;

const WIN: &str = "right right right right right right";

fn play(home: &std::sync::Arc<tempfile::TempDir>, rows: &str) -> Rig {
    Rig::launch(
        home.clone(),
        Launch::Play { level: opened(rows), play_as: None, record: Some(home.path().join("line.txt")), replay: None },
    )
}

fn own_level(home: &Path, name: &str, rows: &str) {
    std::fs::create_dir_all(home.join("levels")).unwrap();
    std::fs::write(home.join("levels").join(name), crate::format::to_ron(&map(rows).into())).unwrap();
}

#[test]
fn the_recorded_file_follows_the_line() {
    let mut rig = play(&new_home(), CHASE);
    for (keys, line) in
        [("right", "R+\n"), ("right right", "RRR/L\n"), ("z", "RR+\n"), ("r", ""), (WIN, "RRR/L RRR/L\n")]
    {
        rig.press(keys);
        assert_eq!(rig.read("line.txt"), line);
    }
}

#[test]
fn the_game_in_hand_survives_a_crash() {
    let home = new_home();
    let mut rig = play(&home, CHASE);
    rig.press("right right right right");
    rig.get::<Store>().flush();
    drop(rig);
    let mut rig = Rig::launch(home, Launch::Menu);
    rig.click("Continue last-level");
    assert_eq!(rig.line(), "RRR/L R+");
    rig.press("z z");
    assert_eq!(rig.line(), "RR+");
}

#[test]
fn a_hint_is_not_forgotten_by_quitting_before_the_first_move() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.expect("Hello, You");
    rig.press("enter h h");
    rig.get::<Store>().flush();
    let mut rig = Rig::launch(rig.home.clone(), Launch::Menu);
    rig.click("Hello, You, 0 stars");
    rig.press("up right right right right");
    rig.expect("without help for more stars");
}

#[test]
fn two_copies_keep_each_others_wins_and_an_edited_level_inherits_none() {
    let (home, other) = (new_home(), "Z...A......B");
    let (mut first, mut second) = (play(&home, CHASE), play(&home, other));
    first.press(WIN);
    second.press(WIN);
    [first, second].iter().for_each(|rig| rig.get::<Store>().flush());
    for (name, rows) in [("first.ron", CHASE), ("second.ron", other), ("third.ron", "Z#..A.......B")] {
        own_level(home.path(), name, rows);
    }
    let mut rig = Rig::launch(home, Launch::Menu);
    ["first, 3 stars", "second, 3 stars", "third, 0 stars"].into_iter().for_each(|card| rig.expect(card));
}

#[test]
fn a_bad_file_is_reported_and_kept() {
    for (name, text, kept_as, notice) in [
        ("progress", "(version: 1, wins: [(lev", "progress.damaged-1.ron", "damaged"),
        ("progress", "(version: 2, badges: [1])", "progress.ron", "newer"),
        ("settings", "", "settings.damaged-1.ron", "damaged"),
        ("settings", "(version: 7)", "settings.ron", "newer"),
    ] {
        let home = new_home();
        std::fs::write(home.path().join(name).with_extension("ron"), text).unwrap();
        let mut rig = play(&home, CHASE);
        assert!(rig.shows(notice), "{text}");
        rig.press(&format!("{WIN} esc"));
        rig.click("Settings");
        rig.click_volume("Off");
        assert_eq!(rig.read(kept_as), text);

        own_level(home.path(), "won.ron", CHASE);
        let mut rig = Rig::launch(home, Launch::Menu);
        rig.expect("won, 3 stars");
        assert_eq!(rig.get::<Settings>().volume, 0);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let home = new_home();
    std::fs::write(home.path().join("file"), "").unwrap();
    let mut rig = Rig::with_folders(Folders::under(&home.path().join("file/home")), home, Launch::Menu);
    rig.expect("Hello, You, 0 stars");
    rig.press("enter up right right right right");
    rig.expect("Together in 2 rounds");
    assert!(rig.shows("cannot store your stars and games: a file is in the way"));
    rig.press("esc");
    rig.click("All levels");
    rig.expect("Hello, You, 3 stars");
}

#[test]
fn a_broken_or_unsolvable_level_says_so_before_it_starts() {
    let home = new_home();
    own_level(home.path(), "walled.ron", "A#B");
    std::fs::write(home.path().join("broken.ron"), "(map: [\"A?B\"])").unwrap();
    let mut rig = Rig::launch(home, Launch::Menu);
    for (name, text) in
        [("broken.ron", "broken.ron: line 1, column 10"), ("levels/walled.ron", "This level cannot be won")]
    {
        let path_buf = rig.path(name);
        rig.send(FileDragAndDrop::DroppedFile { window: rig.window, path_buf });
        rig.expect(text);
        assert_eq!(rig.screen(), Screen::Menu);
    }
    rig.click("Play anyway");
    assert_eq!(rig.screen(), Screen::Play);
}

#[test]
fn a_level_in_play_is_reloaded_when_its_file_changes() {
    let home = new_home();
    own_level(home.path(), "live.ron", CHASE);
    let opened = LevelFile::ron(home.path().join("levels/live.ron")).read().unwrap();
    let mut rig = Rig::launch(home, Launch::Play { level: opened, play_as: None, record: None, replay: None });
    own_level(rig.home.path(), "live.ron", "A..................B");
    rig.expect("/ par 5");
}

/// A home with the files in a folder of `tests/fixtures/`. They were written by releases, and are never changed.
fn home_from(fixture: &str, adapt: impl Fn(String, &Path) -> String) -> std::sync::Arc<tempfile::TempDir> {
    let (home, fixtures) = (new_home(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture));
    for entry in walkdir::WalkDir::new(&fixtures).min_depth(1).into_iter().map(Result::unwrap) {
        let copy = home.path().join(entry.path().strip_prefix(&fixtures).unwrap());
        if entry.file_type().is_dir() {
            std::fs::create_dir(copy).unwrap();
        } else {
            std::fs::write(copy, adapt(std::fs::read_to_string(entry.path()).unwrap(), home.path())).unwrap();
        }
    }
    home
}

/// Puts `home` before each path in a fixture, whether that is written as text or as numbers.
fn at_home(text: String, home: &Path) -> String {
    let as_text = format!("\"{}/levels", home.to_string_lossy().replace('\\', "/"));
    let as_numbers = ron::to_string(home.as_os_str()).unwrap().replace("])", ",");
    text.replace("\"/levels", &as_text).replace("Unix([", &as_numbers)
}

#[test]
fn a_home_with_sacks_opens_whole_though_the_game_was_killed_while_it_deleted_a_level() {
    let mut rig = Rig::launch(home_from("v3/killed-home", at_home), Launch::Menu);
    rig.click("Recover");
    assert_eq!(rig.map()[Cell::new(3, 4)], Tile::Sack);
    rig.press("ctrl+s esc ctrl+z");
    rig.expect("Ford, 3 stars");
    assert_eq!(shelf(&rig), ["Salt road: Two sacks, Ford, Level 3", "Salt road copy: Two sacks, Ford"]);
    rig.expect("Gift, 0 stars");
    rig.click("Continue Ford");
    assert_eq!(rig.line(), "RRR/L R+");
}

#[test]
fn a_link_of_version_3_opens_on_its_line() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    paste(&mut rig, include_str!("../../../tests/fixtures/v3/link-with-line.txt"));
    rig.expect("Take over");
    rig.copy("");
    rig.press("ctrl+c");
    assert_eq!(rig.clipboard(), "RRR/L R+");
    assert_eq!(rig.get::<Game>().level().details().name, "Ford");
}

#[test]
fn links_deleted_things_moves_and_a_draft_of_version_2_open_whole() {
    let mut rig = Rig::launch(home_from("v3/home", at_home), Launch::Menu);
    let trail = Moves::read(rig.get()).trail(&rig.path("levels/folder-pack/lamp.ron"), 0);
    assert_eq!(trail, [rig.path("levels/lamp.ron")]);
    rig.click("Recover");
    rig.press("ctrl+s");
    assert!(rig.shows("Saved mei-s-lamp-copy.ron"));
    rig.press("esc ctrl+z");
    assert!(shelf(&rig) == ["Two walks: Run, Mei's lamp copy"] && guests(&rig) == ["Two walks"]);
}

#[test]
fn the_files_of_version_1_open_whole() {
    let home = home_from("v1", |text, _| text);
    let mut rig = Rig::launch(home, Launch::Menu);
    let settings = rig.get::<Settings>().clone();
    assert_eq!(
        (settings.volume, settings.scale, settings.reduced_motion, settings.warn_when_lost),
        (20, 125, true, true)
    );
    assert_eq!(settings.recent_files.len(), 1);
    rig.click("Recover");
    assert_eq!(*rig.map(), map("Z...A.###...B"));
    rig.press("esc");
    rig.expect("Chase, 3 stars");
    rig.click("Continue Chase");
    assert_eq!(rig.line(), "RRR/L R+");
}

#[test]
fn each_kind_of_stored_file_says_its_version() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.press("s");
    rig.click_volume("Off");
    rig.press("esc enter up esc right enter e y");
    rig.get::<Store>().flush();
    let draft = crate::app::platform::files::files_in(&rig.path("recovery"), &["ron"]).remove(0);
    for (name, version) in [("progress.ron", 1), ("settings.ron", 4), ("place.ron", 1), (draft.to_str().unwrap(), 2)] {
        assert!(rig.read(name).starts_with(&format!("(\n    version: {version},")), "{name}");
    }
}
