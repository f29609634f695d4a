//! What a designer probably did not mean.

use std::fmt;

use rayon::prelude::*;

use super::figures::{idle_wins, rounds_without_ghosts, survives_head_start};
use crate::level::{Circuit, Level, Tile};
use crate::rules::Round;
use crate::solver::{Solver, Terms};

/// Ghosts that do not raise par still matter if the slack is at most this.
const MOST_SLACK: i64 = 3;

/// The plainer tiles that a kind of tile should differ from, if it is one that should matter.
fn stand_ins(tile: Tile) -> &'static [Tile] {
    match tile {
        Tile::Water => &[Tile::Wall],
        Tile::Salt | Tile::Lamp => &[Tile::Floor],
        Tile::Crawlspace | Tile::Door1 | Tile::Door2 | Tile::Door3 => &[Tile::Floor, Tile::Wall],
        Tile::Plank => &[Tile::Floor, Tile::Water],
        Tile::Floor | Tile::Wall | Tile::Plate1 | Tile::Plate2 | Tile::Plate3 => &[],
        Tile::StartA | Tile::StartB | Tile::Ghost => &[],
    }
}

/// Each kind of tile that should matter, with a plainer tile that it should differ from.
pub fn swaps() -> impl Iterator<Item = (Tile, Tile)> {
    Tile::ALL.into_iter().flat_map(|tile| stand_ins(tile).iter().map(move |&stand_in| (tile, stand_in)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    DoorWithoutPlate(Circuit),
    PlateWithoutDoor(Circuit),
    HarmlessGhosts,
    NeedlessTile { tile: Tile, stand_in: Tile },
    WonStandingStill,
}

/// The warnings for a level whose par is `par`.
pub fn warnings(solver: &Solver, par: Option<Round>) -> Vec<Warning> {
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
    warnings.extend(needless.into_iter().map(|(tile, stand_in)| Warning::NeedlessTile { tile, stand_in }));
    warnings.extend((level.has(Tile::Ghost) && !ghosts_matter(solver, par)).then_some(Warning::HarmlessGhosts));
    warnings.extend(idle_wins(solver).then_some(Warning::WonStandingStill));
    warnings
}

pub fn changes_par(level: &Level, par: Round, (tile, stand_in): (Tile, Tile)) -> bool {
    let plainer = level.replacing(|found| found == tile, stand_in);
    Solver::new(&plainer).rounds(Terms { deadline: par, ..Terms::of(&plainer) }) != Some(par)
}

pub fn ghosts_matter(solver: &Solver, par: Round) -> bool {
    !survives_head_start(solver, MOST_SLACK + 1) || rounds_without_ghosts(solver) != Some(par)
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::DoorWithoutPlate(circuit) => write!(f, "door {circuit} has no plate"),
            Self::PlateWithoutDoor(circuit) => write!(f, "plate {circuit} has no door"),
            Self::HarmlessGhosts => f.write_str("the ghosts make no difference: they neither raise par nor come close"),
            Self::NeedlessTile { tile, stand_in } => {
                let [tile, stand_in] = [tile, stand_in].map(|tile| tile.name().to_lowercase());
                write!(f, "{tile} makes no difference to par, which is the same with {stand_in} there")
            }
            Self::WonStandingStill => f.write_str("the player wins by standing still"),
        }
    }
}
