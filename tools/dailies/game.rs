//! One best game of a level, step by step.

use crate::level::{Cell, Heading, Level, Person, Sack, Tile};
use crate::rules::{Position, Puzzle, Round};
use crate::solver::{Solution, Stride};

pub struct Step {
    pub before: Position,
    pub after: Position,
    pub stride: Stride,
}

impl Step {
    pub fn heading(&self) -> Option<Heading> {
        self.before.cell(self.stride.who).heading_to(self.stride.onto)
    }
}

pub struct BestGame {
    pub puzzle: Puzzle,
    pub par: Round,
    /// After every move, whether or not it is a step.
    pub positions: Vec<Position>,
    pub steps: Vec<Step>,
}

impl BestGame {
    /// `None` if the level cannot be won.
    pub fn of(level: &Level) -> Option<Self> {
        let puzzle = Puzzle::new(level.clone());
        let best = Solution::find(&puzzle, puzzle.start())?;
        let positions: Vec<Position> = puzzle.positions(puzzle.start(), &best.moves).collect();
        let step = |&[before, after]: &[Position; 2]| {
            Some(Step { before, after, stride: Stride::between(level, before, after)? })
        };
        let steps = positions.array_windows().filter_map(step).collect();
        Some(Self { puzzle, par: best.round, positions, steps })
    }

    pub fn level(&self) -> &Level {
        self.puzzle.level()
    }

    pub fn is_haunted(&self, cell: Cell, position: Position) -> bool {
        self.puzzle.haunt(position.changes).covers(cell, position.round)
    }

    /// Each push, with the sack as it was before.
    pub fn pushes(&self) -> impl Iterator<Item = (&Step, Sack)> {
        self.steps.iter().filter_map(|step| {
            let (number, _) = step.stride.pushed?;
            Some((step, self.level().sacks(step.before.changes).nth(number)?))
        })
    }

    /// The steps that change something, or go onto a plate or into a door.
    fn events(&self) -> impl Iterator<Item = &Step> {
        let is_part_of_circuit = |tile: Tile| tile.counterpart().is_some();
        self.steps.iter().filter(move |step| {
            step.after.changes != step.before.changes || is_part_of_circuit(self.level().map()[step.stride.onto])
        })
    }

    /// How often an event is by the other person than the one before.
    pub fn handovers(&self) -> u32 {
        let doers: Vec<Person> = self.events().map(|step| step.stride.who).collect();
        doers.array_windows().filter(|[one, next]| one != next).count() as u32
    }

    /// The rounds in which the player makes something happen.
    pub fn rounds_of_players_events(&self) -> u32 {
        let has_one = |&round: &Round| self.events().any(|step| step.before.round == round && self.is_players(step));
        (1..=self.par).filter(has_one).count() as u32
    }

    /// The most rounds on end in which nothing happens.
    pub fn longest_lull(&self) -> Round {
        let rounds: Vec<Round> = [0].into_iter().chain(self.events().map(|step| step.before.round)).collect();
        rounds.array_windows().map(|[one, next]| (next - one).saturating_sub(1)).max().unwrap_or(0)
    }

    /// The rounds after the last event.
    pub fn ending(&self) -> Round {
        self.par - self.events().last().map_or(0, |step| step.before.round)
    }

    /// The rounds before the last at whose start the haunt could never get to either person.
    pub fn rounds_out_of_danger(&self) -> Round {
        let is_safe =
            |now: &Position| now.cells.iter().all(|&cell| self.puzzle.haunt(now.changes).arrival(cell).is_none());
        let begins_safely = |&round: &Round| self.positions.iter().find(|now| now.round == round).is_some_and(is_safe);
        (1..self.par).filter(begins_safely).count() as Round
    }

    fn is_players(&self, step: &Step) -> bool {
        self.level().details().play_as.controls(step.stride.who)
    }

    /// The rounds before the last in which the player takes no step.
    pub fn waiting(&self) -> Round {
        let is_busy = |round| self.steps.iter().any(|step| step.before.round == round && self.is_players(step));
        (1..self.par).filter(|&round| !is_busy(round)).count() as Round
    }
}
