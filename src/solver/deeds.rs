//! What one step does, and the things that a line of play can be asked whether it does.

use serde::{Deserialize, Serialize};

use crate::level::{Cell, Level, Person, Sack, Tile};
use crate::rules::{Move, Position, Puzzle, Round};

/// All that one step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stride {
    pub who: Person,
    pub onto: Cell,
    pub lights_lamp: bool,
    /// The number of the sack that it pushes, and where that ends up.
    pub pushed: Option<(usize, Cell)>,
}

/// Something that a step may do. What is left as `None` may be anyone or anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Deed {
    pub who: Option<Person>,
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Act {
    Enter(Cell),
    /// Entering a lamp that is not lit yet.
    Light(Cell),
    Push {
        sack: Option<usize>,
        onto: Option<Cell>,
    },
}

impl Stride {
    /// The step that leads from one position to the next, or `None` if that move only ends a turn.
    #[inline]
    pub fn between(level: &Level, before: Position, after: Position) -> Option<Self> {
        let who = before.walker()?;
        let onto = after.cell(who);
        let mut stride = Self { who, onto, lights_lamp: false, pushed: None };
        if after.changes != before.changes {
            let is_used_now = (after.changes.used - before.changes.used).overlaps(level.usable_at(onto));
            stride.lights_lamp = is_used_now && level.map()[onto] == Tile::Lamp;
            let moved = level.moved_sacks(before.changes, after.changes).next();
            stride.pushed = moved.map(|Sack { number, cell, .. }| (number, cell));
        }
        (onto != before.cell(who)).then_some(stride)
    }

    /// The steps of the legal `moves` from `from`, each with its round.
    pub fn along<'a>(puzzle: &'a Puzzle, from: Position, moves: &'a [Move]) -> impl Iterator<Item = (Round, Self)> {
        let mut last = puzzle.spread(from);
        puzzle.positions(from, moves).skip(1).filter_map(move |after| {
            let before = std::mem::replace(&mut last, after);
            Some((before.round, Self::between(puzzle.level(), before, after)?))
        })
    }

    /// The same for a whole game.
    pub fn all(puzzle: &Puzzle, moves: &[Move]) -> Vec<(Round, Self)> {
        Self::along(puzzle, puzzle.start(), moves).collect()
    }

    /// The cell that it enters, and the one that it pushes a sack onto.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        [self.onto].into_iter().chain(self.pushed.map(|(_, cell)| cell))
    }

    /// Every deed that it does, beginning with those that say most.
    pub fn deeds(self) -> Vec<Deed> {
        let mut acts = Vec::new();
        if let Some((number, cell)) = self.pushed {
            let pushes = [(Some(number), Some(cell)), (None, Some(cell)), (Some(number), None)];
            acts.extend(pushes.map(|(sack, onto)| Act::Push { sack, onto }));
        }
        if self.lights_lamp {
            acts.push(Act::Light(self.onto));
        }
        acts.push(Act::Enter(self.onto));
        acts.into_iter().flat_map(|act| [Some(self.who), None].map(|who| Deed { who, act })).collect()
    }
}
