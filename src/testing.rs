//! What the unit tests share.

use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::level::{
    Area, Cell, Details, Draft, Grid, Heading, Level, MAX_USABLES, MAX_USABLES_WITH_SACKS, PlayAs, Size, Speeds, Tile,
};
use crate::rules::{Line, Move, Phase, Position, Puzzle, Round};

/// A map from its rows, with `/` between them.
pub fn map(rows: &str) -> Grid<Tile> {
    let tiles = rows.bytes().filter(|&glyph| glyph != b'/').map(|glyph| Tile::from_glyph(glyph).unwrap());
    Grid::from_rows(rows.find('/').unwrap_or(rows.len()), tiles.collect())
}

pub fn level(rows: &str) -> Level {
    Level::new(map(rows).into()).unwrap()
}

pub fn puzzle(rows: &str) -> Puzzle {
    Puzzle::new(level(rows))
}

/// Where `line` leads from the start, as far as it is legal.
pub fn position_after(puzzle: &Puzzle, line: &str) -> Position {
    puzzle.positions(puzzle.start(), line.parse::<Line>().unwrap().moves()).last().unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(3085), failure_persistence: None, ..ProptestConfig::default() }
}

/// Small levels with any tiles and speeds, wide and tall enough to span the solver's blocks.
pub fn any_level() -> impl Strategy<Value = Level> {
    prop_oneof![3 => level_without_sacks(), 1 => level_with_sacks()]
}

fn level_without_sacks() -> impl Strategy<Value = Level> {
    let palettes = vec![
        "......##",
        "........##~::==",
        "..........##=1D",
        "............#~:=11DD2E3F",
        "........~~~#LP",
        "..........~~~#:=1DLPP",
    ];
    scattered((1..11_usize, 2..12_usize), palettes, vec!["AB", "ABZ", "ABZZ"], MAX_USABLES)
}

/// They are smaller, since a brute force has so many more positions to try.
pub fn level_with_sacks() -> impl Strategy<Value = Level> {
    let palettes = vec!["......#~", ".......~~#:=", "..........#~11D", ".......~~#LP", "............~~#:=1DLPP"];
    let shapes = prop_oneof![4 => (2..6_usize, 3..7_usize), 1 => (2..4_usize, 20..24_usize)];
    scattered(shapes, palettes, vec!["ABS", "ABSZ", "ABSZ", "ABSS", "ABSSZ"], MAX_USABLES_WITH_SACKS)
}

/// A few cells with sacks, and hardly any plain floor.
pub fn crowded_level() -> impl Strategy<Value = Level> {
    let palettes = vec!["..PP", "...PPL~", "...11DP:", "....~~PL1D="];
    scattered((1..4_usize, 4..6_usize), palettes, vec!["ABS", "ABSZ", "ABSS"], MAX_USABLES_WITH_SACKS)
}

/// A level of one of `shapes`, with one set of `pieces` on ground from one of `palettes`.
fn scattered(
    shapes: impl Strategy<Value = (usize, usize)>,
    palettes: Vec<&'static str>,
    pieces: Vec<&'static str>,
    most_usables: usize,
) -> impl Strategy<Value = Level> {
    let speeds = prop_oneof![Just((3, 1, 2)), (0..5_u8, 0..4_u8, 0..3_u8)];
    let play_as = prop::sample::select(vec![PlayAs::A, PlayAs::B, PlayAs::Both]);
    let recipe = (shapes, prop::sample::select(palettes), prop::sample::select(pieces));
    (recipe, speeds, play_as, any::<u64>()).prop_map(move |(recipe, (a, b, ghosts), play_as, seed)| {
        use rand::prelude::*;
        let (((rows, cols), palette, pieces), mut rng) = (recipe, rand_pcg::Pcg32::seed_from_u64(seed));
        let ground: Vec<u8> = (0..rows * cols).map(|_| *palette.as_bytes().choose(&mut rng).unwrap()).collect();
        let glyphs = pieces.bytes().chain(ground).take(rows * cols);
        let mut tiles: Vec<Tile> = glyphs.map(|glyph| Tile::from_glyph(glyph).unwrap()).collect();
        for surplus in tiles.iter_mut().filter(|tile| tile.is_usable()).skip(rng.random_range(1..=most_usables)) {
            *surplus = Tile::Water;
        }
        tiles.shuffle(&mut rng);
        let details = Details { play_as, speeds: Speeds { a, b, ghosts }, ..Details::default() };
        Level::new(Draft { details, map: Grid::from_rows(cols, tiles) }).unwrap()
    })
}

