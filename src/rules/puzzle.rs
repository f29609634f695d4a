//! The three transitions of a round: the spread, a step, and the end of a turn.

use super::{Haunt, Move, Phase, Position};
use crate::level::{Cell, Circuit, Heading, Level, Person, Tile};

/// The rule that a move would break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that is off the map")]
    Edge,
    #[error("a wall is in the way")]
    Wall,
    #[error("water is in the way")]
    Water,
    #[error("only B fits a crawlspace")]
    Crawlspace,
    #[error("the door is shut unless someone stands on plate {0}")]
    DoorShut(Circuit),
    #[error("that cell is haunted")]
    Haunted,
    #[error("no steps are left in this turn")]
    NoStepsLeft,
    #[error("the game is already over")]
    NoTurn,
}

/// A level together with its haunt: all that the rules need to judge a move.
#[derive(Clone, Debug)]
pub struct Puzzle {
    level: Level,
    haunt: Haunt,
}

impl Puzzle {
    pub fn new(level: Level) -> Self {
        Self { haunt: Haunt::new(level.draft()), level }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn haunt(&self) -> &Haunt {
        &self.haunt
    }

    pub fn start(&self) -> Position {
        Position::start(&self.level)
    }

    /// Spreads the ghosts, if that is what is due.
    pub fn spread(&self, position: Position) -> Position {
        match position.phase {
            Phase::Ghosts if self.caught(position).is_some() => Position { phase: Phase::Caught, ..position },
            Phase::Ghosts => self.turn_of(Person::A, position),
            _ => position,
        }
    }

    /// Someone who stands on a cell that is haunted in this round.
    pub fn caught(&self, position: Position) -> Option<Person> {
        Person::BOTH.into_iter().find(|&who| self.haunt.covers(position.cell(who), position.round))
    }

    /// Applies a move of whoever's turn it is.
    pub fn apply(&self, position: Position, chosen: Move) -> Result<Position, Refusal> {
        let Phase::Walk { who, steps_left } = position.phase else { return Err(Refusal::NoTurn) };
        match (chosen, who) {
            (Move::EndTurn, Person::A) => Ok(self.turn_of(Person::B, position)),
            (Move::EndTurn, Person::B) => Ok(Position { round: position.round + 1, phase: Phase::Ghosts, ..position }),
            (Move::Step(heading), _) => {
                let steps_left = steps_left.checked_sub(1).ok_or(Refusal::NoStepsLeft)?;
                let there = self.destination(position, who, heading)?;
                let met = there == position.cell(who.other());
                let phase = if met { Phase::Met } else { Phase::Walk { who, steps_left } };
                Ok(Position { phase, ..position.with(who, there) })
            }
        }
    }

    /// Applies a move, and then the spread if the move ended the round.
    pub fn advance(&self, position: Position, chosen: Move) -> Result<Position, Refusal> {
        self.apply(position, chosen).map(|next| self.spread(next))
    }

    /// Where one step would take `who`, whether or not it is their turn.
    #[inline]
    pub fn destination(&self, position: Position, who: Person, heading: Heading) -> Result<Cell, Refusal> {
        let there = self.level.size().step(position.cell(who), heading).ok_or(Refusal::Edge)?;
        let tile = self.level.map()[there];
        if !tile.admits(who) {
            return Err(match tile {
                Tile::Water => Refusal::Water,
                Tile::Crawlspace => Refusal::Crawlspace,
                _ => Refusal::Wall,
            });
        }
        if self.haunt.covers(there, position.round) {
            return Err(Refusal::Haunted);
        }
        match tile.door() {
            Some(circuit) if !self.is_open(there, position.cells) => Err(Refusal::DoorShut(circuit)),
            _ => Ok(there),
        }
    }

    /// Whether the door on the cell `door` is open while the two stand on `cells`.
    pub fn is_open(&self, door: Cell, cells: [Cell; 2]) -> bool {
        let map = self.level.map();
        let plate = map[door].door().map(Circuit::plate);
        cells.into_iter().any(|cell| cell == door || Some(map[cell]) == plate)
    }

    /// The same cells and round, at the start of the turn of `who`.
    pub fn turn_of(&self, who: Person, position: Position) -> Position {
        Position { phase: Phase::Walk { who, steps_left: self.level.speeds().of(who) }, ..position }
    }
}
