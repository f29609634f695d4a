//! Tasks in words.

use serde::{Deserialize, Serialize};

use super::names::Namer;
use super::task::Task;
use crate::level::{Cell, Kind, Tile};
use crate::solver::{Act, Graph};
use crate::text::{Translate, t};

/// A task among others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ToldTask {
    pub task: Task,
    /// Whether every win does it after the one that is told before it, so that it can begin with "then".
    pub comes_after: bool,
}

/// `tasks`, to be told one after another.
pub fn in_turn(graph: &mut Graph, tasks: &[Task]) -> Vec<ToldTask> {
    let pairs: Vec<_> = tasks.windows(2).map(|pair| [pair[0].deed, pair[1].deed]).collect();
    // If the budget has run out, no order is claimed.
    let in_order = graph.are_in_order(&pairs).unwrap_or_else(|_| vec![false; pairs.len()]);
    tasks
        .iter()
        .zip([false].into_iter().chain(in_order))
        .map(|(&task, comes_after)| ToldTask { task, comes_after })
        .collect()
}

impl ToldTask {
    pub fn sentence(self, namer: &mut Namer) -> String {
        let (who, action) = (self.task.subject(), self.task.timed_action(namer));
        if self.comes_after { t!("must-then", who, action) } else { t!("must", who, action) }
    }
}

impl Task {
    /// "A", or "A or B".
    pub fn subject(self) -> String {
        self.deed.who.map_or_else(|| t!("either-person").into(), |who| who.translated())
    }

    /// "light the top lamp by round 3"
    pub fn timed_action(self, namer: &mut Namer) -> String {
        let action = self.action(namer);
        match self.by {
            Some(round) => t!("action-by", action, round),
            None => action,
        }
    }

    /// "light the top lamp"
    pub fn action(self, namer: &mut Namer) -> String {
        match self.deed.act {
            Act::Light(cell) => t!("action-light", thing = namer.thing(Tile::Lamp, cell)),
            Act::Push { sack, onto } => push(namer, sack, onto),
            Act::Enter(cell) => {
                let tile = self.tile(namer.level, namer.changes);
                let thing = namer.thing(tile, cell);
                match (tile.kind(), tile) {
                    (Kind::Plate(_), _) => t!("action-stand-on", thing),
                    (Kind::Door(_), _) | (_, Tile::Crawlspace) => t!("action-enter", thing),
                    (Kind::Plank, _) => t!("action-step-onto", thing),
                    _ => t!("action-reach", thing),
                }
            }
        }
    }
}

fn push(namer: &mut Namer, sack: Option<usize>, onto: Option<Cell>) -> String {
    let sack = sack.map_or_else(|| t!("any-sack").into(), |number| namer.sack(number));
    let Some(cell) = onto else { return t!("action-push", sack) };
    match namer.level.tile_after(cell, namer.changes) {
        Tile::Water | Tile::Plank => t!("action-push-into", sack, thing = namer.thing(Tile::Water, cell)),
        tile if tile.plate().is_some() => t!("action-push-onto", sack, thing = namer.thing(tile, cell)),
        _ => t!("action-push-onto", sack, thing = namer.cell(cell)),
    }
}
