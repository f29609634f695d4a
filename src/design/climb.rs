//! A local search that moves pieces and fittings about a map until they make a good puzzle of it.

use std::sync::atomic::{AtomicU64, Ordering};

use rand::prelude::*;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::avoiding::rounds_avoiding;
use super::figures::{idle_wins, legs, survives_head_start};
use super::instinct::instinct_wins;
use super::locks::Locks;
use super::merit::Tempo;
use super::warnings::{changes_par, ghosts_matter, swaps};
use crate::level::{Cell, Draft, Grid, Heading, Kind, Level, MustUse, Person, Tile};
use crate::rules::{Puzzle, Round};
use crate::solver::{Solution, Solver, Stride};

/// How far a level is from its goal: 0 when it is there.
type Demerits = u32;

const PER_ROUND_SHORT: Demerits = 2;
const PER_FAULT: Demerits = 3;
const PER_LEG_SHORT: Demerits = 2;
const PER_DULL_ROUND: Demerits = 1;
const FOR_INSTINCT: Demerits = 1;
const UNSOLVABLE: Demerits = 1000;

/// One move in so many may make things worse by a fault, which is how the search leaves a dead end.
const LENIENCE: u32 = 25;

/// A map is given up after this many moves without a new best, or fewer the further that is from the goal.
const PATIENCE: usize = 6000;

/// Work done, in units of about half a microsecond. It is reckoned from what was tested, so it is the same on any machine.
#[derive(Default)]
pub struct Effort(AtomicU64);

impl Effort {
    pub fn done(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    fn add(&self, units: u64) {
        self.0.fetch_add(units, Ordering::Relaxed);
    }
}

/// The usual work of each test of one level, fitted to timings from 11 x 7 to 64 x 64.
struct Costs {
    search: u64,
    legs: u64,
    instinct: u64,
}

impl Costs {
    fn of(level: &Level) -> Self {
        let (cells, usables) = (level.size().cell_count() as u64, u64::from(level.all_usables().count()));
        let layers = 1 + usables * if level.has_doors() { 2 } else { 1 };
        Self {
            search: if level.has_interplay() { (cells / 8 + cells * cells / 12_000) * layers } else { 2 + cells / 200 },
            legs: cells * (3 + cells / 100 + 2 * usables),
            instinct: (cells + cells * cells / 600) * (1 + usables),
        }
    }
}

/// What the searches for suggestions and starts look for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Levels of more [`Merit`](super::Merit).
    #[default]
    Challenge,
    MoreLegs,
}

/// What makes a level good enough. It can always be won, but not by standing still, and its ghosts matter.
#[derive(Clone, Debug)]
pub struct Goal {
    pub least_par: Round,
    pub least_legs: u32,
    pub defeats_instinct: bool,
    pub most_slack: Option<u32>,
    /// The kinds of tile that must make a difference.
    pub tiles: Vec<Tile>,
    /// The kinds of mechanism that every win must use, besides the level's own `must_use`.
    pub needed: Vec<Tile>,
    /// Whether the player may hardly wait, and the game must end soon after the last mechanism.
    pub is_brisk: bool,
}

impl Goal {
    /// The demerits of `level`, unless they are above `limit`. Each test is a search, so it stops as soon as it can.
    fn demerits(&self, level: &Level, limit: Demerits, work: &Effort) -> Option<Demerits> {
        let (solver, costs) = (Solver::new(level), Costs::of(level));
        work.add(costs.search);
        let Some(par) = solver.par() else { return (UNSOLVABLE <= limit).then_some(UNSOLVABLE) };
        let mut total = self.least_par.saturating_sub(par) * PER_ROUND_SHORT;
        let mut require = |holds: &dyn Fn() -> bool| {
            (total <= limit).then(|| {
                work.add(costs.search);
                total += if holds() { 0 } else { PER_FAULT };
            })
        };
        require(&|| !idle_wins(&solver))?;
        require(&|| match self.most_slack {
            Some(slack) => !survives_head_start(&solver, i64::from(slack) + 1),
            None => ghosts_matter(&solver, par),
        })?;
        for swap in swaps().filter(|(tile, _)| self.tiles.contains(tile)) {
            require(&|| changes_par(level, par, swap))?;
        }
        for thing in self.needed.iter().map(|&tile| MustUse::Kind(tile)).chain(level.details().must_use.iter().copied())
        {
            require(&|| rounds_avoiding(level, thing).is_none())?;
        }
        if self.is_brisk && total <= limit {
            total += dull_rounds(level) * PER_DULL_ROUND;
        }
        if self.least_legs > 1 && total <= limit {
            work.add(costs.legs);
            total += (self.least_legs - legs(&solver, par, self.least_legs).unwrap_or(0)) * PER_LEG_SHORT;
        }
        let instinct_loses = || {
            work.add(costs.instinct);
            instinct_wins(level, Some(par)) == Some(false)
        };
        // Instinct is the slowest test, so it is taken as failed until all else holds.
        if self.defeats_instinct && (total > 0 || !instinct_loses()) {
            total += FOR_INSTINCT;
        }
        (total <= limit).then_some(total)
    }
}

