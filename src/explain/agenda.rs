//! All the needs of a position.

use std::borrow::BorrowMut;

use serde::{Deserialize, Serialize};

use super::names::{Namer, Naming};
use super::need::{Doer, Need};
use super::phrases::{ToldTask, in_turn};
use super::task::{Task, candidates, condensed, needed, strides};
use crate::level::{Changes, Level};
use crate::rules::{Position, Puzzle};
use crate::solver::{Act, Deed, Graph, Solution};

/// The longest side of a map for which needs are listed.
const MAX_SIDE_FOR_NEEDS: usize = 32;

/// What every win from some position does with the mechanisms, in the order of a best line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agenda {
    needs: Vec<Need>,
    /// The same, as one would tell it.
    pub(super) told: Vec<ToldTask>,
    changes: Changes,
}

impl Agenda {
    /// Whether the map is small enough for its needs to be listed.
    pub fn covers(level: &Level) -> bool {
        level.size().longest_side() <= MAX_SIDE_FOR_NEEDS
    }

    /// `best` is a best way on from `from`. `None` if the map is too large, or the budget of work runs out.
    pub fn find(puzzle: &Puzzle, from: Position, best: &Solution) -> Option<Self> {
        Self::read(puzzle, from, best, || Graph::new(puzzle, from).ok())
    }

    /// The same, where `graph` gives the graph of `from` if that is asked for.
    pub fn read<G: BorrowMut<Graph>>(
        puzzle: &Puzzle,
        from: Position,
        best: &Solution,
        graph: impl FnOnce() -> Option<G>,
    ) -> Option<Self> {
        let level = puzzle.level();
        if !Self::covers(level) {
            return None;
        }
        let mut candidates = candidates(strides(puzzle, from, best));
        candidates.retain(|task| match task.deed.act {
            Act::Enter(cell) => level.map()[cell].is_worked(),
            Act::Light(_) | Act::Push { .. } => true,
        });
        if candidates.is_empty() {
            return Some(Self { needs: Vec::new(), told: Vec::new(), changes: from.changes });
        }
        let mut graph = graph()?;
        let tasks = needed(graph.borrow_mut(), candidates).ok()?;
        let needs = listed_needs(level, from.changes, &tasks);
        Some(Self { needs, told: in_turn(graph.borrow_mut(), &condensed(level, tasks)), changes: from.changes })
    }

    pub fn needs(&self) -> &[Need] {
        &self.needs
    }

    /// A sentence for each need, or for each run of pushes.
    pub fn sentences(&self, puzzle: &Puzzle, naming: Naming) -> Vec<String> {
        let mut namer = Namer::new(puzzle.level(), self.changes, naming);
        self.told.iter().map(|told| told.sentence(&mut namer)).collect()
    }

    /// The same for the editor, each with its cell.
    pub fn placed_sentences(&self, level: &Level) -> Vec<(Need, String)> {
        let namer = || Namer::new(level, self.changes, Naming::ByRulers);
        self.told.iter().map(|told| (told.task.ring(level, self.changes), told.sentence(&mut namer()))).collect()
    }

    /// The neighbouring needs on different cells that some win may meet the other way round, in the order told.
    pub fn loose_pairs(&self, level: &Level) -> Vec<[(Need, Deed); 2]> {
        let loose = self.told.array_windows().filter(|[_, second]| !second.comes_after);
        let pairs = loose.map(|pair| pair.map(|told| (told.task.ring(level, self.changes), told.task.deed)));
        pairs.filter(|[(first, _), (second, _)]| first.cell != second.cell).collect()
    }
}

/// The tasks that are needs: a person's steps, steps by either where neither has to, and any push onto a cell.
fn listed_needs(level: &Level, changes: Changes, tasks: &[Task]) -> Vec<Need> {
    let is_ones_own = |act| tasks.iter().any(|task| task.deed.act == act && task.deed.who.is_some());
    let is_listed = |task: &&Task| match task.deed {
        Deed { who, act: act @ Act::Enter(_) } => who.is_some() || !is_ones_own(act),
        Deed { who, act: Act::Push { sack, .. } } => who.is_none() && sack.is_none(),
        Deed { act: Act::Light(_), .. } => false,
    };
    let mut needs: Vec<_> = tasks.iter().filter(is_listed).map(|task| (task.step, task.ring(level, changes))).collect();
    needs.sort_by_key(|&(step, need)| (step, need.who == Doer::Sack));
    needs.into_iter().map(|(_, need)| need).collect()
}
