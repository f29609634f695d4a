//! Whether a player who just heads for the partner can win.
//!
//! Reaching a position earlier can be worse for such a player, so this cannot use the solver's floods. It keeps
//! every pair of cells, with the changes, that each round allows.

use crate::level::{Cell, Changes, Grid, Heading, Level, Person, Sack};
use crate::rules::{Move, Phase, Position, Puzzle, Round, Stop};
use crate::solver::{Solution, Solver, Terms};

/// The longest side of a map for which instinct is worked out.
pub const MAX_SEARCHED_SIDE: usize = 64;

/// How many cells in reach are looked at, over all turns of all positions, before giving up.
const BUDGET: usize = 30_000_000;

/// How long a lost game is played on, to show what comes of it.
const ROUNDS_AFTER_LOSS: Round = 4;

/// `None` if the map is too large or the budget runs out. `par` is that of the level.
pub fn instinct_wins(level: &Level, par: Option<Round>) -> Option<bool> {
    match par {
        _ if level.size().longest_side() > MAX_SEARCHED_SIDE => None,
        None => Some(false),
        Some(_) => Instinct::new(&Puzzle::new(level.clone())).find_win(|_| true).map(|win| win.is_some()),
    }
}

/// One game in which the player follows instinct, with every tie and the partner on the side of a win.
///
/// It ends with a meeting or a catch, or once it has gone on for too long to tell anything more.
pub fn instinct_line(puzzle: &Puzzle, par: Round) -> Vec<Move> {
    let (level, solver) = (puzzle.level(), Solver::new(puzzle.level()));
    let (mut instinct, mut now, mut moves) = (Instinct::new(puzzle), puzzle.spread(puzzle.start()), Vec::new());
    let (mut last_round, mut is_lost) = (2 * par + ROUNDS_AFTER_LOSS, false);
    while let Some(who) = now.walker()
        && now.round <= last_round
    {
        let is_partner = !level.details().play_as.controls(who);
        let best = if is_partner && !is_lost { Solution::find(puzzle, now) } else { None };
        let walk: Vec<Heading> = if let Some(best) = best {
            best.moves.iter().map_while(|chosen| chosen.heading()).collect()
        } else {
            let stops = puzzle.stops(now);
            let mut tempting = stops.clone();
            instinct.keep_the_tempting(&mut tempting, now, now.cell(who.other()));
            tempting.sort_by_key(|stop| stop.cell.distance(now.cell(who.other())));
            let rounds_after = |stop: &Stop| {
                let from = puzzle.apply(stop.position(now), Move::EndTurn).ok()?;
                if is_lost { None } else { solver.rounds(Terms { from, ..Terms::of(level) }) }
            };
            let winning = tempting.iter().filter_map(|stop| Some((rounds_after(stop)?, stop)));
            let meeting = stops.iter().find(|stop| puzzle.meets_after_stopping(now, stop));
            let good = meeting.or_else(|| winning.min_by_key(|&(rounds, _)| rounds).map(|(_, stop)| stop));
            if good.is_none() && !is_lost {
                (last_round, is_lost) = (now.round + ROUNDS_AFTER_LOSS, true);
            }
            good.unwrap_or(&tempting[0]).walk(&stops)
        };
        let turn: Vec<Move> = walk.into_iter().map(Move::Step).chain([Move::EndTurn]).collect();
        now = puzzle.positions(now, &turn).last().unwrap_or(now);
        moves.extend(turn);
    }
    moves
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

/// Where the two stand, and what has changed.
type State = ([Cell; 2], Changes);

/// A set with a bit for each possible state. A set of changes takes up room only once it has been met.
struct StateSet<'a>(&'a Level, Vec<Vec<u64>>);

impl<'a> StateSet<'a> {
    fn new(level: &'a Level) -> Self {
        Self(level, vec![Vec::new(); level.changes_count()])
    }

    /// Puts a state in or out, and says whether that changed the set.
    fn set(&mut self, ([a, b], changes): State, is_in: bool) -> bool {
        let (size, pairs) = (self.0.size(), &mut self.1[self.0.changes_index(changes)]);
        if pairs.is_empty() {
            *pairs = vec![0; size.cell_count().pow(2).div_ceil(64)];
        }
        let index = size.index(a) * size.cell_count() + size.index(b);
        let (word, bit) = (&mut pairs[index / 64], 1 << (index % 64));
        let differs = (*word & bit != 0) != is_in;
        *word ^= if differs { bit } else { 0 };
        differs
    }
}

