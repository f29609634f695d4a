//! Trying every one-tile change to a level, and every short move of a piece.

use std::cmp::Reverse;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::climb::Aim;
use super::figures::{endless_head_start, legs, slack, survives_head_start};
use super::idea::Promise;
use super::instinct::Witness;
use super::locks::Locks;
use super::merit::{Merit, Profile};
use crate::level::{Cell, Draft, Grid, Heading, Kind, Level, MustUse, Person, Tile};
use crate::rules::Round;
use crate::solver::Solver;

pub use super::instinct::MAX_SEARCHED_SIDE;

/// How far a piece, a lamp, a sack or a plate is tried from where it is, in steps.
const LONGEST_MOVE: usize = 3;
/// A larger crowd is left where it is.
const MOST_MOVED: usize = 16;

/// The most notable way in which a change improves a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gain {
    /// A part of the designer's idea holds again.
    Mends(Promise),
    /// With the new number. Only if more were aimed at.
    Legs(u32),
    Solvable,
    MoreNeeds,
    BothPeople,
    BeatsInstinct,
    LessWaiting,
    ShorterEnding,
    /// With the new slack.
    Tighter(u32),
}

/// One cell's new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Repaint {
    pub cell: Cell,
    pub tile: Tile,
    /// Where the tile is moved from, if it is not new.
    pub from: Option<Cell>,
}

impl Repaint {
    pub fn applied_to(self, draft: &Draft) -> Draft {
        let mut draft = draft.clone();
        if let Some(from) = self.from {
            draft.map[from] = Tile::Floor;
        }
        draft.map[self.cell] = self.tile;
        draft.details.move_pins(|pin| Some(self.follow(pin)));
        draft
    }

    /// Where a pin ends up. One under a piece belongs to the floor.
    fn follow(self, pin: Cell) -> Cell {
        if Some(pin) == self.from && !self.tile.is_piece() { self.cell } else { pin }
    }
}

/// A change that improves a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    pub repaint: Repaint,
    pub gain: Gain,
    /// A part of the designer's idea that no longer holds.
    pub breaks: Option<Promise>,
    /// These three are of the changed level.
    pub par: Round,
    pub slack: Option<u32>,
    pub merit: Merit,
}

impl Suggestion {
    /// Sorts the best first, and plainer tiles before fancier ones that do the same.
    pub fn rank(&self) -> impl Ord + use<> {
        let legs = if let Gain::Legs(legs) = self.gain { legs } else { 0 };
        (
            self.breaks.is_some(),
            !matches!(self.gain, Gain::Mends(_)),
            Reverse((legs, self.merit.worth())),
            self.slack.unwrap_or(u32::MAX),
            self.merit.profile.tempo.ending,
            self.repaint.tile != Tile::Wall,
            self.repaint.tile != Tile::Floor,
            self.repaint,
        )
    }
}

/// What a level is like before any change.
struct Baseline {
    /// `None` if it cannot be won.
    merit: Option<Merit>,
    par: Option<Round>,
    /// The greatest head start that the level is known to survive.
    head_start: i64,
    /// A game that instinct wins, if it can.
    instinct: Option<Witness>,
    /// If the aim is to have more.
    legs: Option<u32>,
    kept: Vec<Promise>,
    broken: Vec<Promise>,
}

/// Reports the suggestions for each cell of `level`, none or several, for as long as they are `wanted`.
pub fn search(
    level: &Level,
    locks: &Locks,
    aim: Aim,
    wanted: impl Fn() -> bool + Sync,
    report: impl Fn(Vec<Suggestion>) + Sync,
) {
    let solver = Solver::new(level);
    let par = solver.par();
    let (kept, broken) = Promise::kept_and_broken(level, par);
    let (slack, instinct) = if par.is_some() { (slack(&solver), Witness::find(level)) } else { (None, None) };
    let baseline = Baseline {
        kept,
        broken,
        par,
        head_start: slack.map_or(endless_head_start(&solver), i64::from),
        instinct,
        merit: par.zip(Profile::of(level)).map(|(par, profile)| Merit::of(&solver, par, profile)),
        legs: match (par, aim) {
            (Some(par), Aim::MoreLegs) => legs(&solver, par, u32::MAX),
            _ => None,
        },
    };
    // With nothing to pair it with, a plate is only floor and a door is only a wall.
    let has_use = |tile: &Tile| !tile.is_piece() && tile.counterpart().is_none_or(|other| level.has(other));
    let tiles: Vec<Tile> = Tile::ALL.into_iter().filter(has_use).collect();
    let can_move = |tile: Tile| tile.is_piece() || matches!(tile, Tile::Lamp | Tile::Sack) || tile.plate().is_some();
    let movable: Vec<Cell> = level.map().cells_where(can_move).filter(|&cell| !locks.holds(cell)).collect();
    let movable = if movable.len() <= MOST_MOVED { movable } else { Vec::new() };
    // Changes near the people matter most often, so they are tried first.
    let mut cells: Vec<Cell> = level.size().cells().collect();
    cells.sort_by_key(|cell| level.starts().map(|start| start.distance(*cell)).into_iter().min());
    cells.into_iter().par_bridge().for_each(|cell| {
        if !wanted() {
            return;
        }
        let old = level.map()[cell];
        let paints =
            tiles.iter().filter(|&&tile| tile != old && !old.is_piece() && baseline.is_worth_trying(level, cell, tile));
        let moves = movable.iter().filter(|from| old == Tile::Floor && from.distance(cell) <= LONGEST_MOVE);
        let repaints = paints.map(|&tile| Repaint { cell, tile, from: None }).chain(moves.map(|&from| Repaint {
            cell,
            tile: level.map()[from],
            from: Some(from),
        }));
        // Pinned ground may be given a use, but a pinned mechanism is the idea itself.
        let spoils_pin = |tile: Tile| {
            level.details().is_pinned(cell) && (old.is_mechanism() || tile == Tile::Wall || tile.is_piece())
        };
        let mut found = Vec::new();
        for repaint in repaints.filter(|repaint| !spoils_pin(repaint.tile)) {
            if locks.holds(cell) || !wanted() {
                break;
            }
            found.extend(baseline.weigh(level, repaint));
        }
        report(found);
    });
}

