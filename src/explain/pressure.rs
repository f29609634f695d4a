//! Why a task has its deadline: where the haunt presses.

use serde::{Deserialize, Serialize};

use super::losing_turn::LosingTurn;
use super::task::{Interest, Task};
use crate::level::{Cell, Changes, Tile};
use crate::rules::{Position, Round};
use crate::solver::Act;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pressure {
    /// The task is to step onto a plank by which the haunt comes for one of the two.
    OverPlank,
    /// As things stood, the haunt takes the task's own cell in this round.
    OnItsCell(Round),
    /// Every win goes on to this task, just ahead of the haunt, and now it can never be done.
    Later(Task),
    /// The way that is now quickest without ghosts runs into the haunt on this cell, in this round.
    CutOff(Cell, Round),
}

impl LosingTurn<'_> {
    /// What set the deadline of `task`. The `impossible` tasks are needs that can no longer be met at all.
    pub fn pressure(&self, task: Task, impossible: impl Iterator<Item = Task>) -> Option<Pressure> {
        let (level, changes, by) = (self.puzzle.level(), self.before.changes, task.by?);
        let leads_over_it = |&cell| self.puzzle.haunt(changes).way_to(cell).contains(&task.stride.onto);
        if task.tile(level, changes) == Tile::Plank && self.after.cells.iter().any(leads_over_it) {
            return Some(Pressure::OverPlank);
        }
        if self.is_just_ahead_of_haunt(task, changes) {
            return Some(Pressure::OnItsCell(by + 1));
        }
        let positions: Vec<Position> = self.puzzle.positions(self.before, &self.best.moves).collect();
        let before_each_step: Vec<Changes> = positions
            .array_windows()
            .filter(|[from, to]| from.cells != to.cells)
            .map(|[from, _]| from.changes)
            .collect();
        let is_pressed = |later: &Task| {
            let is_elsewhere = later.step > task.step && later.stride.onto != task.stride.onto;
            // Only a mechanism can be of use to the other person.
            let depends_on_it = later.deed.who == task.deed.who || task.interest(level, changes) == Interest::Mechanism;
            is_elsewhere && depends_on_it && self.is_just_ahead_of_haunt(*later, before_each_step[later.step])
        };
        if let Some(later) =
            impossible.filter(is_pressed).min_by_key(|later| (later.interest(level, changes), later.step))
        {
            return Some(Pressure::Later(later));
        }
        let (cell, round) = self.cut_off()?;
        (cell != task.ring(level, changes).cell).then_some(Pressure::CutOff(cell, round))
    }

    /// Whether the haunt after `changes` takes the cell of `task` in the round after its deadline.
    pub fn is_just_ahead_of_haunt(&self, task: Task, changes: Changes) -> bool {
        let (Act::Enter(cell) | Act::Light(cell), Some(by)) = (task.deed.act, task.by) else { return false };
        self.puzzle.haunt(changes).arrival(cell) == Some(by + 1)
    }
}
