//! Finding the way to a meeting backwards, through the rules, from when a search first reached each position.

use super::search::{Meeting, Record};
use super::timetable::{Tick, Timetable};
use crate::level::{Changeable, Changes, Heading, Person};
use crate::rules::{Move, Phase, Position, Puzzle, Round};

/// The moves that lead to `meeting`, for any `record` of a search that began at `from`.
pub fn retrace(record: &dyn Record, puzzle: &Puzzle, from: Position, meeting: Meeting) -> Vec<Move> {
    let timetable = Timetable(puzzle.level().speeds());
    let turn_number = |round: Round, who: Person| 2 * round + who as u32;
    let mut turn = turn_number(from.round, from.walker().unwrap_or(Person::A));
    let mut moves = Vec::new();
    let end = Position { cells: [meeting.cell; 2], changes: meeting.changes, ..from };
    for (tick, heading) in steps_to(record, puzzle, end).into_iter().rev() {
        let round = timetable.round(tick);
        let due = turn_number(round, timetable.walker(tick, round));
        moves.extend((turn..due).map(|_| Move::EndTurn).chain([Move::Step(heading)]));
        turn = due;
    }
    moves
}

/// The steps that lead to the cells and the changes of `end`, last first.
///
/// Each is taken from a pair of cells at the first tick that could reach it, so nobody wanders or steps back
/// without need. Among equals a step keeps its heading, which makes straight routes.
fn steps_to(record: &dyn Record, puzzle: &Puzzle, end: Position) -> Vec<(Tick, Heading)> {
    let mut steps = Vec::new();
    let mut headings = [None; 2];
    let (timetable, mut after) = (Timetable(puzzle.level().speeds()), end);
    let mut tick = record.first_tick(after.cells, after.changes).unwrap_or(0);
    while tick > 0 {
        after.round = timetable.round(tick);
        let who = timetable.walker(tick, after.round);
        let ways_here = steps_into(puzzle, after, who).filter_map(|(before, heading)| {
            let reached = record.first_tick(before.cells, before.changes).filter(|&reached| reached < tick)?;
            Some((reached, heading, before))
        });
        let (reached, heading, before) = ways_here
            .min_by_key(|&(reached, heading, _)| (reached, headings[who as usize] != Some(heading)))
            .expect("the search only reaches a position by a legal step from an earlier one");
        steps.push((tick, heading));
        (headings[who as usize], after, tick) = (Some(heading), before, reached);
    }
    steps
}

/// Every position from which one legal step of `who` leads to the cells and the changes of `after`.
fn steps_into(puzzle: &Puzzle, after: Position, who: Person) -> impl Iterator<Item = (Position, Heading)> {
    let level = puzzle.level();
    let candidates = Heading::ALL.into_iter().filter_map(move |heading| {
        let from = level.size().step(after.cell(who), heading.reversed())?;
        // What this step must have changed, and what it may have, unless an earlier one did.
        let (mut surely, mut perhaps) = (Changes::NONE, Changes::NONE);
        for kind in Changeable::ALL {
            match kind {
                Changeable::Lamp => perhaps = level.change_at(after.cell(who)) & level.changes_of(kind),
                Changeable::Plank => surely = level.change_at(from) & level.changes_of(kind),
            }
        }
        let changes = after.changes - surely;
        let before = move |changes| {
            (Position { phase: Phase::Walk { who, steps_left: 1 }, changes, ..after.with(who, from) }, heading)
        };
        Some([before(changes)].into_iter().chain((!perhaps.is_empty()).then(|| before(changes - perhaps))))
    });
    candidates.flatten().filter(move |&(before, heading)| {
        puzzle.caught(before).is_none()
            && puzzle.apply(before, Move::Step(heading)).is_ok_and(|next| next.changes == after.changes)
    })
}
