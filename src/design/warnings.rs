//! What a designer probably did not mean.

use std::fmt;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::avoiding::rounds_avoiding;
use super::figures::{has_par, idle_wins, rounds_without_ghosts, survives_head_start};
use super::idea::{SolutionFault, replay_solution};
use crate::explain::noun;
use crate::level::{Cell, Circuit, Details, Grid, Level, MustUse, Person, Tile, Waiver};
use crate::rules::{ReplayError, Round};
use crate::solver::Solver;
use crate::text::{Translate, t};

/// Ghosts that do not raise par still matter if the slack is at most this.
pub const MOST_SLACK: i64 = 3;

/// The plainer tiles that a kind of tile should differ from, if it is one that should matter.
fn stand_ins(tile: Tile) -> &'static [Tile] {
    match tile {
        Tile::Water => &[Tile::Wall],
        Tile::Salt | Tile::Lamp => &[Tile::Floor],
        Tile::Crawlspace | Tile::Door1 | Tile::Door2 | Tile::Door3 => &[Tile::Floor, Tile::Wall],
        Tile::Plank | Tile::Sack => &[Tile::Floor, Tile::Water],
        Tile::Floor | Tile::Wall | Tile::Plate1 | Tile::Plate2 | Tile::Plate3 => &[],
        Tile::StartA | Tile::StartB | Tile::Ghost => &[],
    }
}