fn dull_rounds(level: &Level) -> Round {
    let puzzle = Puzzle::new(level.clone());
    let steps = Solution::find(&puzzle, puzzle.start()).map(|best| Stride::all(&puzzle, &best.moves));
    steps.map_or(0, |steps| Tempo::of(level, &steps, |cell| level.map()[cell].is_worked()).dull_rounds())
}

/// A map, and the things that are to be placed on it.
pub struct Climb<'a> {
    pub ground: &'a Draft,
    pub fittings: &'a [Tile],
    /// Where the first of the fittings begin. The others begin anywhere.
    pub homes: &'a [Cell],
    pub locks: &'a Locks,
    pub goal: &'a Goal,
    /// Whether the map is islands, so that doors are crossings.
    pub is_islands: bool,
}

impl Climb<'_> {
    /// Tries up to `moves` placements, each a small change to the one before, for as long as it is `wanted`.
    ///
    /// It adds to `work` as it goes. It is for `wanted` to hold that to a budget.
    pub fn run(&self, rng: &mut Pcg32, moves: usize, work: &Effort, wanted: impl Fn() -> bool) -> Option<Level> {
        if self.fittings.is_empty() {
            return None;
        }
        let map = &self.ground.map;
        let sites: Vec<Vec<Cell>> = self
            .fittings
            .iter()
            .enumerate()
            .map(|(index, &tile)| {
                let is_site = |cell: &Cell| {
                    let is_free = !self.locks.holds(*cell)
                        && (self.homes.contains(cell) || !self.ground.details.is_pinned(*cell));
                    self.homes.get(index) == Some(cell) || (self.suits(*cell, tile) && is_free)
                };
                map.size().cells().filter(is_site).collect()
            })
            .collect();
        let mut placed: Vec<Cell> = sites.iter().map(|sites| sites.choose(rng).copied()).collect::<Option<_>>()?;
        placed[..self.homes.len()].copy_from_slice(self.homes);
        // Among so many things, some would share a cell for a long time.
        if self.is_islands {
            for index in 0..placed.len() {
                let free: Vec<Cell> =
                    sites[index].iter().copied().filter(|cell| !placed[..index].contains(cell)).collect();
                placed[index] = *free.choose(rng)?;
            }
        }
        let (mut demerits, mut best, mut best_at) = (UNSOLVABLE, UNSOLVABLE, 0);
        for number in 0..moves {
            if !wanted() {
                break;
            }

            if demerits < best {
                (best, best_at) = (demerits, number);
            } else if number - best_at > PATIENCE / best.div_ceil(PER_FAULT).min(4) as usize {
                break;
            }
            let mut trial = placed.clone();
            // Hedges come last, and matter least.
            let movable = match self.fittings.iter().position(|&tile| tile == Tile::Wall) {
                Some(first_hedge) if rng.random() => first_hedge,
                _ => trial.len(),
            };
            let moved = rng.random_range(0..movable);
            // A small move refines a puzzle, a jump finds another, and a start beside the action finds it a use.
            let near = match rng.random_range(0..3) {
                0 => Some(trial[moved]),
                1 => trial.choose(rng).copied(),
                _ => None,
            };
            trial[moved] = pick(&sites[moved], near, rng).unwrap_or(trial[moved]);
            // A door has a use only while its plate is in reach, so the two often move as one.
            if let Some(plate) = self.plate_for(moved)
                && rng.random()
            {
                trial[plate] = pick(&sites[plate], Some(trial[moved]), rng).unwrap_or(trial[plate]);
            }
            self.aim_ghost_at_plank(&mut trial, &sites, rng);
            work.add(1 + map.size().cell_count() as u64 / 200);
            let limit = demerits + if rng.random_ratio(1, LENIENCE) { PER_FAULT } else { 0 };
            let level = self.furnish(&trial);
            let score = match &level {
                Some(level) => self.goal.demerits(level, limit, work),
                // Until something can be won, the search may also wander through placements that make no level.
                None => (demerits == UNSOLVABLE).then_some(UNSOLVABLE),
            };
            match score {
                Some(0) => return level,
                Some(found) => (placed, demerits) = (trial, found),
                None => {}
            }
        }
        None
    }

    /// Whether `tile` would look built at `cell`: a door in a gap, a crossing over a stream, the rest on floor.
    fn suits(&self, cell: Cell, tile: Tile) -> bool {
        let map = &self.ground.map;
        let is_passage = is_passage(map, cell);
        let is_crossing = is_passage && !map[cell].admits(Person::B);
        match tile.kind() {
            Kind::Ground if tile == Tile::Crawlspace => is_crossing && (self.is_islands || map[cell] == Tile::Wall),
            Kind::Ground if tile == Tile::Floor => is_crossing,
            Kind::Plank => is_crossing,
            Kind::Door(_) if self.is_islands => is_crossing,
            Kind::Door(_) => map[cell] == Tile::Floor && is_passage,
            Kind::Ground | Kind::Plate(_) | Kind::Lamp | Kind::Sack | Kind::Start(_) | Kind::Ghost => {
                map[cell] == Tile::Floor
            }
        }
    }

    /// Among hedges a fallen plank delays only a ghost that comes straight over it, so one is kept in line with it.
    fn aim_ghost_at_plank(&self, cells: &mut [Cell], sites: &[Vec<Cell>], rng: &mut Pcg32) {
        let [ghost, plank] =
            [Tile::Ghost, Tile::Plank].map(|tile| self.fittings.iter().position(|&found| found == tile));
        let is_dry = self.is_islands && !self.goal.tiles.contains(&Tile::Water);
        let (true, Some(ghost), Some(plank)) = (is_dry, ghost, plank.map(|plank| cells[plank])) else { return };
        let map = &self.ground.map;
        let leads_up = map.size().step(plank, Heading::Up).is_some_and(|above| map[above] == Tile::Floor);
        let is_in_line = |cell: &Cell| if leads_up { cell.col == plank.col } else { cell.row == plank.row };
        if !is_in_line(&cells[ghost]) {
            let in_line: Vec<Cell> = sites[ghost].iter().copied().filter(is_in_line).collect();
            cells[ghost] = *in_line.choose(rng).unwrap_or(&cells[ghost]);
        }
    }

    /// Which fitting opens the one at `index`, if that is a door.
    fn plate_for(&self, index: usize) -> Option<usize> {
        let plate = self.fittings[index].door()?.plate();
        self.fittings.iter().position(|&tile| tile == plate)
    }

    /// The level with each fitting on its cell, unless two share one. A fitting takes its pin along.
    fn furnish(&self, cells: &[Cell]) -> Option<Level> {
        let mut draft = self.ground.clone();
        for (&tile, &cell) in self.fittings.iter().zip(cells) {
            if std::mem::replace(&mut draft.map[cell], tile) != self.ground.map[cell] {
                return None;
            }
        }
        draft
            .details
            .move_pins(|pin| Some(self.homes.iter().position(|&home| home == pin).map_or(pin, |index| cells[index])));
        Level::new(draft).ok()
    }
}

/// Whether `cell` is open on two opposite sides, and closed on the other two.
pub fn is_passage(map: &Grid<Tile>, cell: Cell) -> bool {
    let is_open = |heading| map.size().step(cell, heading).is_some_and(|next| map[next].admits(Person::B));
    let [up, right, down, left] = Heading::ALL.map(is_open);
    up == down && left == right && up != left
}

/// One of `sites`, a few steps from `near` if that is given.
fn pick(sites: &[Cell], near: Option<Cell>, rng: &mut Pcg32) -> Option<Cell> {
    let radius = rng.random_range(2..6);
    let is_near = |&cell: &Cell| near.is_none_or(|near| near.distance(cell) <= radius);
    sites.iter().copied().filter(is_near).collect::<Vec<_>>().choose(rng).copied()
}
