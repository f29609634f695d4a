use std::collections::HashSet;

use bevy::prelude::*;
use egui_kittest::kittest::Queryable;

use super::board::cells_with;
use super::rig::{Rig, new_home};
use crate::app::Launch;
use crate::app::board::HauntLook;
use crate::app::play::Game;
use crate::level::{PlayAs, Tile};
use crate::picture::Sprite;

/// A must step onto the plank and straight back.
const BRIDGE: &str = "#......../...~...../..A~##.#./.#.~~##~./~~P.#B#../Z..~#..../...~.....";
const LAMP_THEN_PLANK: &str = "#.Z..B.#./........#/~~P~~P~#~/L.A.~..../..#..#.../.#....##./.#..~....";
pub const FIVE_LEGS: &str = "...~....Z/.#1.A...#/#......../~D~#D..../...~L..../B..~..#..";

fn radius(rig: &Rig) -> u32 {
    rig.all::<HauntLook>()[0].1.radius
}

/// Rests the mouse on a cell, and then clicks.
pub fn click(rig: &mut Rig, cell: (usize, usize), button: MouseButton) {
    rig.move_to(rig.point(cell));
    rig.pass(2.0);
    rig.drag_points(&[rig.point(cell)], button);
    rig.settle();
}

#[test]
fn the_partner_and_the_hints_win_at_par_in_either_role() {
    for (rows, par) in [(BRIDGE, 6), (LAMP_THEN_PLANK, 6), (FIVE_LEGS, 5)] {
        for role in [PlayAs::A, PlayAs::B] {
            let mut rig = Rig::play_as(rows, role);
            rig.win();
            rig.expect(&format!("Together in {par} rounds"));
        }
    }
}

#[test]
fn hovering_shows_the_haunt_as_the_walk_would_leave_it_and_undo_brings_it_back() {
    let mut rig = Rig::play("Z..AL..........B");
    rig.pass(2.0);
    assert_eq!((radius(&rig), cells_with(&rig, Sprite::Threat)), (2, vec![(0, 3)]), "the lamp keeps its own cell safe");
    rig.move_to(rig.point((0, 5)));
    rig.settle();
    assert!(radius(&rig) == 0 && cells_with(&rig, Sprite::Threat).is_empty() && rig.shows("This walk lights 1 lamp"));
    rig.move_to(rig.point((0, 0)));
    for (key, expected) in [("tab", 2), ("right", 0), ("z", 2)] {
        rig.press(key);
        assert_eq!(radius(&rig), expected, "{key}");
    }
}

#[test]
fn the_mouse_steps_onto_a_plank_and_back() {
    let mut rig = Rig::play("Z..PA..........B");
    click(&mut rig, (0, 3), MouseButton::Left);
    rig.drag(&[(0, 3)]);
    assert_eq!(rig.line(), "L+", "the turn goes on, after a double click too");
    click(&mut rig, (0, 4), MouseButton::Left);
    assert_eq!(rig.line(), "LR/L");
    rig.press("left");
    assert!(rig.shows("That plank has fallen"));
}

#[test]
fn right_clicks_reach_every_stop_by_its_own_walk() {
    assert_right_clicks_reach_every_stop("Z........../..PAL....../...P......B");
}

/// The first turn on this map must have two ways to some cell.
pub fn assert_right_clicks_reach_every_stop(rows: &str) {
    let mut rig = Rig::play(rows);
    let (puzzle, start) = (rig.get::<Game>().puzzle.clone(), rig.get::<Game>().position());
    let stops = puzzle.stops(start);
    assert!(stops.iter().map(|stop| stop.cell).collect::<HashSet<_>>().len() < stops.len());
    for stop in &stops {
        let mut cell = start.cells[0];
        for heading in stop.walk(&stops) {
            cell = puzzle.level().size().step(cell, heading).unwrap();
            click(&mut rig, (cell.row, cell.col), MouseButton::Right);
        }
        let end = rig.get::<Game>().position();
        assert_eq!((end.cells[0], end.changes), (stop.cell, stop.changes));
        rig.queue("r");
    }
}

#[test]
fn a_click_drops_no_plank_that_was_not_previewed() {
    let mut rig = Rig::play("AP..............B/..~~~~~~~~~~~~~~~");
    rig.pass(2.0);
    rig.drag(&[(0, 3)]);
    assert!(rig.line().is_empty() && rig.shows("Click again") && rig.shows("This walk drops 1 plank"));
    rig.drag(&[(0, 3)]);
    assert_eq!(rig.line(), "RRR/L");

    rig.press("r");
    click(&mut rig, (1, 1), MouseButton::Left);
    assert_eq!(rig.line(), "DR/L", "of two ways, a click takes the one that spares the plank");
}

#[test]
fn the_editor_counts_legs_and_says_when_a_limit_is_passed() {
    let mut rig = Rig::edit("deep.ron", &crate::format::to_ron(&crate::testing::map(FIVE_LEGS).into()));
    assert!(rig.shows("Legs: separate walks needed") && rig.interface().query_by_label("5").is_some());
    rig.press("o");
    rig.drag(&[(2, 1), (2, 6)]);
    rig.expect("at most 6 lamps and planks in all, and this one has 7");
    rig.press("ctrl+z 1");
    rig.drag(&[(5, 3)]);
    rig.click("Edits");
    rig.click("Aim for more legs");
    rig.click("Wall at r6 c4: par 5");
    assert!(rig.interface().query_by_label("5").is_some());
}

/// Plays the random level of a fixed seed, with these options clicked.
pub fn play_random(options: [&str; 2]) -> Rig {
    let mut rig = Rig::launch(new_home(), Launch::Menu);
    rig.press("r");
    for label in options {
        rig.click(label);
    }
    let seed = rig.interface().get_by_role(bevy_egui::egui::accesskit::Role::TextInput).rect().center();
    rig.drag_points(&[seed], MouseButton::Left);
    rig.press("a");
    rig.click("Generate");
    rig
}

#[test]
fn a_random_level_can_have_planks_and_legs() {
    let rig = play_random(["Planks", "2+"]);
    let level = rig.get::<Game>().level();
    let solver = crate::solver::Solver::new(level);
    assert!(level.has(Tile::Plank) && level.has(Tile::Water));
    assert!(crate::design::Figures::of(&solver, solver.par()).legs >= Some(2));
}