struct Instinct<'a> {
    puzzle: &'a Puzzle,
    /// For each ground that play has left and each cell of the partner, the walking distance to it from everywhere.
    distances: Vec<Vec<Option<Grid<u16>>>>,
}

impl<'a> Instinct<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, distances: vec![Vec::new(); puzzle.level().changes_count()] }
    }

    /// Searches the pairs of cells that are `allowed`. Gives `None` if the budget runs out.
    fn find_win(&mut self, allowed: impl Fn([Cell; 2]) -> bool) -> Option<Option<Witness>> {
        let (puzzle, level) = (self.puzzle, self.puzzle.level());
        let (mut settled, mut gathered) = (StateSet::new(level), StateSet::new(level));
        // Each state is kept with the index in `trail` of the one that it came from.
        let mut states = vec![((level.starts(), Changes::NONE), None)];
        let mut trail: Vec<([u16; 2], Option<u32>)> = Vec::new();
        let mut budget = BUDGET;
        for round in 1.. {
            let at = |(cells, changes): State| Position { round, phase: Phase::Ghosts, cells, changes };
            // Once the haunt has stopped growing, a state that comes round again leads nowhere new.
            let mut is_new = |state: State| round < puzzle.settled_round(state.1) || settled.set(state, true);
            states.retain(|&(state, _)| puzzle.caught(at(state)).is_none() && is_new(state));
            if states.is_empty() {
                break;
            }
            for who in Person::BOTH {
                for (state, parent) in std::mem::take(&mut states) {
                    let index = Some(trail.len() as u32);
                    trail.push((state.0.map(|cell| level.size().index(cell) as u16), parent));
                    let position = puzzle.turn_of(who, at(state));
                    let mut stops = puzzle.stops(position);
                    budget = budget.checked_sub(stops.len())?;
                    if stops.iter().any(|stop| puzzle.meets_after_stopping(position, stop)) {
                        let way = std::iter::successors(index, |&index| trail[index as usize].1);
                        let cells = |index: u32| trail[index as usize].0.map(|cell| level.size().cell(cell.into()));
                        return Some(Some(Witness(way.map(cells).collect())));
                    }
                    if level.details().play_as.controls(who) {
                        self.keep_the_tempting(&mut stops, position, position.cell(who.other()));
                    }
                    let after = stops.into_iter().map(|stop| (position.with(who, stop.cell).cells, stop.changes));
                    let new = after.filter(|&state| allowed(state.0) && gathered.set(state, true));
                    states.extend(new.map(|state| (state, index)));
                }
                for &(state, _) in &states {
                    gathered.set(state, false);
                }
            }
        }
        Some(None)
    }

    /// Keeps the stops that are safe next round, if any are, and of those the nearest to the partner.
    fn keep_the_tempting(&mut self, stops: &mut Vec<Stop>, position: Position, partner: Cell) {
        let (puzzle, level) = (self.puzzle, self.puzzle.level());
        let mut rank = |stop: &Stop| {
            let ground = ground_changes(level, stop.changes);
            let by_partner = &mut self.distances[level.changes_index(ground)];
            by_partner.resize(level.size().cell_count(), None);
            let distances = by_partner[level.size().index(partner)].get_or_insert_with(|| {
                let distances = level.map_after(ground).distances([partner], |tile| tile.admits(Person::B));
                distances.map(|distance| distance.try_into().unwrap_or(u16::MAX))
            });
            (puzzle.haunt(stop.changes).covers(stop.cell, position.round + 1), distances[stop.cell])
        };
        let best = stops.iter().map(&mut rank).min();
        stops.retain(|stop| Some(rank(stop)) == best);
    }
}

/// Those of `changes` that lengthen or shorten a walk: fallen planks and sunk sacks. Instinct overlooks lying sacks.
fn ground_changes(level: &Level, changes: Changes) -> Changes {
    let put_back =
        |changes, sack: Sack| level.with_sack(changes, Sack { cell: level.drawn_sacks()[sack.number], ..sack });
    level.lying_sacks(changes).fold(level.terrain_changes(changes), put_back)
}
