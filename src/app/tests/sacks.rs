use bevy::prelude::*;

use super::board::cells_with;
use super::lamps_and_planks::{assert_right_clicks_reach_every_stop, click, play_random};
use super::rig::Rig;
use crate::app::board::{HauntLook, Mechanism, Piece, SackPose};
use crate::app::input::Action;
use crate::app::play::Game;
use crate::format::to_ron;
use crate::level::{Cell, PlayAs, Size, Tile};
use crate::picture::Sprite;
use crate::testing::map;

/// Each sinks a sack, and the two make one bridge.
const TWO_HALVES: &str = "#~.#~..../...~~S..#/.SB~~...#/~~~~~#..~/.~.....A~/....~..../Z...#~..~";
/// Pushed down, the sack shuts the ghost out.
const GAP: &str = "~~~~~~A~~~~~~~~~/~~~~~~S........B/Z......~~~~~~~~~";

/// The one sack on the board, once all has come to rest.
fn sack(rig: &mut Rig) -> SackPose {
    rig.pass(2.0);
    *rig.all::<SackPose>()[0].1
}

fn cell_of(pose: SackPose) -> (usize, usize) {
    (pose.centre.y as usize, pose.centre.x as usize)
}

fn hover(rig: &mut Rig, cell: (usize, usize)) {
    rig.move_to(rig.point(cell));
    rig.pass(2.0);
}

#[test]
fn the_partner_and_the_hints_win_at_par_in_any_role() {
    for role in [PlayAs::A, PlayAs::B, PlayAs::Both] {
        let mut rig = Rig::play_as(TWO_HALVES, role);
        rig.win();
        rig.expect("Together in 7 rounds");
    }
}

#[test]
fn a_sack_slides_and_sinks_and_undo_brings_it_back() {
    let mut rig = Rig::play("AS.~.........B");
    for (key, cell, sunk) in [("right", (0, 2), 0.0), ("right", (0, 3), 1.0), ("z", (0, 2), 0.0), ("r", (0, 1), 0.0)] {
        rig.press(key);
        let pose = sack(&mut rig);
        assert_eq!((cell_of(pose), pose.sunk), (cell, sunk), "{key}");
    }
}

#[test]
fn hovering_shows_where_the_sack_ends_up_and_the_haunt_after_it() {
    let mut rig = Rig::play(GAP);
    let reaches_the_sack = |rig: &Rig| rig.all::<HauntLook>()[0].1.haunt.arrival(Cell::new(2, 6)).is_some();
    hover(&mut rig, (1, 12));
    assert!(reaches_the_sack(&rig) && cells_with(&rig, Sprite::Sack).is_empty());
    hover(&mut rig, (1, 7));
    assert!(!reaches_the_sack(&rig) && rig.shows("This walk pushes a sack") && sack(&mut rig).opacity < 0.5);
    assert_eq!(cells_with(&rig, Sprite::Sack), [(2, 6)]);

    let mut rig = Rig::play("AS~.........B");
    hover(&mut rig, (0, 1));
    assert!(rig.shows("This walk sinks a sack, as shown. Your turn goes on"));
    assert_eq!(cells_with(&rig, Sprite::SackSunk), [(0, 2)]);
}

#[test]
fn a_door_opens_under_the_preview_and_stays_open_under_the_sack() {
    let mut rig = Rig::play("AS1#........./...D........B");
    let door = |rig: &mut Rig| {
        let world = rig.world();
        let mut pieces = world.query::<(&Piece, &Mechanism)>();
        pieces.iter(world).find(|(piece, _)| piece.tile == Tile::Door1).unwrap().1.change
    };
    hover(&mut rig, (0, 1));
    assert!((0.5..1.0).contains(&door(&mut rig)));
    rig.press("right");
    hover(&mut rig, (0, 2));
    assert!(door(&mut rig) == 1.0 && rig.shows("The sack cannot be pushed into a wall"));
}

#[test]
fn a_frozen_sack_has_frost_on_the_haunts_side_and_a_refused_push_says_why() {
    let mut rig = Rig::play("~~A.........B/~~:~~~~~~~~~~/Z.S~~~~~~~~~~/~~.~~~~~~~~~~");
    assert_eq!(sack(&mut rig).frost, [0.0, 0.0, 0.0, 1.0]);
    hover(&mut rig, (2, 2));
    assert!(rig.shows("This sack is frozen"));
    rig.drag(&[(2, 2)]);
    assert!(rig.line().is_empty() && rig.shows("The sack is frozen: the haunt would take its cell"));

    let mut rig = Rig::play("ASL........B");
    rig.press("right");
    assert!(rig.line().is_empty() && rig.shows("The sack cannot be pushed onto a lamp"));
}

