//! Sharing levels and packs as links, and opening them.

use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::library::Catalog;
use crate::app::platform::Arrival;
use crate::app::states::Screen;
use crate::format::to_link;

const SITE: &str = "https://example.org/n/";

fn follow(link: String) -> Rig {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.world().write_message(Arrival::Link(link));
    rig.frame();
    rig.settle();
    rig
}

#[test]
fn the_desktop_asks_for_the_site_once_and_its_link_can_be_pasted_won_and_kept() {
    let mut rig = Rig::edit("gift.ron", r#"(name: "Gift", map: ["A..B"])"#);
    rig.click("Share");
    rig.expect("Where is the game hosted?");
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
    let pack = r#"(name: "Two", levels: [(name: "One", map: ["A.B"]), (map: ["B.A"])])"#;
    let mut rig = follow(to_link(SITE, pack).unwrap());
    assert!(rig.screen() == Screen::Play && rig.shows("TWO · LEVEL 1"));
    rig.click("Keep the pack");
    let packs = &rig.get::<Catalog>().packs;
    let kept: Vec<_> = packs.iter().filter(|pack| pack.details.name == "Two").collect();
    assert!(kept.len() == 1 && kept[0].own_folder().is_some() && kept[0].levels.len() == 2);

    let mut rig = follow(to_link(SITE, pack).unwrap());
    rig.click("Edit");
    assert_eq!((rig.screen(), rig.map()), (Screen::Editor, &crate::testing::map("A.B")));
}

#[test]
fn a_damaged_link_says_so() {
    let mut rig = follow(format!("{SITE}#level=AAAA"));
    rig.expect("Cannot open the link: the link is damaged or cut short");
    assert_eq!(rig.screen(), Screen::Menu);
}
