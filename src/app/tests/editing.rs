use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::epaint::{ClippedShape, Shape};
use egui_kittest::kittest::Queryable;

use super::backup::menu_with;
use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::dialogs::{OpenFrom, OpenLevel, Purpose};
use crate::app::editor::{Analysis, Document, Preview};
use crate::app::gui::texture_of;
use crate::app::input::Egui;
use crate::app::library::Store;
use crate::app::states::Screen;
use crate::format::to_ron;
use crate::level::{Details, Draft, Tile};
use crate::picture::Sprite;
use crate::testing::map;

pub const ROOM: &str = "A...../....../.....B";

pub fn text(rows: &str) -> String {
    to_ron(&Draft { details: Details { name: "Room".into(), ..Details::default() }, map: map(rows) })
}

pub fn edit(rows: &str) -> Rig {
    Rig::edit("room.ron", &text(rows))
}

#[test]
fn the_verdict_follows_every_stroke_and_is_never_stale() {
    let mut rig = edit(ROOM);
    rig.expect("Solvable in 2 rounds");
    rig.drag_points(&[rig.point((0, 2)), rig.point((2, 2))], MouseButton::Left);
    rig.frame();
    assert!(matches!(rig.get::<Analysis>().verdict, None | Some(Ok(None))));
    rig.expect("No path brings A and B together");
    assert!(rig.shows("Unsolvable"));
    rig.drag_points(&[rig.point((2, 5))], MouseButton::Right);
    rig.expect("Needs a B");
    rig.press("ctrl+z ctrl+z");
    rig.expect("Solvable in 2 rounds");
    rig.press("ctrl+y ctrl+shift+z");
    assert_eq!(*rig.map(), map("A.#.../..#.../..#..."));
}

#[test]
fn a_playtest_comes_back_to_the_same_draft_view_and_history() {
    let mut rig = edit("A.../...B");
    rig.drag(&[(1, 0)]);
    rig.press("ctrl+=");
    let view = rig.view();
    rig.press("f5 right right right");
    rig.expect("Together in 1 round");
    rig.press("enter");
    assert_eq!((rig.screen(), rig.map(), rig.view()), (Screen::Editor, &map("A.../#..B"), view));
    rig.press("esc e ctrl+z");
    assert_eq!(*rig.map(), map("A.../...B"), "the draft and its history outlive a visit to the menu");
    assert!(!rig.path("progress.ron").exists());
}

#[test]
fn new_open_and_closing_ask_before_losing_a_draft() {
    let mut rig = edit(ROOM);
    rig.drag(&[(1, 1)]);
    let edited = rig.map().clone();
    let attempts: [fn(&mut Rig); 3] = [
        |rig| rig.press("ctrl+n"),
        |rig| rig.act(OpenLevel::new(OpenFrom::Text("A.B".into()), Purpose::Edit)),
        |rig| rig.send(WindowCloseRequested { window: rig.window }),
    ];
    for attempt in attempts {
        attempt(&mut rig);
        rig.expect("Save your changes?");
        rig.click("Cancel");
        assert!(*rig.map() == edited && !rig.has_exited());
    }
    rig.press("ctrl+n");
    rig.click("Save");
    assert_eq!((rig.read("room.ron"), rig.map()), (text("A...../.#..../.....B"), &Document::blank().map));
}

#[test]
fn an_unchanged_level_is_saved_as_it_was() {
    let details = Details { name: "\"噩梦\" \\ it's".into(), note: "tab\there".into(), ..Details::default() };
    let original = to_ron(&Draft { details, map: map("A.Z") });
    let mut rig = Rig::edit("odd.ron", &original);
    rig.press("ctrl+s");
    assert!(rig.shows("Saved odd.ron"));
    assert_eq!(rig.read("odd.ron"), original);
}

#[test]
fn a_failed_save_says_so_and_the_draft_is_offered_at_the_next_start() {
    let mut rig = edit(ROOM);
    let mut permissions = rig.path("room.ron").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(rig.path("room.ron"), permissions).unwrap();
    rig.drag(&[(1, 0), (1, 2)]);
    rig.press("ctrl+s ctrl+s");
    assert!(rig.shows("not saved: cannot write") && rig.shows("Edited"));
    assert_eq!(rig.read("room.ron"), text(ROOM));

    let home = rig.home.clone();
    rig.get::<Store>().flush();
    assert!(
        !Rig::launch(home.clone(), Launch::Menu).shows("Recover"),
        "a draft that is still being edited is not offered"
    );
    drop(rig);
    let mut rig = Rig::launch(home.clone(), Launch::Menu);
    rig.click("Recover");
    assert_eq!((rig.screen(), rig.map()), (Screen::Editor, &map("A...../###.../.....B")));
    assert_eq!(rig.get::<Document>().origin().save_path(), Some(rig.path("room.ron").as_path()));
    rig.press("ctrl+n");
    rig.click("Discard");
    rig.get::<Store>().flush();
    drop(rig);
    assert!(!Rig::launch(home, Launch::Menu).shows("Recover"));
}

