//! The deeds of a best line that every other win does too.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::need::{Doer, Need};
use crate::level::{Cell, Changes, Level, Tile};
use crate::rules::{Position, Puzzle, Round};
use crate::solver::{Act, Deed, Graph, Solution, Stride, TooMuchWork};

/// The most rings that one hint or reason puts on the board.
const MOST_RINGS: usize = 3;

/// A deed of a best line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub deed: Deed,
    /// The latest round in which a win can first do it, if there is a latest and it is known.
    pub by: Option<Round>,
    /// The step with which the best line first does it, and that step's number.
    pub stride: Stride,
    pub step: usize,
}

/// How much a task tells a player, most first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interest {
    Mechanism,
    Salt,
    PlainCell,
}

/// The steps of a way to win from `from`, each with its number.
pub fn strides<'a>(puzzle: &'a Puzzle, from: Position, best: &'a Solution) -> impl Iterator<Item = (usize, Stride)> {
    Stride::along(puzzle, from, &best.moves).map(|(_, stride)| stride).enumerate()
}

/// Each deed of `strides` once, in order. Of one step's deeds, those that say most come first.
pub fn candidates(strides: impl Iterator<Item = (usize, Stride)>) -> Vec<Task> {
    let mut seen = FxHashSet::default();
    let tasks = strides
        .flat_map(|(step, stride)| stride.deeds().into_iter().map(move |deed| Task { deed, by: None, stride, step }));
    tasks.filter(|task| seen.insert(task.deed)).collect()
}

/// The `candidates` that every win does, with their deadlines.
pub fn needed(graph: &mut Graph, candidates: Vec<Task>) -> Result<Vec<Task>, TooMuchWork> {
    let deeds: Vec<Deed> = candidates.iter().map(|task| task.deed).collect();
    let deadlines: FxHashMap<_, _> = graph.deadlines(&deeds)?.into_iter().collect();
    Ok(candidates.into_iter().filter_map(|task| Some(Task { by: *deadlines.get(&task.deed)?, ..task })).collect())
}

/// The tasks as one would tell them: one for a step, and one for a run of pushes or of crawlspaces.
pub fn condensed(level: &Level, mut tasks: Vec<Task>) -> Vec<Task> {
    tasks.dedup_by_key(|task| task.step);
    let is_told = |&index: &usize| {
        let (earlier, task, later) = (&tasks[..index], tasks[index], &tasks[index + 1..]);
        !task.is_pushed_on(level, later) && !task.crawls_on(level, earlier)
    };
    (0..tasks.len()).filter(is_told).map(|index| tasks[index]).collect()
}

/// A ring for each task, and as far as there is room, one for each sack that they push somewhere.
pub fn rings(level: &Level, changes: Changes, tasks: &[Task]) -> Vec<Need> {
    let sacks = tasks.iter().filter_map(|task| match task.deed.act {
        Act::Push { sack: Some(number), onto: Some(_) } => {
            Some(Need { who: task.deed.who.into(), cell: sack_cell(level, changes, number), by: None })
        }
        _ => None,
    });
    let mut cells = FxHashSet::default();
    let all = tasks.iter().map(|task| task.ring(level, changes)).chain(sacks);
    all.filter(|ring| cells.insert(ring.cell)).take(MOST_RINGS).collect()
}

pub fn sack_cell(level: &Level, changes: Changes, number: usize) -> Cell {
    level.sacks(changes).nth(number).expect("a step has pushed that sack").cell
}

impl Task {
    /// Its cell, when the sacks lie as `changes` leave them.
    pub fn ring(self, level: &Level, changes: Changes) -> Need {
        let (who, cell) = match self.deed.act {
            Act::Enter(cell) | Act::Light(cell) => (self.deed.who.into(), cell),
            Act::Push { onto: Some(cell), .. } => (Doer::Sack, cell),
            Act::Push { sack: Some(number), onto: None } => (self.deed.who.into(), sack_cell(level, changes, number)),
            Act::Push { sack: None, onto: None } => (self.deed.who.into(), self.stride.onto),
        };
        Need { who, cell, by: self.by }
    }

    /// What a player who sees `changes` would call the cell that is entered. A sack that will be gone, or a
    /// lamp that will be lit, is only floor.
    pub fn tile(self, level: &Level, changes: Changes) -> Tile {
        match level.tile_after(self.stride.onto, changes) {
            Tile::Sack if self.stride.pushed.is_none() => Tile::Floor,
            Tile::Lamp if !self.stride.lights_lamp => Tile::Floor,
            tile => tile,
        }
    }

    pub fn interest(self, level: &Level, changes: Changes) -> Interest {
        let Act::Enter(_) = self.deed.act else { return Interest::Mechanism };
        match self.tile(level, changes) {
            Tile::Salt => Interest::Salt,
            tile if tile.is_worked() => Interest::Mechanism,
            _ => Interest::PlainCell,
        }
    }

    /// Whether it would look done in `now`, although it has to be done again.
    pub fn looks_done(self, level: &Level, now: Position) -> bool {
        match self.deed.act {
            Act::Enter(cell) => self.deed.who.map_or(now.cells.contains(&cell), |who| now.cell(who) == cell),
            Act::Push { onto: Some(cell), .. } => level.lying_sacks(now.changes).any(|sack| sack.cell == cell),
            Act::Push { onto: None, .. } | Act::Light(_) => false,
        }
    }

    /// Whether it is a push, and the same sack is pushed again before the pusher does more or a door is used.
    fn is_pushed_on(self, level: &Level, later: &[Self]) -> bool {
        let sack = |task: &Self| match task.deed.act {
            Act::Push { .. } => task.stride.pushed.map(|(number, _)| number),
            Act::Enter(_) | Act::Light(_) => None,
        };
        let matters = |task: &&Self| {
            let tile = level.map()[task.stride.onto];
            let is_pushers = task.stride.who == self.stride.who && tile != Tile::Sack;
            sack(task) == sack(&self) || is_pushers || tile.door().is_some()
        };
        sack(&self).is_some() && later.iter().find(matters).is_some_and(|next| sack(next) == sack(&self))
    }

    /// Whether it enters a crawlspace from another.
    fn crawls_on(self, level: &Level, earlier: &[Self]) -> bool {
        let crawls = |task: &Self| level.map()[task.stride.onto] == Tile::Crawlspace;
        let last = earlier.iter().rfind(|task| task.stride.who == self.stride.who);
        crawls(&self) && last.is_some_and(|last| crawls(last) && last.stride.onto.distance(self.stride.onto) == 1)
    }
}
