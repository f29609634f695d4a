//! Thinking rather than being told, the chapters from dusk to dawn, and the generated levels.

use bevy::prelude::*;

use super::board::cells_with;
use super::hints::is_helped;
use super::rig::{Rig, new_home, opened};
use crate::app::Launch;
use crate::app::board::{Hour, Stamps};
use crate::app::gui::theme;
use crate::app::library::OpenedLevel;
use crate::app::library::{Change, Setting};
use crate::app::play::Game;
use crate::app::states::Screen;
use crate::design::GeneratorOptions;
use crate::level::PlayAs;
use crate::picture::Sprite;

fn play(level: OpenedLevel) -> Rig {
    Rig::launch(new_home(), Launch::Play { level, play_as: None, record: None, replay: None })
}

#[test]
fn the_nudge_is_free_and_a_hint_that_costs_says_so_first() {
    let mut level = opened("Z...A.......B");
    level.draft.details.hint = "Which way is B?".into();
    let mut rig = play(level);
    assert!(!rig.shows("Which way is B?"));
    let button = rig.hover("Hint");
    for _ in 0..2 {
        rig.drag_points(&[button], MouseButton::Left);
    }
    rig.pass(1.0);
    assert!(rig.shows("Which way is B?") && rig.shows("limits you to one star") && !is_helped(&rig));
    rig.press("m");
    rig.click("Keep thinking");
    rig.press("right right right h");
    assert!(rig.shows("Which way is B?") && !is_helped(&rig));
    rig.press("h");
    assert!(is_helped(&rig));
}

#[test]
fn the_partners_arrows_are_on_only_in_the_first_chapter_until_switched() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    let has_arrows = |rig: &mut Rig| {
        rig.pass(2.0);
        !cells_with(rig, Sprite::PlanArrow).is_empty()
    };
    rig.start_campaign_level(0);
    assert!(has_arrows(&mut rig));
    rig.act(crate::app::navigation::StartGame::new(opened("Z...A.......B")));
    assert!(!has_arrows(&mut rig));
    rig.click("Partner's plan");
    assert!(has_arrows(&mut rig));
}

#[test]
fn a_cell_out_of_reach_says_when_the_player_and_the_haunt_get_there() {
    let mut rig = Rig::play("Z...A.........=...B");
    for (col, words) in [(11, "A can be there in round 3. That cell is haunted from round 6."), (16, "A has no way")] {
        rig.move_to(rig.point((0, col)));
        rig.expect(words);
    }
}

#[test]
fn marks_take_the_colour_of_their_person_and_leave_a_plate_clear() {
    let mut rig = Rig::play_as("A............1B.", PlayAs::B);
    rig.pass(2.0);
    let stamps = rig.all::<Stamps>().into_iter().flat_map(|(_, stamps)| &stamps.0);
    let marks: Vec<_> = stamps.filter(|stamp| stamp.tint == theme::TEAL.to_array()).map(|stamp| stamp.sprite).collect();
    assert_eq!(marks, [Sprite::ReachableRim, Sprite::ReachableRim, Sprite::Reachable]);
}

#[test]
fn the_win_card_offers_another_try_and_shows_no_line() {
    let mut rig = Rig::play("Z...A.......B");
    rig.win();
    rig.expect("Watch");
    assert!(!rig.shows("RRR"));
    rig.click("Try again");
    assert_eq!(rig.line(), "");
}

#[test]
fn a_chapter_has_its_moment_and_the_last_brings_the_dawn() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.start_campaign_level(0);
    assert_eq!(*rig.get::<Hour>(), Hour(0.0));
    for (first, onward, words, hour) in
        [(0, "Finish the chapter", "CHAPTER 1 COMPLETE", 1.0 / 12.0), (66, "See the dawn", "36 of 216 stars", 1.0)]
    {
        rig.start_campaign_level(first);
        for _ in 0..5 {
            rig.win();
            rig.click("Next level");
        }
        rig.win();
        rig.click(onward);
        rig.pass(10.0);
        assert!(rig.shows(words) && *rig.get::<Hour>() == Hour(hour), "{words}");
        rig.press("enter");
        assert!(rig.shows("CHAPTER 2 · LEVEL 1") || (first > 0 && rig.screen() == Screen::Menu));
    }
}

#[test]
fn the_daily_says_so_and_its_result_is_copied_and_in_the_calendar() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.press("d");
    assert!(rig.shows("DAILY · MONDAY 21 DECEMBER"));
    rig.win();
    rig.click("Copy result");
    let par = rig.get::<Game>().position().round;
    let copied = rig.clipboard();
    assert_eq!(copied, format!("Nightmaze Daily 2026-12-21 ★★★ Together in {par} rounds, par {par}"));
    rig.act(Change::Setting(Setting::Site("https://example.org/maze/".into())));
    rig.press("c");
    assert_eq!(rig.clipboard(), format!("{copied}\nhttps://example.org/maze/"));
    let mut rig = rig.restart();
    rig.press("shift+d");
    assert!(rig.shows("2026-12-21, 3 stars") && !rig.shows("2026-12-22"));
    rig.click("Earlier");
    rig.click("2026-11-30, 0 stars");
    assert!(rig.shows("DAILY · MONDAY 30 NOVEMBER") && !rig.shows("Opening…"));
}

#[test]
fn a_random_level_shows_its_seed_and_offers_another() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    let options = GeneratorOptions { seed: "Moth".into(), play_as: PlayAs::B, ..default() };
    rig.act(crate::app::dialogs::GenerateLevel(options));
    rig.expect("Random · seed Moth");
    rig.click("Another level");
    rig.until(|rig| rig.shows("Random · seed") && !rig.shows("seed Moth"));
    assert_eq!(rig.get::<Game>().history.play_as(), PlayAs::B);
}
