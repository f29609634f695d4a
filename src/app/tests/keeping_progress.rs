//! No star and no setting is lost to a full disk, a damaged file, an import or a second copy of the game.

use std::fs;

use super::backup::{import, menu_with};
use super::packs::shelf;
use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::library::{Bookmark, Catalog, Change, Setting, Settings};
use crate::app::platform::{Faults, files};
use crate::app::states::Screen;

const HELLO: &str = "c2734f4d4ee6c0c24166f8b345b36ee2";

fn win_hello(rig: &mut Rig) {
    rig.press("home enter up right right right right");
    rig.expect("Together in 2 rounds");
    rig.press("esc");
    rig.click("All levels");
}

fn progress_with(lines: &[&str]) -> String {
    let wins = lines.iter().map(|line| format!("(level: \"{HELLO}\", play_as: A, hinted: false, line: \"{line}\"),\n"));
    format!("(version: 1, wins: [\n{}])", wins.collect::<String>())
}

#[test]
fn an_imported_line_that_does_not_win_neither_counts_nor_replaces_a_win() {
    let export = format!("Backup(version: 2, progress: {})", progress_with(&["URR/U"]));
    let mut rig = menu_with(&[("data.ron", &export), ("settings.ron", "(version: 3, volume: 20)")]);
    let (file, first) = (rig.path("data.ron"), rig.get::<Catalog>().next.clone());
    import(&mut rig, &file);
    assert!(rig.shows("Hello, You, 0 stars") && rig.get::<Catalog>().next == first);
    win_hello(&mut rig);
    assert!(!rig.read("progress.ron").contains("\"URR/U\""), "a real win clears it away");
    import(&mut rig, &file);
    let rig = rig.restart();
    assert!(rig.shows("Hello, You, 3 stars") && rig.get::<Settings>().volume == 20);
}

#[test]
fn progress_that_is_cut_short_or_removed_during_play_is_written_back() {
    let mut rig = menu_with(&[]);
    win_hello(&mut rig);
    rig.press("enter");
    fs::write(rig.path("progress.ron"), &rig.read("progress.ron")[..40]).unwrap();
    rig.press("up");
    rig.expect("writes back what it knew");
    let rig = rig.restart();
    assert!(rig.shows("Hello, You, 3 stars"));
    fs::remove_file(rig.path("progress.ron")).unwrap();
    assert!(rig.restart().shows("Hello, You, 3 stars"));
}

#[test]
fn the_whole_lines_of_progress_that_was_cut_short_elsewhere_are_kept() {
    let mut rig = menu_with(&[]);
    win_hello(&mut rig);
    let whole = rig.read("progress.ron");
    let cut = whole.split_once("],").unwrap().0;
    let mut running = menu_with(&[]);
    fs::write(running.path("progress.ron"), cut).unwrap();
    running.expect("Hello, You, 3 stars");
    let rig = menu_with(&[("progress.ron", cut)]);
    assert!(rig.shows("Hello, You, 3 stars") && rig.shows("your stars and games was damaged") && !rig.shows(".ron"));
}

#[test]
fn a_win_on_a_full_disk_is_stored_by_itself_once_there_is_room() {
    let mut rig = menu_with(&[]);
    let full = Faults::filling(rig.home.path(), 0);
    win_hello(&mut rig);
    assert!(rig.shows("cannot store your stars and games: the disk is full") && !rig.shows(".ron"));
    drop(full);
    rig.expect("Everything is stored now");
    assert!(fs::read_to_string(rig.path("progress.ron")).unwrap().contains(HELLO) && !rig.shows("cannot store"));
}

#[test]
fn quitting_tries_once_more_and_warns_of_what_is_not_stored() {
    let mut rig = menu_with(&[]);
    let full = Faults::filling(rig.home.path(), 0);
    win_hello(&mut rig);
    rig.press("q");
    assert!(!rig.has_exited() && rig.shows("Not everything is stored"));
    rig.click("Cancel");
    drop(full);
    rig.press("q");
    assert!(rig.has_exited() && fs::read_to_string(rig.path("progress.ron")).unwrap().contains(HELLO));

    let mut rig = rig.restart();
    let _full = Faults::filling(rig.home.path(), 0);
    rig.press("s");
    rig.click_volume("Off");
    rig.press("ctrl+q");
    rig.click("Quit anyway");
    assert!(rig.has_exited());
}

