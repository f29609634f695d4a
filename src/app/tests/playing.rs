use std::sync::atomic::Ordering;

use egui_kittest::kittest::Queryable;

use super::rig::{CHASE, Rig, new_home};
use crate::app::Launch;
use crate::app::board::{Character, HauntedArea, Pose};
use crate::app::library::{Campaign, Settings};
use crate::app::platform::Workers;
use crate::app::play::{Game, Location, SolverAdvice};
use crate::level::{Cell, PlayAs};
use crate::rules::Phase;
use crate::text::Translate;

impl Rig {
    /// Plays the solver's best line with the keys.
    pub fn win(&mut self) {
        while !self.get::<Game>().is_over() {
            let solution = self.get::<SolverAdvice>().solution(self.get()).expect("the game can be won");
            self.queue(&solution.moves[0].heading().map_or(".".into(), |heading| heading.translated()));
            self.settle();
        }
    }
}

#[test]
fn a_shut_door_names_its_plate_by_the_shape_on_it() {
    let mut rig = Rig::play("AE.B/...2");
    rig.queue("right");
    rig.settle();
    assert!(rig.shows("on the circle plate") && !rig.shows("plate 2"));
}

#[test]
fn every_campaign_level_is_won_at_par_with_the_real_partner() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    for index in 0..rig.get::<Campaign>().levels().count() {
        rig.start_campaign_level(index);
        rig.win();
        let end = rig.get::<Game>().position();
        assert_eq!((end.phase, Some(end.round)), (Phase::Met, rig.get::<SolverAdvice>().par()), "level {index}");
    }
    rig.click("Back to the levels");
    assert_eq!(rig.interface().query_all_by_label("18 / 18").count(), rig.get::<Campaign>().chapter_count());
}

#[test]
fn the_player_can_be_b_or_both() {
    let mut rig = Rig::play_as(CHASE, PlayAs::B);
    assert_eq!(rig.line(), "RRR/+");
    rig.press("left left");
    assert_eq!(rig.line(), "RRR/L RRR/L");

    let mut rig = Rig::play_as(CHASE, PlayAs::Both);
    rig.press("right space left");
    assert_eq!(rig.line(), "R/L");
}

#[test]
fn the_entities_follow_the_game_forwards_and_back() {
    let mut rig = Rig::play_as(CHASE, PlayAs::Both);
    let entities = |rig: &Rig| {
        let mut cells: Vec<Cell> = rig.all::<Location>().iter().map(|(_, location)| location.0).collect();
        cells.sort();
        (cells, rig.all::<HauntedArea>()[0].1.round)
    };
    rig.press("right space left");
    assert_eq!(entities(&rig), (vec![Cell::new(0, 5), Cell::new(0, 11)], 2));
    rig.press("r");
    assert_eq!(entities(&rig), (vec![Cell::new(0, 4), Cell::new(0, 12)], 1));
}

#[test]
fn restart_can_be_undone_at_any_moment() {
    for (keys, line) in [("right", "R+"), ("right right right", "RRR/L"), (".", "-/L")] {
        let mut rig = Rig::play(CHASE);
        rig.queue(&format!("{keys} r"));
        rig.settle();
        assert_eq!(rig.line(), "");
        rig.press("z");
        assert_eq!(rig.line(), line);
        let cells = rig.get::<Game>().position().cells.map(|cell| cell.col as f32 + 0.5);
        let place = |(entity, _)| rig.app.world().get::<Pose>(entity).unwrap().centre[0];
        let mut drawn: Vec<f32> = rig.all::<Character>().into_iter().map(place).collect();
        drawn.sort_by(f32::total_cmp);
        assert_eq!(drawn, cells, "the entities mirror the position");
    }
}

#[test]
fn walking_into_a_wall_costs_nothing_and_says_why() {
    let mut rig = Rig::play("A#B/...");
    rig.press("right");
    assert!(rig.shows("A wall is in the way") && !rig.get::<Game>().history.can_undo());
    assert_eq!(rig.get::<Game>().position().steps_left(), 3);
}

