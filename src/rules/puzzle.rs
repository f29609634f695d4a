//! The three transitions of a round: the spread, a step, and the end of a turn.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Haunt, Move, Phase, Position, Round, rounds_turned_back};
use crate::level::{Cell, Changeable, Changes, Circuit, Heading, Level, Person};
use crate::text::{Translate, t};

/// The rule that a move would break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{}", self.translated())]
pub enum Refusal {
    Edge,
    Wall,
    Water,
    Fallen,
    Crawlspace,
    DoorShut(Circuit),
    Haunted,
    NoStepsLeft,
    NoTurn,
}

impl Translate for Refusal {
    fn translated(&self) -> String {
        match *self {
            Self::Edge => t!("refusal-edge").into(),
            Self::Wall => t!("refusal-wall").into(),
            Self::Water => t!("refusal-water").into(),
            Self::Fallen => t!("refusal-fallen").into(),
            Self::Crawlspace => t!("refusal-crawlspace").into(),
            Self::DoorShut(circuit) => t!("refusal-door-shut", circuit),
            Self::Haunted => t!("refusal-haunted").into(),
            Self::NoStepsLeft => t!("refusal-no-steps-left").into(),
            Self::NoTurn => t!("refusal-no-turn").into(),
        }
    }
}

/// A level together with its haunt: all that the rules need to judge a move.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Level", into = "Level")]
pub struct Puzzle {
    level: Level,
    /// One for each possible set of changes, worked out when it is first asked for.
    haunts: Vec<OnceLock<Haunt>>,
}

impl From<Level> for Puzzle {
    fn from(level: Level) -> Self {
        Self::new(level)
    }
}

impl From<Puzzle> for Level {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.level
    }
}

impl Puzzle {
    pub fn new(level: Level) -> Self {
        Self { haunts: level.possible_changes().map(|_| OnceLock::new()).collect(), level }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The haunt after these changes. When they were made, and in which order, does not matter.
    #[inline]
    pub fn haunt(&self, changes: Changes) -> &Haunt {
        self.haunts[changes.index()].get_or_init(|| self.work_out_haunt(changes))
    }

    fn work_out_haunt(&self, changes: Changes) -> Haunt {
        let (level, of_terrain) = (&self.level, self.level.terrain_changes(changes));
        if changes.is_empty() {
            Haunt::new(level.draft())
        } else if changes == of_terrain {
            Haunt::over(&level.map_after(changes), level.speeds().ghosts)
        } else {
            self.haunt(of_terrain).turned_back(rounds_turned_back(level, changes))
        }
    }

    /// The last round in which the haunt grows, whatever changes.
    pub fn last_spread(&self) -> Round {
        self.level.possible_changes().map(|changes| self.haunt(changes).last_spread()).max().unwrap_or(0)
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
        Person::BOTH.into_iter().find(|&who| self.haunt(position.changes).covers(position.cell(who), position.round))
    }

    /// Applies a move of whoever's turn it is.
    #[inline]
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
                let changes = position.changes | self.changed_by_step(position.cell(who), there);
                Ok(Position { phase, changes, ..position.with(who, there) })
            }
        }
    }

    /// What a step changes, whether or not that has changed already.
    #[inline]
    fn changed_by_step(&self, from: Cell, to: Cell) -> Changes {
        let of_kind = |kind| {
            let cell = match kind {
                Changeable::Lamp => to,
                Changeable::Plank => from,
            };
            self.level.change_at(cell) & self.level.changes_of(kind)
        };
        Changeable::ALL.into_iter().map(of_kind).collect()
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
            return Err(if tile.admits(who.other()) {
                Refusal::Crawlspace
            } else if tile.admits_ghosts() {
                Refusal::Wall
            } else {
                Refusal::Water
            });
        }
        match tile.changeable() {
            Some(Changeable::Plank) if position.changes.overlaps(self.level.change_at(there)) => {
                return Err(Refusal::Fallen);
            }
            Some(Changeable::Lamp | Changeable::Plank) | None => {}
        }
        if self.haunt(position.changes).covers(there, position.round) {
            return Err(Refusal::Haunted);
        }
        match tile.door() {
            Some(circuit) if !self.is_open(there, position.cells) => Err(Refusal::DoorShut(circuit)),
            _ => Ok(there),
        }
    }

    /// Whether the door on the cell `door` is open while the two stand on `cells`.
    fn is_open(&self, door: Cell, cells: [Cell; 2]) -> bool {
        let map = self.level.map();
        let plate = map[door].door().map(Circuit::plate);
        cells.into_iter().any(|cell| cell == door || Some(map[cell]) == plate)
    }

    /// Whether the door on `cell` is open, the lamp lit or the plank fallen.
    pub fn is_changed(&self, cell: Cell, position: Position) -> bool {
        let is_open_door = self.level.map()[cell].door().is_some() && self.is_open(cell, position.cells);
        is_open_door || position.changes.overlaps(self.level.change_at(cell))
    }

    /// The same cells and round, at the start of the turn of `who`.
    pub fn turn_of(&self, who: Person, position: Position) -> Position {
        Position { phase: Phase::Walk { who, steps_left: self.level.speeds().of(who) }, ..position }
    }
}
