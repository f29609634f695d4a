//! Sharing levels and packs as links, and opening them.

use egui_kittest::kittest::Queryable;

use super::packs::shelf;
use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::library::Catalog;
use crate::app::platform::{Arrival, Faults};
use crate::app::play::Game;
use crate::app::states::Screen;
use crate::format::to_link;

pub const SITE: &str = "https://example.org/n/";
const LEVEL: &str = r#"(name: "Gift", map: ["A.B"])"#;
const PACK: &str = r#"(name: "Two", levels: [(name: "One", map: ["A.B"]), (map: ["B.........A"])])"#;

pub fn arrive(rig: &mut Rig, link: String) {
    rig.world().write_message(Arrival::Link(link));
    rig.frame();
    rig.settle();
}

pub fn follow(link: String) -> Rig {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    arrive(&mut rig, link);
    rig
}

/// The names of the packs that can be kept.
pub fn guests(rig: &Rig) -> Vec<String> {
    rig.get::<Catalog>().packs.iter().filter(|pack| pack.is_guest()).map(|pack| pack.details.name.clone()).collect()
}

#[test]
fn the_desktop_asks_for_the_site_once_and_its_link_can_be_pasted_won_and_kept() {
    let mut rig = Rig::edit("sent.ron", r#"(name: "Gift", map: ["A..B"])"#);
    rig.click("Share");
    rig.expect("enter the address of a site");
    rig.copy(SITE);
    rig.press("ctrl+v enter");
    let link = rig.clipboard();
    assert!(link.starts_with("https://example.org/n/#level="), "{link}");

    let mut rig = rig.restart();
    rig.press("l");
    assert!(rig.clipboard().starts_with(SITE), "the address is kept");
    rig.copy(&link);
    rig.press("ctrl+v");
    rig.click("Keep the level");
    assert!(rig.read("levels/gift.ron").contains("A..B") && !rig.shows("Keep the level"));
    rig.press("right right right");
    rig.expect("Together in 1 round");
}

#[test]
fn a_linked_pack_plays_at_once_and_can_be_kept_or_edited() {
    let mut rig = follow(to_link(SITE, PACK).unwrap());
    assert!(rig.screen() == Screen::Play && rig.shows("TWO · LEVEL 1"));
    rig.click("Keep the pack");
    let packs = &rig.get::<Catalog>().packs;
    let kept: Vec<_> = packs.iter().filter(|pack| pack.details.name == "Two").collect();
    assert!(kept.len() == 1 && kept[0].own_folder().is_some() && kept[0].levels.len() == 2);

    let mut rig = follow(to_link(SITE, PACK).unwrap());
    rig.click("Edit");
    assert_eq!((rig.screen(), rig.map()), (Screen::Editor, &crate::testing::map("A.B")));
}

#[test]
fn a_damaged_link_says_so() {
    let mut rig = follow(format!("{SITE}#level=AAAA"));
    rig.expect("Cannot open the link: the link is damaged or cut short");
    assert_eq!(rig.screen(), Screen::Menu);
}

#[test]
fn a_link_stays_with_keep_until_it_is_kept_or_dismissed() {
    let mut rig = follow(to_link(SITE, PACK).unwrap());
    rig.resize([390.0, 844.0], 1.0);
    rig.resize([1280.0, 720.0], 1.0);
    assert!(rig.shows("Keep the pack"));
    rig.win();
    rig.click("Next level");
    assert!(rig.shows("TWO · LEVEL 2") && rig.shows("Keep the pack"));
    arrive(&mut rig, to_link(SITE, LEVEL).unwrap());
    assert!(rig.shows("Keep the level"));

    let mut rig = rig.restart();
    assert_eq!(guests(&rig), ["Shared level", "Two"]);
    rig.press("end pgup pgup del");
    assert_eq!(guests(&rig), ["Two"]);
    rig.press("end pgup enter");
    let full = Faults::filling(rig.home.path(), 0);
    rig.click("Keep the pack");
    assert_eq!(guests(&rig), ["Two"]);
    drop(full);
    rig.click("Keep");
    let rig = rig.restart();
    assert!(guests(&rig).is_empty() && shelf(&rig) == ["Two: One, Level 2"]);
}

#[test]
fn a_link_that_has_been_kept_is_known_even_after_renaming_and_opens_the_kept_level() {
    for (text, keep) in [(PACK, "Keep the pack"), (LEVEL, "Keep the level")] {
        let mut rig = follow(to_link(SITE, text).unwrap());
        rig.click(keep);
        let mut rig = rig.restart();
        rig.press("f2 z enter");
        arrive(&mut rig, to_link(SITE, text).unwrap());
        assert!(rig.shows("kept this already") && !rig.shows(keep) && guests(&rig).is_empty());
        assert_eq!(rig.get::<Game>().level().details().name, "z");

        arrive(&mut rig, to_link(SITE, &text.replace("A.B", "A..B")).unwrap());
        assert!(rig.shows(keep), "a level that differs is new");
    }
    let mut rig = follow(to_link(SITE, PACK).unwrap());
    rig.click("Keep the pack");
    arrive(&mut rig, to_link(SITE, r#"(name: "Two", levels: [(name: "One", map: ["A.B"])])"#).unwrap());
    assert!(rig.shows("Keep the pack"), "so is a pack that has lost a level");
}

#[test]
fn the_menu_of_a_linked_pack_says_keep_and_dismiss_as_its_heading_does() {
    let mut rig = follow(to_link(SITE, PACK).unwrap()).restart();
    rig.press("end pgup");
    let count = |rig: &Rig, word| rig.interface().query_all_by_label_contains(word).count();
    let before = ["Keep", "Dismiss"].map(|word| count(&rig, word));
    rig.click("More for Two");
    assert_eq!(["Keep", "Dismiss"].map(|word| count(&rig, word) - 1), before);
    assert!(!rig.shows("Duplicate the pack") && !rig.shows("Delete the pack"));
}

#[test]
fn a_waiting_link_is_known_again_after_an_update_to_the_format() {
    let mut rig = follow(to_link(SITE, LEVEL).unwrap());
    rig.press("esc");
    let stored = rig.read("links.ron");
    assert!(stored.contains("version: 3"));

    let mut rig = super::backup::menu_with(&[("links.ron", &stored.replace("version: 3", "version: 2"))]);
    arrive(&mut rig, to_link(SITE, LEVEL).unwrap());
    rig.expect("Keep the level");
    assert_eq!(guests(&rig).len(), 1);
}

#[test]
fn a_stored_link_without_levels_is_not_listed() {
    let rig = super::backup::menu_with(&[("links.ron", "(version: 1, waiting: [(pack: None, levels: [])])")]);
    assert_eq!((rig.screen(), guests(&rig).len()), (Screen::Menu, 0));
}
