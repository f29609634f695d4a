//! The figures for designers.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::avoiding::rounds_avoiding;
use super::instinct::instinct_wins;
use crate::level::{Level, MustUse, Person, Speeds, Tile};
use crate::rules::{Round, rounds_turned_back};
use crate::solver::{Solver, Terms, least_that};

/// What a level's par does not tell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// Par with every ghost removed.
    pub rounds_without_ghosts: Option<Round>,
    /// The most steps of head start that the ghosts can have. `None` if the level is lost anyway, or never is.
    pub slack: Option<u32>,
    /// Whether just heading for the partner can win. `None` if the level is too large to tell.
    pub instinct_wins: Option<bool>,
    /// Whether the level can be won by a player who never moves.
    pub idle_wins: bool,
    /// The fewest shortest walks that the player's can be split into. `None` if it is lost, or too large to tell.
    pub legs: Option<u32>,
    /// Par when nobody may step on a kind of mechanism, by its glyph.
    pub rounds_avoiding: BTreeMap<char, Option<Round>>,
}

impl Figures {
    pub fn of(solver: &Solver, par: Option<Round>) -> Self {
        let (slack, (rounds_without_ghosts, instinct_wins)) = rayon::join(
            || if par.is_some() { slack(solver) } else { None },
            || (rounds_without_ghosts(solver), instinct_wins(solver.level(), par)),
        );
        let (legs, rounds_avoiding) =
            rayon::join(|| legs(solver, par?, u32::MAX), || rounds_avoiding_each(solver.level()));
        Self {
            rounds_without_ghosts,
            slack,
            instinct_wins,
            idle_wins: par.is_some() && idle_wins(solver),
            legs,
            rounds_avoiding,
        }
    }
}

/// The legs of a level with this par, counted no further than `enough`.
pub fn legs(solver: &Solver, par: Round, enough: u32) -> Option<u32> {
    let mut players = Person::BOTH.into_iter().filter(|&who| solver.level().details().play_as.controls(who));
    players.try_fold(0, |sum, who| Some(sum + solver.legs(who, 2 * par, enough - sum).ok()?))
}

fn rounds_avoiding_each(level: &Level) -> BTreeMap<char, Option<Round>> {
    let mechanisms = Tile::ALL.into_par_iter().filter(|&tile| tile.closed().is_some() && level.has(tile));
    mechanisms.map(|tile| (tile.glyph(), rounds_avoiding(level, MustUse::Kind(tile)))).collect()
}

/// It looks no further than `par`, so it is quicker than finding par.
pub fn has_par(level: &Level, par: Round) -> bool {
    Solver::new(level).rounds(Terms { deadline: par, ..Terms::of(level) }) == Some(par)
}

pub fn rounds_without_ghosts(solver: &Solver) -> Option<Round> {
    solver.rounds(Terms { head_start: Terms::NO_GHOSTS, ..Terms::of(solver.level()) })
}

pub fn survives_head_start(solver: &Solver, head_start: i64) -> bool {
    solver.rounds(Terms { head_start, ..Terms::of(solver.level()) }).is_some()
}

/// A head start with which the ghosts have already been everywhere that they can go.
pub fn endless_head_start(solver: &Solver) -> i64 {
    let level = solver.level();
    level.size().cell_count() as i64
        + i64::from(rounds_turned_back(level, level.all_usables()) * u32::from(level.speeds().ghosts))
}

/// The slack of a level that can be won.
pub fn slack(solver: &Solver) -> Option<u32> {
    let is_too_much = |head_start| !survives_head_start(solver, head_start);
    is_too_much(endless_head_start(solver)).then(|| least_that(is_too_much) as u32 - 1)
}

pub fn idle_wins(solver: &Solver) -> bool {
    solver.rounds(idle_terms(solver.level())).is_some()
}

/// The terms on which the player never moves.
pub fn idle_terms(level: &Level) -> Terms {
    let [a, b] = Person::BOTH.map(|who| if level.details().play_as.controls(who) { 0 } else { level.speeds().of(who) });
    Terms { speeds: Speeds { a, b, ..level.speeds() }, ..Terms::of(level) }
}
