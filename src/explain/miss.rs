//! How a task is missed.

use serde::{Deserialize, Serialize};

use super::task::Task;
use crate::level::{Cell, Level, Person, Tile, UNREACHED};
use crate::rules::{Phase, Position, Round};
use crate::solver::Act;

/// Why a task can no longer be done in time. The plainest to see come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Miss {
    /// The turn stepped off this plate, which the partner's door hangs on.
    PlateLeft(Cell),
    /// At best it can be done so many rounds after its deadline.
    Late(Round),
    /// The walk there is so many steps longer than all that are left until the deadline.
    TooFar(u32),
    /// It cannot be done at all.
    Never,
}

impl Miss {
    /// How `task` is missed after a turn from `before` to `after`, if it is. `earliest` is when it can be done now.
    pub fn of(level: &Level, task: Task, [before, after]: [Position; 2], earliest: Option<Round>) -> Option<Self> {
        let lateness = match (earliest, task.by) {
            (Some(round), Some(by)) if round > by => Some(round - by),
            (Some(_), _) => return None,
            (None, _) => None,
        };
        let miss = (plate_left(level, task, before, after).map(Self::PlateLeft))
            .or(lateness.map(Self::Late))
            .or_else(|| steps_short(level, task, after).map(Self::TooFar));
        Some(miss.unwrap_or(Self::Never))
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

fn plate_left(level: &Level, task: Task, before: Position, after: Position) -> Option<Cell> {
    let (map, mover) = (level.map(), before.walker()?);
    let Act::Enter(door) = task.deed.act else { return None };
    let plate = map[door].door()?.plate();
    let is_held = level.lying_sacks(after.changes).any(|sack| map[sack.cell] == plate);
    let has_left = map[before.cell(mover)] == plate && map[after.cell(mover)] != plate;
    (task.deed.who == Some(mover.other()) && has_left && !is_held).then_some(before.cell(mover))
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
