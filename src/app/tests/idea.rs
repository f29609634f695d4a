//! The editor guards the designer's idea.

use bevy::prelude::*;
use bevy_egui::egui::Rect;
use egui_kittest::kittest::Queryable;

use super::editing::edit;
use super::lamps_and_planks::FIVE_LEGS;
use super::rig::Rig;
use crate::app::board::{Character, Mechanism, Pose};
use crate::app::editor::{Analysis, Document, Spotlight};
use crate::app::platform::Workers;
use crate::app::states::Screen;
use crate::design::Approach;
use crate::level::{Cell, Circuit, Details, MustUse, Person, Waiver};
use crate::testing::map;

const GARDEN: &str =
    ".A....#.....Z/.##.#.#.#.##./.#..#...#..#./.####.#.##.#./......#..#.../.###...B...#./......#......";

fn details(rig: &Rig) -> &Details {
    &rig.get::<Document>().draft().details
}

pub fn places(rig: &Rig, label: &str) -> Vec<Rect> {
    rig.interface().query_all_by_label_contains(label).map(|node| node.rect()).collect()
}

#[test]
fn a_door_that_can_be_avoided_is_pointed_out_and_can_be_required() {
    let mut rig = Rig::edit("keys.ron", include_str!("../../../tests/data/two-keys.ron"));
    rig.expect("are spare: see Idea");
    rig.click("Idea");
    let row = rig.hover("No win needs the triangle door, but a win without it takes 10 rounds.");
    let door = Cell::new(7, 5);
    let way = Approach::Without(MustUse::Cell(door));
    assert_eq!(*rig.get::<Spotlight>(), Spotlight { way: Some(way), ..Spotlight::on(vec![door]) });

    rig.drag_points(&[row], MouseButton::Left);
    rig.expect("The triangle door at row 8, column 6 must be used, but can be avoided");
    rig.drag(&[(0, 5)]);
    rig.press("ctrl+s");
    assert!(!rig.shows("must be used") && rig.read("keys.ron").contains("must_use: [\"r8c6\"]"));
}

#[test]
fn a_playtests_win_is_kept_checked_and_turned() {
    let mut rig = edit("Z...A.......B/.............");
    rig.press("f5 right right right right right right");
    rig.click("Keep as the solution");
    assert_eq!((rig.screen(), details(&rig).solution.as_str()), (Screen::Editor, "RRR/L RRR/L"));
    rig.expect("Your solution wins in 2 rounds, at par");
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
    assert_eq!(rig.get::<Spotlight>().cells, [Cell::new(1, 1)]);
    while let Some(first) = places(&rig, "Waive").first() {
        rig.drag_points(&[first.center()], MouseButton::Left);
        rig.pass(1.0);
    }
    let [door, plate] = [Circuit::One, Circuit::Two].map(|circuit| Waiver::Unpaired(Some(circuit)));
    assert_eq!(details(&rig).allow, [door, plate, Waiver::Ghosts, Waiver::Idle].into());
    rig.resize([1280.0, 720.0], 1.0);
    rig.click("Winning by standing still");
    rig.expect("The player wins by standing still");
}

#[test]
fn waiving_one_tiles_warning_leaves_anothers_and_no_two_lines_disagree() {
    let mut rig = edit("Z...A...P...B/~~~~~~~~~~~~~/............:");
    rig.click("Idea");
    assert!(rig.shows("must step onto the plank") && !rig.shows("Plank makes no difference"));
    assert!(rig.shows("Plank is used in every win, but par is the same with floor"));
    let waive = places(&rig, "Waive")[0].center();
    assert!(places(&rig, "Water makes no difference")[0].contains(waive));
    rig.drag_points(&[waive], MouseButton::Left);
    rig.pass(1.0);
    assert!(!rig.shows("Water makes no difference") && rig.shows("Salt makes no difference"));
    rig.press("ctrl+s");
    assert!(rig.read("room.ron").contains("allow: [\"needless-water\"]"));
}

#[test]
fn a_search_that_finds_nothing_says_what_was_asked_for() {
    let mut rig = edit("AB");
    rig.click("Edits");
    rig.expect("No small change adds a need");
    rig.click("Aim for more legs");
    rig.expect("“Aim for more legs” is ticked, and no small change adds a leg");
}

#[test]
fn the_drafts_own_route_is_back_as_soon_as_the_mouse_leaves_a_find() {
    let mut rig = edit(GARDEN);
    let start = |rig: &Rig| rig.get::<Analysis>().survey.as_ref().map(|survey| survey.best.as_ref().unwrap().frames[0]);
    let own = start(&rig);
    rig.click("Starts");
    rig.move_to(places(&rig, "Par ")[0].center());
    rig.until(|rig| start(rig).is_some_and(|start| Some(start) != own));
    // As while a search has every thread.
    let probe = rig.get::<Workers>().probe.clone();
    let _gate = probe.gate.write().unwrap();
    rig.move_to(rig.point((0, 0)));
    (0..4).for_each(|_| rig.frame());
    assert_eq!(start(&rig), own);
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
fn trimming_shows_its_results_first_and_is_one_step() {
    let cluttered = "#Z...A..:....B.#";
    let mut rig = edit(cluttered);
    let answers = [("Crop only", "Z...A..:....B"), ("Trim it all", "Z...A.......B"), ("Leave it as it is", cluttered)];
    for (answer, left) in answers {
        rig.press("t");
        assert!(*rig.map() == map(cluttered) && rig.shows("13 x 1, 3 tiles fewer"));
        rig.click(answer);
        assert_eq!(*rig.map(), map(left));
        rig.press("ctrl+z");
    }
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
