//! When each cell becomes haunted.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Round;
use crate::level::{Cell, Draft, Grid, Level, Size, Tile, UNREACHED, Usable, Used};

/// How many rounds a lamp turns the haunt back.
const LAMP_ROUNDS: Round = 2;

/// How many rounds the things that are `used` have turned the haunt back.
pub fn rounds_turned_back(level: &Level, used: Used) -> Round {
    let of_kind = |kind| match kind {
        Usable::Lamp => LAMP_ROUNDS * (used & level.usables_of(kind)).count(),
        Usable::Plank => 0,
    };
    Usable::ALL.into_iter().map(of_kind).sum()
}

/// The spread of the ghosts over a whole game, for as long as nothing more changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Haunt {
    /// Shared, so that a haunt is cheap to hand to the board.
    distances: Arc<Grid<u32>>,
    farthest: u32,
    speed: u32,
    /// The rounds that lamps have taken back.
    delay: Round,
}

impl Haunt {
    pub fn new(draft: &Draft) -> Self {
        Self::over(&draft.map, draft.details.speeds.ghosts)
    }

    pub(super) fn over(map: &Grid<Tile>, speed: u8) -> Self {
        let distances = map.distances(map.cells_where(|tile| tile == Tile::Ghost), Tile::admits_ghosts);
        let farthest = distances.values().iter().copied().filter(|&distance| distance != UNREACHED).max();
        Self { distances: Arc::new(distances), farthest: farthest.unwrap_or(0), speed: speed.into(), delay: 0 }
    }

    pub(super) fn turned_back(&self, rounds: Round) -> Self {
        Self { delay: rounds, ..self.clone() }
    }

    pub fn size(&self) -> Size {
        self.distances.size()
    }

    /// The number of steps from the nearest ghost to `cell`, or [`UNREACHED`].
    #[inline]
    pub fn distance(&self, cell: Cell) -> u32 {
        self.distances[cell]
    }

    /// How many steps the ghosts have spread by `round`.
    #[inline]
    pub fn radius(&self, round: Round) -> u32 {
        self.speed.saturating_mul(round.saturating_sub(self.delay)).min(self.farthest)
    }

    #[inline]
    pub fn covers(&self, cell: Cell, round: Round) -> bool {
        self.distance(cell) <= self.radius(round)
    }

    /// Whether the ghosts have reached `cell` by `round` with a step to spare.
    pub(super) fn has_passed(&self, cell: Cell, round: Round) -> bool {
        self.distance(cell) < self.speed.saturating_mul(round.saturating_sub(self.delay))
    }

    /// The round in which `cell` becomes haunted: 0 for a ghost's start, and `None` for never.
    pub fn arrival(&self, cell: Cell) -> Option<Round> {
        match self.distance(cell) {
            0 => Some(0),
            distance => (distance != UNREACHED && self.speed > 0).then(|| distance.div_ceil(self.speed) + self.delay),
        }
    }

    /// A shortest way of the ghosts to `cell`, from where one starts. It is empty if they never get there.
    pub fn way_to(&self, cell: Cell) -> Vec<Cell> {
        let mut way = Vec::from_iter(self.arrival(cell).map(|_| cell));
        while let Some(&last) = way.last() {
            let nearer = self.size().neighbours(last).filter(|&before| self.distance(before) < self.distance(last));
            // Going straight on makes a calmer line.
            let turns = |&before: &Cell| match way[..] {
                [.., after, _] => before.heading_to(last) != last.heading_to(after),
                _ => false,
            };
            let Some(before) = nearer.min_by_key(turns) else { break };
            way.push(before);
        }
        way.reverse();
        way
    }

    /// For how many rounds after `round` the ghosts will not spread at all, because lamps were lit early.
    pub fn rounds_banked(&self, round: Round) -> Round {
        if self.speed == 0 || self.farthest == 0 { 0 } else { self.delay.saturating_sub(round) }
    }

    /// The last round in which the haunt grows.
    pub fn last_spread(&self) -> Round {
        if self.speed == 0 { 0 } else { self.farthest.div_ceil(self.speed) + self.delay }
    }
}

/// Whether they are copies of one haunt. Comparing every cell would be too slow to be of use.
impl PartialEq for Haunt {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.distances, &other.distances) && self.delay == other.delay
    }
}
