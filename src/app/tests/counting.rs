//! The board does the counting: the haunt to come, walks of several rounds, and marks that agree.

use bevy::input::gamepad::GamepadButton::{DPadRight, RightThumb, Select, South};
use bevy::prelude::*;

use super::board::cells_with;
use super::lamps_and_planks::click;
use super::rig::Rig;
use crate::app::board::HauntLook;
use crate::app::play::Game;
use crate::level::{Cell, PlayAs};
use crate::picture::Sprite;
use crate::rules::{Phase, Round};

const LANE: &str = "A..........................B";

fn point_at(rig: &mut Rig, cell: (usize, usize)) {
    rig.pass(2.0);
    rig.move_to(rig.point(cell));
    rig.settle();
}

fn arrival_on_show(rig: &Rig, col: usize) -> Option<Round> {
    rig.all::<HauntLook>()[0].1.haunt.arrival(Cell::new(0, col))
}

fn column_of_a(rig: &Rig) -> usize {
    rig.get::<Game>().position().cells[0].col
}

#[test]
fn the_haunt_to_come_is_always_drawn_and_numbered() {
    let mut rig = Rig::play("Z.....A..:....B");
    rig.pass(2.0);
    assert_eq!(cells_with(&rig, Sprite::ContourEnd), [(0, 7), (1, 7)]);
    assert!(["2", "3", "4"].into_iter().all(|round| rig.paints(round)) && !rig.paints("5"));
}

#[test]
fn pointing_at_a_far_lamp_or_plank_shows_the_haunt_as_it_would_then_be() {
    let mut rig = Rig::play("Z.....P....A....~B.L");
    for (col, arrival) in [(19, Some(6)), (6, None), (10, Some(4))] {
        point_at(&mut rig, (0, col));
        assert_eq!(arrival_on_show(&rig, 8), arrival, "column {col}");
    }
}

#[test]
fn time_that_an_early_lamp_has_banked_is_shown() {
    let mut rig = Rig::play("Z....AL.D.....B/~~~~~1~~~~~~~~~");
    rig.press("right");
    rig.pass(2.0);
    assert!(rig.paints("waits 1 round"));
}

#[test]
fn a_far_cell_is_walked_to_by_mouse_keys_finger_and_gamepad() {
    let ways: [fn(&mut Rig); 4] = [
        |rig| click(rig, (0, 7), MouseButton::Left),
        |rig| rig.press(&format!("t {}enter", "right ".repeat(7))),
        |rig| (0..2).for_each(|_| rig.tap_point(rig.point((0, 7)))),
        |rig| {
            let pad = rig.plug_in();
            rig.push(pad, &[[Select].as_slice(), &[DPadRight; 7], &[South]].concat());
        },
    ];
    for choose in ways {
        let mut rig = Rig::play(LANE);
        choose(&mut rig);
        rig.pass(10.0);
        assert_eq!(rig.line(), "RRR/L RRR/L R+");
        rig.press("right");
        assert_eq!(column_of_a(&rig), 8, "the keys walk again");
    }
}

#[test]
fn a_walk_that_the_haunt_cuts_off_is_shown_and_not_taken() {
    let mut rig = Rig::play("A........~B/~~~~~Z~~~~~");
    point_at(&mut rig, (0, 8));
    assert!(rig.shows("cuts this walk off at the cross, in round 2"));
    click(&mut rig, (0, 8), MouseButton::Left);
    rig.pass(5.0);
    assert_eq!(rig.line(), "");
}

#[test]
fn a_walk_stops_for_a_key_but_not_for_the_second_half_of_a_double_click() {
    for (is_key, col) in [(true, 3), (false, 12)] {
        let mut rig = Rig::play(LANE);
        click(&mut rig, (0, 12), MouseButton::Left);
        if is_key {
            rig.queue("left")
        } else {
            rig.drag(&[(0, 12)])
        }
        rig.pass(10.0);
        assert_eq!(column_of_a(&rig), col);
    }
}

#[test]
fn a_walk_stops_when_the_partner_changes_something_or_comes_within_reach() {
    for (rows, col, why) in [
        ("A...................L.B/~~~~~~~~~~~~~~~~~~~~~~~", 6, "a lamp was lit"),
        ("A............B", 9, "you can meet"),
    ] {
        let mut rig = Rig::play(rows);
        click(&mut rig, (0, 12), MouseButton::Left);
        rig.expect(why);
        rig.pass(10.0);
        assert_eq!(column_of_a(&rig), col);
    }
}

#[test]
fn a_far_cell_that_is_haunted_next_can_be_walked_to_only_to_meet_there() {
    let mut rig = Rig::on_level("The Saltings");
    rig.press("right right right right right right . right right up");
    point_at(&mut rig, (3, 4));
    assert!(rig.shows("A can be there in round 6, but cannot stay."));
    click(&mut rig, (3, 4), MouseButton::Left);
    rig.expect("That is par");

    let mut rig = Rig::play("A::::::::.::::::::B/~~~~~~~~~#~~~~~~~~~/~~~Z######~~~~~~~~~");
    click(&mut rig, (0, 9), MouseButton::Left);
    rig.expect("would get you caught");
    assert_eq!(column_of_a(&rig), 6);
}