/// Whether a sack on `cell` would have somewhere to stand on one side and somewhere to go on the other.
fn can_be_pushed(map: &Grid<Tile>, cell: Cell) -> bool {
    let beside = |heading| map.size().step(cell, heading).map(|next| map[next]);
    Heading::ALL.into_iter().any(|heading| {
        beside(heading).is_some_and(Tile::admits_sack)
            && beside(heading.reversed()).is_some_and(|tile| tile.admits(Person::B))
    })
}

impl Baseline {
    fn is_worth_trying(&self, level: &Level, cell: Cell, tile: Tile) -> bool {
        let (map, old) = (level.map(), level.map()[cell]);
        match tile.kind() {
            // A level that can be won without a lamp does not need one.
            Kind::Lamp => old == Tile::Floor && (self.par.is_none() || self.legs.is_some()),
            Kind::Plank => {
                old == Tile::Water
                    || level.size().neighbours(cell).filter(|&next| map[next] == Tile::Water).count() >= 2
            }
            // A sack multiplies the work of every search, so it is tried only where it could be pushed.
            Kind::Sack => old == Tile::Floor && can_be_pushed(map, cell),
            Kind::Ground | Kind::Plate(_) | Kind::Door(_) | Kind::Start(_) | Kind::Ghost => true,
        }
    }

    fn weigh(&self, level: &Level, repaint: Repaint) -> Option<Suggestion> {
        let changed = Level::new(repaint.applied_to(level.draft())).ok()?;
        let solver = Solver::new(&changed);
        let par = solver.par()?;
        let holds = |&promise: &Promise| match promise {
            Promise::MustUse(MustUse::Cell(pin)) => {
                Promise::MustUse(MustUse::Cell(repaint.follow(pin))).holds(&changed, par)
            }
            _ => promise.holds(&changed, par),
        };
        let mends = self.broken.iter().copied().find(holds).map(Gain::Mends);
        let more_legs = match self.legs {
            Some(old) => Some(Gain::Legs(legs(&solver, par, u32::MAX).filter(|&new| new > old)?)),
            None => None,
        };
        let profile = Profile::of(&changed)?;
        let (gain, merit) = match (&self.merit, mends) {
            (None, _) => (Gain::Solvable, Merit::of(&solver, par, profile)),
            (Some(_), Some(gain)) => (gain, Merit::of(&solver, par, profile)),
            (Some(old), None) => self.improvement(old, &solver, par, profile, more_legs)?,
        };
        let breaks = self.kept.iter().copied().find(|promise| !holds(promise));
        Some(Suggestion { repaint, gain, breaks, par, slack: slack(&solver), merit })
    }

    /// How a changed level is better than the `old`, if it is. The slowest tests come last.
    fn improvement(
        &self,
        old: &Merit,
        solver: &Solver,
        par: Round,
        new: Profile,
        more_legs: Option<Gain>,
    ) -> Option<(Gain, Merit)> {
        let (was, has_more_needs) = (&old.profile, new.real_needs > old.profile.real_needs);
        // A new need may take one round of holding a plate, and may be followed by any ending.
        let waits_more = new.tempo.waiting > was.tempo.waiting.max(Round::from(has_more_needs));
        let ends_later = new.tempo.ending > was.tempo.ending && !has_more_needs && more_legs.is_none();
        // Without needs, all that a shorter game does is to give the player less to do.
        let is_cut_short = Some(par) < self.par && new.real_needs == 0 && more_legs.is_none();
        let is_poorer = new.real_needs < was.real_needs || (new.worth() < was.worth() && more_legs.is_none());
        if is_poorer || is_cut_short || waits_more || ends_later {
            return None;
        }
        let may_beat_instinct = || self.instinct.as_ref().is_some_and(|witness| !witness.holds_in(solver.level()));
        let is_tighter = !survives_head_start(solver, self.head_start);
        if !(more_legs.is_some() || new.worth() > was.worth() || is_tighter || may_beat_instinct()) {
            return None;
        }
        let merit = Merit::of(solver, par, new);
        if merit.map_warnings() > old.map_warnings() || (merit.worth() < old.worth() && more_legs.is_none()) {
            return None;
        }
        let new = &merit.profile;
        let gain = match more_legs {
            Some(gain) => gain,
            None if has_more_needs => Gain::MoreNeeds,
            None if new.has_both_people && !was.has_both_people => Gain::BothPeople,
            None if merit.beats_instinct && !old.beats_instinct => Gain::BeatsInstinct,
            None if new.tempo.waiting < was.tempo.waiting => Gain::LessWaiting,
            None if new.tempo.ending < was.tempo.ending && was.tempo.ending > 1 => Gain::ShorterEnding,
            None if is_tighter => Gain::Tighter(slack(solver)?),
            None => return None,
        };
        Some((gain, merit))
    }
}
