//! The editor tells what a level is about, and keeps the pins that say what it should be about.

use bevy::prelude::*;

use super::editing::edit;
use super::idea::places;
use super::links::SITE;
use super::packs::paste;
use super::rig::Rig;
use crate::app::editor::{Analysis, Document, SetDetails, Spotlight};
use crate::app::platform::Workers;
use crate::app::play::Game;
use crate::explain::{Doer, Need};
use crate::format::{to_link, with_line};
use crate::level::{Cell, MustUse, Person, Tile};
use crate::testing::map;

const CURFEW: &str = "2...#....../....D1...../....#.....A/#E###~~~~~./#D..B.##~../########~Z.";
const LANE: &str = r#"(solution: "RRR/L RRR/L", map: ["Z...A.......B", "............."])"#;

fn pinned_tiles(rig: &Rig) -> Vec<(Tile, usize, usize)> {
    let draft = rig.get::<Document>().draft();
    draft.details.pins().map(|cell| (draft.map[cell], cell.row, cell.col)).collect()
}

#[test]
fn the_needs_are_told_in_order_ringed_on_hovering_and_in_sight_in_a_small_window() {
    let mut rig = edit(CURFEW);
    rig.resize([800.0, 600.0], 1.0);
    rig.click("Idea");
    let needs = places(&rig, " must ");
    assert!(needs.len() >= 4 && needs[3].bottom() < places(&rig, "Playtest")[0].top());
    rig.hover("Then A must stand on the circle plate by round 5.");
    let need = Need { who: Doer::Person(Person::A), cell: Cell::new(0, 0), by: Some(5) };
    assert!(rig.get::<Spotlight>().needs == [need] && rig.paints("by round 5"));
}

#[test]
fn painting_does_not_wait_for_the_story_and_no_old_story_is_shown() {
    let mut rig = edit(CURFEW);
    rig.click("Idea");
    let probe = rig.get::<Workers>().probe.clone();
    let gate = probe.gate.write().unwrap();
    rig.drag_points(&[rig.point((1, 4))], MouseButton::Right);
    (0..4).for_each(|_| rig.frame());
    assert!(rig.map()[Cell::new(1, 4)] == Tile::Floor && !rig.shows(" must "));
    drop(gate);
    rig.expect(" must ");
}

#[test]
fn a_pin_follows_its_tile_and_goes_with_it() {
    let mut rig = edit("A.P.B/#####/.....");
    rig.click("Idea");
    rig.click("A or B must step onto the plank.");
    assert_eq!(pinned_tiles(&rig), [(Tile::Plank, 0, 2)]);
    rig.press("m");
    rig.drag(&[(0, 2), (0, 3)]);
    rig.drag(&[(0, 2), (1, 2), (2, 0)]);
    assert_eq!(pinned_tiles(&rig), [(Tile::Plank, 2, 0)]);
    rig.press("ctrl+x");
    rig.move_to(rig.point((2, 0)));
    rig.settle();
    rig.press("ctrl+v");
    assert_eq!(pinned_tiles(&rig), [(Tile::Plank, 2, 0)], "it is cut and pasted");
    rig.press("x");
    assert_eq!(pinned_tiles(&rig), [(Tile::Plank, 2, 1)], "the selection is mirrored");
    rig.press("esc ctrl+right");
    assert_eq!(pinned_tiles(&rig), [(Tile::Plank, 1, 0)], "the map is turned");
    rig.press("ctrl+r 5");
    rig.click("Left");
    rig.press("enter");
    rig.until(|rig| !rig.shows("Resize the map"));
    assert_eq!(pinned_tiles(&rig), [(Tile::Plank, 1, 2)]);
    rig.press("1");
    rig.drag(&[(1, 2)]);
    assert_eq!(pinned_tiles(&rig), []);
    rig.press("ctrl+z ctrl+s");
    assert!(rig.read("room.ron").contains("must_use: [\"r2c3\"]"));
    paste(&mut rig, "1\n1 3\nM.G\n");
    assert_eq!((rig.map(), pinned_tiles(&rig)), (&map("A.B"), Vec::new()));
}

#[test]
fn a_click_that_crosses_a_change_of_map_puts_no_pin_off_it() {
    let mut rig = edit("A..P.B");
    let document = rig.get::<Document>();
    let mut click = SetDetails { details: document.draft().details.clone(), edition: document.edition() };
    click.details.toggle_must_use(MustUse::Cell(Cell::new(0, 3)));
    paste(&mut rig, "(map: [\"AB\"])");
    rig.act(click);
    rig.settle();
    assert_eq!(rig.get::<Document>().draft().details.must_use, [].into());
}

