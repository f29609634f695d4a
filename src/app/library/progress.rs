//! Wins and unfinished games, kept as lines of play. No stored win is believed until it has been replayed.

use std::collections::HashSet;
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::store::{Stored, StoredKind, whole_lines};
use crate::app::platform::{Version, Versioned};
use crate::level::{Draft, Level, PlayAs, Speeds};
use crate::rules::{Puzzle, Round};

const VERSION: u32 = 1;

/// Names a level by its map and speeds, so that one whose puzzle was edited inherits no stars.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(String);

impl Fingerprint {
    /// Stored progress depends on every byte that is hashed here.
    pub fn of(draft: &Draft) -> Self {
        let Speeds { a, b, ghosts } = draft.details.speeds;
        let mut bytes = format!("{a} {b} {ghosts} {}\n", draft.map.size().cols).into_bytes();
        bytes.extend(draft.map.values().iter().map(|&tile| tile as u8));
        Self(format!("{:032x}", xxhash_rust::xxh3::xxh3_128(&bytes)))
    }
}

/// One game of one level, finished or not.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub level: Fingerprint,
    pub play_as: PlayAs,
    pub hinted: bool,
    pub line: String,
}

impl Attempt {
    /// The round in which it wins, if it does.
    fn rounds_to_win(&self, puzzle: &Puzzle) -> Option<Round> {
        puzzle.verify(&self.line.parse().ok()?).ok()
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    version: Version<VERSION>,
    /// For each level, the shortest win in each role, with hints and without. Imported lines lie beside
    /// those, until a win here shows which is the best.
    wins: Vec<Attempt>,
    /// At most one for each level and role, the latest last.
    games: Vec<Attempt>,
}

#[derive(Clone)]
pub enum ProgressChange {
    /// With its level, on which its rivals are replayed.
    Win(Attempt, Arc<Puzzle>),
    Game(Attempt),
    /// Adds these wins, and the unfinished games of levels that have none here.
    Import(Arc<Progress>),
}

impl Versioned for Progress {
    const VERSION: u32 = VERSION;
}

impl Stored for Progress {
    type Change = ProgressChange;

    const KIND: StoredKind = StoredKind::Stars;

    fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Win(win, puzzle) => self.record_win(win, puzzle),
            ProgressChange::Game(game) => self.record_game(game),
            ProgressChange::Import(other) => {
                self.recall(other);
                let is_new = |game: &&Attempt| self.game(&game.level, Some(game.play_as)).is_none();
                self.games = other.games.iter().filter(is_new).chain(&self.games).cloned().collect();
            }
        }
    }

    fn salvage(text: &str) -> Self {
        let (wins, games) = text.split_once("games:").unwrap_or((text, ""));
        Self { version: Version, wins: whole_lines(wins), games: whole_lines(games) }
    }

    fn recall(&mut self, known: &Self) -> bool {
        let mut present: HashSet<&Attempt> = self.wins.iter().collect();
        let missing: Vec<Attempt> = known.wins.iter().filter(|win| present.insert(win)).cloned().collect();
        self.wins.extend_from_slice(&missing);
        !missing.is_empty()
    }
}

/// One for meeting, two without hints, three without hints and at par.
pub fn stars(rounds: Round, par: Round, hinted: bool) -> u8 {
    if hinted { 1 } else { 2 + u8::from(rounds <= par) }
}

impl Progress {
    /// Of this win and its rivals, the shortest that really wins stays.
    fn record_win(&mut self, win: &Attempt, puzzle: &Puzzle) {
        let is_rival =
            |old: &mut Attempt| (&old.level, old.play_as, old.hinted) == (&win.level, win.play_as, win.hinted);
        let rivals = self.wins.extract_if(.., is_rival).chain([win.clone()]);
        let best = rivals.min_by_key(|rival| rival.rounds_to_win(puzzle).unwrap_or(Round::MAX));
        self.wins.extend(best);
        self.record_game(&Attempt { line: String::new(), hinted: false, ..win.clone() });
        // Help lasts until a win, in whichever role.
        self.games.iter_mut().filter(|game| game.level == win.level).for_each(|game| game.hinted = false);
        self.games.retain(|game| game.hinted || !game.line.is_empty());
    }

    /// A game with neither moves nor hints is forgotten.
    fn record_game(&mut self, game: &Attempt) {
        self.games.retain(|old| (&old.level, old.play_as) != (&game.level, game.play_as));
        self.games.extend((game.hinted || !game.line.is_empty()).then(|| game.clone()));
    }

    /// The latest unfinished game of a level, in the given role or in any.
    pub fn game(&self, level: &Fingerprint, play_as: Option<PlayAs>) -> Option<&Attempt> {
        self.games.iter().rfind(|game| game.level == *level && play_as.is_none_or(|play_as| game.play_as == play_as))
    }

    /// Whether the player has had help on a level since they last won it, in any role.
    pub fn is_helped(&self, level: &Fingerprint) -> bool {
        self.games.iter().any(|game| game.level == *level && game.hinted)
    }

    pub fn has_won(&self, draft: &Draft) -> bool {
        let level = Fingerprint::of(draft);
        self.wins.iter().any(|win| win.level == level)
            && Level::new(draft.clone()).is_ok_and(|valid| self.stars(&level, &Puzzle::new(valid), 0) > 0)
    }

    /// The stars of a level of the chapters, whose solution is at par.
    pub fn stars_in_campaign(&self, draft: &Draft) -> u8 {
        let par = draft.details.solution.split_whitespace().count() as Round;
        Level::new(draft.clone()).map_or(0, |level| self.stars(&Fingerprint::of(draft), &Puzzle::new(level), par))
    }

    /// The most stars that a stored line earns when it is replayed.
    pub fn stars(&self, level: &Fingerprint, puzzle: &Puzzle, par: Round) -> u8 {
        let earned = |win: &Attempt| Some(stars(win.rounds_to_win(puzzle)?, par, win.hinted));
        self.wins.iter().filter(|win| win.level == *level).filter_map(earned).max().unwrap_or(0)
    }
}
