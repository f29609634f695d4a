//! Why a level cannot be won.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::figures::{least_that, survives_head_start};
use crate::level::{Cell, Level, Person, Tile};
use crate::rules::{Position, Puzzle};
use crate::solver::{Exploration, Solution, Solver};
use crate::text::{Translate, t};

/// The first thing to mend in a level that cannot be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// They could not meet even with no ghosts, no doors and no plank falling.
    NoPath,
    /// They could meet if it were not for this door.
    DoorShut(Cell),
    /// They could meet if this plank, or its like, did not fall.
    PlankFalls(Cell),
    CaughtAtStart {
        who: Person,
        cell: Cell,
    },
    /// The best way without ghosts runs into the haunt at `cell`. The ghosts would have to be `delay` steps later.
    CutOff {
        cell: Cell,
        delay: u32,
    },
}

impl Reason {
    /// The reason for a level that has no par.
    pub fn of(level: &Level) -> Self {
        let peaceful = Puzzle::new(level.replacing(|tile| tile == Tile::Ghost, Tile::Floor));
        let exploration = Exploration::new(&peaceful, peaceful.start());
        let Some(solution) = exploration.solution() else {
            let door = || shut_door(peaceful.level(), &exploration).map(Self::DoorShut);
            return missed_plank(peaceful.level()).map(Self::PlankFalls).or_else(door).unwrap_or(Self::NoPath);
        };
        let puzzle = Puzzle::new(level.clone());
        if let Some(who) = puzzle.caught(puzzle.start()) {
            return Self::CaughtAtStart { who, cell: puzzle.start().cell(who) };
        }
        let haunted = |position: Position| puzzle.caught(position).map(|who| position.cell(who));
        let cell = peaceful.positions(peaceful.start(), &solution.moves).find_map(haunted).unwrap_or(solution.meeting);
        let solver = Solver::new(level);
        Self::CutOff { cell, delay: least_that(|delay| survives_head_start(&solver, -delay)) as u32 }
    }

    /// The cell to look at.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::NoPath => None,
            Self::DoorShut(cell)
            | Self::PlankFalls(cell)
            | Self::CaughtAtStart { cell, .. }
            | Self::CutOff { cell, .. } => Some(cell),
        }
    }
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
fn shut_door(level: &Level, exploration: &Exploration) -> Option<Cell> {
    let doorless =
        level.has_doors().then(|| Puzzle::new(level.replacing(|tile| tile.door().is_some(), Tile::Floor)))?;
    let solution = Solution::find(&doorless, doorless.start())?;
    let arrivals = exploration.arrivals();
    let way = doorless.positions(doorless.start(), &solution.moves).flat_map(|position| position.cells);
    way.filter(|&cell| level.map()[cell].door().is_some())
        .min_by_key(|&cell| arrivals.iter().any(|arrival| arrival[cell].is_some()))
}

impl Translate for Reason {
    fn translated(&self) -> String {
        match *self {
            Self::NoPath => t!("reason-no-path").into(),
            Self::DoorShut(cell) => t!("reason-door-shut", cell),
            Self::PlankFalls(cell) => t!("reason-plank-falls", cell),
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
