use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use proptest::sample::Index;

use super::bitboard::Bitboard;
use super::maze::Maze;
use super::race::Sought;
use super::retrace::retrace;
use super::terrain::Terrain;
use super::*;
use crate::level::{Cell, Level, Person, Tile};
use crate::rules::{Move, Phase, Position, Puzzle};
use crate::testing::{
    Known, any_level, brute_force, crowded_level, every_move, large_level, level_with_sacks, puzzle, seeded,
};

fn best_line(map: &str) -> String {
    let puzzle = puzzle(map);
    Solution::find(&puzzle, puzzle.start()).unwrap().line().to_string()
}

/// The position after some legal moves, picked by `choices`.
fn wander(puzzle: &Puzzle, choices: &[Index]) -> Position {
    choices.iter().fold(puzzle.start(), |position, choice| {
        let legal: Vec<_> =
            every_move().filter_map(|chosen| puzzle.apply(puzzle.spread(position), chosen).ok()).collect();
        if legal.is_empty() { puzzle.spread(position) } else { *choice.get(&legal) }
    })
}

fn assert_answered_as_by_brute_force(puzzle: &Puzzle, from: Position) {
    let expected = brute_force(puzzle, from).first().map(|win| win.round);
    assert_eq!(Solver::new(puzzle.level()).rounds(Terms { from, ..Terms::of(puzzle.level()) }), expected);

    let solution = Solution::find(puzzle, from);
    assert_eq!(solution.as_ref().map(|solution| solution.round), expected);
    if let Some(Solution { round, meeting, moves }) = solution {
        let positions: Vec<_> = puzzle.positions(from, &moves).collect();
        let end = positions.get(moves.len()).map(|end| (end.round, end.phase, end.cells));
        assert_eq!(end, Some((round, Phase::Met, [meeting; 2])));
    }
}

fn any_maze() -> impl Strategy<Value = Level> {
    prop_oneof![any_level(), large_level(10_000)].prop_filter("no maze", |level| Maze::of(level).is_some())
}

#[test]
fn par_and_lines_agree_with_the_known_levels() {
    assert_eq!(Known::all().count(), 321 + 214 + 142 + 100);
    for known in Known::all() {
        let puzzle = Puzzle::new(known.level());
        assert_eq!(Solver::new(puzzle.level()).par(), known.rounds, "{known:?}");
        let replayed = Solution::find(&puzzle, puzzle.start()).map(|solution| puzzle.verify(&solution.line()).unwrap());
        assert_eq!(replayed, known.rounds, "{known:?}");
    }
}

#[test]
fn lines_have_no_pointless_steps() {
    assert_eq!(best_line("A.B/..."), "RR/-");
    assert_eq!(best_line("A....B/......"), "RRR/L R/-");
    assert_eq!(best_line("A.....D.../#######.##/.......1B."), "RRR/L RRR/U RD/-");
}

/// B has the run of the map and both sacks, so the search starts again with A as the lone one.
#[test]
fn a_level_with_thousands_of_variants_is_won_by_sinking_both_sacks() {
    let puzzle = puzzle("A~~......./##......../.L.L.L..../........../...S....../......S.../........../.........B");
    let solution = Solution::find(&puzzle, puzzle.start()).unwrap();
    assert_eq!((solution.round, puzzle.verify(&solution.line())), (31, Ok(31)));
    // With no ghost a lamp is to B what a crawlspace is, which makes too few variants for that.
    assert_eq!(Solver::new(&puzzle.level().replacing(|tile| tile == Tile::Lamp, Tile::Crawlspace)).par(), Some(31));
}

#[test]
fn a_line_can_go_on_from_a_sack_that_sank_where_a_plank_fell() {
    assert_eq!(best_line("APSB"), "RL/L RR/-");
}

