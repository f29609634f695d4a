//! Making, ordering, sending and receiving packs.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use egui_kittest::kittest::Queryable;

use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::editor::Document;
use crate::app::input::FileDropped;
use crate::app::library::{Catalog, PackKind};
use crate::app::states::Screen;
use crate::testing::map;

pub const GIFT: &str = r#"(version: 2, name: "Gift", author: "Me", levels: [
    (name: "One", map: ["Z...A.......B"]),
    (name: "Typo", map: ["A.?.B"]),
    (name: "Three", map: ["Z...A........B"]),
])"#;

/// The level select, with a folder of levels called `a`, `b` and `c`.
pub fn menu_with_pack() -> Rig {
    let home = new_home();
    std::fs::create_dir_all(home.path().join("levels/mine")).unwrap();
    for (name, gap) in [("a", 7), ("b", 8), ("c", 9)] {
        let text = format!("// about {name}\n(map: [\"Z...A{}B\"])", ".".repeat(gap));
        std::fs::write(home.path().join(format!("levels/mine/{name}.ron")), text).unwrap();
    }
    let mut rig = Rig::launch(home, Launch::Menu);
    rig.press("end left left left left");
    rig
}

/// The player's packs, each as its name and those of its levels.
pub fn shelf(rig: &Rig) -> Vec<String> {
    let catalog = rig.get::<Catalog>();
    let own = catalog.packs.iter().filter(|pack| pack.kind == PackKind::Own);
    own.map(|pack| {
        let names: Vec<&str> = pack.levels.iter().map(|id| catalog.entry(id).unwrap().name.as_str()).collect();
        format!("{}: {}", pack.details.name, names.join(", "))
    })
    .collect()
}

pub fn paste(rig: &mut Rig, text: &str) {
    rig.copy(text);
    rig.press("ctrl+v");
}

#[test]
fn a_pack_is_made_filled_and_sent_and_a_friend_plays_it_like_a_chapter() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.press("ctrl+n g i f t enter enter");
    assert_eq!(rig.screen(), Screen::Editor);
    rig.press("ctrl+s pgdn y pgdn");
    rig.click("Save");
    assert!(rig.shows("3 of 3") && *rig.map() == Document::blank().map);
    rig.press("pgup pgup");
    assert!(rig.shows("1 of 2") && rig.get::<Document>().title() == "Level 1");
    rig.press("esc");
    assert_eq!(shelf(&rig), ["gift: Level 1, Level 2"]);
    rig.click("Export…");
    rig.press("enter");
    rig.expect("Exported to");

    let mut friend = Rig::launch(new_home(), Launch::Menu);
    friend.act(FileDropped(rig.path("gift.ron")));
    friend.click("Keep");
    assert_eq!(shelf(&friend), shelf(&rig));
    friend.press("enter");
    friend.win();
    friend.click("Next level");
    assert!(friend.shows("GIFT · LEVEL 2"));
    friend.click("Back to the levels");
    friend.expect("3 / 6");
}

#[test]
fn a_level_from_the_generator_joins_the_pack_that_it_was_made_for() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.press("ctrl+n g i f t enter enter ctrl+g enter");
    rig.until(|rig| rig.get::<Document>().has_edits());
    rig.press("ctrl+s esc");
    assert_eq!(shelf(&rig), [format!("gift: {}", rig.get::<Document>().title())]);
}

#[test]
fn a_pack_is_kept_once_and_replaces_nothing_and_a_broken_level_hides_no_other() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    for text in [GIFT, GIFT, &GIFT.replace("A.......B", "A......B")] {
        paste(&mut rig, text);
        rig.click("Keep");
    }
    assert_eq!(shelf(&rig), ["Gift: One, level-2.ron, Three"; 2]);
    rig.press("enter");
    rig.win();
    rig.click("Next level");
    assert!(rig.shows("GIFT · LEVEL 3"));
}

#[test]
fn a_pack_can_be_played_without_being_kept() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    paste(&mut rig, GIFT);
    rig.click("Just play");
    rig.win();
    rig.click("Back to the levels");
    assert!(shelf(&rig).is_empty() && rig.shows("One, 3 stars"));
    rig.click("Keep");
    assert!(shelf(&rig).len() == 1 && rig.shows("One, 3 stars"));
}

#[test]
fn levels_are_ordered_renamed_duplicated_moved_and_deleted_by_key() {
    let mut rig = menu_with_pack();
    rig.click("a, 0 stars");
    rig.click("Back to the levels");
    for (keys, expected) in [
        ("ctrl+right ctrl+right", "mine: b, c, a"),
        ("f2 z enter", "mine: b, c, z"),
        ("ctrl+left ctrl+d", "mine: b, z, z copy, c"),
        ("del", "mine: b, z, c"),
        ("ctrl+z", "mine: b, z, z copy, c"),
        ("shift+f2 x enter", "x: b, z, z copy, c"),
        ("ctrl+down", "x: z, z copy, c"),
    ] {
        rig.press(keys);
        assert_eq!(shelf(&rig), [expected], "{keys}");
    }
    assert!(rig.read("levels/mine/a.ron").contains("// about a") && rig.path("levels/b.ron").exists());
    assert_eq!(shelf(&rig.restart()), ["x: z, z copy, c"]);
}

#[test]
fn packs_are_duplicated_ordered_and_deleted_and_come_back() {
    let mut rig = menu_with_pack();
    for (keys, expected) in [
        ("ctrl+shift+d", vec!["mine: a, b, c", "mine copy: a, b, c"]),
        ("ctrl+shift+up", vec!["mine copy: a, b, c", "mine: a, b, c"]),
        ("shift+del", vec!["mine: a, b, c"]),
        ("ctrl+z", vec!["mine copy: a, b, c", "mine: a, b, c"]),
    ] {
        rig.press(keys);
        assert_eq!(shelf(&rig), expected, "{keys}");
    }
}

#[test]
fn a_level_is_dragged_to_another_place() {
    let mut rig = menu_with_pack();
    let (to, from) = (rig.hover("a, 0 stars"), rig.hover("c, 0 stars"));
    rig.button(MouseButton::Left, true);
    for part in [0.3, 0.7, 1.0] {
        rig.move_to(from.lerp(to, part));
        rig.settle();
    }
    rig.button(MouseButton::Left, false);
    rig.pass(1.0);
    assert_eq!((rig.screen(), shelf(&rig)), (Screen::Menu, vec!["mine: c, a, b".into()]));
}

#[test]
fn a_draft_follows_its_file_to_another_pack() {
    let mut rig = menu_with_pack();
    rig.click("b, 0 stars");
    rig.click("Back to the levels");
    rig.press("shift+e x esc ctrl+down shift+e");
    assert_eq!((rig.screen(), rig.map()), (Screen::Editor, &map("B........A...Z")));
    rig.press("ctrl+s");
    assert!(rig.read("levels/b.ron").contains("B........A...Z") && !rig.path("levels/mine/b.ron").exists());
}

/// A grid gives a field only the width of its column, unless it knows that the column is its last.
#[test]
fn a_text_field_that_stands_alone_has_room_for_its_text() {
    let mut rig = menu_with_pack();
    let width = |rig: &Rig| rig.interface().get_by_role(Role::TextInput).rect().width();
    rig.click("a, 0 stars");
    rig.click("Back to the levels");
    rig.press("f2");
    assert!(width(&rig) > 300.0);
    rig.press("enter shift+e");
    assert!(rig.interface().get_all_by_role(Role::MultilineTextInput).all(|field| field.rect().width() > 180.0));
}
