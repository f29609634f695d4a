//! What the sacks and the people do in one best line.

use crate::level::{Cell, Changes, Heading, Level, MAX_SACKS, Person, Sack};
use crate::rules::{Position, Puzzle, Round};
use crate::solver::{Ban, Solution};

/// What becomes of one sack.
#[derive(Clone, Copy, Debug, Default)]
pub struct Journey {
    pub pushes: u32,
    last_heading: Option<Heading>,
    pub turns_a_corner: bool,
    pub is_pushed_by: [bool; 2],
    pub sinks: bool,
}

#[derive(Debug, Default)]
pub struct SackStory {
    pub journeys: [Journey; MAX_SACKS],
    /// Whether someone is on a cell that would be haunted if no sack had moved.
    pub has_shelter: bool,
    pub has_push_from_doorway: bool,
    /// For A and for B, how near they come to where a sack lies at any time, whatever is in the way.
    pub steps_from_sack: [usize; 2],
    /// The rounds after the last in which something is changed or a door is entered.
    pub rounds_of_ending: Round,
    /// The rounds before the last in which nobody whom the player controls takes a step.
    pub idle_rounds: Round,
}

impl SackStory {
    /// `None` if the level cannot be won.
    pub fn of(level: &Level) -> Option<Self> {
        let puzzle = Puzzle::new(level.clone());
        let solution = Solution::find(&puzzle, puzzle.start())?;
        let positions: Vec<Position> = puzzle.positions(puzzle.start(), &solution.moves).collect();
        let (mut story, mut last_event, mut busy_rounds) = (Self::default(), 0, vec![solution.round]);
        for (pair, chosen) in positions.windows(2).zip(&solution.moves) {
            let (before, after) = (pair[0], pair[1]);
            let unmoved = puzzle.haunt(Changes::NONE.with_used(after.changes.used));
            story.has_shelter |= after.cells.iter().any(|&cell| unmoved.covers(cell, after.round));
            let (Some(who), Some(heading)) = (before.walker(), chosen.heading()) else { continue };
            let stands_in_door = |position: Position| level.map()[position.cell(who)].door().is_some();
            if let Some(sack) = level.moved_sacks(before.changes, after.changes).next() {
                story.note_push(who, heading, sack);
                story.has_push_from_doorway |= stands_in_door(before);
            }
            if after.changes != before.changes || stands_in_door(after) {
                last_event = after.round;
            }
            if level.details().play_as.controls(who) && !busy_rounds.contains(&after.round) {
                busy_rounds.push(after.round);
            }
        }
        story.steps_from_sack = Person::BOTH.map(|who| steps_from_sack(level, &positions, who));
        story.rounds_of_ending = solution.round - last_event;
        story.idle_rounds = solution.round - busy_rounds.len() as Round;
        Some(story)
    }

    fn note_push(&mut self, who: Person, heading: Heading, sack: Sack) {
        let journey = &mut self.journeys[sack.number];
        let last = journey.last_heading.replace(heading);
        journey.pushes += 1;
        journey.turns_a_corner |= last.is_some_and(|last| last != heading && last != heading.reversed());
        journey.is_pushed_by[who as usize] = true;
        journey.sinks = sack.is_sunk;
    }

    /// Whether the line does what `ban` would forbid.
    pub fn breaks(&self, ban: Ban) -> bool {
        match ban {
            Ban::PushesBy(who) => self.journeys.iter().any(|journey| journey.is_pushed_by[who as usize]),
            Ban::Corners => self.journeys.iter().any(|journey| journey.turns_a_corner),
            Ban::Shelter => self.has_shelter,
            Ban::Cells { .. } | Ban::Meeting => true,
        }
    }

    /// Whether both people push the same sack.
    pub fn has_shared_sack(&self) -> bool {
        self.journeys.iter().any(|journey| journey.is_pushed_by == [true; 2])
    }

    /// Whether every sack that moves is only taken to the water by one person.
    pub fn is_only_ferrying(&self) -> bool {
        let is_ferried = |journey: &Journey| journey.sinks && journey.is_pushed_by != [true; 2];
        !self.has_shelter && self.journeys.iter().all(|journey| journey.pushes == 0 || is_ferried(journey))
    }
}

fn steps_from_sack(level: &Level, positions: &[Position], who: Person) -> usize {
    let mut cells: Vec<Cell> =
        positions.iter().flat_map(|at| level.lying_sacks(at.changes)).map(|sack| sack.cell).collect();
    cells.sort();
    cells.dedup();
    let distances = positions.iter().flat_map(|at| cells.iter().map(|cell| cell.distance(at.cell(who))));
    distances.min().unwrap_or(0)
}
