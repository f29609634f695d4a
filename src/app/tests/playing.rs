use bevy::input::keyboard::Key as Label;
use bevy::prelude::*;
use egui_kittest::kittest::Queryable;

use super::rig::{Rig, new_home};
use crate::app::board::{Figure, Scenery};
use crate::app::play::{Counsel, Game};
use crate::app::screen::{Booking, Screen};
use crate::app::store::Settings;
use crate::app::{Launch, campaign};
use crate::level::{Person, PlayAs};
use crate::picture::Sprite;
use crate::rules::{Move, Phase};
use crate::solver::companion::Outlook;

const CORRIDOR: &str = "A..................B";
const CHASE: &str = "Z...A.......B";

/// The cells, as row and column, on which `sprite` is drawn.
fn cells_with(rig: &Rig, sprite: Sprite) -> Vec<(usize, usize)> {
    let stamps = rig.get::<Scenery>().layers.iter().flatten().filter(|stamp| stamp.sprite == sprite);
    stamps.map(|stamp| (stamp.centre[1] as usize, stamp.centre[0] as usize)).collect()
}

#[test]
fn every_campaign_level_is_won_at_par_with_the_real_partner() {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    for index in 0..campaign::LEVELS.len() {
        rig.world().write_message(Booking::campaign(index).unwrap());
        rig.settle();
        while !rig.get::<Game>().is_over() {
            let Outlook::Winnable(solution) = &rig.get::<Counsel>().advice(rig.get()).unwrap().outlook else {
                panic!("level {index} is lost")
            };
            rig.queue(
                solution
                    .moves
                    .first()
                    .copied()
                    .and_then(Move::heading)
                    .map_or(".", |heading| ["up", "right", "down", "left"][heading as usize]),
            );
            rig.settle();
        }
        let end = rig.get::<Game>().position();
        assert_eq!((end.phase, Some(end.round)), (Phase::Met, rig.get::<Counsel>().par()), "level {index}");
    }
    rig.click("Back to the levels");
    rig.expect("Until Dawn, 3 stars");
}

