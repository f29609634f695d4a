//! Why a level cannot be won.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::figures::survives_head_start;
use crate::level::{Cell, Level, Person, Tile};
use crate::rules::{Move, Position, Puzzle, Refusal, rounds_turned_back};
use crate::solver::{Exploration, Solution, Solver, least_that};
use crate::text::{Translate, t};

/// The first thing to mend in a level that cannot be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// They could not meet even with no ghosts, and no one kind of mechanism is to blame.
    NoPath,
    /// They could meet if it were not for this door.
    DoorShut(Cell),
    /// They could meet if this plank, or its like, did not fall.
    PlankFalls(Cell),
    /// They could meet if this sack were not there.
    SackInTheWay(Cell),
    /// They could meet if neither were.
    BothSacksInTheWay,
    /// They could meet if this one cell of water could be walked on.
    NoBridge(Cell),
    CaughtAtStart {
        who: Person,
        cell: Cell,
    },
    /// The best way without ghosts runs into the haunt at `cell`. The ghosts would have to be `delay` steps later.
    CutOff {
        cell: Cell,
        delay: u32,
    },
    /// The same, where what stops that way is that the haunt freezes the sack on `cell`.
    SackFrozen {
        cell: Cell,
        delay: u32,
    },
}

impl Reason {
    /// The reason for a level that has no par.
    pub fn of(level: &Level) -> Self {
        let peaceful = Puzzle::new(level.without_ghosts());
        // With no ghost to take away, the search would only fail again.
        let solution = if level.has(Tile::Ghost) { Solution::find(&peaceful, peaceful.start()) } else { None };
        let Some(solution) = solution else {
            let level = peaceful.level();
            return (missed_plank(level).map(Self::PlankFalls))
                .or_else(|| shut_door(&peaceful).map(Self::DoorShut))
                .or_else(|| blame_sacks(level))
                .unwrap_or(Self::NoPath);
        };
        let puzzle = Puzzle::new(level.clone());
        if let Some(who) = puzzle.caught(puzzle.start()) {
            return Self::CaughtAtStart { who, cell: puzzle.start().cell(who) };
        }
        let way: Vec<Position> = peaceful.positions(peaceful.start(), &solution.moves).collect();
        let delay = least_delay(&puzzle, &way);
        if let Some(cell) = frozen_on_the_way(&puzzle, &solution.moves) {
            return Self::SackFrozen { cell, delay };
        }
        let haunted = |position: Position| puzzle.caught(position).map(|who| position.cell(who));
        let cell = way.into_iter().find_map(haunted).unwrap_or(solution.meeting);
        Self::CutOff { cell, delay }
    }

    /// Whether the two would be kept apart even with no ghosts.
    pub fn holds_without_ghosts(self) -> bool {
        match self {
            Self::NoPath
            | Self::DoorShut(_)
            | Self::PlankFalls(_)
            | Self::SackInTheWay(_)
            | Self::BothSacksInTheWay
            | Self::NoBridge(_) => true,
            Self::CaughtAtStart { .. } | Self::CutOff { .. } | Self::SackFrozen { .. } => false,
        }
    }

    /// The cell to look at.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::NoPath | Self::BothSacksInTheWay => None,
            Self::DoorShut(cell)
            | Self::PlankFalls(cell)
            | Self::SackInTheWay(cell)
            | Self::NoBridge(cell)
            | Self::SackFrozen { cell, .. }
            | Self::CaughtAtStart { cell, .. }
            | Self::CutOff { cell, .. } => Some(cell),
        }
    }
}

/// How many steps later the ghosts would have to be. A search that fails is slow, so it begins at what `way` needs.
fn least_delay(puzzle: &Puzzle, way: &[Position]) -> u32 {
    let (level, solver) = (puzzle.level(), Solver::new(puzzle.level()));
    let needed = |at: &Position| {
        let rounds = i64::from(at.round) - i64::from(rounds_turned_back(level, at.changes.used));
        let nearest = at.cells.map(|cell| puzzle.haunt(at.changes).distance(cell)).into_iter().min().unwrap_or(0);
        i64::from(level.speeds().ghosts) * rounds - i64::from(nearest) + 1
    };
    let guess = way.iter().map(needed).max().unwrap_or(1).max(1);
    let is_enough = |delay: i64| delay > 0 && survives_head_start(&solver, -delay);
    let delay = if is_enough(guess) {
        guess + 1 - least_that(|less| !is_enough(guess - less))
    } else {
        guess + least_that(|more| is_enough(guess + more))
    };
    delay as u32
}