#[test]
fn an_idea_is_stated_while_the_draft_cannot_be_won_and_starts_keep_to_it() {
    let mut rig = edit("A...#....../....#..1.../....D....../....#..~~~./.##.#..~B~./....#..~~~./Z...#......");
    rig.click("Idea");
    assert!(rig.shows("Unsolvable"));
    rig.click("The triangle door");
    rig.press("n");
    rig.drag(&[(4, 3)]);
    rig.drag(&[(4, 2)]);
    assert_eq!(pinned_tiles(&rig), [(Tile::Door1, 2, 4), (Tile::Floor, 4, 3)], "a wall takes no pin");
    rig.expect("The cell at r5 c4");
    rig.click("Starts");
    assert_eq!(places(&rig, "Needs: ").len(), places(&rig, "Par ").len());
    rig.drag_points(&[places(&rig, "Par ")[0].center()], MouseButton::Left);
    rig.pass(1.0);
    let pins = pinned_tiles(&rig);
    assert!(pins.len() == 2 && pins.iter().any(|pin| pin.0 == Tile::Door1) && pins.contains(&(Tile::Floor, 4, 3)));
    assert!(rig.shows("Solvable in") && rig.shows("Par ") && !rig.shows("must be used"));
}

#[test]
fn what_is_spare_is_advice_and_no_warning() {
    let mut rig =
        edit("AP...............B/~~~~P~~~~~~~~~~~~~/~~~~~~~~~~~~~~~~~~/................../..................");
    rig.click("Idea");
    assert!(rig.shows("No win needs the right-hand plank.") && rig.shows("Rounds 2 to 5 are only walking"));
    rig.hover("Nobody can ever get to 36 of the 90 cells, though they are open ground.");
    assert_eq!(rig.get::<Spotlight>().cells.len(), 36);
    rig.click("Rounds 2 to 5 are only walking, after the last need.");
    rig.expect("Round 2 of 5");
    assert!(!rig.get::<Document>().is_unsaved());
}

#[test]
fn another_win_and_a_tempting_plan_go_on_the_scrubber() {
    let mut rig = edit("A.P.B/..~../..P..");
    rig.resize([1280.0, 1000.0], 1.0);
    rig.click("Idea");
    rig.click("Doing without the top plank wins in 2 rounds.");
    rig.press("right right shift+f5");
    assert_eq!(rig.get::<Game>().position().cell(Person::A), Cell::new(2, 1));

    let mut rig = edit(CURFEW);
    rig.resize([1280.0, 1000.0], 1.0);
    rig.click("Idea");
    rig.click("Heading for the partner goes wrong in round 3.");
    rig.click("Edits");
    assert!(rig.shows("Heading for the partner goes wrong") && rig.shows(" had to "));
}

#[test]
fn a_pasted_line_turns_with_the_map_and_back_again() {
    let mut rig = Rig::edit("lane.ron", LANE);
    paste(&mut rig, "RRR/L RRR/L");
    for keys in ["x", "ctrl+z", "x y"] {
        rig.press(keys);
        rig.expect("wins in 2 rounds. It matches your solution.");
    }
}

#[test]
fn a_pasted_line_or_link_is_judged_and_leaves_the_draft_alone() {
    let mut rig = Rig::edit("lane.ron", LANE);
    let link = |level: &str, line: &str| with_line(to_link(SITE, level).unwrap(), &line.parse().unwrap());
    let pastes = [
        ("`L/L -/L`".into(), "The pasted line goes wrong in round 1. A ended round 1 on"),
        (link(LANE, "RRR/L RRD/L RU/-"), "wins in 3 rounds. It parts from your solution in A's turn of round 2."),
        ("rrr/l rrr/l\n".into(), "wins in 2 rounds. It matches your solution."),
        (link("(map: [\"..B\", \"A..\"])", "U/-"), "breaks a rule on this map. Round 1, step 1 of A"),
    ];
    for (text, words) in pastes {
        paste(&mut rig, &text);
        rig.expect(words);
    }
    assert!(rig.shows("played on a different map"));
    paste(&mut rig, &format!("{}&line=nonsense", to_link(SITE, "(map: [\"A.B\"])").unwrap()));
    assert!(rig.shows("Cannot paste: the link's line cannot be replayed"));
    paste(&mut rig, "RRR/L RRR");
    assert!(rig.shows("Cannot paste: round 2 of the line is “RRR”"));
    assert!(!rig.get::<Document>().revisions().can_undo());

    paste(&mut rig, "RRR/L RRD/L RU/-");
    rig.click("Idea");
    rig.click("Make it your solution");
    assert_eq!(rig.get::<Document>().draft().details.solution, "RRR/L RRD/L RU/-");
    rig.click("Forget it");
    assert!(!rig.shows("The pasted line"));
    rig.click("Edits");

    paste(&mut rig, "RRR/L RRR/L");
    rig.drag(&[(0, 6)]);
    rig.expect("The pasted line breaks a rule");
    paste(&mut rig, "DRR/L RRR/L RU/L");
    assert!(rig.shows("The pasted line") && !rig.shows("your solution"), "one that no longer wins is no measure");
    paste(&mut rig, "RRR/L RRR/L");
    rig.click("Best");
    assert!(!rig.shows("The pasted line") && rig.get::<Analysis>().story.is_some());
    rig.click("Pasted");
    rig.expect("The pasted line breaks a rule");
}
