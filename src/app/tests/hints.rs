//! Hints, the reason for a loss, and what they cost.

use super::rig::{CHASE, Rig, new_home};
use crate::app::Launch;
use crate::app::play::Game;

pub fn is_helped(rig: &Rig) -> bool {
    rig.get::<Game>().history.is_helped()
}

#[test]
fn hints_say_whether_then_what_and_by_when_and_then_the_move() {
    let mut rig = Rig::on_level("The Saltings");
    rig.press("h");
    assert!(rig.shows("You can still meet in round 6") && !is_helped(&rig));
    rig.press("h");
    assert!(rig.shows("B must light the top lamp by round 3. Then A must light the right-hand lamp by round 4."));
    assert!(is_helped(&rig) && rig.paints("by round 3") && rig.paints("by round 4") && !rig.shows("Go right"));
    rig.press("h");
    assert!(rig.shows("Go right, right, right."));
    rig.win();
    rig.expect("without help for more stars");
    rig.press("r h");
    assert!(rig.shows("You can still meet") && !is_helped(&rig), "a fresh try begins with the free hint");
    rig.win();
    rig.expect("That is par");
}

#[test]
fn hints_stay_at_the_stage_reached_after_a_turn_and_when_the_phone_is_turned() {
    let mut rig = Rig::on_level("The Saltings");
    rig.press("h h h right right right");
    assert!(rig.shows("lamp by round 4") && !rig.shows("Go right"));
    rig.press("h");
    assert!(rig.shows("Go right, right, right."));
    rig.resize([390.0, 844.0], 1.0);
    rig.expect("Go down, down, down.");
    rig.expect("lamp by round 4");
}

#[test]
fn the_nudge_comes_only_with_the_first_hint_and_goes_with_the_win() {
    let (mut rig, nudge) = (Rig::on_level("The Saltings"), "Where could you wait");
    rig.press(". . h b right right right");
    assert!(is_helped(&rig) && !rig.shows(nudge));
    rig.press("h");
    assert!(rig.shows(nudge));
    rig.win();
    assert!(!rig.shows(nudge));
}

#[test]
fn the_free_hint_is_free_in_every_turn() {
    let mut rig = Rig::on_level("The Saltings");
    rig.press("h right right right h");
    assert!(rig.shows("You can still meet") && !is_helped(&rig));
}

#[test]
fn a_catch_shows_the_way_for_free_and_why_counts_as_a_hint() {
    let mut rig = Rig::play("Z#..A.......B");
    rig.press("left right left");
    rig.expect("Walls do not stop it");
    assert!(!is_helped(&rig));
    rig.press("h");
    assert!(is_helped(&rig) && !rig.shows("The ghosts caught"));
    rig.expect("A ended round 1 on the ringed cell, which the haunt takes in round 2.");
}

#[test]
fn the_reason_stays_through_a_rewind_until_that_turn_has_been_played_again() {
    let mut rig = Rig::on_level("The Saltings");
    rig.press(". h h");
    let reason = "A had to reach the ringed salt by round 2";
    assert!(rig.shows(reason) && rig.paints("by round 2"));
    rig.press("b right");
    assert!(rig.shows(reason) && rig.line() == "R+");
    rig.press("right right");
    assert!(!rig.shows(reason));
}

#[test]
fn a_loss_is_told_within_two_rounds() {
    let mut rig = Rig::on_level("The Saltings");
    rig.press(".");
    assert!(!rig.shows("You can no longer win"));
    rig.press(".");
    assert!(rig.shows("You can no longer win. The mistake was in round 1.") && !rig.get::<Game>().is_over());
}

#[test]
fn a_loss_is_told_as_soon_as_the_partner_gives_up_its_plan() {
    let mut rig = Rig::on_level("The Armoury");
    rig.press("down left left left left down down right . right . .");
    assert_eq!(rig.line(), "DLL/- LLD/- DR/R R/R -/L");
    assert!(rig.shows("You can no longer win. The mistake was in round 5."));
}

#[test]
fn when_both_are_caught_the_card_and_the_narration_say_both() {
    let mut rig = Rig::play("A..Z..B/~~~~~~~");
    rig.press(".");
    rig.expect("caught both A and B");
    let heard = rig.heard();
    assert!(heard.contains("A and B are both caught.") && !heard.contains("A is caught"), "{heard}");
}

#[test]
fn help_belongs_to_the_level_in_any_role_until_it_is_won() {
    let mut rig = Rig::play(CHASE);
    rig.press("m");
    rig.click("Show me anyway");
    rig.press("esc esc");
    rig.click("Both");
    assert!(is_helped(&rig));
    rig.win();
    rig.expect("without help for more stars");
    rig.press("esc");
    rig.click("A");
    assert!(!is_helped(&rig));
}

#[test]
fn what_a_try_can_earn_is_in_sight_at_any_size_with_the_reason() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.press("enter h h right r");
    let mut rig = rig.restart();
    rig.press("enter");
    assert!(rig.shows("You have had help on this level"));
    for size in [[1280.0, 720.0], [800.0, 600.0], [390.0, 844.0], [844.0, 390.0]] {
        rig.resize(size, 1.0);
        rig.expect("This try can earn 1 star with help");
    }
}
