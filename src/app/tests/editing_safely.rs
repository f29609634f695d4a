//! Nothing that a designer does, or another program, loses work without a word.

use bevy::prelude::*;

use super::editing::{ROOM, edit, text};
use super::rig::Rig;
use crate::app::editor::{Document, WriteExport};
use crate::app::input::Export;
use crate::app::states::Screen;
use crate::testing::map;

const YARD: &str = "A......./.#~:#~:./......../.......B";

#[test]
fn a_file_that_was_saved_with_a_typo_is_not_replaced_unasked() {
    let mut rig = edit(ROOM);
    let theirs = text("A..B").replace("map:", "mpa:");
    std::fs::write(rig.path("room.ron"), &theirs).unwrap();
    rig.press("ctrl+s");
    assert!(rig.shows("Another program has changed room.ron"));
    rig.click("Cancel");
    assert_eq!(rig.read("room.ron"), theirs);
    rig.press("ctrl+s");
    rig.click("Replace");
    assert_eq!(rig.read("room.ron"), text(ROOM));
}

#[test]
fn a_file_that_is_broken_and_mended_or_moved_and_back_is_reloaded_quietly() {
    let mut rig = edit(ROOM);
    let (path, away) = (rig.path("room.ron"), rig.path("away.ron"));
    let is_unsaved = |rig: &Rig| rig.get::<Document>().is_unsaved();
    std::fs::write(&path, "(map: [").unwrap();
    rig.until(is_unsaved);
    std::fs::write(&path, text("A..B")).unwrap();
    rig.until(|rig| *rig.map() == map("A..B"));
    std::fs::rename(&path, &away).unwrap();
    rig.until(is_unsaved);
    std::fs::rename(&away, &path).unwrap();
    rig.until(|rig| !is_unsaved(rig));
    assert!(!rig.shows("unsaved edits"));
}

#[test]
fn saving_a_file_that_was_renamed_says_so_and_asks_where() {
    let mut rig = edit(ROOM);
    std::fs::rename(rig.path("room.ron"), rig.path("hall.ron")).unwrap();
    rig.press("y ctrl+s");
    assert!(rig.shows("room.ron has gone") && !rig.path("room.ron").exists());
    rig.press("enter");
    assert_eq!((rig.read("room.ron"), rig.read("hall.ron")), (text(".....B/....../A....."), text(ROOM)));
}

#[test]
fn comments_outlive_painting_and_saving() {
    let mut rig = Rig::edit("keys.ron", include_str!("../../../tests/data/two-keys.ron"));
    rig.drag(&[(1, 0)]);
    rig.press("ctrl+s x x ctrl+s");
    let saved = rig.read("keys.ron");
    for line in ["// A level that can be won", "Both, // each holds a door", "\"#....#.....#.....\", // a way round"] {
        assert_eq!(saved.matches(line).count(), 1, "{line} in {saved}");
    }
}

#[test]
fn whatever_is_covered_is_named() {
    let mut rig = edit("A1#.../..~..B");
    rig.drag(&[(0, 0), (0, 1), (0, 2), (0, 3)]);
    assert!(*rig.map() == map(".1#A../..~..B") && !rig.shows("This replaced"));
    rig.drag(&[(0, 3), (0, 1)]);
    assert!(rig.shows("This replaced: Plate 1. Undo (Ctrl+Z) brings it back"));
    rig.press("m");
    rig.drag(&[(1, 2)]);
    rig.drag(&[(1, 2), (1, 5)]);
    assert!(rig.shows("This replaced: B."));
}

#[test]
fn turning_a_selection_cuts_nothing_off() {
    let mut rig = edit(YARD);
    rig.press("ctrl+a ctrl+right");
    assert_eq!(*rig.map(), map("...A/..#./..~./..:./..#./..~./..:./B..."));
    rig.press("ctrl+left esc");
    rig.drag(&[(1, 1), (1, 6)]);
    rig.press("ctrl+right");
    assert!(*rig.map() == map(YARD) && rig.shows("Cannot rotate the selection"));
}

#[test]
fn escape_or_the_other_button_cancels_a_drag_and_nothing_else() {
    let cancels: [fn(&mut Rig); 2] = [
        |rig| rig.queue("esc"),
        |rig| [true, false].into_iter().for_each(|is_down| rig.button(MouseButton::Right, is_down)),
    ];
    for (cancel, tool) in cancels.into_iter().flat_map(|cancel| ["r", "b", "q", "u"].map(|tool| (cancel, tool))) {
        let mut rig = edit(ROOM);
        rig.press(tool);
        rig.move_to(rig.point((0, 1)));
        rig.button(MouseButton::Left, true);
        rig.move_to(rig.point((1, 3)));
        rig.settle();
        assert!(rig.get::<Document>().revisions().can_undo());
        cancel(&mut rig);
        rig.move_to(rig.point((2, 3)));
        rig.button(MouseButton::Left, false);
        rig.settle();
        assert_eq!((rig.screen(), rig.map()), (Screen::Editor, &map(ROOM)), "{tool}");
        assert!(!rig.get::<Document>().revisions().can_undo());
    }
}

#[test]
fn leaving_takes_one_click_and_the_level_select_shows_the_draft() {
    let mut rig = edit(ROOM);
    rig.press("x ctrl+a");
    rig.click("Back to levels");
    assert_eq!(rig.screen(), Screen::Menu);
    rig.click("Unsaved: Room");
    assert_eq!((rig.screen(), rig.map()), (Screen::Editor, &map(".....A/....../B.....")));
}

#[test]
fn an_open_menu_follows_the_mouse() {
    let mut rig = edit(ROOM);
    rig.click("File");
    assert!(rig.shows("Save as…"));
    rig.hover("Edit");
    rig.pass(0.5);
    assert!(rig.shows("Select all") && !rig.shows("Save as…"));
}

#[test]
fn a_contest_file_is_exported_with_a_warning_if_the_contest_promises_no_such_maze() {
    for (rows, is_usual) in [("A.Z/Z.B", true), ("AZZ/Z.B", false), ("ZA.BZ", false)] {
        let mut rig = edit(rows);
        let (draft, path) = (rig.get::<Document>().draft().clone(), rig.path("maze.in"));
        rig.act(WriteExport { kind: Export::Contest, draft, scenery: default(), path });
        rig.expect("Exported maze.in");
        assert_eq!(rig.shows("Contest mazes have two ghosts"), !is_usual);
    }
}

#[test]
fn a_fenced_map_can_be_pasted() {
    let mut rig = edit("A../..B");
    rig.copy("Try this:\n```\nA.#\nZ.B\n```\n");
    rig.press("ctrl+v");
    assert_eq!(*rig.map(), map("A.#/Z.B"));
}
