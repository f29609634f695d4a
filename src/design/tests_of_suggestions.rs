//! What is suggested for a level, and in which order.

use std::sync::Mutex;

use super::merit::Profile;
use super::suggestions::{Gain, Repaint, Suggestion, search};
use super::tests_of_campaign::levels;
use super::{Aim, Figures, Locks, Promise};
use crate::level::{Cell, Level, MustUse, Speeds, Tile};
use crate::solver::Solver;
use crate::testing::level;

fn suggestions_with(level: &Level, locks: &Locks, aim: Aim) -> Vec<Suggestion> {
    let found = Mutex::new(Vec::new());
    search(level, locks, aim, || true, |more| found.lock().unwrap().extend(more));
    let mut found = found.into_inner().unwrap();
    found.sort_by_key(Suggestion::rank);
    found
}

fn suggestions(level: &Level) -> Vec<Suggestion> {
    suggestions_with(level, &Locks::default(), Aim::Challenge)
}

fn repaints(level: &Level) -> Vec<Repaint> {
    suggestions(level).into_iter().map(|found| found.repaint).collect()
}

fn changed(level: &Level, found: &Suggestion) -> Level {
    Level::new(found.repaint.applied_to(level.draft())).unwrap()
}

fn figures(level: &Level) -> Figures {
    let solver = Solver::new(level);
    Figures::of(&solver, solver.par())
}

fn with_must_use(rows: &str, thing: MustUse) -> Level {
    let mut draft = level(rows).draft().clone();
    draft.details.must_use.insert(thing);
    Level::new(draft).unwrap()
}

#[test]
fn an_unsolvable_level_gets_the_changes_that_mend_it() {
    let painted = repaints(&level("A.#.B")).into_iter().filter(|repaint| repaint.from.is_none());
    let mut found: Vec<_> = painted.map(|repaint| (repaint.cell.col, repaint.tile)).collect();
    found.sort();
    assert_eq!(found, [(2, Tile::Floor), (2, Tile::Salt), (2, Tile::Crawlspace)]);
}

#[test]
fn lamps_and_planks_are_among_the_changes_that_mend_a_level() {
    for (rows, tile) in [("A.~.B", Tile::Plank), ("Z..A....B", Tile::Lamp)] {
        let mut draft = level(rows).draft().clone();
        draft.details.speeds = Speeds { a: 1, b: 0, ghosts: 2 };
        assert!(repaints(&Level::new(draft).unwrap()).iter().any(|repaint| repaint.tile == tile), "{rows}");
    }
}

#[test]
fn a_sack_is_added_or_moved_to_where_it_bridges_the_water() {
    let sacks = |rows| {
        let found = repaints(&level(rows)).into_iter().filter(|repaint| repaint.tile == Tile::Sack);
        let mut found: Vec<_> = found.map(|repaint| (repaint.cell.col, repaint.from.map(|from| from.col))).collect();
        found.sort();
        found
    };
    assert_eq!(sacks("A.~B"), [(1, None)]);
    assert_eq!(sacks("SA.~B"), [(2, None), (2, Some(0))]);
}

#[test]
fn suggestions_that_aim_at_legs_add_some() {
    let level = level("...~....Z/.#1.A...#/#......../~D~#D..../...~L..../B.....#..");
    let found = suggestions_with(&level, &Locks::default(), Aim::MoreLegs);
    assert_eq!(found[0].gain, Gain::Legs(5));
    for suggestion in found {
        let legs = figures(&changed(&level, &suggestion)).legs;
        assert!(legs > figures(&level).legs && Some(suggestion.gain) == legs.map(Gain::Legs));
    }
}

#[test]
fn a_piece_can_be_moved_unless_it_is_locked() {
    let moved = |locked: &[usize]| {
        let locks = locked.iter().map(|&col| Cell::new(0, col)).collect();
        let found = suggestions_with(&level("A.#.B"), &locks, Aim::Challenge);
        let mut found: Vec<_> = found.iter().map(|found| (found.repaint.cell.col, found.repaint.tile)).collect();
        found.sort();
        found
    };
    assert_eq!(moved(&[2]), [(1, Tile::StartB), (3, Tile::StartA)]);
    assert_eq!(moved(&[2, 0]), [(1, Tile::StartB)]);
}