/// The plank that they would step onto most often, if planks did not fall and that let them meet.
fn missed_plank(level: &Level) -> Option<Cell> {
    let sturdy =
        level.has(Tile::Plank).then(|| Puzzle::new(level.replacing(|tile| tile == Tile::Plank, Tile::Floor)))?;
    let solution = Solution::find(&sturdy, sturdy.start())?;
    let way: Vec<Position> = sturdy.positions(sturdy.start(), &solution.moves).collect();
    let crossings = |plank: &Cell| {
        way.windows(2).filter(|step| !step[0].cells.contains(plank) && step[1].cells.contains(plank)).count()
    };
    level.map().cells_where(|tile| tile == Tile::Plank).max_by_key(crossings)
}

/// A door on the way that they would take if there were no doors; if possible, one that nobody ever gets into.
fn shut_door(puzzle: &Puzzle) -> Option<Cell> {
    let level = puzzle.level();
    let doorless =
        level.has_doors().then(|| Puzzle::new(level.replacing(|tile| tile.door().is_some(), Tile::Floor)))?;
    let solution = Solution::find(&doorless, doorless.start())?;
    let arrivals = Exploration::new(puzzle, puzzle.start()).arrivals();
    let way = doorless.positions(doorless.start(), &solution.moves).flat_map(|position| position.cells);
    way.filter(|&cell| level.map()[cell].door().is_some())
        .min_by_key(|&cell| arrivals.iter().any(|arrival| arrival[cell].is_some()))
}

/// A sack without which they could meet; or else water that one ought to bridge.
fn blame_sacks(level: &Level) -> Option<Reason> {
    let can_meet_with = |level: &Level, cell, tile| {
        level.with_ground(cell, tile).is_some_and(|other| Solver::new(&other).par().is_some())
    };
    let sacks = level.drawn_sacks();
    if let Some(&sack) = sacks.iter().find(|&&sack| can_meet_with(level, sack, Tile::Floor)) {
        return Some(Reason::SackInTheWay(sack));
    }
    let clear = level.has_sacks().then(|| level.replacing(|tile| tile == Tile::Sack, Tile::Floor))?;
    if Solver::new(&clear).par().is_some() {
        return Some(Reason::BothSacksInTheWay);
    }
    // Without sacks a search is quick, so each cell is tried that way first.
    let gaps =
        level.map().cells_where(|tile| tile == Tile::Water).filter(|&cell| can_meet_with(&clear, cell, Tile::Salt));
    let gap = gaps.min_by_key(|&cell| sacks.iter().map(|sack| sack.distance(cell)).min())?;
    can_meet_with(level, gap, Tile::Salt).then_some(Reason::NoBridge(gap))
}

/// The sack that is frozen when `moves` would push it, if that is what stops them.
fn frozen_on_the_way(puzzle: &Puzzle, moves: &[Move]) -> Option<Cell> {
    let (played, last) = puzzle.positions(puzzle.start(), moves).enumerate().last()?;
    let next = *moves.get(played)?;
    let ahead = puzzle.level().size().step(last.cell(last.walker()?), next.heading()?)?;
    (puzzle.apply(last, next) == Err(Refusal::SackFrozen)).then_some(ahead)
}

impl Translate for Reason {
    fn translated(&self) -> String {
        match *self {
            Self::NoPath => t!("reason-no-path").into(),
            Self::DoorShut(cell) => t!("reason-door-shut", cell),
            Self::PlankFalls(cell) => t!("reason-plank-falls", cell),
            Self::SackInTheWay(cell) => t!("reason-sack-in-the-way", cell),
            Self::BothSacksInTheWay => t!("reason-both-sacks-in-the-way").into(),
            Self::NoBridge(cell) => t!("reason-no-bridge", cell),
            Self::SackFrozen { cell, delay } => t!("reason-sack-frozen", cell, delay),
            Self::CaughtAtStart { who, cell } => t!("reason-caught-at-start", who, cell),
            Self::CutOff { cell, delay } => t!("reason-cut-off", cell, delay),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.translated())
    }
}
