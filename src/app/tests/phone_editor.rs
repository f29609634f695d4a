//! The editor on a phone, by fingers alone.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Rect, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::editing::{ROOM, edit};
use super::lamps_and_planks::FIVE_LEGS;
use super::phone::{PHONES, SMALL, UPRIGHT, assert_fit_for_fingers};
use super::rig::Rig;
use crate::app::board::Pose;
use crate::app::editor::{Document, PhonePage, Spotlight};
use crate::app::input::{Action, Subject};
use crate::app::states::Screen;
use crate::testing::map;

/// The verdict's button is also the way to the pages. Its words may be on the card too.
fn tap_verdict(rig: &mut Rig, words: &str) {
    rig.expect(words);
    let is_it = |node: &egui_kittest::Node| node.accesskit_node().role() == Role::Button;
    let strip = rig.interface().query_all_by_label_contains(words).find(is_it).unwrap().rect();
    rig.tap_point(strip.center());
}

fn place(rig: &Rig, words: &str) -> Rect {
    rig.interface().query_all_by_label_contains(words).next().unwrap().rect()
}

#[test]
fn a_level_is_painted_playtested_named_saved_and_shared() {
    for (size, ratio) in PHONES {
        let mut rig = edit(ROOM);
        rig.resize(size, ratio);
        rig.swipe(rig.point((0, 2)), rig.point((2, 2)));
        tap_verdict(&mut rig, "Unsolvable");
        rig.expect("No path brings A and B together");
        // With the palette out of sight, a finger only looks.
        rig.tap_point(rig.point((1, 4)));
        tap_verdict(&mut rig, "Unsolvable");
        rig.tap("Undo");
        rig.tap("Paint Water");
        rig.tap("Tool: Brush");
        rig.tap("Line");
        rig.swipe(rig.point((1, 1)), rig.point((1, 3)));
        assert_eq!(*rig.map(), map("A...../.~~~../.....B"), "{size:?}");

        rig.tap("Playtest");
        assert_eq!(rig.screen(), Screen::Play);
        rig.tap("Back to the editor");
        rig.tap("Room");
        rig.press("y enter");
        rig.tap("Menu");
        rig.tap("Save");
        assert!(rig.read("room.ron").contains("name: \"Roomy\"") && rig.read("room.ron").contains(".~~~.."));
        rig.tap("Menu");
        rig.tap("Share");
        rig.expect("Share the level");
    }
}

#[test]
fn every_control_of_every_page_and_dialog_is_large_enough() {
    for (size, ratio) in PHONES {
        let mut rig = edit(FIVE_LEGS);
        rig.resize(size, ratio);
        assert_fit_for_fingers(&mut rig);
        assert!(rig.view().viewport.size().min_elem() > 190.0, "{}", rig.view().viewport);
        rig.tap("Tool: Brush");
        assert_fit_for_fingers(&mut rig);
        rig.tap("Select");
        assert_fit_for_fingers(&mut rig);
        tap_verdict(&mut rig, "Solvable in");
        for tab in ["Verdict", "Level", "Idea", "Edits", "Starts"] {
            rig.tap(tab);
            assert_fit_for_fingers(&mut rig);
        }
        rig.act(PhonePage::Palette);
        rig.tap("Menu");
        for menu in ["File", "Edit", "View", "Level", "Help"] {
            rig.tap(menu);
            assert_fit_for_fingers(&mut rig);
        }
        for action in [Action::Resize, Action::ShareAs(Subject::Level), Action::Trim, Action::Help] {
            rig.act(Action::CloseDialog);
            rig.act(action);
            assert_fit_for_fingers(&mut rig);
        }
    }
}

#[test]
fn a_tap_on_a_need_shows_it_and_only_a_tap_on_its_pin_pins_it() {
    for size in [UPRIGHT, SMALL] {
        let mut rig = edit(FIVE_LEGS);
        rig.resize(size, 2.0);
        tap_verdict(&mut rig, "Solvable in");
        rig.tap("Idea");
        rig.expect("Tap a need to see it");
        let pin = place(&rig, " must ");
        rig.tap_point(pin.center() - vec2(120.0, 0.0));
        let pins = |rig: &Rig| rig.get::<Document>().draft().details.must_use.len();
        assert_eq!((rig.get::<Spotlight>().needs.len(), pins(&rig)), (1, 0));
        rig.tap_point(pin.center());
        assert_eq!(pins(&rig), 1);
    }
}

#[test]
fn cells_are_copied_and_a_pasted_line_is_watched_until_painting_goes_on() {
    let mut rig = edit("A~..../....../.....B");
    rig.resize(SMALL, 2.0);
    rig.tap("Tool: Brush");
    rig.tap("Select");
    rig.tap_point(rig.point((0, 1)));
    rig.tap("Copy");
    rig.pass(3.0);
    rig.tap_point(rig.point((2, 2)));
    rig.tap("Paste");
    assert_eq!(*rig.map(), map("A~..../....../..~..B"));

    rig.copy("DRR/U RR/L");
    rig.tap("Paste");
    rig.expect("The pasted line wins");
    rig.tap("→");
    rig.tap("→");
    let is_a_at_start = |rig: &Rig| rig.all::<Pose>().iter().any(|(_, pose)| pose.centre == [0.5, 0.5]);
    assert!(!is_a_at_start(&rig));
    tap_verdict(&mut rig, "Solvable in");
    assert!(is_a_at_start(&rig));
}

#[test]
fn the_title_has_room_in_the_narrowest_desktop_window() {
    let mut rig = super::packs::menu_with_pack();
    rig.press("ctrl+n a enter enter");
    rig.resize([800.0, 600.0], 1.0);
    rig.drag(&[(1, 1)]);
    assert_eq!(rig.screen(), Screen::Editor);
    let title = rig.get::<Document>().title().to_owned();
    let is_whole = |shape: &bevy_egui::egui::Shape| matches!(shape, bevy_egui::egui::Shape::Text(text) if text.galley.text() == title && !text.galley.elided && text.pos.y < 40.0);
    assert!(rig.shapes.iter().any(|clipped| is_whole(&clipped.shape)));
}