#[test]
fn keys_in_one_frame_or_during_motion_give_the_same_game_as_slow_ones() {
    let keys = "right d right right left . right z right";
    let (mut slow, mut at_once, mut quick) = (Rig::play(CORRIDOR), Rig::play(CORRIDOR), Rig::play(CORRIDOR));
    slow.press(keys);
    at_once.queue(keys);
    for key in keys.split(' ') {
        quick.queue(key);
        quick.harness.step();
    }
    at_once.settle();
    quick.settle();
    assert_eq!([slow.line(), at_once.line(), quick.line()], ["RRR/L RL/L R+"; 3]);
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
fn restart_can_be_undone_at_any_moment() {
    for (keys, line) in [("right", "R+"), ("right right right", "RRR/L"), (".", "-/L")] {
        let mut rig = Rig::play(CHASE);
        rig.queue(&format!("{keys} r"));
        rig.settle();
        assert_eq!(rig.line(), "");
        rig.press("z");
        assert_eq!(rig.line(), line);
        let cells = rig.get::<Game>().position().cells.map(|cell| cell.col as f32 + 0.5);
        let drawn: Vec<f32> =
            rig.world().query::<&Figure>().iter(rig.harness.state().world()).map(|figure| figure.centre[0]).collect();
        assert_eq!(drawn, cells, "the entities mirror the position");
    }
}

#[test]
fn space_out_of_habit_does_not_throw_a_turn_away() {
    let mut rig = Rig::play(CORRIDOR);
    rig.queue("right right right space");
    rig.settle();
    assert_eq!(rig.line(), "RRR/L");
    rig.click("Wait");
    rig.press("right right right space");
    assert_eq!(rig.line(), "RRR/L -/L RRR/L -/L");
}

#[test]
fn walking_into_a_wall_costs_nothing_and_says_why() {
    let mut rig = Rig::play("A#B/...");
    rig.press("right");
    assert!(rig.shows("A wall is in the way") && !rig.get::<Game>().history.can_undo());
    assert_eq!(rig.get::<Game>().position().steps_left(), 3);
}

#[test]
fn held_undo_repeats_but_held_restart_and_a_key_held_through_a_win_do_not() {
    let hold = |rig: &mut Rig, code, label: Label, is_new: bool| {
        for repeat in [!is_new, true, true] {
            rig.send(code, label.clone(), true, repeat);
            rig.settle();
        }
    };
    let mut rig = Rig::play(CORRIDOR);
    rig.press("right right right right");
    hold(&mut rig, KeyCode::KeyZ, Label::Character("z".into()), true);
    assert_eq!(rig.line(), "R+");
    hold(&mut rig, KeyCode::KeyR, Label::Character("r".into()), false);
    assert_eq!(rig.line(), "R+");

    rig.press("right");
    rig.world().write_message(Booking::campaign(1).unwrap());
    rig.settle();
    hold(&mut rig, KeyCode::ArrowRight, Label::ArrowRight, false);
    hold(&mut rig, KeyCode::Enter, Label::Enter, false);
    assert_eq!(rig.line(), "");
}

#[test]
fn a_key_that_is_down_when_the_focus_goes_does_not_stick() {
    let mut rig = Rig::play(CORRIDOR);
    rig.send(KeyCode::ControlLeft, Label::Control, true, false);
    rig.settle();
    rig.world().write_message(bevy::input::keyboard::KeyboardFocusLost);
    rig.settle();
    rig.press("right");
    assert_eq!(rig.line(), "R+");
}

#[test]
fn wasd_goes_by_position_and_shortcuts_by_label() {
    let mut rig = Rig::play("........../A........B");
    let mut press = |code, label: &str| {
        rig.send(code, Label::Character(label.into()), true, false);
        rig.settle();
        rig.line()
    };
    assert_eq!(press(KeyCode::KeyW, "z"), "U+", "French: the key at W walks, and does not undo");
    assert_eq!(press(KeyCode::KeyD, "в"), "UR+", "Russian");
    assert_eq!(press(KeyCode::KeyY, "z"), "U+", "German: the key labelled Z undoes");
    assert_eq!(press(KeyCode::KeyZ, "y"), "UR+", "German: the key labelled Y redoes");
    assert_eq!(press(KeyCode::KeyZ, "я"), "U+", "Russian: with no Latin label, position decides");
}

#[test]
fn tab_gives_no_button_the_arrows_or_space() {
    let mut rig = Rig::play(CORRIDOR);
    rig.press("right tab tab right space");
    assert_eq!((rig.line().as_str(), rig.screen()), ("RR/L", Screen::Play));
    assert_eq!(rig.harness.ctx.memory(|memory| memory.focused()), None);
}

#[test]
fn the_board_marks_what_is_fatal_and_a_meeting_instead_where_there_is_one() {
    let mut rig = Rig::play(CHASE);
    rig.pass(2.0);
    assert_eq!(cells_with(&rig, Sprite::Fatal), [(0, 3), (0, 4)]);
    assert_eq!(cells_with(&rig, Sprite::Threat), [(0, 3), (0, 4)]);
    assert_eq!(cells_with(&rig, Sprite::Intent), [(0, 11)]);

    let mut rig = Rig::play("Z..AB");
    rig.pass(2.0);
    assert_eq!((cells_with(&rig, Sprite::Fatal), cells_with(&rig, Sprite::Meeting)), (vec![], vec![(0, 3), (0, 4)]));
}

#[test]
fn a_click_walks_and_ends_the_turn_in_any_window() {
    for (size, scale) in [([1280.0, 720.0], 1.0), ([800.0, 600.0], 1.0), ([800.0, 600.0], 2.0)] {
        let mut rig = Rig::play("........../A........B");
        rig.harness.set_size(size.into()).set_pixels_per_point(scale);
        rig.pass(1.0);
        rig.drag(&[(0, 1)]);
        rig.drag(&[(0, 1)]);
        assert!(["UR/L", "RU/L"].contains(&rig.line().as_str()), "a double click is one move: {}", rig.line());
        for label in ["Undo", "Hint", "Wait", "Pause (Esc)"] {
            assert!(
                rig.harness.ctx.content_rect().contains_rect(rig.harness.get_by_label(label).rect() / scale),
                "{label}"
            );
        }
    }
}

#[test]
fn no_window_is_too_small_to_survive() {
    for size in [[100.0, 100.0], [1.0, 1.0]] {
        let mut rig = Rig::play(CHASE);
        rig.harness.set_size(size.into());
        rig.press("right esc esc f1 esc");
        assert_eq!(rig.line(), "R+");
        rig.world().resource_mut::<NextState<Screen>>().set(Screen::Menu);
        rig.press("s esc e");
        assert_eq!(rig.screen(), Screen::Editor);
    }
}

#[test]
fn each_hint_gives_a_little_more_and_costs_stars() {
    let mut rig = Rig::play(CHASE);
    for text in ["You can still meet in round 2", "ringed heart", "Go right, right, right."] {
        rig.press("h");
        assert!(rig.shows(text), "{text}");
    }
    rig.press("right right right right right right");
    rig.expect("without hints for more stars");
    rig.press("r right right right right right right");
    rig.expect("That is par");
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
        assert_eq!(rig.shows("The game was lost in round 1"), !asks);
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
    rig.expect("Safe, but apart for good");
}

#[test]
fn show_me_wins_and_leaves_the_game_as_it_was() {
    let mut rig = Rig::play(CHASE);
    rig.press("right");
    rig.queue("m");
    rig.until(|rig| rig.get::<Game>().position().phase == Phase::Met);
    rig.until(|rig| rig.get::<Game>().awaited() == Some(Person::A));
    assert_eq!(rig.line(), "R+");
    assert!(rig.read("progress.ron").contains("wins: []"));
}

#[test]
fn the_keyboard_alone_works_the_pause_menu() {
    let mut rig = Rig::play(CHASE);
    rig.press("esc right");
    assert!(rig.shows("Paused") && rig.line().is_empty());
    rig.press("esc esc down enter");
    assert_eq!(rig.screen(), Screen::Menu);
}

#[test]
fn a_frame_holds_only_what_is_in_view() {
    let stamps = |side: usize| {
        let open = format!("/{}", ".".repeat(side)).repeat(side - 2);
        let rig = Rig::play(&format!("A{0}{open}/{0}B", ".".repeat(side - 1)));
        rig.get::<Scenery>().layers.iter().map(Vec::len).sum::<usize>()
    };
    assert_eq!(stamps(100), stamps(1024));
}

#[test]
fn states_and_mechanisms_differ_without_colour() {
    use Sprite::*;
    // Each is laid on the floor, in grey, and brought to the same mean brightness, so that only its shape is left.
    let shape = |sprite: Sprite| {
        let mut pixmap = Floor1.rasterise(32);
        pixmap.draw_pixmap(0, 0, sprite.rasterise(32).as_ref(), &default(), default(), None);
        let grey: Vec<f32> = pixmap
            .pixels()
            .iter()
            .map(|pixel| {
                0.3 * f32::from(pixel.red()) + 0.59 * f32::from(pixel.green()) + 0.11 * f32::from(pixel.blue())
            })
            .collect();
        let mean = grey.iter().sum::<f32>() / grey.len() as f32;
        grey.into_iter().map(|value| value / mean).collect::<Vec<_>>()
    };
    let sprites = [
        Floor1,
        Haunt,
        Threat,
        Reachable,
        Fatal,
        RunnerA,
        WalkerB,
        Plate1,
        Plate2,
        Plate3,
        Door1Closed,
        Door2Closed,
        Door3Closed,
        Door1Open,
    ];
    for (index, &one) in sprites.iter().enumerate() {
        for &other in &sprites[..index] {
            let differing =
                shape(one).iter().zip(shape(other)).filter(|(one, other)| (**one - other).abs() > 0.2).count();
            assert!(differing >= 20, "{one:?} and {other:?} differ in {differing} pixels");
        }
    }
}