#[test]
fn a_full_disk_does_not_hold_up_quitting_for_a_mere_place_in_the_list() {
    let mut rig = menu_with(&[]);
    let _full = Faults::filling(rig.home.path(), 0);
    rig.press("right down q");
    assert!(rig.has_exited());
}

#[test]
fn two_copies_keep_each_others_settings_and_order_of_packs() {
    let level = r#"(name: "L", map: ["A.B"])"#;
    let mut one = menu_with(&[("levels/a/l.ron", level), ("levels/b/l.ron", level)]);
    let mut other = Rig::launch(one.home.clone(), Launch::Menu);
    [&mut one, &mut other].into_iter().for_each(|rig| rig.press("s"));
    one.click_volume("20");
    other.click("75%");
    one.press("esc end pgup ctrl+shift+up");
    other.press("esc right");
    for rig in [&mut one, &mut other] {
        rig.until(|rig| rig.get::<Settings>().volume == 20 && rig.get::<Settings>().scale == 75);
        rig.until(|rig| shelf(rig) == ["b: L", "a: L"]);
    }
    assert_ne!(one.get::<Bookmark>().selected, other.get::<Bookmark>().selected);
    drop(one);
    let rig = other.restart();
    assert!(shelf(&rig) == ["b: L", "a: L"] && rig.get::<Settings>().volume == 20);
}

#[test]
fn a_win_in_one_copy_shows_in_the_other() {
    let mut one = menu_with(&[]);
    let mut other = Rig::launch(one.home.clone(), Launch::Menu);
    win_hello(&mut one);
    other.expect("Hello, You, 3 stars");
}

#[test]
fn a_bad_setting_is_named_and_costs_no_other() {
    let good = r#""play-undo": ["U"]"#;
    for (entry, row, named) in [
        ("", r#""play-hint": ["Ctrl+Hh"]"#, "“play-hint: Ctrl+Hh”"),
        ("", r#""play-hnit": ["J"]"#, "“play-hnit”"),
        ("", r#""play-hint": "J""#, "“play-hint”"),
        ("volumn: 5,", "", "“volumn”"),
        ("scale: \"big\" // a remark\n,", "", "“scale”"),
        ("scale: 75 125,", "", "your settings was damaged"),
    ] {
        let text = format!(
            "(\nversion: 3,\nvolume: 20,\n{entry}\nreduced_motion: true,\nshortcuts: {{\n{good},\n{row}\n}},\n)"
        );
        let mut rig = menu_with(&[("settings.ron", &text)]);
        let settings = rig.get::<Settings>();
        assert_eq!((settings.volume, settings.reduced_motion, settings.scale), (20, true, 100), "{text}");
        assert!(settings.shortcuts.keys().eq(["play-undo"]) && rig.shows(named), "{text}");
        rig.act(Change::Setting(Setting::Volume(40)));
        rig.settle();
        assert_eq!(rig.read("settings.damaged-1.ron"), text);
    }
}

#[test]
fn a_bad_setting_in_an_export_is_named_too() {
    let mut rig = menu_with(&[("data.ron", "Backup(version: 2, settings: (version: 3, volume: 20, volumn: 5))")]);
    let file = rig.path("data.ron");
    import(&mut rig, &file);
    assert!(rig.shows("“volumn”") && rig.get::<Settings>().volume == 20);
}

#[test]
fn frames_go_on_while_the_store_is_held_up() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.press("home ctrl+d");
    let lock = files::lock(rig.home.path()).unwrap();
    rig.queue("del home enter");
    (0..20).for_each(|_| rig.frame());
    assert!(rig.path("levels/hello-you.ron").exists() && rig.screen() == Screen::Menu);
    drop(lock);
    rig.until(|rig| rig.screen() == Screen::Play);
    assert!(!rig.path("levels/hello-you.ron").exists());
}