#[test]
fn a_suggestion_says_what_it_mends_or_breaks_of_the_idea() {
    let door = MustUse::Kind(Tile::Door1);
    let mut draft = with_must_use("A1D....B/........", door).draft().clone();
    draft.details.solution = "RRR/L RRR/-".into();
    let level = Level::new(draft).unwrap();
    let found = suggestions(&level);
    assert_eq!((found[0].gain, found[0].breaks), (Gain::Mends(Promise::MustUse(door)), None));
    for suggestion in found {
        let holds = Promise::Solution.holds(&changed(&level, &suggestion), suggestion.par);
        assert_eq!(suggestion.breaks.is_none(), holds, "{suggestion:?}");
    }
}

#[test]
fn for_an_unsolvable_level_those_that_need_the_pin_come_first_and_a_moved_plate_takes_its_pin() {
    let level = with_must_use("A..D..B/..##.../#1##...", MustUse::Cell(Cell::new(2, 1)));
    let mut draft = level.draft().clone();
    draft.map[Cell::new(1, 1)] = Tile::Wall;
    let level = Level::new(draft).unwrap();
    let found = suggestions(&level);
    assert!(found[0].breaks.is_none() && found[found.len() - 1].breaks.is_some());
    assert!(found.iter().any(|found| found.repaint.from == Some(Cell::new(2, 1)) && found.breaks.is_none()));
    for suggestion in found {
        let changed = changed(&level, &suggestion);
        let pins: Vec<Cell> = changed.details().pins().collect();
        assert!(pins.len() == 1 && changed.map()[pins[0]] == Tile::Plate1, "{suggestion:?}");
        let holds = Promise::MustUse(MustUse::Cell(pins[0])).holds(&changed, suggestion.par);
        assert_eq!(suggestion.breaks.is_none(), holds);
    }
}

#[test]
fn making_the_player_wait_for_the_partner_is_no_improvement() {
    let level = level("....#....../.A..=..B.../....#....../....#....../~~~~~~~~~~~/.....Z.....");
    let was = Profile::of(&level).unwrap();
    let further = Repaint { cell: Cell::new(1, 10), tile: Tile::StartB, from: Some(Cell::new(1, 7)) };
    let slower = Profile::of(&Level::new(further.applied_to(level.draft())).unwrap()).unwrap();
    assert!(slower.tempo.waiting > was.tempo.waiting);
    let found = suggestions(&level);
    assert!(!found.is_empty() && found.iter().all(|found| found.merit.profile.tempo.waiting <= was.tempo.waiting));
}

#[test]
fn each_claim_about_a_shipped_level_is_true_and_the_best_come_first() {
    let mut gains = Vec::new();
    for level in levels().into_iter().take(36) {
        let (was, old, found) = (Profile::of(&level).unwrap(), figures(&level), suggestions(&level));
        assert!(found.is_sorted_by_key(|found| (found.breaks.is_some(), -found.merit.worth())));
        for suggestion in found {
            let changed = changed(&level, &suggestion);
            let (now, new) = (Profile::of(&changed).unwrap(), figures(&changed));
            let is_true = match suggestion.gain {
                Gain::MoreNeeds => now.real_needs > was.real_needs,
                Gain::BothPeople => now.has_both_people && !was.has_both_people,
                Gain::BeatsInstinct => [old.instinct_wins, new.instinct_wins] == [Some(true), Some(false)],
                Gain::LessWaiting => now.tempo.waiting < was.tempo.waiting,
                Gain::ShorterEnding => now.tempo.ending < was.tempo.ending,
                Gain::Tighter(slack) => new.slack == Some(slack) && old.slack.is_none_or(|old| slack < old),
                Gain::Mends(_) | Gain::Legs(_) | Gain::Solvable => false,
            };
            let is_no_slower = now.tempo.waiting <= was.tempo.waiting && now.tempo.ending <= was.tempo.ending;
            assert!(
                is_true && !new.idle_wins && (is_no_slower || suggestion.gain == Gain::MoreNeeds),
                "{suggestion:?}"
            );
            gains.push(suggestion.gain);
        }
    }
    for gain in [Gain::MoreNeeds, Gain::BeatsInstinct, Gain::LessWaiting, Gain::ShorterEnding, Gain::Tighter(0)] {
        assert!(gains.contains(&gain), "{gain:?}");
    }
}
