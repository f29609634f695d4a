//! The loop that both searches share: the ghosts spread, A steps, B steps, until a meeting or nothing is left.

use std::sync::OnceLock;

use super::bitboard::Bitboard;
use super::blocks::Blocks;
use super::dyes::Dyes;
use super::maze::Maze;
use super::packing::Packing;
use super::pairs::Pairs;
use super::search::{Meeting, Record, Search};
use super::terms::Terms;
use super::terrain::Terrain;
use super::timetable::Timetable;
use crate::level::{Level, Person};
use crate::rules::{Phase, Round};

/// The earliest step that can meet.
pub(super) struct Finish {
    pub round: Round,
    /// Every way in which that step can meet, or the whole round if that was sought.
    pub meetings: Vec<Meeting>,
}

/// What a search is run for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sought {
    Par,
    /// It keeps a record, from which lines can be traced.
    Lines,
    /// It goes on to the end of the round of the earliest meeting. Only the search over pairs can.
    EveryMeeting,
}

/// Answers questions about one level.
pub struct Solver<'a> {
    level: &'a Level,
    /// Packed when it is first needed, which for the par of a maze is never.
    terrain: OnceLock<Terrain<Blocks>>,
}

impl<'a> Solver<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self { level, terrain: OnceLock::new() }
    }

    pub fn level(&self) -> &'a Level {
        self.level
    }

    pub(super) fn terrain(&self) -> &Terrain<Blocks> {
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
            None => self.search(terms, Sought::Par).0.map(|finish| finish.round),
        }
    }

    pub(super) fn search(&self, terms: Terms, sought: Sought) -> (Option<Finish>, Option<Box<dyn Record + 'a>>) {
        if self.level.has_sacks() {
            self.search_pairs(&Terrain::<Bitboard>::new(self.level), terms, sought, Person::B)
        } else if self.level.has_interplay() {
            self.search_pairs(self.terrain(), terms, sought, Person::B)
        } else {
            let mut dyes = Dyes::new(self.level, self.terrain(), terms, sought == Sought::Lines);
            (find_finish(&mut dyes, terms, sought), dyes.into_record())
        }
    }

    pub(super) fn search_pairs<P: Packing>(
        &self,
        terrain: &Terrain<P>,
        terms: Terms,
        sought: Sought,
        lone: Person,
    ) -> (Option<Finish>, Option<Box<dyn Record + 'a>>) {
        let mut pairs = Pairs::new(self.level, terrain, terms, lone, sought == Sought::Lines);
        let finish = find_finish(&mut pairs, terms, sought);
        if pairs.is_lopsided() {
            drop(pairs);
            return self.search_pairs(terrain, terms, sought, lone.other());
        }
        (finish, pairs.into_record())
    }
}

fn find_finish<'a>(search: &mut impl Search<'a>, terms: Terms, sought: Sought) -> Option<Finish> {
    let Terms { from, speeds, deadline, .. } = terms;
    if from.phase == Phase::Met {
        return Some(Finish {
            round: from.round,
            meetings: vec![Meeting { cell: from.cells[0], changes: from.changes }],
        });
    }
    let timetable = Timetable(speeds);
    let mut meetings = Vec::new();
    for round in from.round..=deadline {
        search.spread_ghosts(round);
        for tick in timetable.ticks_left(from, round) {
            search.step(timetable.walker(tick, round), tick, &mut meetings);
            if !meetings.is_empty() && sought != Sought::EveryMeeting {
                break;
            }
        }
        if !meetings.is_empty() {
            return Some(Finish { round, meetings });
        } else if search.is_spent() {
            break;
        }
    }
    None
}
