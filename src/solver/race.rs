//! The loop that both searches share: the ghosts spread, A steps, B steps, until a meeting or nothing is left.

use std::sync::OnceLock;

use super::dyes::Dyes;
use super::ghosts::Ghosts;
use super::maze::Maze;
use super::pairs::Pairs;
use super::search::{Meeting, Record, Search};
use super::terms::Terms;
use super::terrain::Terrain;
use super::timetable::Timetable;
use crate::level::Level;
use crate::rules::{Phase, Round};

/// The earliest step that can meet.
pub(super) struct Finish {
    pub round: Round,
    /// Every way in which that step can meet.
    pub meetings: Vec<Meeting>,
}

/// Answers questions about one level.
pub struct Solver<'a> {
    level: &'a Level,
    /// Packed when it is first needed, which for the par of a maze is never.
    terrain: OnceLock<Terrain>,
}

impl<'a> Solver<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self { level, terrain: OnceLock::new() }
    }

    pub fn level(&self) -> &'a Level {
        self.level
    }

    pub(super) fn terrain(&self) -> &Terrain {
        self.terrain.get_or_init(|| Terrain::new(self.level))
    }

    /// The fewest rounds in which the level can be won.
    pub fn par(&self) -> Option<Round> {
        self.rounds(Terms::of(self.level))
    }

    /// The earliest round in which the two can meet on these terms.
    pub fn rounds(&self, terms: Terms) -> Option<Round> {
        match Maze::of(self.level) {
            Some(maze) => maze.rounds(terms),
            None => self.search(terms, false).0.map(|finish| finish.round),
        }
    }

    pub(super) fn search(&self, terms: Terms, keep_record: bool) -> (Option<Finish>, Option<Box<dyn Record>>) {
        let Terms { from, speeds, .. } = terms;
        if self.level.has_interplay() {
            let mut pairs = Pairs::new(self.level, self.terrain(), from, speeds, keep_record);
            (self.race(&mut pairs, terms), pairs.into_record())
        } else {
            let mut dyes = Dyes::new(self.terrain(), from.cells, speeds, keep_record);
            (self.race(&mut dyes, terms), dyes.into_record())
        }
    }

    fn race(&self, search: &mut impl Search, terms: Terms) -> Option<Finish> {
        let Terms { from, speeds, head_start, deadline } = terms;
        if from.phase == Phase::Met {
            return Some(Finish {
                round: from.round,
                meetings: vec![Meeting { cell: from.cells[0], changes: from.changes }],
            });
        }
        let timetable = Timetable(speeds);
        let mut ghosts = Ghosts::new(self.level, self.terrain(), speeds.ghosts, head_start);
        let mut meetings = Vec::new();
        for round in from.round..=deadline {
            ghosts.spread_to(round);
            for tick in timetable.ticks_left(from, round) {
                search.step(timetable.walker(tick, round), tick, &ghosts, &mut meetings);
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
