//! The editor guards the designer's idea.

use bevy::prelude::*;
use bevy_egui::egui::Rect;
use egui_kittest::kittest::Queryable;

use super::editing::edit;
use super::lamps_and_planks::FIVE_LEGS;
use super::rig::Rig;
use crate::app::board::{Character, Mechanism, Pose};
use crate::app::editor::{Analysis, Document, Spotlight};
use crate::app::states::Screen;
use crate::design::Warning;
use crate::level::{Cell, Details, Person, Tile, Waiver};
use crate::testing::map;

const GARDEN: &str =
    ".A....#.....Z/.##.#.#.#.##./.#..#...#..#./.####.#.##.#./......#..#.../.###...B...#./......#......";

fn details(rig: &Rig) -> &Details {
    &rig.get::<Document>().draft().details
}

fn places(rig: &Rig, label: &str) -> Vec<Rect> {
    rig.interface().query_all_by_label_contains(label).map(|node| node.rect()).collect()
}

#[test]
fn a_door_that_can_be_avoided_is_pointed_out_and_can_be_required() {
    let mut rig = Rig::edit("keys.ron", include_str!("../../../tests/data/two-keys.ron"));
    rig.expect("Door 1 can be avoided: wins in");
    rig.click("Idea");
    assert!(rig.interface().query_by_label("needed").is_some(), "no win avoids door 2");
    rig.hover("Door 1");
    assert_eq!(*rig.get::<Spotlight>(), Spotlight::Mechanism(Tile::Door1));
    let shortcut = rig.get::<Analysis>().findings.as_ref().unwrap().shortcut(Tile::Door1).unwrap();
    assert!(
        shortcut.meeting().is_some() && shortcut.routes.iter().all(|route| !route.cells.contains(&Cell::new(7, 5)))
    );

    rig.click("Door 1");
    rig.expect("Door 1 must be used, but can be avoided");
    rig.drag(&[(0, 5)]);
    rig.press("ctrl+s");
    assert!(!rig.shows("must be used") && rig.read("keys.ron").contains("must_use: [\"D\"]"));
}

#[test]
fn a_playtests_win_is_kept_checked_and_turned() {
    let mut rig = edit("Z...A.......B/.............");
    rig.press("f5 right right right right right right");
    rig.click("Keep as the solution");
    assert_eq!((rig.screen(), details(&rig).solution.as_str()), (Screen::Editor, "RRR/L RRR/L"));
    rig.expect("Yours wins in 2 rounds, at par");
    rig.press("ctrl+right y");
    assert!(details(&rig).solution == "UUU/D UUU/D" && rig.shows("at par"));
    rig.drag(&[(6, 1)]);
    rig.expect("The intended solution does not win: round 1, step 2 of A");
    rig.press("ctrl+z ctrl+z ctrl+z ctrl+z");
    assert_eq!(details(&rig).solution, "");
}

#[test]
fn every_warning_is_listed_points_at_its_cells_and_can_be_waived() {
    let mut rig = edit("A.B......Z/.D.2......");
    rig.resize([800.0, 600.0], 1.0);
    rig.click("Idea");
    assert_eq!(places(&rig, "Waive").len(), 4);
    rig.hover("Door 1 has no plate.");
    let Spotlight::Warning(hovered @ Warning::DoorWithoutPlate(_)) = *rig.get::<Spotlight>() else { panic!() };
    assert_eq!(rig.get::<Analysis>().findings.as_ref().unwrap().warnings[0], (hovered, vec![Cell::new(1, 1)]));
    while let Some(first) = places(&rig, "Waive").first() {
        rig.drag_points(&[first.center()], MouseButton::Left);
        rig.pass(1.0);
    }
    assert_eq!(details(&rig).allow, [Waiver::Unpaired, Waiver::Ghosts, Waiver::Idle].into());
    rig.resize([1280.0, 720.0], 1.0);
    rig.click("Winning by standing still");
    rig.expect("The player wins by standing still");
}

#[test]
fn the_scrubber_plays_the_line_and_a_playtest_starts_at_its_round() {
    let mut rig = edit(FIVE_LEGS);
    let changed = |rig: &Rig| rig.all::<Mechanism>().iter().filter(|(_, mechanism)| mechanism.change == 1.0).count();
    let spot = |rig: &Rig, who| {
        let (entity, _) = rig.all::<Character>().into_iter().find(|(_, found)| found.0 == who).unwrap();
        rig.app.world().get::<Pose>(entity).unwrap().centre
    };
    assert_eq!((spot(&rig, Person::A), changed(&rig)), ([4.5, 1.5], 0));
    let best = rig.get::<Analysis>().survey.as_ref().unwrap().best.as_ref().unwrap();
    let starts: Vec<_> = (1..=best.end().round).map(|round| best.frames[best.frame_of(round)]).collect();
    let mut changes = Vec::new();
    for start in &starts {
        rig.press("right");
        assert_eq!(Person::BOTH.map(|who| spot(&rig, who)), start.cells.map(crate::picture::scene::centre_of));
        changes.push(changed(&rig));
    }
    assert_eq!(changes, [0, 0, 1, 1, 3], "the lamp, and then both doors");
    rig.click("Playtest from here");
    assert_eq!(rig.get::<crate::app::play::Game>().position(), starts[starts.len() - 1]);
    rig.press("f5 p");
    rig.pass(5.0);
    assert_eq!(spot(&rig, Person::A), spot(&rig, Person::B));
}

#[test]
fn suggestions_spare_what_is_locked_and_can_be_filtered() {
    let mut rig = edit("A.#.B");
    rig.click("Edits");
    rig.expect("A to r1 c4");
    rig.press("u");
    rig.drag(&[(0, 0)]);
    assert!(!rig.shows("A to r1 c4") && rig.shows("B to r1 c2") && !rig.shows("Salt at r1 c3"));
    rig.click("Any tile ▼");
    rig.click("Salt");
    assert!(rig.shows("Salt at r1 c3") && !rig.shows("B to r1 c2"));
    rig.press("x");
    assert_eq!(Vec::from_iter(rig.get::<Document>().locks().cells()), [Cell::new(0, 4)]);
}

#[test]
fn a_suggestion_that_would_break_the_solution_says_so() {
    let mut rig = Rig::edit("a.ron", r#"(solution: "RRR/L RRR/L", map: ["Z...A.......B", "............."])"#);
    rig.click("Edits");
    rig.expect("breaks your solution");
}

#[test]
fn trimming_is_one_step() {
    let cluttered = "..............#/.Z...A.......B./...:..#..~.....";
    let mut rig = edit(cluttered);
    rig.press("t");
    assert!(*rig.map() == map("Z...A.......B") && rig.shows("Trimmed 4 tiles"));
    rig.press("ctrl+z");
    assert_eq!(*rig.map(), map(cluttered));
}

#[test]
fn results_are_in_sight_under_the_verdict() {
    let mut rig = edit(GARDEN);
    for (size, least) in [([1280.0, 720.0], 6), ([800.0, 600.0], 4)] {
        rig.resize(size, 1.0);
        for (tab, result) in [("Edits", ": par "), ("Starts", "Par ")] {
            rig.click(tab);
            let (verdict, playtest) = (places(&rig, "Solvable in")[0], places(&rig, "Playtest")[0]);
            let is_in_sight = |row: &&Rect| row.top() > verdict.bottom() && row.bottom() < playtest.top();
            let in_sight = places(&rig, result).iter().filter(is_in_sight).count();
            assert!(in_sight >= least, "{in_sight} in {tab} at {size:?}");
        }
    }
}
