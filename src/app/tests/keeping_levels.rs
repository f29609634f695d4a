//! Levels and packs are changed whole or not at all, and what leaves the game is what is stored now.

use std::fs;

use super::backup::{import, menu_with};
use super::packs::{GIFT, menu_with_pack, paste, shelf};
use super::rig::Rig;
use crate::app::Launch;
use crate::app::library::{Catalog, Outgoing, Shelf};
use crate::app::platform::Faults;

fn export_all(rig: &mut Rig) -> String {
    let elsewhere = tempfile::tempdir().unwrap();
    rig.act(Outgoing::Everything(elsewhere.path().join("all.ron")));
    rig.settle();
    fs::read_to_string(elsewhere.path().join("all.ron")).unwrap()
}

fn files_among_levels(rig: &Rig) -> usize {
    walkdir::WalkDir::new(rig.path("levels")).min_depth(1).into_iter().count()
}

#[test]
fn what_one_copy_exports_or_shares_has_what_the_other_has_just_stored() {
    let mut one = menu_with_pack();
    let mut other = Rig::launch(one.home.clone(), Launch::Menu);
    let stale = other.get::<Catalog>().packs.iter().find(|pack| pack.details.name == "mine").unwrap().clone();
    one.click("a, 0 stars");
    one.win();
    one.click("Back to the levels");
    one.press("ctrl+d s");
    one.click_volume("20");
    other.act(Outgoing::PackText(stale));
    let exported = export_all(&mut other);
    assert!(exported.contains("hinted: false") && exported.contains("volume: 20"), "{exported}");
    assert!(other.clipboard().contains(" copy\""));
}

#[test]
fn an_export_on_a_full_disk_has_the_open_draft_and_the_sheet_and_names_what_it_lacks() {
    let mut rig = menu_with(&[("levels/sheet.csv", "A,.,B"), ("dailies/2026-12-01.ron", "(map: [")]);
    fs::write(rig.path("levels/photo.png"), [0x89, 0, 0xff, 0]).unwrap();
    fs::write(rig.path("levels/windows.csv"), b"Caf\xe9\nA,.,B").unwrap();
    let _full = Faults::filling(rig.home.path(), 0);
    rig.press("home enter up right right right right esc");
    rig.click("All levels");
    rig.press("e y");
    let exported = export_all(&mut rig);
    assert!(rig.shows("without “Daily 2026-12-01”, “photo.png”, “windows.csv”"));

    let mut there = menu_with(&[("all.ron", &exported)]);
    let file = there.path("all.ron");
    import(&mut there, &file);
    assert!(there.shows("Hello, You, 3 stars") && there.shows("unsaved-draft, 0 stars"));
    assert_eq!(there.read("levels/sheet.csv"), "A,.,B");
}

#[test]
fn an_undo_that_fails_loses_nothing_and_can_be_tried_again() {
    for delete in ["del", "shift+del"] {
        let mut rig = menu_with_pack();
        rig.press("end pgup right");
        rig.press(delete);
        let without = shelf(&rig);
        let full = Faults::filling(rig.home.path(), 0);
        rig.click("Undo");
        assert!(rig.shows("nothing was changed: the disk is full") && shelf(&rig) == without);
        drop(full);
        rig.click("Undo");
        assert_eq!(shelf(&rig), ["mine: a, b, c"]);
    }
}

#[test]
fn deleted_things_are_restored_after_a_restart_until_they_are_erased() {
    let mut rig = menu_with_pack();
    rig.press("end pgup ctrl+right del");
    let mut rig = rig.restart();
    rig.press("end");
    rig.click("Deleted…");
    rig.click("Restore");
    assert_eq!(shelf(&rig), ["mine: b, a, c"]);

    rig.press("shift+del ctrl+shift+z");
    rig.click("Erase all…");
    rig.click("Erase");
    assert!(rig.get::<Shelf>().deleted.is_empty());
    assert_eq!(files_among_levels(&rig), 1, "only the empty trash is left");
}

#[test]
fn what_an_earlier_release_deleted_can_be_restored() {
    let mut rig = menu_with(&[("levels/.trash/old.ron", r#"(name: "Old", map: ["A.B"])"#)]);
    rig.press("ctrl+z");
    assert!(rig.shows("Old, 0 stars") && rig.path("levels/old.ron").exists());
}

#[test]
fn with_no_room_for_the_trash_deleting_asks_and_still_makes_room() {
    let mut rig = menu_with_pack();
    let _full = Faults::filling(rig.home.path(), 0);
    rig.press("end pgup del");
    assert!(rig.shows("no room left to keep “a”") && shelf(&rig) == ["mine: a, b, c"]);
    rig.click("Erase");
    assert_eq!(shelf(&rig), ["mine: b, c"]);
}

#[test]
fn keeping_a_pack_on_a_full_disk_leaves_nothing_and_keep_stays() {
    let mut rig = menu_with(&[]);
    paste(&mut rig, GIFT);
    for room in 0..6 {
        let _full = Faults::filling(rig.home.path(), room);
        rig.click("Keep");
        assert!(rig.shows("nothing was changed") && files_among_levels(&rig) == 0, "{room}");
        rig.pass(20.0);
    }
    rig.click("Keep");
    assert!(shelf(&rig).len() == 1 && rig.get::<Catalog>().visiting.is_none());
}

#[test]
fn an_import_that_is_killed_at_any_point_adds_all_or_nothing() {
    let export = include_str!("../../../tests/fixtures/v2/nightmaze-data-1.ron");
    let count_after_kill = |works| {
        let mut rig = menu_with(&[("data.ron", export)]);
        let (file, home) = (rig.path("data.ron"), rig.home.clone());
        let killed = Faults::failing(home.path(), works, usize::MAX);
        import(&mut rig, &file);
        drop((rig, killed));
        files_among_levels(&Rig::launch(home, Launch::Menu))
    };
    let counts = [2, 6, 8, 9, 10, 100].map(count_after_kill);
    assert!(counts[0] == 0 && counts[5] == 6 && counts.iter().all(|count| [0, 6].contains(count)), "{counts:?}");
}

#[test]
fn names_that_windows_keeps_or_confuses_are_never_those_of_files() {
    let files = r#"{"aux/pack.ron": "(order: [\"z.ron\", \"nul.ron\"])", "aux/nul.ron": "A.B", "aux/z.ron": "A.B", "aux/Z.ron": "B.A"}"#;
    let mut rig = menu_with(&[("data.ron", &format!("Backup(version: 2, levels: {files})"))]);
    paste(&mut rig, r#"(name: "Con", levels: [(name: "Aux", map: ["A.B"])])"#);
    rig.click("Keep");
    let file = rig.path("data.ron");
    import(&mut rig, &file);
    assert_eq!(shelf(&rig), ["aux_: z-2, nul_, Z", "Con: Aux"]);
    assert!(rig.path("levels/con_/aux_.ron").exists() && rig.get::<Shelf>().packs[0].fault.is_none());
}