/// Each kind of tile that should matter, with a plainer tile that it should differ from.
pub fn swaps() -> impl Iterator<Item = (Tile, Tile)> {
    Tile::ALL.into_iter().flat_map(|tile| stand_ins(tile).iter().map(move |&stand_in| (tile, stand_in)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Warning {
    DoorWithoutPlate(Circuit),
    PlateWithoutDoor(Circuit),
    HarmlessGhosts,
    NeedlessTile {
        tile: Tile,
        stand_in: Tile,
        /// Whether every win steps on one all the same.
        is_needed: bool,
    },
    WonStandingStill,
    SolutionFails(SolutionFault),
    SolutionIsLate {
        rounds: Round,
        par: Round,
    },
    /// Something that every win should use.
    Avoidable {
        thing: MustUse,
        /// What is drawn there.
        tile: Tile,
        rounds: Round,
    },
}

impl Warning {
    /// What spares a level this warning and no other. One about the idea has none.
    pub fn waiver(self) -> Option<Waiver> {
        match self {
            Self::DoorWithoutPlate(circuit) | Self::PlateWithoutDoor(circuit) => Some(Waiver::Unpaired(Some(circuit))),
            Self::HarmlessGhosts => Some(Waiver::Ghosts),
            Self::NeedlessTile { tile, .. } => Some(Waiver::Needless(Some(tile))),
            Self::WonStandingStill => Some(Waiver::Idle),
            Self::SolutionFails(_) | Self::SolutionIsLate { .. } | Self::Avoidable { .. } => None,
        }
    }

    /// The part of `must_use` that it says can be avoided, if that is what it says.
    pub fn avoided(self) -> Option<MustUse> {
        if let Self::Avoidable { thing, .. } = self { Some(thing) } else { None }
    }

    /// Ends the warning by allowing it, or by giving up the part of the idea that it is about.
    pub fn waive(self, details: &mut Details) {
        details.allow.extend(self.waiver());
        match self {
            Self::SolutionFails(_) | Self::SolutionIsLate { .. } => details.solution.clear(),
            Self::Avoidable { thing, .. } => drop(details.must_use.remove(&thing)),
            _ => {}
        }
    }

    /// The cells that it is about.
    pub fn cells(self, map: &Grid<Tile>, details: &Details) -> Vec<Cell> {
        let all = |wanted: Tile| map.cells_where(move |tile| tile == wanted).collect();
        let people = |test: &dyn Fn(Person) -> bool| map.cells_where(|tile| tile.person().is_some_and(test)).collect();
        match self {
            Self::DoorWithoutPlate(circuit) => all(circuit.door()),
            Self::PlateWithoutDoor(circuit) => all(circuit.plate()),
            Self::HarmlessGhosts => all(Tile::Ghost),
            Self::NeedlessTile { tile, .. } => all(tile),
            Self::Avoidable { thing, .. } => thing.cells(map),
            Self::WonStandingStill => people(&|who| details.play_as.controls(who)),
            Self::SolutionFails(SolutionFault::Replay(error)) => match error {
                ReplayError::Illegal { from: cell, .. } | ReplayError::Caught { cell, .. } => vec![cell],
                ReplayError::Apart(cells) | ReplayError::BothCaught { cells, .. } => cells.into(),
                ReplayError::GoesOn(_) | ReplayError::LeftOpen(_) => people(&|_| true),
            },
            Self::SolutionFails(SolutionFault::Notation) | Self::SolutionIsLate { .. } => people(&|_| true),
        }
    }
}

/// The warnings for a level whose par is `par`, but for those that it allows.
pub fn warnings(solver: &Solver, par: Option<Round>) -> Vec<Warning> {
    let level = solver.level();
    let mut warnings = about_idea(level, par);
    warnings.extend(about_map(solver, par));
    let is_allowed = |waiver| level.details().allow.iter().any(|allowed| allowed.covers(waiver));
    warnings.retain(|warning| !warning.waiver().is_some_and(is_allowed));
    warnings
}

fn about_idea(level: &Level, par: Option<Round>) -> Vec<Warning> {
    let solution = match (replay_solution(level), par) {
        (Some(Err(fault)), _) => Some(Warning::SolutionFails(fault)),
        (Some(Ok(rounds)), Some(par)) if rounds > par => Some(Warning::SolutionIsLate { rounds, par }),
        _ => None,
    };
    let avoidable = |&thing: &MustUse| {
        Some(Warning::Avoidable { thing, tile: thing.tile(level.map()), rounds: rounds_avoiding(level, thing)? })
    };
    level.details().must_use.iter().filter_map(avoidable).chain(solution).collect()
}

fn about_map(solver: &Solver, par: Option<Round>) -> Vec<Warning> {
    let level = solver.level();
    let unpaired = |circuit: Circuit| match (level.has(circuit.plate()), level.has(circuit.door())) {
        (false, true) => Some(Warning::DoorWithoutPlate(circuit)),
        (true, false) => Some(Warning::PlateWithoutDoor(circuit)),
        _ => None,
    };
    let mut warnings: Vec<Warning> = Circuit::ALL.into_iter().filter_map(unpaired).collect();
    let Some(par) = par else { return warnings };

    // A door without a plate has had its warning.
    let is_in_use = |tile: Tile| level.has(tile) && tile.counterpart().is_none_or(|plate| level.has(plate));
    let present: Vec<_> = swaps().filter(|&(tile, _)| is_in_use(tile)).collect();
    let mut needless: Vec<_> = present.into_par_iter().filter(|&swap| !changes_par(level, par, swap)).collect();
    needless.dedup_by_key(|(tile, _)| *tile);
    for (tile, stand_in) in needless {
        let is_needed = tile.closed().is_some() && rounds_avoiding(level, MustUse::Kind(tile)).is_none();
        warnings.push(Warning::NeedlessTile { tile, stand_in, is_needed });
    }
    warnings.extend((level.has(Tile::Ghost) && !ghosts_matter(solver, par)).then_some(Warning::HarmlessGhosts));
    warnings.extend(idle_wins(solver).then_some(Warning::WonStandingStill));
    warnings
}

pub fn changes_par(level: &Level, par: Round, (tile, stand_in): (Tile, Tile)) -> bool {
    !has_par(&level.replacing(|found| found == tile, stand_in), par)
}

pub fn ghosts_matter(solver: &Solver, par: Round) -> bool {
    !survives_head_start(solver, MOST_SLACK + 1) || rounds_without_ghosts(solver) != Some(par)
}

impl Translate for Warning {
    fn translated(&self) -> String {
        match *self {
            Self::DoorWithoutPlate(circuit) => t!("warning-door-without-plate", circuit),
            Self::PlateWithoutDoor(circuit) => t!("warning-plate-without-door", circuit),
            Self::HarmlessGhosts => t!("warning-harmless-ghosts").into(),
            Self::NeedlessTile { tile, stand_in, is_needed } => {
                let (tile, other) = (tile.in_sentence(), stand_in.in_sentence());
                if is_needed {
                    t!("warning-needed-but-plain", tile, other)
                } else {
                    t!("warning-needless-tile", tile, other)
                }
            }
            Self::WonStandingStill => t!("warning-won-standing-still").into(),
            Self::SolutionFails(why) => t!("warning-solution-fails", why),
            Self::SolutionIsLate { rounds, par } => t!("warning-solution-is-late", rounds, par),
            Self::Avoidable { thing: MustUse::Kind(tile), rounds, .. } => {
                t!("warning-avoidable", thing = tile.in_sentence(), rounds)
            }
            Self::Avoidable { thing: MustUse::Cell(cell), tile, rounds } => {
                t!("warning-avoidable", thing = t!("thing-at", noun = noun(tile), cell), rounds)
            }
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.translated())
    }
}
