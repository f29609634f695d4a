//! Times the verdict and the partner's moves on levels of 11 x 7 with two sacks, a door and a lamp.

use std::time::{Duration, Instant};

use rand::prelude::*;
use rand_pcg::Pcg32;

use crate::level::{Cell, Draft, Grid, Level, Person, Size, Tile};
use crate::rules::{Move, Puzzle};
use crate::solver::companion::{Companion, Outlook};
use crate::solver::{Solution, Solver};

const SIZE: Size = Size { rows: 7, cols: 11 };
const LEVELS: usize = 101;
/// A shorter level ends before the sacks have had time to get anywhere.
const LEAST_PAR: u32 = 5;
const MOST_ROUNDS: u32 = 15;

/// Two banks with a door between them, and all else strewn about. Without a ghost no position is ever lost.
fn strewn(has_ghost: bool, rng: &mut Pcg32) -> Draft {
    let ground = |cell: Cell| match rng.random_range(0..12) {
        _ if cell.col == 5 => [Tile::Wall, Tile::Wall, Tile::Water][rng.random_range(0..3)],
        0 => Tile::Wall,
        1 => Tile::Water,
        _ => Tile::Floor,
    };
    let mut map = Grid::from_fn(SIZE, ground);
    map[Cell::new(rng.random_range(0..SIZE.rows), 5)] = Tile::Door1;
    let mut cells: Vec<Cell> = SIZE.cells().filter(|cell| cell.col != 5).collect();
    cells.shuffle(rng);
    let things = [Tile::StartA, Tile::StartB, Tile::Sack, Tile::Sack, Tile::Plate1, Tile::Lamp];
    for (tile, cell) in things.into_iter().chain(has_ghost.then_some(Tile::Ghost)).zip(cells) {
        map[cell] = tile;
    }
    map.into()
}

/// The time of each of the partner's moves in one game. The player mostly keeps to a best line, and so may lose.
fn partners_moves(puzzle: &Puzzle, partner: Person, rng: &mut Pcg32) -> Vec<Duration> {
    let (mut companion, mut moves, mut times) = (Companion::new(Some(partner)), Vec::new(), Vec::new());
    loop {
        let now = puzzle.positions(puzzle.start(), &moves).last().expect("there is always the start");
        let (Some(who), ..=MOST_ROUNDS) = (now.walker(), now.round) else { return times };
        let start = Instant::now();
        let advice = companion.advise(puzzle, &moves);
        let walk = match advice.outlook {
            _ if who == partner => {
                times.push(start.elapsed());
                advice.partner_walk
            }
            Outlook::Winnable(Solution { moves, .. }) if rng.random_ratio(3, 4) => {
                moves.iter().map_while(|chosen| chosen.heading()).collect()
            }
            _ => {
                let stops = puzzle.stops(now);
                stops.choose(rng).expect("standing still is a stop").walk(&stops)
            }
        };
        moves.extend(walk.into_iter().map(Move::Step).chain([Move::EndTurn]));
    }
}

fn summary(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, worst] = [times.len() / 2, times.len() - 1].map(|index| times[index].as_secs_f32() * 1000.0);
    format!("median {median:.2} ms, worst {worst:.1} ms, of {}", times.len())
}

pub fn run() {
    println!("{SIZE} with two sacks, a door and a lamp");
    for has_ghost in [true, false] {
        let mut rng = Pcg32::seed_from_u64(3085);
        let (mut won, mut lost, mut moves) = (Vec::new(), Vec::new(), Vec::new());
        while won.len() < LEVELS {
            let draft = strewn(has_ghost, &mut rng);
            let start = Instant::now();
            let level = Level::new(draft).expect("it is within the limits");
            match Solver::new(&level).par() {
                None => lost.push(start.elapsed()),
                Some(par) if par < LEAST_PAR => {}
                Some(_) => {
                    won.push(start.elapsed());
                    for partner in Person::BOTH {
                        moves.extend(partners_moves(&Puzzle::new(level.clone()), partner, &mut rng));
                    }
                }
            }
        }
        println!("  {}", if has_ghost { "with a ghost" } else { "with no ghost" });
        println!("    verdict, solvable:   {}", summary(won));
        println!("    verdict, unsolvable: {}", summary(lost));
        println!("    the partner's move:  {}", summary(moves));
    }
}