#[test]
fn being_caught_offers_a_rewind_and_a_restart_that_can_be_undone() {
    let mut rig = Rig::play(CHASE);
    rig.press("left right left");
    rig.expect("The ghosts caught A");
    rig.press("r z");
    rig.click("Rewind to round 1");
    assert_eq!(rig.line(), "");
}

#[test]
fn rewinding_goes_to_the_start_of_the_turn_that_lost() {
    let ring = "A:~~~~~~~~/~.......B:/~.~~~~~~~~/~.~~~~~~~~/~.~~~~~~~~/~Z~~~~~~~~";
    for asks in [true, false] {
        let mut rig = Rig::play(ring);
        rig.world().resource_mut::<Settings>().warn_when_lost = !asks;
        rig.press("right space");
        assert_eq!(rig.shows("The mistake was in round 1"), !asks);
        if asks {
            rig.press("b");
            assert_eq!(rig.line(), "R/L", "a rewind would give the loss away");
            rig.press("h");
        }
        rig.press("b");
        assert_eq!(rig.line(), "");
    }
    let mut rig = Rig::play(ring);
    rig.press(". . . . . .");
    rig.expect("Safe, but unable to meet");
}

#[test]
fn having_been_helped_belongs_to_the_game_that_undo_brings_back() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.press("enter h h h up right right right right r z z right");
    rig.expect("without help for more stars");
    rig.restart().expect("Hello, You, 1 star");
}

#[test]
fn show_me_in_a_lost_game_says_why_and_offers_the_rewind() {
    for keys in ["left right left m", "left space m"] {
        let mut rig = Rig::play(CHASE);
        rig.press(keys);
        assert!(rig.shows("There is no win to show: the game was lost in round 1"), "{keys}");
        rig.click("Rewind");
        assert_eq!(rig.line(), "");
    }
}

#[test]
fn when_background_work_panics_there_is_a_message_and_the_game_goes_on() {
    let mut rig = Rig::play("A..................B");
    let probe = rig.get::<Workers>().probe.clone();
    probe.makes_jobs_panic.store(true, Ordering::SeqCst);
    rig.press("right right right h");
    assert!(rig.shows("something went wrong in Nightmaze itself") && rig.line() == "RRR/-");
    rig.press("z");
    probe.makes_jobs_panic.store(false, Ordering::SeqCst);
    rig.press("right");
    assert_eq!(rig.line(), "RRR/L");

    probe.makes_jobs_panic.store(true, Ordering::SeqCst);
    rig.press("esc");
    rig.click("Open in the editor");
    rig.expect("Not checked");
    probe.makes_jobs_panic.store(false, Ordering::SeqCst);
    rig.press("x");
    rig.expect("Solvable in 5 rounds");
}

/// Presses keys and lets time go by, without waiting for any work.
fn press_meanwhile(rig: &mut Rig, keys: &str) {
    rig.queue(keys);
    for _ in 0..3 {
        (0..4).for_each(|_| rig.frame());
        rig.world().resource_mut::<crate::app::platform::Clock>().now += 1.0;
    }
}

#[test]
fn while_the_partner_is_slow_one_can_undo_and_pause_and_no_step_is_lost() {
    let mut rig = Rig::play("A..............B");
    let probe = rig.get::<Workers>().probe.clone();
    let gate = probe.gate.write().unwrap();
    press_meanwhile(&mut rig, "right right right");
    assert!(rig.line() == "RRR/+" && rig.shows("Your partner is still thinking"));
    press_meanwhile(&mut rig, "z");
    assert_eq!(rig.line(), "RR+");
    press_meanwhile(&mut rig, "right right left esc");
    assert!(rig.line() == "RRR/+" && rig.shows("Paused"));
    drop(gate);
    rig.press("esc");
    assert!(rig.line() == "RRR/L RL+" && !rig.shows("Your partner is still thinking"));
}