#[test]
fn as_both_each_keeps_to_their_own_walk() {
    let mut rig = Rig::play_as(LANE, PlayAs::Both);
    click(&mut rig, (0, 9), MouseButton::Left);
    click(&mut rig, (0, 25), MouseButton::Left);
    rig.pass(10.0);
    assert_eq!(rig.line(), "RRR/L RRR/L RRR/+");
}

#[test]
fn once_only_walking_is_left_one_press_plays_it_out_for_all_three_stars() {
    for role in [PlayAs::A, PlayAs::B, PlayAs::Both] {
        let mut rig = Rig::play_as(LANE, role);
        let pad = rig.plug_in();
        match role {
            PlayAs::A => rig.click("Play it out"),
            PlayAs::B => rig.press("p p"),
            PlayAs::Both => rig.push(pad, &[RightThumb]),
        }
        rig.expect("That is par");
    }
}

#[test]
fn nothing_is_played_out_while_there_is_something_to_think_about() {
    let mut rig = Rig::play("A....................1...D.B");
    rig.press("p");
    rig.pass(5.0);
    assert!(rig.line().is_empty() && !rig.shows("Play it out"));
}

#[test]
fn a_cell_that_the_partner_can_save_says_so_and_is_not_fatal() {
    let mut rig = Rig::on_level("Slack Water");
    rig.press("up space");
    point_at(&mut rig, (2, 3));
    assert!(
        rig.shows("A can stop here, because B can light a lamp") && !cells_with(&rig, Sprite::Fatal).contains(&(2, 3))
    );
    rig.press(".");
    assert_ne!(rig.get::<Game>().position().phase, Phase::Caught);
}

#[test]
fn a_plank_that_is_only_to_be_stepped_on_has_no_cross() {
    let mut rig = Rig::on_level("Mind the Plank");
    point_at(&mut rig, (4, 2));
    assert!(cells_with(&rig, Sprite::Passable).contains(&(4, 2)) && rig.shows("must walk on in this turn"));
    assert!(!cells_with(&rig, Sprite::Fatal).contains(&(4, 2)));
}

#[test]
fn no_cell_is_both_hatched_and_safe() {
    let mut rig = Rig::on_level("First Glimmer");
    for (keys, pointed) in [("tab", (0, 8)), ("tab", (2, 1)), ("left", (2, 0)), ("left", (2, 2))] {
        rig.press(keys);
        point_at(&mut rig, pointed);
        let (hatched, safe) = (cells_with(&rig, Sprite::Threat), cells_with(&rig, Sprite::Reachable));
        assert!(!safe.is_empty() && safe.iter().all(|cell| !hatched.contains(cell)), "{hatched:?} {safe:?}");
    }
}

#[test]
fn a_click_that_leaves_the_turn_open_says_so_before_and_after() {
    let mut rig = Rig::on_level("First Glimmer");
    point_at(&mut rig, (2, 1));
    assert!(rig.shows("Your turn goes on from there, with 1 step left"));
    click(&mut rig, (2, 1), MouseButton::Left);
    rig.expect("It is still your turn, with 1 step left");
}

#[test]
fn the_partners_arrow_is_never_on_the_haunt() {
    let mut rig = Rig::on_level("Slack Water");
    rig.press("v");
    for keys in ["up space", ".", "down right space", "right right up", "up up right", "right down right"] {
        rig.press(keys);
        rig.pass(3.0);
        let haunted = cells_with(&rig, Sprite::Haunt);
        assert!(cells_with(&rig, Sprite::PlanArrow).iter().all(|cell| !haunted.contains(cell)), "{keys}");
    }
}

#[test]
fn everything_on_the_board_can_be_looked_up_at_any_size() {
    for size in [[1280.0, 720.0], [800.0, 600.0], [390.0, 844.0], [844.0, 390.0]] {
        let mut rig = Rig::play("A1D=:LP#~/S.......B/Z........");
        rig.resize(size, 1.0);
        rig.press("g");
        let tiles = ["Plate", "Door", "Crawlspace", "Salt", "Lamp", "Plank", "Wall", "Water", "Sunk sack", "Ghost"];
        let marks = ["Haunted later", "Keep walking", "Fatal", "Meeting", "B's plan", "B can save A", "Hint ring"];
        assert_eq!(tiles.into_iter().chain(marks).find(|name| !rig.shows(name)), None);
    }
    let mut rig = Rig::play(LANE);
    rig.resize([390.0, 844.0], 1.0);
    rig.tap("Pause");
    rig.tap("Legend");
    assert!(rig.shows("Keep walking") && !rig.shows("Crawlspace"));
}
