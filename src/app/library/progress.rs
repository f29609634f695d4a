//! Wins and unfinished games, kept as lines of play.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub level: Fingerprint,
    pub play_as: PlayAs,
    pub hinted: bool,
    pub line: String,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    version: Version<VERSION>,
    /// For each level, the shortest win in each role, with hints and without.
    wins: Vec<Attempt>,
    /// At most one for each level and role, the latest last.
    games: Vec<Attempt>,
}

impl Versioned for Progress {
    const VERSION: u32 = VERSION;
    const NAME: &str = "progress.ron";
}

/// One for meeting, two without hints, three without hints and at par.
pub fn stars(rounds: Round, par: Round, hinted: bool) -> u8 {
    if hinted { 1 } else { 2 + u8::from(rounds <= par) }
}

impl Progress {
    pub fn record_win(&mut self, win: &Attempt) {
        self.add_win(win);
        self.record_game(&Attempt { line: String::new(), hinted: false, ..win.clone() });
    }

    /// Takes the better of each win, and the unfinished games of levels that have none here.
    pub fn merge(&mut self, other: &Self) {
        for win in &other.wins {
            self.add_win(win);
        }
        let is_new = |game: &&Attempt| self.game(&game.level, Some(game.play_as)).is_none();
        self.games = other.games.iter().filter(is_new).chain(&self.games).cloned().collect();
    }

    fn add_win(&mut self, win: &Attempt) {
        let rounds = |attempt: &Attempt| attempt.line.split_whitespace().count();
        let is_rival =
            |old: &&mut Attempt| (&old.level, old.play_as, old.hinted) == (&win.level, win.play_as, win.hinted);
        match self.wins.iter_mut().find(is_rival) {
            Some(old) if rounds(win) < rounds(old) => *old = win.clone(),
            Some(_) => {}
            None => self.wins.push(win.clone()),
        }
    }

    /// A game with neither moves nor hints is forgotten.
    pub fn record_game(&mut self, game: &Attempt) {
        self.games.retain(|old| (&old.level, old.play_as) != (&game.level, game.play_as));
        self.games.extend((game.hinted || !game.line.is_empty()).then(|| game.clone()));
    }

    /// The latest unfinished game of a level, in the given role or in any.
    pub fn game(&self, level: &Fingerprint, play_as: Option<PlayAs>) -> Option<&Attempt> {
        self.games.iter().rfind(|game| game.level == *level && play_as.is_none_or(|play_as| game.play_as == play_as))
    }

    pub fn has_won(&self, level: &Fingerprint) -> bool {
        self.wins.iter().any(|win| win.level == *level)
    }

    pub fn has_any_win(&self) -> bool {
        !self.wins.is_empty()
    }

    /// The stars of a level of the chapters, whose solution is at par.
    pub fn stars_in_campaign(&self, draft: &Draft) -> u8 {
        let par = draft.details.solution.split_whitespace().count() as Round;
        Level::new(draft.clone()).map_or(0, |level| self.stars(&Fingerprint::of(draft), &Puzzle::new(level), par))
    }

    /// The most stars that a stored line earns when it is replayed.
    pub fn stars(&self, level: &Fingerprint, puzzle: &Puzzle, par: Round) -> u8 {
        let earned = |win: &Attempt| Some(stars(puzzle.verify(&win.line.parse().ok()?).ok()?, par, win.hinted));
        self.wins.iter().filter(|win| win.level == *level).filter_map(earned).max().unwrap_or(0)
    }
}
