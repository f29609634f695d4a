//! Needs where the graph is too large: if no win is left with a cell walled off, then every win steps on it.
//!
//! That tells no deadline, and seldom who.

use rustc_hash::FxHashSet;

use super::task::Task;
use crate::level::{Cell, Level, Person, Tile};
use crate::rules::Position;
use crate::solver::{Act, Deed, Solver, Stride, Terms, TooMuchWork};

/// The most searches for one answer.
const MOST_SEARCHES: usize = 12;
/// The most work of all of them together, as [`search_size`] reckons it. No one search may take over a third.
const MOST_WORK: usize = 1_000_000;
/// How many steps of a line are considered.
const MOST_STEPS: usize = 1000;
/// The work of a search with sacks cannot be reckoned beforehand, so each gives up after this much, as it counts it.
const MOST_WORK_WITH_SACKS: u64 = 250_000;

/// A cell that every win from `from` enters, among some numbered steps of a best line.
///
/// It tries the mechanisms in order, and then a few other cells, spread evenly.
pub fn find_need(level: &Level, from: Position, steps: impl Iterator<Item = (usize, Stride)>) -> Option<Task> {
    let (mechanisms, cells): (Vec<_>, Vec<_>) =
        steps.take(MOST_STEPS).partition(|(_, stride)| level.map()[stride.onto].is_worked());
    let places = [4, 2, 6, 1, 3, 5, 7, 0].map(|eighths| cells.len() * eighths / 8);
    let mut tried = FxHashSet::default();
    let steps = mechanisms.into_iter().chain(places.into_iter().filter_map(|place| cells.get(place).copied()));
    let steps = steps.filter(|(_, stride)| tried.insert(stride.onto));
    let searches = if level.has_sacks() { MOST_SEARCHES } else { MOST_SEARCHES.min(MOST_WORK / search_size(level)) };
    let trials = steps.filter_map(|(step, stride)| Some((step, stride, barrier(level, from, stride)?)));
    trials.take(searches).find_map(|(step, stride, (tile, who))| {
        let act = if stride.lights_lamp { Act::Light(stride.onto) } else { Act::Enter(stride.onto) };
        is_lost_with(level, from, stride.onto, tile).then_some(Task { deed: Deed { who, act }, by: None, stride, step })
    })
}

/// Roughly the most blocks of cells that one search of a level without sacks visits.
fn search_size(level: &Level) -> usize {
    let cells = level.size().cell_count();
    if level.has_interplay() { (cells * cells * level.changes_count()).div_ceil(64) } else { cells.div_ceil(8) }
}

/// A tile that bars the cell of `stride` and changes nothing else, and whom it bars if that is only one.
fn barrier(level: &Level, from: Position, stride: Stride) -> Option<(Tile, Option<Person>)> {
    let tile = level.map()[stride.onto];
    let is_lit = tile == Tile::Lamp && !stride.lights_lamp;
    let may_hold_sack = level.has_sacks() && (tile.admits_sack() || matches!(tile, Tile::Sack | Tile::Plank));
    if tile.is_piece() || is_lit || may_hold_sack || from.cells.contains(&stride.onto) {
        return None;
    }
    Some(match (tile, stride.who) {
        (Tile::Floor, Person::A) => (Tile::Crawlspace, Some(Person::A)),
        (Tile::Crawlspace, _) => (Tile::Wall, Some(Person::B)),
        _ => (tile.closed().unwrap_or(Tile::Wall), None),
    })
}

fn is_lost_with(level: &Level, from: Position, cell: Cell, barrier: Tile) -> bool {
    let Some(walled) = level.with_ground(cell, barrier) else { return false };
    // With a lamp or a plank fewer, the rest have other numbers.
    let used = level.used_things(from.changes.used).map(|(cell, _)| walled.usable_at(cell)).collect();
    is_lost(&walled, Position { changes: from.changes.with_used(used), ..from }) == Ok(true)
}

/// Whether no win is left, if that can be told within the budget of one search.
pub fn is_lost(level: &Level, from: Position) -> Result<bool, TooMuchWork> {
    let (solver, terms) = (Solver::new(level), Terms { from, ..Terms::of(level) });
    if level.has_sacks() {
        Ok(solver.rounds_under(None, terms, MOST_WORK_WITH_SACKS).0?.is_none())
    } else if search_size(level) <= MOST_WORK / 3 {
        Ok(solver.rounds(terms).is_none())
    } else {
        Err(TooMuchWork)
    }
}
