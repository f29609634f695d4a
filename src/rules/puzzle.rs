//! The three transitions of a round: the spread, a step, and the end of a turn.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Haunt, Move, Phase, Position, Round, rounds_turned_back};
use crate::level::{Cell, Changes, Circuit, Heading, Level, Person, Sack, Tile, Usable, Used};
use crate::text::{Translate, t};

/// The rule that a move would break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Edge,
    Wall,
    Water,
    Fallen,
    Crawlspace,
    DoorShut(Circuit),
    Haunted,
    /// The sack cannot be pushed to the cell beyond it.
    SackBlocked(Obstacle),
    /// The sack's own cell would be haunted once it had moved.
    SackFrozen,
    NoStepsLeft,
    NoTurn,
}

/// What keeps a sack from the cell beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    Edge,
    Tile(Tile),
    Person(Person),
    Haunt,
}

impl Translate for Refusal {
    fn translated(&self) -> String {
        match *self {
            Self::Edge => t!("refusal-edge").into(),
            Self::Wall => t!("refusal-wall").into(),
            Self::Water => t!("refusal-water").into(),
            Self::Fallen => t!("refusal-fallen").into(),
            Self::Crawlspace => t!("refusal-crawlspace").into(),
            Self::DoorShut(circuit) => t!("refusal-door-shut", circuit = circuit as u8 + 1),
            Self::Haunted => t!("refusal-haunted").into(),
            Self::SackBlocked(Obstacle::Edge) => t!("refusal-sack-edge").into(),
            Self::SackBlocked(Obstacle::Tile(tile)) => {
                let obstacle = match tile {
                    Tile::Crawlspace => "crawlspace",
                    Tile::Door1 | Tile::Door2 | Tile::Door3 => "door",
                    Tile::Lamp => "lamp",
                    Tile::Plank => "plank",
                    Tile::Sack => "sack",
                    _ => "wall",
                };
                t!("refusal-sack-tile", obstacle)
            }
            Self::SackBlocked(Obstacle::Person(who)) => t!("refusal-sack-person", who),
            Self::SackBlocked(Obstacle::Haunt) => t!("refusal-sack-haunt").into(),
            Self::SackFrozen => t!("refusal-sack-frozen").into(),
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
        Self { haunts: vec![OnceLock::new(); level.changes_count()], level }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The haunt after these changes. When they were made, and in which order, does not matter.
    #[inline]
    pub fn haunt(&self, changes: Changes) -> &Haunt {
        self.haunts[self.level.changes_index(changes)].get_or_init(|| self.work_out_haunt(changes))
    }

    fn work_out_haunt(&self, changes: Changes) -> Haunt {
        let (level, of_terrain) = (&self.level, self.level.terrain_changes(changes));
        if changes == Changes::NONE {
            Haunt::new(level.draft())
        } else if changes == of_terrain {
            Haunt::over(&level.map_after(changes), level.speeds().ghosts)
        } else {
            self.haunt(of_terrain).turned_back(rounds_turned_back(level, changes.used))
        }
    }

    /// The round from which all rounds are alike in a game with these changes, whatever is changed later.
    ///
    /// By then the haunt has stopped growing, no lamp can turn it back, and every sack that it touches is frozen.
    pub fn settled_round(&self, changes: Changes) -> Round {
        let unlit = rounds_turned_back(&self.level, self.level.all_usables() - changes.used);
        self.haunt(changes).last_spread() + unlit + Round::from(self.level.has_sacks())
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
                let (there, changes) = self.step(position, who, heading)?;
                let met = there == position.cell(who.other());
                let phase = if met { Phase::Met } else { Phase::Walk { who, steps_left } };
                Ok(Position { phase, changes, ..position.with(who, there) })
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
        self.step(position, who, heading).map(|(there, _)| there)
    }

    /// The same, with all that has changed after the step.
    #[inline]
    fn step(&self, position: Position, who: Person, heading: Heading) -> Result<(Cell, Changes), Refusal> {
        let (level, here, mut changes) = (&self.level, position.cell(who), position.changes);
        let there = level.size().step(here, heading).ok_or(Refusal::Edge)?;
        let tile = level.tile_after(there, changes);
        if !tile.admits(who) {
            return Err(match level.map()[there] {
                Tile::Crawlspace => Refusal::Crawlspace,
                Tile::Plank => Refusal::Fallen,
                Tile::Water => Refusal::Water,
                _ => Refusal::Wall,
            });
        }
        if let Some(sack) = level.sack_at(there, changes).filter(|sack| !sack.is_sunk) {
            changes = self.push(position, sack, heading)?;
        } else if self.haunt(changes).covers(there, position.round) {
            return Err(Refusal::Haunted);
        }
        match tile.door() {
            Some(circuit) if !self.is_open(there, position) => Err(Refusal::DoorShut(circuit)),
            _ => Ok((there, changes.with_used(changes.used | self.used_by_step(here, there)))),
        }
    }

    /// What a step uses, whether or not that has been used already.
    #[inline]
    pub fn used_by_step(&self, from: Cell, to: Cell) -> Used {
        let of_kind = |kind| {
            let cell = match kind {
                Usable::Lamp => to,
                Usable::Plank => from,
            };
            self.level.usable_at(cell) & self.level.usables_of(kind)
        };
        Usable::ALL.into_iter().map(of_kind).collect()
    }

    /// The changes once `sack` has been pushed one cell on.
    fn push(&self, position: Position, sack: Sack, heading: Heading) -> Result<Changes, Refusal> {
        if self.is_frozen(sack, position.changes, position.round) {
            return Err(Refusal::SackFrozen);
        }
        let (level, changes) = (&self.level, position.changes);
        let beyond = level.size().step(sack.cell, heading).ok_or(Refusal::SackBlocked(Obstacle::Edge))?;
        let tile = level.tile_after(beyond, changes);
        let obstacle = match Person::BOTH.into_iter().find(|&who| position.cell(who) == beyond) {
            _ if !tile.admits_sack() => Obstacle::Tile(tile),
            Some(who) => Obstacle::Person(who),
            None if self.haunt(changes).covers(beyond, position.round) => Obstacle::Haunt,
            None => return Ok(level.with_sack(changes, Sack { cell: beyond, is_sunk: tile == Tile::Water, ..sack })),
        };
        Err(Refusal::SackBlocked(obstacle))
    }

    /// Whether the cell of `sack` would be haunted in `round` if the sack were not there.
    pub fn is_frozen(&self, sack: Sack, changes: Changes, round: Round) -> bool {
        self.pinning_sides(sack, changes, round).next().is_some()
    }

    /// The sides from which the haunt freezes `sack` in `round`: those from which it would have come in by then.
    pub fn pinning_sides(&self, sack: Sack, changes: Changes, round: Round) -> impl Iterator<Item = Heading> {
        let (haunt, size) = (self.haunt(changes), self.level.size());
        // On water or a plank, this sack or another has sunk.
        let is_hauntable = !matches!(self.level.map()[sack.cell], Tile::Salt | Tile::Water | Tile::Plank);
        Heading::ALL.into_iter().filter(move |&side| {
            is_hauntable && size.step(sack.cell, side).is_some_and(|beside| haunt.has_passed(beside, round))
        })
    }

    /// Whether the door on the cell `door` is open.
    fn is_open(&self, door: Cell, position: Position) -> bool {
        let map = self.level.map();
        let plate = map[door].door().map(Circuit::plate);
        let sacks = self.level.lying_sacks(position.changes).map(|sack| sack.cell);
        position.cells.into_iter().chain(sacks).any(|cell| cell == door || Some(map[cell]) == plate)
    }

    /// Whether the door on `cell` is open, the lamp lit or the plank fallen.
    pub fn is_changed(&self, cell: Cell, position: Position) -> bool {
        let is_open_door = self.level.map()[cell].door().is_some() && self.is_open(cell, position);
        is_open_door || position.changes.used.overlaps(self.level.usable_at(cell))
    }

    /// The same cells and round, at the start of the turn of `who`.
    pub fn turn_of(&self, who: Person, position: Position) -> Position {
        Position { phase: Phase::Walk { who, steps_left: self.level.speeds().of(who) }, ..position }
    }
}