#[test]
fn rows_wider_than_one_comparison_are_packed_whole() {
    for width in [31, 32, 33, 64, 65, 100] {
        let rows = format!("A{0}./{1}:/B{0}.", ".".repeat(width - 2), "#".repeat(width - 1));
        assert_eq!(Solver::new(puzzle(&rows).level()).par(), Some((2 * width as u32).div_ceil(4)));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_position_is_answered_as_by_brute_force(
        level in any_level(),
        choices in prop::collection::vec(any::<Index>(), 0..10),
    ) {
        let puzzle = Puzzle::new(level);
        let from = wander(&puzzle, &choices);
        assert_answered_as_by_brute_force(&puzzle, from);
    }

    #[test]
    fn positions_with_sacks_are_answered_as_by_brute_force(
        level in level_with_sacks(),
        choices in prop::collection::vec(any::<Index>(), 0..24),
    ) {
        let puzzle = Puzzle::new(level);
        assert_answered_as_by_brute_force(&puzzle, wander(&puzzle, &choices));
    }

    #[test]
    fn either_person_can_be_the_lone_one(
        level in any_level().prop_filter("no interplay", Level::has_interplay),
        choices in prop::collection::vec(any::<Index>(), 0..10),
    ) {
        let puzzle = Puzzle::new(level);
        let (solver, from) = (Solver::new(puzzle.level()), wander(&puzzle, &choices));
        let (terms, terrain) = (Terms { from, ..Terms::of(puzzle.level()) }, Terrain::<Bitboard>::new(puzzle.level()));
        let (finish, record) = solver.search_pairs(&terrain, terms, Sought::Lines, Person::A);
        prop_assert_eq!(finish.as_ref().map(|finish| finish.round), solver.rounds(terms));
        for meeting in finish.into_iter().flat_map(|finish| finish.meetings) {
            let moves = record.as_ref().unwrap().moves_to(&puzzle, from, meeting);
            prop_assert_eq!(puzzle.positions(from, &moves).nth(moves.len()).map(|end| end.phase), Some(Phase::Met));
        }
    }

    #[test]
    fn without_interplay_nobody_steps_on_a_cell_twice(
        level in any_level().prop_filter("interplay", |level| !level.has_interplay()),
    ) {
        let puzzle = Puzzle::new(level);
        let moves = Solution::find(&puzzle, puzzle.start()).map_or(Vec::new(), |solution| solution.moves);
        let steps = moves.iter().filter(|&&chosen| chosen != Move::EndTurn).count();
        let positions = puzzle.positions(puzzle.start(), &moves);
        let visited: HashSet<_> = positions.flat_map(|at| Person::BOTH.map(|who| (who, at.cell(who)))).collect();
        prop_assert_eq!(visited.len(), steps + 2);
    }

    #[test]
    fn a_maze_is_answered_as_by_the_dyes_on_any_terms(
        level in any_maze(),
        choices in prop::collection::vec(any::<Index>(), 0..10),
        head_start in prop_oneof![Just(0), Just(Terms::NO_GHOSTS), -60..20_i64],
        deadline in prop_oneof![Just(u32::MAX), 1..30_u32],
    ) {
        let from = wander(&Puzzle::new(level.clone()), &choices);
        let terms = Terms { from, head_start, deadline, ..Terms::of(&level) };
        let expected = Solver::new(&level).search(terms, Sought::Lines).0.map(|finish| finish.round);
        prop_assert_eq!(Maze::of(&level).unwrap().rounds(terms), expected);
    }

    #[test]
    fn the_routes_of_the_dyes_are_those_that_the_rules_retrace(
        level in prop_oneof![any_level(), large_level(10_000)].prop_filter("interplay", |level| !level.has_interplay()),
        choices in prop::collection::vec(any::<Index>(), 0..10),
    ) {
        let puzzle = Puzzle::new(level);
        let from = wander(&puzzle, &choices);
        let (finish, record) = Solver::new(puzzle.level()).search(Terms { from, ..Terms::of(puzzle.level()) }, Sought::Lines);
        let record = record.unwrap();
        for meeting in finish.into_iter().flat_map(|finish| finish.meetings) {
            prop_assert_eq!(record.moves_to(&puzzle, from, meeting), retrace(&*record, &puzzle, from, meeting));
        }
    }

    #[test]
    fn meeting_cells_are_those_of_every_win_at_par(level in any_level()) {
        let puzzle = Puzzle::new(level);
        let expected: BTreeSet<Cell> = brute_force(&puzzle, puzzle.start()).iter().map(|win| win.cells[0]).collect();
        let exploration = Exploration::new(&puzzle, puzzle.start());
        prop_assert_eq!(exploration.meeting_cells(&exploration.arrivals()), Vec::from_iter(expected));
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    /// Here every mechanism is next to every other, and a brute force is quick.
    #[test]
    fn crowded_levels_are_answered_as_by_brute_force(level in crowded_level()) {
        let puzzle = Puzzle::new(level);
        assert_answered_as_by_brute_force(&puzzle, puzzle.start());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn positions_across_sectors_are_answered_as_by_brute_force(
        level in large_level(50),
        choices in prop::collection::vec(any::<Index>(), 0..10),
    ) {
        let puzzle = Puzzle::new(level);
        assert_answered_as_by_brute_force(&puzzle, wander(&puzzle, &choices));
    }
}

#[test]
fn a_maze_is_answered_when_a_wave_has_two_fronts_far_apart() {
    let (side, floor, wall) = (401, ".".repeat(400), "#".repeat(400));
    let row = |row: usize| match row % 4 {
        _ if row == side / 2 => format!("A{floor}"),
        _ if row == side - 1 => format!("{floor}B"),
        1 => format!("{wall}."),
        3 => format!(".{wall}"),
        _ => format!("{floor}."),
    };
    let level = crate::testing::level(&Vec::from_iter((0..side).map(row)).join("/"));
    // From A there are 101 rows of 400 steps and 100 bends of 2, and the two take 4 steps a round.
    assert_eq!(Maze::of(&level).unwrap().rounds(Terms::of(&level)), Some((101 * 400 + 100 * 2) / 4));
}