/// Levels without interplay, of up to 100 x 100 and mostly mazes. Ghosts start anywhere, and may be too many for one.
///
/// All is wall but a rectangle of about `most_cells`, which lies across a corner of the solver's sectors.
pub fn large_level(most_cells: usize) -> impl Strategy<Value = Level> {
    let palettes = vec![".", ".......#", ".....##", "..........##~::="];
    let speeds = prop_oneof![Just((3, 1, 2)), (0..10_u8, 0..10_u8, 0..3_u8)];
    let ghosts = prop_oneof![3 => 0..3_usize, 1 => 7..11_usize];
    (prop::sample::select(palettes), speeds, ghosts, any::<u64>()).prop_map(
        move |(palette, (a, b, speed), ghosts, seed)| {
            use rand::prelude::*;
            let mut rng = rand_pcg::Pcg32::seed_from_u64(seed);
            let size = Size { rows: rng.random_range(33..=100), cols: rng.random_range(33..=100) };
            let long = rng.random_range(2..=most_cells.min(100));
            let mut sides = [long, (most_cells / long).clamp(1, 100)];
            sides.shuffle(&mut rng);
            let [(top, bottom), (left, right)] = [(sides[0], size.rows), (sides[1], size.cols)].map(|(side, limit)| {
                let first = 32_usize.saturating_sub(rng.random_range(0..=side));
                (first, (first + side).min(limit) - 1)
            });
            let area = size.around(Area::between(Cell::new(top, left), Cell::new(bottom, right)), 1);
            let mut map = Grid::filled(size, Tile::Wall);
            for cell in area.cells() {
                map[cell] = Tile::from_glyph(*palette.as_bytes().choose(&mut rng).unwrap()).unwrap();
            }
            for _ in 0..ghosts {
                map[size.cell(rng.random_range(0..size.cell_count()))] = Tile::Ghost;
            }
            let starts: [Cell; 2] = Vec::from_iter(area.cells()).sample_array(&mut rng).unwrap();
            (map[starts[0]], map[starts[1]]) = (Tile::StartA, Tile::StartB);
            let details = Details { speeds: Speeds { a, b, ghosts: speed }, ..Details::default() };
            Level::new(Draft { details, map }).unwrap()
        },
    )
}

pub fn every_move() -> impl Iterator<Item = Move> {
    Heading::ALL.into_iter().map(Move::Step).chain([Move::EndTurn])
}

/// Every winning position of the earliest round that has one, found by trying every move through the rules.
pub fn brute_force(puzzle: &Puzzle, from: Position) -> Vec<Position> {
    // Once the haunt has stopped growing, a position that differs only in its round is nothing new.
    let last_new_round = |position: Position| puzzle.settled_round(position.changes) + 1;
    let mut seen = HashSet::new();
    let mut this_round = vec![from];
    while !this_round.is_empty() {
        let (mut next_round, mut wins) = (Vec::new(), Vec::new());
        while let Some(position) = this_round.pop().map(|position| puzzle.spread(position)) {
            if position.phase == Phase::Met {
                wins.push(position);
            } else if seen.insert(Position { round: position.round.min(last_new_round(position)), ..position }) {
                for next in every_move().filter_map(|chosen| puzzle.apply(position, chosen).ok()) {
                    if next.round > position.round { &mut next_round } else { &mut this_round }.push(next);
                }
            }
        }
        if !wins.is_empty() {
            return wins;
        }
        this_round = next_round;
    }
    Vec::new()
}

/// A level with the figures that an independent, literal implementation of the rules gives for it.
#[derive(Debug, serde::Deserialize)]
pub struct Known {
    map: Vec<String>,
    play_as: PlayAs,
    a_steps: u8,
    b_steps: u8,
    ghost_steps: u8,
    pub rounds: Option<Round>,
    pub rounds_without_ghosts: Option<Round>,
    pub slack: Option<u32>,
    pub instinct_wins: bool,
    pub idle_wins: bool,
    pub legs: Option<u32>,
    pub rounds_avoiding: BTreeMap<char, Option<Round>>,
    /// In no particular order. Only some of the files have them.
    pub needs: Option<Vec<KnownNeed>>,
}

#[derive(Debug, serde::Deserialize)]
pub struct KnownNeed {
    pub who: String,
    pub row: usize,
    pub column: usize,
    pub by: Option<Round>,
}

impl Known {
    pub fn all() -> impl Iterator<Item = Self> {
        let files = [
            include_str!("../tests/data/levels.jsonl"),
            include_str!("../tests/data/lamps-and-planks.jsonl"),
            include_str!("../tests/data/sacks.jsonl"),
            include_str!("../tests/data/needs.jsonl"),
        ];
        files.into_iter().flat_map(str::lines).map(|line| serde_json::from_str(line).unwrap())
    }

    pub fn level(&self) -> Level {
        let speeds = Speeds { a: self.a_steps, b: self.b_steps, ghosts: self.ghost_steps };
        let details = Details { play_as: self.play_as, speeds, ..Details::default() };
        Level::new(Draft { details, map: map(&self.map.join("/")) }).unwrap()
    }
}
