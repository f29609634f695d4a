//! The ways of sending a level or a pack to a friend.

use super::backup::menu_with;
use super::links::SITE;
use super::rig::Rig;
use crate::format::Cases;
use crate::level::{Details, Draft};

const SPOILT: &str = r#"(name: "Gift", note: "Hello.", hint: "Run.", solution: "RRR/-", must_use: ["r1c2"],
    translations: {"zh-CN": (name: "礼物", hint: "跑。")}, map: ["A..B"])"#;

fn details(text: &str) -> Details {
    let Draft { details, .. } = Cases::read(text.as_bytes(), None).unwrap().pick(1).unwrap().draft;
    details
}

#[test]
fn with_no_site_known_a_level_goes_as_text_or_a_file_and_without_spoilers_if_wanted() {
    let mut rig = Rig::edit("mine.ron", SPOILT);
    rig.press("shift+l");
    rig.click("Copy as text");
    assert_eq!(details(&rig.clipboard()), details(SPOILT));

    let plain = details(r#"(name: "Gift", note: "Hello.", translations: {"zh-CN": (name: "礼物")}, map: ["A..B"])"#);
    rig.click("Share");
    rig.click("Leave out hints and solutions");
    rig.click("Save a file");
    rig.press("enter");
    rig.expect("Exported to");
    let sent = rig.get::<crate::app::platform::Folders>().documents.join("gift.ron");
    assert_eq!(details(&std::fs::read_to_string(sent).unwrap()), plain);

    rig.click("Share");
    rig.copy(SITE);
    rig.press("ctrl+v");
    rig.click("Copy the link");
    assert_eq!(details(&rig.clipboard()), plain, "the tick is remembered");
    rig.copy("");
    rig.press("shift+l");
    assert_eq!(details(&rig.clipboard()), plain, "once the site is known, the key copies a link at once");
}

#[test]
fn the_warning_is_about_the_draft_and_not_about_the_edit_under_the_mouse() {
    let mut rig = super::editing::edit("A.#.B");
    rig.click("Edits");
    rig.hover("Crawlspace at r1 c3: par 3");
    rig.expect("Solvable in 3 rounds");
    rig.press("shift+l");
    rig.expect("“Room” (it cannot be won)");
}

#[test]
fn a_pack_with_levels_that_cannot_be_played_is_sent_with_a_warning() {
    let mut rig = menu_with(&[
        ("levels/mine/a.ron", r#"(name: "Whole", map: ["A.B"])"#),
        ("levels/mine/b.ron", r#"(name: "Half", map: ["A.."])"#),
        ("levels/mine/c.ron", r#"(name: "Walled", map: ["A#B"])"#),
    ]);
    let warning = "Not ready to be played: “Half” (the map has no B), “Walled” (it cannot be won).";
    rig.press("end left left left left shift+l");
    rig.expect("Share the pack");
    assert!(rig.shows(warning));
    rig.press("esc");
    assert!(!rig.shows(warning));
    rig.press("ctrl+c");
    assert!(rig.shows(warning) && rig.clipboard().contains("Whole"));
}