#[test]
fn each_draft_that_was_left_is_offered_in_turn() {
    let home = new_home();
    let editors = ["x", "y"].map(|mirror| {
        let mut rig = Rig::launch(home.clone(), Launch::Edit(None));
        rig.press(mirror);
        rig.pass(2.0);
        rig.get::<Store>().flush();
        rig
    });
    let older = editors[0].map().clone();
    drop(editors);
    let mut rig = Rig::launch(home, Launch::Menu);
    rig.click("Not now");
    rig.click("Recover");
    assert_eq!(*rig.map(), older);
}

#[test]
fn typing_and_using_the_panels_leave_the_board_alone() {
    let mut rig = edit(ROOM);
    let view = rig.view();
    rig.click("Name");
    rig.press("w a s d space r z 1 x");
    rig.scroll(5.0);
    rig.pass(1.0);
    assert_eq!(rig.get::<Document>().title(), "Roomwasd rz1x");
    assert!(*rig.map() == map(ROOM) && rig.view() == view && rig.shows("Brush: Wall"));
    rig.press("ctrl+z");
    assert_eq!(rig.get::<Document>().title(), "Room", "the typing is one step");
    rig.press("x");
    assert_eq!(*rig.map(), map(ROOM), "the field keeps the keyboard through an undo");

    rig.click("Tools");
    rig.drag(&[(2, 0)]);
    assert_eq!(*rig.map(), map(ROOM), "the click that closes a menu does not paint");
}

#[test]
fn saving_a_case_of_a_contest_file_makes_a_new_level_file() {
    let contest = "2\n1 3\nM.G\n1 4\nM..G\n";
    let mut rig = Rig::launch(new_home(), Launch::Edit(None));
    std::fs::write(rig.path("two.in"), contest).unwrap();
    let path = rig.path("two.in");
    rig.act(OpenLevel::new(OpenFrom::File(path), Purpose::Edit));
    rig.click("Case 2: Par 1");
    rig.until(|rig| *rig.map() == map("A..B"));
    rig.press("ctrl+s enter");
    rig.expect("Saved two.ron");
    assert!(rig.read("two.in") == contest && rig.read("two.ron").contains("\"A..B\""));
}

#[test]
fn a_file_that_another_program_changes_is_reloaded_or_asked_about() {
    let mut rig = edit(ROOM);
    std::fs::write(rig.path("room.ron"), text("A..B")).unwrap();
    rig.until(|rig| *rig.map() == map("A..B"));
    rig.settle();
    rig.drag(&[(0, 1)]);
    std::fs::write(rig.path("room.ron"), text("A.....B")).unwrap();
    rig.click("Keep my edits");
    assert!(*rig.map() == map("A#.B") && rig.get::<Document>().is_unsaved());
}

#[test]
fn cells_and_whole_levels_go_through_the_clipboard() {
    let mut rig = edit("A#1.../.....B");
    rig.press("m");
    rig.drag(&[(0, 1), (0, 2)]);
    rig.press("ctrl+x");
    rig.move_to(rig.point((1, 2)));
    rig.settle();
    rig.press("ctrl+v");
    assert_eq!(*rig.map(), map("A...../..#1.B"));
    rig.press("ctrl+shift+c ctrl+z ctrl+z ctrl+right ctrl+v");
    assert_eq!(*rig.map(), map("A...../..#1.B"));
}

#[test]
fn resizing_says_what_it_cuts_off_and_can_be_undone() {
    let mut rig = edit(ROOM);
    rig.press("ctrl+r");
    rig.press("4");
    rig.expect("This cuts off B.");
    rig.press("enter");
    assert_eq!(*rig.map(), map("A.../..../...."));
    rig.press("ctrl+z");
    assert_eq!(*rig.map(), map(ROOM));
}

