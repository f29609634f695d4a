//! Which hint and which reason are chosen, and their words.

use crate::explain::{Agenda, Doer, Loss, Naming, Need, NextSteps};
use crate::level::{Cell, Draft, Level, Person, PlayAs};
use crate::rules::{Line, Puzzle};
use crate::solver::Solution;
use crate::testing::{map, position_after, puzzle};
use crate::text::Language;

const SALTINGS: &str = ".B...~Z../...L.~.../.....~.../####....L/A.....:../~~~.....#";
const GATE: &str = "....####.Z/....#..#../.1..D.B#../....#..#../..A.####..";
const FERRY: &str = "...#1..../...#..A~./B..#.S.~./~~.D...../~~~~...../.....~~~~/.Z.......";

fn story(rows: &str) -> String {
    let puzzle = puzzle(rows);
    let best = Solution::find(&puzzle, puzzle.start()).unwrap();
    Agenda::find(&puzzle, puzzle.start(), &best).unwrap().sentences(&puzzle, Naming::Ringed).join(" ")
}

fn next_steps(puzzle: &Puzzle, line: &str, play_as: PlayAs) -> NextSteps {
    let now = position_after(puzzle, line);
    NextSteps::find(puzzle, now, play_as, &Solution::find(puzzle, now).unwrap())
}

fn hint(rows: &str, line: &str, play_as: PlayAs) -> String {
    next_steps(&puzzle(rows), line, play_as).words(&puzzle(rows), Naming::Ringed)
}

fn loss(rows: &str, line: &str) -> Option<Loss> {
    Loss::find(&puzzle(rows), line.parse::<Line>().unwrap().moves())
}

fn why(rows: &str, line: &str) -> String {
    loss(rows, line).unwrap().words(&puzzle(rows), Naming::Ringed)
}

#[test]
fn the_needs_are_told_in_order_and_a_run_of_pushes_as_one() {
    assert_eq!(
        story(SALTINGS),
        "B must light the top lamp by round 3. Then A must light the right-hand lamp by round 4."
    );
    assert_eq!(
        story(FERRY),
        "A must push the sack onto the ringed cell by round 2. Then A must stand on the triangle plate. \
         Then B must enter the triangle door."
    );
}

#[test]
fn a_hint_gives_the_partners_need_only_if_that_comes_first() {
    assert_eq!(hint(SALTINGS, "", PlayAs::A), story(SALTINGS));
    assert_eq!(hint(SALTINGS, "", PlayAs::B), "B must light the top lamp by round 3.");
    assert_eq!(hint(SALTINGS, "RRR/D RRR/R -/R R+", PlayAs::A), "A must light the right-hand lamp by round 4.");
}

#[test]
fn a_hint_leaves_out_the_plate_underfoot() {
    assert!(hint(GATE, "", PlayAs::A).contains("plate"));
    assert!(hint(GATE, "UUL/+", PlayAs::A).starts_with("B must enter the triangle door"));
}

#[test]
fn with_no_mechanism_a_hint_gives_a_cell_or_else_the_meeting() {
    let rings = next_steps(&puzzle("Z...A.......B"), "", PlayAs::A).rings();
    assert!(matches!(rings[..], [Need { who: Doer::Person(Person::A), cell, by: Some(_) }] if cell.col > 5));
    assert_eq!(hint("A../.../..B", "", PlayAs::A), "A and B can meet on the ringed cell in round 1.");
}

#[test]
fn a_map_too_large_for_the_graph_still_gets_a_hint_and_a_reason() {
    let on_large_map = |row: &str| format!("{row:~<70}{}", format!("/{}", "~".repeat(70)).repeat(70));
    assert_eq!(hint(&on_large_map("A..=..B"), "", PlayAs::B), "B must enter the crawlspace.");
    assert_eq!(
        why(&on_large_map("Z...A.......B"), "-/- -/-"),
        "A ended round 1 on the ringed cell, which the haunt takes in round 2."
    );
}

#[test]
fn a_loss_says_what_was_missed_and_by_how_much() {
    assert_eq!(
        why(SALTINGS, "RRR/R RRR/R D/D -/-"),
        "A had to light the right-hand lamp by round 4. After round 3, A was one step too far away. \
         That left A no time to reach the ringed cell before the haunt."
    );
    assert_eq!(
        why(SALTINGS, "RRR/R R/+"),
        "A had to reach the ringed salt by round 2. After round 2, A was 2 steps too far away. \
         That left A no time to light the right-hand lamp before the haunt."
    );
    let lamp = Need { who: Doer::Person(Person::A), cell: Cell::new(3, 8), by: Some(4) };
    assert_eq!(loss(SALTINGS, "RRR/R RRR/R D/+").unwrap().rings()[0], lamp);
}

#[test]
fn a_loss_says_what_set_the_deadline() {
    assert!(why(SALTINGS, "RRR/D RRR/R -/R -/+").ends_with("The haunt gets there in round 5."));
    assert!(
        why("..~...~B/..~.#.~./.Z~.#.~./..~A#.../..P.#...", "UUU/+")
            .ends_with("Until that plank falls, the haunt can cross it.")
    );
}

#[test]
fn the_way_that_the_haunt_blocks_is_not_one_that_it_held_already() {
    let mut draft = Draft::from(map("BE2F...:../####E#~A../...1..3:Z./~~~D~E~~~./....2..:../.........."));
    draft.details.speeds.ghosts = 1;
    let (puzzle, line) = (Puzzle::new(Level::new(draft).unwrap()), "DLL/- -/+".parse::<Line>().unwrap());
    assert_eq!(Loss::find(&puzzle, line.moves()).unwrap().danger(), Some(Cell::new(4, 3)));
}

#[test]
fn a_loss_blames_a_plate_left_a_plank_dropped_or_a_sack_pushed_astray() {
    assert_eq!(
        why(GATE, "UUL/L U/+"),
        "B had to enter the triangle door by round 2, but A stepped off its plate in round 2. \
         The haunt then blocks the quickest way to meet, at the ringed cell in round 3."
    );
    assert_eq!(why("AP.B", "RL+"), "A stepped off the plank in round 1, so it fell while it was still needed.");
    assert_eq!(
        why(FERRY, "LDD/- D/+"),
        "A sank the sack in the ringed water in round 2, and there is no way to win once it is there."
    );
}

#[test]
fn only_a_game_that_was_thrown_away_has_a_loss() {
    assert_eq!(
        [loss(SALTINGS, "RRR/D"), loss("A.B", "RR/-"), loss("A#B", "-/-"), loss("A#B", "")],
        [const { None }; 4]
    );
}

#[test]
fn the_words_are_in_the_language_of_the_moment() {
    let (puzzle, loss) = (puzzle(SALTINGS), loss(SALTINGS, "RRR/R RRR/R D/+").unwrap());
    Language::best_for(["zh-CN"]).make_current();
    assert_eq!(
        loss.words(&puzzle, Naming::Ringed),
        "A 本该最迟在第 4 回合点亮右边的灯，但第 3 回合过后离得太远，差 1 步。这样 A 就来不及赶在鬼雾之前走到圈出的格子处了。"
    );
}