#[test]
fn neither_a_click_nor_a_tap_pushes_a_sack_that_was_not_previewed() {
    let mut rig = Rig::play("AS............B/...............");
    rig.pass(2.0);
    rig.drag(&[(0, 3)]);
    assert!(rig.line().is_empty() && rig.shows("That walk pushes a sack. Click again"));
    rig.drag(&[(0, 3)]);
    assert_eq!(rig.line(), "RRR/L");

    rig.press("r");
    click(&mut rig, (1, 2), MouseButton::Left);
    assert_eq!(rig.line(), "DRR/L", "of two ways, a click takes the one that leaves the sack alone");

    rig.press("r");
    rig.pass(2.0);
    // Both taps fall in one frame, so nothing can have been seen.
    for phase in [bevy::input::touch::TouchPhase::Started, bevy::input::touch::TouchPhase::Ended].repeat(2) {
        rig.finger(0, phase, rig.point((0, 1)));
    }
    rig.settle();
    assert_eq!(rig.line(), "");
    rig.tap_point(rig.point((0, 1)));
    assert_eq!(rig.line(), "R+");
}

#[test]
fn a_walk_up_to_a_sack_leaves_the_turn_open_so_that_it_can_be_pushed_from_either_side() {
    for (side, line) in [((0, 1), "RD+"), ((1, 0), "DR+")] {
        let mut rig = Rig::play("A............./.S............/.............B");
        for cell in [side, side, (1, 1), (1, 1)] {
            rig.pass(2.0);
            rig.tap_point(rig.point(cell));
        }
        assert_eq!(rig.line(), line);
    }
}

#[test]
fn the_mouse_alone_makes_every_legal_walk() {
    assert_right_clicks_reach_every_stop("...~......./.SAS......./..P~......B");
}

#[test]
fn a_sack_turns_with_the_board() {
    let mut rig = Rig::play("AS...........B/.S............");
    rig.press("right");
    rig.resize([390.0, 844.0], 1.0);
    rig.pass(2.0);
    assert!(rig.get::<Game>().is_turned);
    let mut cells: Vec<_> = rig.all::<SackPose>().into_iter().map(|(_, &pose)| cell_of(pose)).collect();
    cells.sort();
    assert_eq!(cells, [(1, 0), (2, 1)]);
}

#[test]
fn the_editor_says_each_limit_as_it_is_painted() {
    let mut rig = Rig::edit("small.ron", &to_ron(&map("A........./........../.........B").into()));
    rig.press("g");
    rig.drag(&[(1, 1), (1, 3)]);
    rig.expect("at most 2 sacks, and this one has 3");
    rig.press("ctrl+z");
    rig.drag(&[(1, 1)]);
    rig.expect("Solvable");
    rig.press("o");
    rig.drag(&[(0, 3), (0, 6)]);
    rig.expect("with sacks has at most 3 lamps and planks in all, and this one has 4");

    let mut rig = Rig::edit("large.ron", &to_ron(&map(&format!("A{}B", ".".repeat(119))).into()));
    rig.press("g");
    rig.drag(&[(0, 60)]);
    rig.expect("at most 120 cells, and this one is 121 x 1");
}

#[test]
fn the_scrubber_moves_the_sack_along_the_best_line() {
    let mut rig = Rig::edit("gap.ron", &to_ron(&map(GAP).into()));
    rig.expect("Solvable");
    assert_eq!((cell_of(sack(&mut rig)), cells_with(&rig, Sprite::Sack)), ((1, 6), vec![(2, 6)]));
    rig.act(Action::LaterRound);
    rig.act(Action::LaterRound);
    assert_eq!((cell_of(sack(&mut rig)), cells_with(&rig, Sprite::Sack)), ((2, 6), vec![(1, 6)]));
}

#[test]
fn a_random_level_with_sacks_gets_a_size_that_they_fit() {
    let rig = play_random(["Easy", "Sacks"]);
    let level = rig.get::<Game>().level();
    assert!(level.has_sacks() && level.size() == Size { rows: 7, cols: 11 });
}
