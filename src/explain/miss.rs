//! How a task is missed.

use serde::{Deserialize, Serialize};

use super::losing_turn::LosingTurn;
use super::task::Task;
use crate::level::{Cell, Level, Person, Tile, UNREACHED};
use crate::rules::{Phase, Position, Round};
use crate::solver::Act;

/// Why a task can no longer be done in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Miss {
    /// The task is the partner's way into a door, and the turn stepped off that door's plate, on this cell.
    PlateLeft(Cell),
    /// The walk there is so many steps longer than all that are left until the deadline.
    TooFar(u32),
    /// At best it can be done so many rounds after its deadline.
    Late(Round),
    /// It cannot be done at all.
    Never,
}

impl Miss {
    /// The plainest way in which `turn` misses `task`, if it does. `earliest` is when that can be done afterwards.
    pub fn of(turn: &LosingTurn, task: Task, earliest: Option<Round>) -> Option<Self> {
        let by_the_rules = match (earliest, task.by) {
            (Some(round), Some(by)) if round > by => Self::Late(round - by),
            (Some(_), _) => return None,
            (None, _) => Self::Never,
        };
        let too_far = || steps_short(turn.puzzle.level(), task, turn.after).map(Self::TooFar);
        Some(plate_left(turn, task).map(Self::PlateLeft).or_else(too_far).unwrap_or(by_the_rules))
    }
}

/// How many steps `who` can take from `now` to the end of `round`.
pub fn steps_until(level: &Level, now: Position, who: Person, round: Round) -> u32 {
    let Some(later_rounds) = round.checked_sub(now.round) else { return 0 };
    let speed = level.speeds().of(who);
    let in_this_round = match now.phase {
        Phase::Walk { who: walker, steps_left } if walker == who => steps_left,
        Phase::Walk { who: Person::B, .. } => 0,
        _ => speed,
    };
    u32::from(in_this_round) + later_rounds * u32::from(speed)
}

fn plate_left(turn: &LosingTurn, task: Task) -> Option<Cell> {
    let (level, map) = (turn.puzzle.level(), turn.puzzle.level().map());
    let Act::Enter(door) = task.deed.act else { return None };
    let plate = map[door].door()?.plate();
    let mut holders = level.lying_sacks(turn.after.changes).map(|sack| sack.cell).chain(turn.after.cells);
    if task.deed.who != Some(turn.who.other()) || holders.any(|cell| map[cell] == plate) {
        return None;
    }
    let mut trodden = [turn.before.cell(turn.who)].into_iter().chain(turn.walk.iter().map(|stride| stride.onto));
    trodden.rfind(|&cell| map[cell] == plate)
}

/// By how many steps the task is out of reach, even with every door open and no haunt.
fn steps_short(level: &Level, task: Task, now: Position) -> Option<u32> {
    let (Act::Enter(cell) | Act::Light(cell)) = task.deed.act else { return None };
    let (who, map) = (task.deed.who?, level.map_after(now.changes));
    let walk =
        |fords: bool| map.distances([now.cell(who)], |tile| tile.admits(who) || (fords && tile == Tile::Water))[cell];
    let steps = walk(false);
    // Where a sack might bridge a short cut, there is no one number to give.
    let may_be_shorter = level.lying_sacks(now.changes).next().is_some() && walk(true) < steps;
    let short = steps.saturating_sub(steps_until(level, now, who, task.by?));
    (short > 0 && steps != UNREACHED && !may_be_shorter).then_some(short)
}
