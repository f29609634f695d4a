//! A draft is saved where its designer would expect, whatever has happened meanwhile.

use super::packs::{menu_with_pack, shelf};
use super::rig::Rig;
use crate::app::Launch;
use crate::app::editor::Document;
use crate::app::library::{Organise, Store};
use crate::app::platform::Faults;
use crate::app::states::Screen;

const MIRRORED: &str = "B........A...Z";

/// The level select, with the pack's level `b` mirrored in the editor and not saved.
fn with_edits() -> Rig {
    let mut rig = menu_with_pack();
    rig.press("end pgup right shift+e x esc");
    assert!(rig.shows("Unsaved: b"));
    rig
}

fn save(rig: &mut Rig) {
    if rig.screen() != Screen::Editor {
        rig.press("e");
    }
    rig.press("ctrl+s");
    assert!(!rig.get::<Document>().is_unsaved());
    rig.press("esc");
}

#[test]
fn a_draft_that_one_copy_has_recovered_is_out_of_the_others_reach() {
    for answer in ["Discard", "Recover"] {
        let mut one = with_edits().restart();
        let mut other = Rig::launch(one.home.clone(), Launch::Menu);
        one.click("Recover");
        other.click(answer);
        assert_eq!(other.screen(), Screen::Menu);
        other.get::<Store>().flush();
        let copies = crate::app::platform::files::files_in(&one.path("recovery"), &["ron"]);
        assert!(matches!(&copies[..], [copy] if std::fs::read_to_string(copy).unwrap().contains(MIRRORED)));
    }
}

#[test]
fn a_recovered_new_level_joins_its_pack() {
    let mut rig = menu_with_pack();
    rig.press("end pgup right right right enter y");
    let mut rig = rig.restart();
    rig.click("Recover");
    save(&mut rig);
    assert_eq!(shelf(&rig), ["mine: a, b, c, Level 4"]);
}

#[test]
fn a_recovered_level_is_saved_unasked_even_if_it_has_been_moved_and_renamed() {
    let mut rig = with_edits().restart();
    rig.click("Not now");
    rig.press("ctrl+down f2 z enter");
    let mut rig = rig.restart();
    rig.click("Recover");
    save(&mut rig);
    let saved = rig.read("levels/b.ron");
    assert!([MIRRORED, "name: \"z\"", "// about b"].iter().all(|part| saved.contains(part)), "{saved}");
    assert_eq!(shelf(&rig), ["mine: a, c"]);
}

#[test]
fn renaming_an_open_level_renames_its_draft() {
    let mut rig = with_edits();
    rig.press("f2 z enter");
    assert!(rig.shows("Unsaved: z"));
    save(&mut rig);
    assert!(shelf(&rig) == ["mine: a, z, c"] && rig.read("levels/mine/b.ron").contains(MIRRORED));
}

#[test]
fn a_draft_follows_a_move_that_another_copy_has_made() {
    let mut one = with_edits();
    let mut other = Rig::launch(one.home.clone(), Launch::Menu);
    other.act(Organise::MoveLevel(one.path("levels/mine/b.ron"), (one.path("levels"), 0)));
    other.settle();
    save(&mut one);
    assert!(shelf(&one) == ["mine: a, c"] && one.read("levels/b.ron").contains(MIRRORED));
}

#[test]
fn a_draft_whose_pack_was_deleted_joins_the_loose_levels_unless_the_pack_is_back() {
    let mut rig = with_edits();
    rig.press("shift+del ctrl+z");
    save(&mut rig);
    assert!(shelf(&rig) == ["mine: a, b, c"] && rig.read("levels/mine/b.ron").contains(MIRRORED));

    for start in ["right shift+e x esc", "right right right enter y esc"] {
        let mut rig = menu_with_pack();
        rig.press(&format!("end pgup {start} shift+del e ctrl+s"));
        assert!(rig.shows("saved as a new level in “My levels”"), "{start}");
        rig.press("esc ctrl+z");
        assert_eq!(shelf(&rig), ["mine: a, b, c"]);
    }
}

#[test]
fn a_draft_does_not_follow_the_move_of_an_earlier_level_that_had_its_path() {
    let mut rig = menu_with_pack();
    rig.press("home ctrl+d ctrl+up home ctrl+d shift+e x esc del");
    let moved = rig.read("levels/mine/hello-you.ron");
    save(&mut rig);
    assert_eq!(rig.read("levels/mine/hello-you.ron"), moved);
    assert_ne!(rig.read("levels/hello-you.ron"), moved);
}

#[test]
fn staying_after_the_warning_about_storage_keeps_the_draft_that_quitting_would_have_discarded() {
    let mut rig = with_edits();
    let full = Faults::filling(rig.home.path(), 0);
    rig.press("s");
    rig.click_volume("Off");
    rig.press("esc q");
    rig.click("Discard");
    rig.click("Cancel");
    drop(full);
    let mut rig = rig.restart();
    rig.click("Recover");
    assert_eq!(*rig.map(), crate::testing::map(MIRRORED));
}

#[test]
fn a_level_without_edits_leaves_the_editor_when_it_is_deleted() {
    let mut rig = menu_with_pack();
    rig.press("end pgup shift+e esc del");
    assert!(rig.get::<Document>().file.is_none() && !rig.shows("Unsaved"));
}

#[test]
fn a_real_conflict_offers_to_keep_both_when_it_is_noticed_and_again_on_saving() {
    for puts_it_off in [false, true] {
        let mut rig = with_edits();
        std::fs::write(rig.path("levels/mine/b.ron"), "(map: [\"A.B\"])").unwrap();
        rig.press("e");
        rig.expect("The file has changed");
        if puts_it_off {
            rig.press("esc ctrl+s");
        }
        rig.click("Keep both");
        rig.press("esc");
        assert_eq!(shelf(&rig), ["mine: a, b, b copy, c"]);
        assert!(rig.read("levels/mine/b.ron").contains("A.B") && rig.read("levels/mine/b-copy.ron").contains(MIRRORED));
    }
}