#[test]
fn a_new_draft_is_of_the_campaigns_size_and_can_shrink_without_losing_a_piece() {
    let mut rig = Rig::launch(new_home(), Launch::Edit(None));
    assert!(rig.shows("11 x 7") && rig.shows("Solvable in 2 rounds"));
    rig.press("ctrl+r 9 tab tab tab tab 5 enter");
    assert!(rig.shows("9 x 5") && rig.shows("Solvable in 2 rounds") && rig.map().values().contains(&Tile::Ghost));
}

#[test]
fn all_of_a_long_note_and_hint_shows_and_stays_one_line() {
    let words = "The bell has stopped, and the yard is very quiet. Who should go first?";
    let mut rig = Rig::edit("long.ron", &format!("(note: {words:?}, hint: {words:?}, map: [\"A.B\"])"));
    let is_whole = |clipped: &&ClippedShape| match &clipped.shape {
        Shape::Text(text) => {
            text.galley.text() == words && clipped.clip_rect.contains_rect(text.visual_bounding_rect())
        }
        _ => false,
    };
    assert_eq!(rig.shapes.iter().filter(is_whole).count(), 2);
    rig.click("Note");
    rig.copy("One\ntwo");
    rig.press("ctrl+a ctrl+v enter x");
    assert_eq!((rig.get::<Document>().draft().details.note.as_str(), rig.map()), ("One two", &map("B.A")));
}

#[test]
fn the_palette_shows_the_wall_of_the_levels_pack() {
    let mut rig = menu_with(&[("levels/keep/pack.ron", "(scenery: Stone)"), ("levels/keep/a.ron", &text(ROOM))]);
    rig.press("end left left left left shift+e");
    rig.expect("Paint Wall");
    assert_eq!(rig.get::<Document>().title(), "Room");
    let egui = rig.get::<Egui>();
    let is_painted = |sprite| {
        let textures: Vec<_> = (14..=28).map(|side| texture_of(egui, sprite, side).id()).collect();
        rig.shapes.iter().any(|clipped| textures.contains(&clipped.shape.texture_id()))
    };
    assert_eq!([Sprite::Stone, Sprite::Wall].map(is_painted), [true, false]);
}

#[test]
fn a_suggestion_is_previewed_and_applied() {
    let mut rig = edit("A.#.B");
    rig.click("Edits");
    rig.hover("Crawlspace at r1 c3: par 3");
    rig.expect("The player wins by standing still");
    for _ in 0..10 {
        rig.frame();
        assert_eq!(
            (rig.get::<Preview>().0.clone().map(|draft| draft.map), rig.map()),
            (Some(map("A.=.B")), &map("A.#.B"))
        );
        assert!(rig.shows("Solvable in 3 rounds"));
    }
    rig.click("Crawlspace at r1 c3: par 3");
    assert_eq!(*rig.map(), map("A.=.B"));
}

#[test]
fn searches_that_cannot_succeed_end_and_say_so() {
    let mut rig = edit("A../.../..B");
    rig.press("c");
    rig.expect("No good starts were found");
    rig.press("ctrl+g");
    rig.click("Hard");
    for index in 0..2 {
        let number = rig.interface().get_all_by_role(Role::SpinButton).nth(index).unwrap().rect().center();
        rig.drag_points(&[number], MouseButton::Left);
        rig.press("3");
    }
    rig.click("Generate");
    rig.expect("No such level was found on 3 x 3");
    let mut rig = edit(&format!("A{}B", ".".repeat(70)));
    rig.click("Edits");
    rig.expect("works only on maps of up to");
}

#[test]
fn actions_in_one_frame_run_in_the_order_given() {
    let mut rig = edit("A#..../.....B");
    rig.press("ctrl+shift+c y");
    rig.queue("ctrl+v ctrl+z");
    rig.frame();
    assert_eq!(*rig.map(), map(".....B/A#...."), "the undo takes back the paste");
    rig.press("ctrl+s x");
    assert_eq!((rig.read("room.ron"), rig.map()), (text(".....B/A#...."), &map("B...../....#A")));

    rig.queue("3");
    rig.drag_points(&[rig.point((0, 1))], MouseButton::Left);
    rig.queue("4");
    rig.drag_points(&[rig.point((0, 2))], MouseButton::Left);
    rig.queue("y");
    rig.frame();
    assert_eq!(*rig.map(), map("....#A/B~:..."), "strokes keep their place among keys");
}
