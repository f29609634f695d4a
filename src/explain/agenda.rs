//! All the needs of a position.

use serde::{Deserialize, Serialize};

use super::names::{Namer, Naming};
use super::need::{Doer, Need};
use super::phrases::{ToldTask, in_turn};
use super::task::{Task, candidates, condensed, is_mechanism, needed, strides};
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
    pub(super) fn read(
        puzzle: &Puzzle,
        from: Position,
        best: &Solution,
        graph: impl FnOnce() -> Option<Graph>,
    ) -> Option<Self> {
        let level = puzzle.level();
        if !Self::covers(level) {
            return None;
        }
        let mut candidates = candidates(strides(puzzle, from, best));
        candidates.retain(|task| match task.deed.act {
            Act::Enter(cell) => is_mechanism(level.map()[cell]),
            Act::Light(_) | Act::Push { .. } => true,
        });
        if candidates.is_empty() {
            return Some(Self { needs: Vec::new(), told: Vec::new(), changes: from.changes });
        }
        let mut graph = graph()?;
        let tasks = needed(&mut graph, candidates).ok()?;
        let needs = listed_needs(level, from.changes, &tasks);
        Some(Self { needs, told: in_turn(&mut graph, &condensed(level, tasks)), changes: from.changes })
    }

    pub fn needs(&self) -> &[Need] {
        &self.needs
    }

    /// A sentence for each need, or for each run of pushes.
    pub fn sentences(&self, puzzle: &Puzzle, naming: Naming) -> Vec<String> {
        let mut namer = Namer::new(puzzle.level(), self.changes, naming);
        self.told.iter().map(|told| told.sentence(&mut namer)).collect()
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
