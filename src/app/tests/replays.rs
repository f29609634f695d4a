//! Lines of play on the scrubber.

use bevy::input::gamepad::GamepadButton::{DPadRight, East, North};
use bevy::prelude::*;
use bevy_egui::egui::vec2;
use egui_kittest::kittest::Queryable;

use super::hints::is_helped;
use super::links::{SITE, arrive};
use super::packs::paste;
use super::rig::{CHASE, Rig, new_home};
use crate::app::Launch;
use crate::app::library::Settings;
use crate::app::play::Game;
use crate::rules::Phase;

const WIN: &str = "RRR/L RRR/L";
/// It is lost in A's second turn.
const LOSS: &str = "R/L -/L";

#[test]
fn show_me_plays_a_win_and_leaves_the_game_as_it_was() {
    let mut rig = Rig::play(CHASE);
    rig.press("right m");
    rig.click("Show me anyway");
    rig.until(|rig| rig.get::<Game>().position().phase == Phase::Met);
    rig.press("esc");
    assert_eq!(rig.line(), "R+");
    assert!(rig.read("progress.ron").contains("wins: []") && is_helped(&rig));
}

#[test]
fn a_replay_waits_while_the_game_is_paused() {
    let mut rig = Rig::play(CHASE);
    rig.press("m");
    rig.click("Show me anyway");
    rig.act(crate::app::input::Action::Pause);
    rig.settle();
    let line = rig.line();
    rig.pass(30.0);
    assert!(rig.shows("Paused") && rig.line() == line && rig.get::<Game>().position().phase != Phase::Met);
    assert!(rig.read("progress.ron").contains("hinted: true, line: \"\""));
    rig.press("esc");
    rig.until(|rig| rig.get::<Game>().position().phase == Phase::Met);
}

#[test]
fn watching_ones_own_win_is_no_help_and_comes_back_to_its_card() {
    let mut rig = Rig::play(CHASE);
    rig.win();
    rig.click("Watch");
    assert!(rig.shows("This game is won in round 2") && !rig.shows("Together in"));
    rig.press("r space");
    rig.click("Close");
    rig.expect("That is par");
}

#[test]
fn a_shared_win_counts_as_help_only_once_it_is_watched() {
    for (keys, is_watched) in [("esc", false), ("right esc", true), ("space esc", true)] {
        let mut rig = Rig::play(CHASE);
        paste(&mut rig, WIN);
        assert!(rig.shows("Watching it limits you to one star"));
        rig.press(keys);
        assert_eq!((rig.line().as_str(), is_helped(&rig)), ("", is_watched), "{keys}");
    }
}

#[test]
fn the_scrubber_goes_to_any_turn_and_marks_the_one_that_lost() {
    let mut rig = Rig::play(CHASE);
    paste(&mut rig, LOSS);
    assert!(rig.shows("lost in A's turn of round 2"));
    for (key, line) in [("right", "R/+"), ("right", "R/L"), ("left", "R/+"), ("r", "")] {
        rig.press(key);
        assert_eq!(rig.line(), line);
    }
    let track = rig.interface().get_by_label("Timeline").rect();
    rig.drag_points(&[track.right_center() - vec2(4.0, 0.0)], MouseButton::Left);
    rig.pass(2.0);
    assert_eq!((rig.line().as_str(), rig.get::<Game>().position().phase), (LOSS, Phase::Caught));
    rig.press("esc");
    assert!(!is_helped(&rig));

    paste(&mut rig, LOSS);
    rig.click("Why?");
    assert!(rig.line() == "R/L" && is_helped(&rig) && !rig.shows("marked on the timeline"));
}

#[test]
fn one_can_take_over_and_undo_back_to_ones_own_game() {
    let mut rig = Rig::play(CHASE);
    rig.press("right right");
    paste(&mut rig, LOSS);
    let pad = rig.plug_in();
    rig.push(pad, &[DPadRight, North]);
    assert_eq!(rig.line(), "R/L", "the partner goes on from there");
    rig.push(pad, &[East, East]);
    assert_eq!(rig.line(), "RR+");
    rig.press("y y");
    rig.win();
    rig.expect("Together in");
    assert!(!is_helped(&rig));
}

#[test]
fn taking_over_a_helped_win_is_still_helped() {
    let mut rig = Rig::play(CHASE);
    rig.press("h h");
    rig.win();
    rig.click("Watch");
    rig.press("r right enter");
    rig.win();
    rig.expect("without help for more stars");
}

#[test]
fn a_lost_game_travels_as_a_link_or_a_line_to_a_phone_that_turns_it() {
    let mut rig = Rig::play(CHASE);
    rig.world().resource_mut::<Settings>().site = SITE.into();
    rig.press("right space . ctrl+c");
    let line = rig.clipboard();
    assert!(line.starts_with("R/L -/"), "{line}");
    rig.press("shift+l");

    let mut phone = Rig::launch(new_home(), Launch::Menu);
    phone.resize([390.0, 844.0], 1.0);
    arrive(&mut phone, rig.clipboard());
    phone.expect("lost in A's turn of round 2");
    phone.tap("Play or pause");
    phone.until(|phone| phone.get::<Game>().is_over());
    for (size, is_turned) in [([390.0, 844.0], true), ([844.0, 390.0], false), ([390.0, 844.0], true)] {
        phone.resize(size, 1.0);
        phone.press("left right");
        phone.expect("marked on the timeline");
        phone.copy("");
        phone.press("ctrl+c");
        assert_eq!((phone.get::<Game>().is_turned, phone.clipboard()), (is_turned, line.clone()));
    }
}

#[test]
fn a_line_that_does_not_fit_says_which_step() {
    let mut rig = Rig::play(CHASE);
    paste(&mut rig, "RU/L");
    assert!(rig.shows("do not fit this level") && rig.shows("cannot go up") && !rig.shows("Take over"));
}
