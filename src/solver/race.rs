//! The loop that both searches share: the ghosts spread, A steps, B steps, until a meeting or nothing is left.

use super::blocks::Bits;
use super::clock::Clock;
use super::dyes::{Dye, Dyes};
use super::pairs::Pairs;
use super::search::{Record, Search};
use super::terrain::Terrain;
use crate::level::{Cell, Level, Speeds};
use crate::rules::{Phase, Position, Round};

/// The terms of one search. Changing them asks "what if?" without changing the level.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub from: Position,
    pub speeds: Speeds,
    /// Extra steps for the ghosts before round 1. Below zero they come late, and haunt nothing until they do.
    pub head_start: i64,
    /// A meeting after this round does not count.
    pub deadline: Round,
}

impl Terms {
    /// The head start of ghosts that never come.
    pub const NO_GHOSTS: i64 = i64::MIN / 2;

    /// The level as it is, from its start.
    pub fn of(level: &Level) -> Self {
        Self { from: Position::start(level), speeds: level.speeds(), head_start: 0, deadline: Round::MAX }
    }
}

/// The earliest step that can meet.
pub(super) struct Finish {
    pub round: Round,
    /// Every cell on which that step can meet.
    pub cells: Vec<Cell>,
}

/// Answers questions about one level.
pub struct Solver<'a> {
    level: &'a Level,
    terrain: Terrain,
}

impl<'a> Solver<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self { level, terrain: Terrain::new(level) }
    }

    pub fn level(&self) -> &'a Level {
        self.level
    }

    /// The fewest rounds in which the level can be won.
    pub fn par(&self) -> Option<Round> {
        self.rounds(Terms::of(self.level))
    }

    /// The earliest round in which the two can meet on these terms.
    pub fn rounds(&self, terms: Terms) -> Option<Round> {
        self.search(terms, false).0.map(|finish| finish.round)
    }

    pub(super) fn search(&self, terms: Terms, keep_record: bool) -> (Option<Finish>, Option<Box<dyn Record>>) {
        let Terms { from, speeds, .. } = terms;
        if self.level.has_doors() {
            let mut pairs = Pairs::new(self.level, &self.terrain, from.cells, speeds, keep_record);
            (self.race(&mut pairs, terms), pairs.into_record())
        } else {
            let mut dyes = Dyes::new(&self.terrain, from.cells, speeds, keep_record);
            (self.race(&mut dyes, terms), dyes.into_record())
        }
    }

    fn race(&self, search: &mut impl Search, terms: Terms) -> Option<Finish> {
        let Terms { from, speeds, head_start, deadline } = terms;
        if from.phase == Phase::Met {
            return Some(Finish { round: from.round, cells: vec![from.cells[0]] });
        }
        let clock = Clock(speeds);
        let mut ghosts = Ghosts::new(&self.terrain);
        let mut cells = Vec::new();
        for round in from.round..=deadline {
            let haunted = ghosts.spread_to(i64::from(speeds.ghosts) * i64::from(round) + head_start);
            for tick in clock.now(from).max(clock.end_of(round - 1)) + 1..=clock.end_of(round) {
                search.step(clock.walker(tick, round), tick, haunted, &mut cells);
                if !cells.is_empty() {
                    return Some(Finish { round, cells });
                }
            }
            if search.is_spent() {
                break;
            }
        }
        None
    }
}

/// The third dye.
struct Ghosts<'a> {
    terrain: &'a Terrain,
    dye: Dye,
    /// How far the dye has spread; -1 before the ghosts have appeared.
    radius: i64,
}

impl<'a> Ghosts<'a> {
    fn new(terrain: &'a Terrain) -> Self {
        Self { terrain, dye: Dye::new(terrain.blocks, &terrain.hauntable), radius: -1 }
    }

    /// The cells within `radius` steps of a ghost.
    fn spread_to(&mut self, radius: i64) -> &[Bits] {
        if self.radius < 0 && radius >= 0 {
            self.dye.drop_on(&self.terrain.ghosts);
            self.radius = 0;
        }
        while self.radius < radius && !self.dye.is_dry() {
            self.dye.spread(|_| Bits::MAX);
            self.radius += 1;
        }
        &self.dye.painted
    }
}
