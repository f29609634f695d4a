//! A hint: what is to be done next and by when, without the route.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::miss::steps_until;
use super::names::{Namer, Naming};
use super::need::{Doer, Need};
use super::phrases::{ToldTask, in_turn};
use super::task::{Interest, Task, candidates, condensed, needed, rings, strides};
use super::walling;
use crate::level::{Cell, Changes, Grid, Level, Person, PlayAs};
use crate::rules::{Position, Puzzle, Round};
use crate::solver::{Graph, Solution, Stride, TooMuchWork};
use crate::text::{sentences, t};

/// The next need, and the player's own next if that one is the partner's. The meeting stands in where there is none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NextSteps {
    pub(super) told: Vec<ToldTask>,
    /// Where and when a best line meets.
    meeting: Option<(Cell, Round)>,
    changes: Changes,
    rings: Vec<Need>,
}

impl NextSteps {
    /// `best` is a best way on from `from`.
    pub fn find(puzzle: &Puzzle, from: Position, play_as: PlayAs, best: &Solution) -> Self {
        match from_graph(puzzle, from, play_as, best) {
            Ok(told) => Self::telling(puzzle.level(), from, play_as, best, told),
            Err(TooMuchWork) => Self::find_without_graph(puzzle, from, play_as, best),
        }
    }

    /// A vaguer hint, for a position whose graph is beyond the budget.
    pub fn find_without_graph(puzzle: &Puzzle, from: Position, play_as: PlayAs, best: &Solution) -> Self {
        let level = puzzle.level();
        let is_wanted = |stride: Stride| play_as.controls(stride.who) || level.map()[stride.onto].is_worked();
        let steps = strides(puzzle, from, best).filter(|&(_, stride)| is_wanted(stride));
        let told = walling::find_need(level, from, steps).map(|task| ToldTask { task, comes_after: false });
        Self::telling(level, from, play_as, best, Vec::from_iter(told))
    }

    fn telling(level: &Level, from: Position, play_as: PlayAs, best: &Solution, told: Vec<ToldTask>) -> Self {
        let tasks: Vec<Task> = told.iter().map(|told| told.task).collect();
        let has_own = tasks.iter().any(|task| play_as.controls(task.stride.who));
        let meeting = (!has_own).then_some((best.meeting, best.round));
        let mut rings = rings(level, from.changes, &tasks);
        if !has_own && rings.iter().all(|ring| ring.cell != best.meeting) {
            rings.push(Need { who: Doer::Either, cell: best.meeting, by: Some(best.round) });
        }
        Self { told, meeting, changes: from.changes, rings }
    }

    /// One to three cells to ring. The meeting is [`Doer::Either`]'s.
    pub fn rings(&self) -> Vec<Need> {
        self.rings.clone()
    }

    /// One or two short sentences.
    pub fn words(&self, puzzle: &Puzzle, naming: Naming) -> String {
        let mut namer = Namer::new(puzzle.level(), self.changes, naming);
        let mut parts: Vec<String> = self.told.iter().map(|told| told.sentence(&mut namer)).collect();
        parts.extend(self.meeting.map(|(cell, round)| t!("can-meet", place = namer.cell(cell), round)));
        sentences(parts)
    }
}

fn from_graph(puzzle: &Puzzle, from: Position, play_as: PlayAs, best: &Solution) -> Result<Vec<ToldTask>, TooMuchWork> {
    if best.moves.is_empty() {
        return Ok(Vec::new());
    }
    let (level, mut graph) = (puzzle.level(), Graph::new(puzzle, from)?);
    let mut tasks = needed(&mut graph, candidates(strides(puzzle, from, best)))?;
    tasks.retain(|task| !task.looks_done(level, from));
    let (mechanisms, cells): (Vec<Task>, Vec<Task>) =
        tasks.into_iter().partition(|task| task.interest(level, from.changes) == Interest::Mechanism);
    let mechanisms = condensed(level, mechanisms);
    let is_own = |task: &Task| play_as.controls(task.stride.who);
    // That one of the two has to pass a cell at some time is less help than the meeting.
    let cells = cells.into_iter().filter(|task| is_own(task) && (task.deed.who.is_some() || task.by.is_some()));
    let partners = mechanisms.first().copied().filter(|task| !is_own(task));
    let chosen = match (partners, mechanisms.iter().copied().find(is_own)) {
        (_, None) => [partners, most_telling(level, from, cells)],
        (Some(_), own) => [partners, own],
        // Whoever heads straight for the mechanism may miss a shelter on the way.
        (None, Some(own)) => {
            let is_due_sooner = |task: &Task| task.by.is_some_and(|by| own.by.is_none_or(|own| by < own));
            let shelters =
                cells.filter(|task| task.interest(level, from.changes) == Interest::Salt && is_due_sooner(task));
            [most_telling(level, from, shelters), Some(own)]
        }
    };
    let mut chosen: Vec<Task> = chosen.into_iter().flatten().collect();
    chosen.sort_by_key(|task| (task.by.unwrap_or(Round::MAX), task.step));
    Ok(in_turn(&mut graph, &chosen))
}

/// Of cells that every win passes, the one that a player is least likely to think of, and has least time for.
fn most_telling(level: &Level, from: Position, cells: impl Iterator<Item = Task>) -> Option<Task> {
    let map = level.map_after(from.changes);
    let distances = |start: Person, who: Person| map.distances([from.cell(start)], |tile| tile.admits(who));
    let ways: [[Grid<u32>; 2]; 2] = Person::BOTH.map(|who| [distances(who, who), distances(who.other(), who)]);
    cells.min_by_key(|task| {
        let (who, cell) = (task.stride.who, task.stride.onto);
        let [there, onward] = ways[who as usize].each_ref().map(|distances| distances[cell]);
        let is_on_obvious_way = there.saturating_add(onward) <= ways[who as usize][0][from.cell(who.other())];
        let steps_to_spare = task.by.map_or(u32::MAX, |by| steps_until(level, from, who, by).saturating_sub(there));
        let interest = task.interest(level, from.changes);
        // Along a corridor all cells have as little time to spare as its narrows, which are the last of them.
        (task.deed.who.is_none(), interest, there <= 1, is_on_obvious_way, steps_to_spare, Reverse(task.step))
    })
}
