//! The loop that both searches share: the ghosts spread, A steps, B steps, until a meeting or nothing is left.

use super::clock::Clock;
use super::dyes::Dyes;
use super::ghosts::Ghosts;
use super::pairs::Pairs;
use super::search::{Meeting, Record, Search};
use super::terrain::Terrain;
use crate::level::{Level, Speeds};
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
    /// Every way in which that step can meet.
    pub meetings: Vec<Meeting>,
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

    pub(super) fn terrain(&self) -> &Terrain {
        &self.terrain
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
        if self.level.has_interplay() {
            let mut pairs = Pairs::new(self.level, &self.terrain, from, speeds, keep_record);
            (self.race(&mut pairs, terms), pairs.into_record())
        } else {
            let mut dyes = Dyes::new(&self.terrain, from.cells, speeds, keep_record);
            (self.race(&mut dyes, terms), dyes.into_record())
        }
    }

    fn race(&self, search: &mut impl Search, terms: Terms) -> Option<Finish> {
        let Terms { from, speeds, head_start, deadline } = terms;
        if from.phase == Phase::Met {
            return Some(Finish {
                round: from.round,
                meetings: vec![Meeting { cell: from.cells[0], used: from.used }],
            });
        }
        let clock = Clock(speeds);
        let mut ghosts = Ghosts::new(self.level, &self.terrain, speeds.ghosts, head_start);
        let mut meetings = Vec::new();
        for round in from.round..=deadline {
            ghosts.spread_to(round);
            for tick in clock.now(from).max(clock.end_of(round - 1)) + 1..=clock.end_of(round) {
                search.step(clock.walker(tick, round), tick, &ghosts, &mut meetings);
                if !meetings.is_empty() {
                    return Some(Finish { round, meetings });
                }
            }
            if search.is_spent() {
                break;
            }
        }
        None
    }
}
