//! Whether a player who just heads for the partner can win.
//!
//! Reaching a position earlier can be worse for such a player, so this cannot use the solver's floods. It keeps
//! every pair of cells that each round allows.

use crate::level::{Cell, Grid, Level, Person, Size, Tile};
use crate::rules::{Phase, Position, Puzzle, Round};

/// The longest side of a map for which instinct is worked out.
pub const MAX_SEARCHED_SIDE: usize = 64;

/// How many cells in reach are looked at, over all turns of all positions, before giving up.
const BUDGET: usize = 30_000_000;

/// `None` if the map is too large or the budget runs out. `par` is that of the level.
pub fn instinct_wins(level: &Level, par: Option<Round>) -> Option<bool> {
    match par {
        _ if level.size().longest_side() > MAX_SEARCHED_SIDE => None,
        None => Some(false),
        Some(_) => Instinct::new(&Puzzle::new(level.clone())).find_win(|_| true).map(|win| win.is_some()),
    }
}

/// The cells that A and B stop on in one game that instinct wins.
pub struct Witness(Vec<[Cell; 2]>);

impl Witness {
    pub fn find(level: &Level) -> Option<Self> {
        Instinct::new(&Puzzle::new(level.clone())).find_win(|_| true)?
    }

    /// Whether instinct can win `level` on these same cells. After a small change it mostly can, and that is far
    /// quicker to find out than whether it can win at all.
    pub fn holds_in(&self, level: &Level) -> bool {
        matches!(Instinct::new(&Puzzle::new(level.clone())).find_win(|cells| self.0.contains(&cells)), Some(Some(_)))
    }
}

/// A set of pairs of cells, with a bit for each possible pair.
struct PairSet(Size, Vec<u64>);

impl PairSet {
    fn new(size: Size) -> Self {
        Self(size, vec![0; size.cell_count().pow(2).div_ceil(64)])
    }

    /// Puts a pair in or out, and says whether that changed the set.
    fn set(&mut self, [a, b]: [Cell; 2], is_in: bool) -> bool {
        let index = self.0.index(a) * self.0.cell_count() + self.0.index(b);
        let (word, bit) = (&mut self.1[index / 64], 1 << (index % 64));
        let changes = (*word & bit != 0) != is_in;
        *word ^= if changes { bit } else { 0 };
        changes
    }
}

struct Instinct<'a> {
    puzzle: &'a Puzzle,
    /// For each cell of the partner, the walking distance to it from everywhere.
    distances: Vec<Option<Grid<u32>>>,
}

impl<'a> Instinct<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, distances: vec![None; puzzle.level().size().cell_count()] }
    }

    /// Searches the pairs of cells that are `allowed`. Gives `None` if the budget runs out.
    fn find_win(&mut self, allowed: impl Fn([Cell; 2]) -> bool) -> Option<Option<Witness>> {
        let (puzzle, level) = (self.puzzle, self.puzzle.level());
        let (mut settled, mut gathered) = (PairSet::new(level.size()), PairSet::new(level.size()));
        // Each pair is kept with the index in `trail` of the pair that it came from.
        let mut pairs = vec![(level.starts(), None)];
        let mut trail: Vec<([u16; 2], Option<u32>)> = Vec::new();
        let mut budget = BUDGET;
        for round in 1.. {
            let at = |cells| Position { round, phase: Phase::Ghosts, cells };
            // Once the haunt has stopped growing, a pair that comes round again leads nowhere new.
            let is_static = round >= puzzle.haunt().last_spread();
            pairs.retain(|&(cells, _)| puzzle.caught(at(cells)).is_none() && (!is_static || settled.set(cells, true)));
            if pairs.is_empty() {
                break;
            }
            for who in Person::BOTH {
                for (cells, parent) in std::mem::take(&mut pairs) {
                    let index = Some(trail.len() as u32);
                    trail.push((cells.map(|cell| level.size().index(cell) as u16), parent));
                    let position = puzzle.turn_of(who, at(cells));
                    let mut stops: Vec<Cell> = puzzle.stops(position).into_iter().map(|stop| stop.cell).collect();
                    budget = budget.checked_sub(stops.len())?;
                    if stops.iter().any(|&cell| puzzle.meets_after_stopping(position, cell)) {
                        let way = std::iter::successors(index, |&index| trail[index as usize].1);
                        let cells = |index: u32| trail[index as usize].0.map(|cell| level.size().cell(cell.into()));
                        return Some(Some(Witness(way.map(cells).collect())));
                    }
                    if level.details().play_as.controls(who) {
                        self.keep_the_tempting(&mut stops, position.cell(who.other()), round);
                    }
                    let after = stops.into_iter().map(|cell| position.with(who, cell).cells);
                    pairs.extend(
                        after.filter(|&cells| allowed(cells) && gathered.set(cells, true)).map(|cells| (cells, index)),
                    );
                }
                for &(cells, _) in &pairs {
                    gathered.set(cells, false);
                }
            }
        }
        Some(None)
    }

    /// Keeps the stops that are safe next round, if any are, and of those the nearest to the partner.
    fn keep_the_tempting(&mut self, stops: &mut Vec<Cell>, partner: Cell, round: Round) {
        let (map, haunt) = (self.puzzle.level().map(), self.puzzle.haunt());
        let distances = self.distances[map.size().index(partner)]
            .get_or_insert_with(|| map.distances([partner], |tile| !matches!(tile, Tile::Wall | Tile::Water)));
        let rank = |cell: Cell| (haunt.covers(cell, round + 1), distances[cell]);
        let best = stops.iter().map(|&cell| rank(cell)).min();
        stops.retain(|&cell| Some(rank(cell)) == best);
    }
}
