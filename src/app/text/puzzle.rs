//! The puzzle's own types in words: tiles and places, refusals, reasons and warnings.

use super::language::Language;
use super::translate::{Translate, t};
use crate::design::{Feature, GenerateError, Promise, Reason, SolutionFault, Warning};
use crate::level::{
    Cell, Circuit, Flaw, Heading, MAX_SIDE_WITH_DOORS, MAX_SIDE_WITH_USABLES, MAX_USABLES, Person, PlayAs, Size, Tile,
};
use crate::rules::{Refusal, ReplayError};
use crate::solver::MAX_SIDE_FOR_LEGS;

/// That of the message with a tile's name.
pub fn tile_key(tile: Tile) -> &'static str {
    match tile {
        Tile::Floor => "tile-floor",
        Tile::Wall => "tile-wall",
        Tile::Water => "tile-water",
        Tile::Salt => "tile-salt",
        Tile::Crawlspace => "tile-crawlspace",
        Tile::Plate1 => "tile-plate-1",
        Tile::Door1 => "tile-door-1",
        Tile::Plate2 => "tile-plate-2",
        Tile::Door2 => "tile-door-2",
        Tile::Plate3 => "tile-plate-3",
        Tile::Door3 => "tile-door-3",
        Tile::Lamp => "tile-lamp",
        Tile::Plank => "tile-plank",
        Tile::StartA => "tile-a",
        Tile::StartB => "tile-b",
        Tile::Ghost => "tile-ghost",
    }
}

impl Translate for Tile {
    fn translated(&self) -> String {
        Language::current().message(tile_key(*self)).into()
    }
}

/// A tile's name in the middle of a sentence.
pub(super) fn noun(tile: Tile) -> String {
    tile.translated().to_lowercase()
}

impl Translate for Person {
    fn translated(&self) -> String {
        self.to_string()
    }
}

impl Translate for Circuit {
    fn translated(&self) -> String {
        self.to_string()
    }
}

impl Translate for Size {
    fn translated(&self) -> String {
        self.to_string()
    }
}

impl Translate for PlayAs {
    fn translated(&self) -> String {
        if *self == Self::Both { t!("role-both").into() } else { self.to_string() }
    }
}

impl Translate for Cell {
    fn translated(&self) -> String {
        t!("cell", row = self.row + 1, column = self.col + 1)
    }
}

impl Translate for Heading {
    fn translated(&self) -> String {
        match self {
            Self::Up => t!("heading-up"),
            Self::Right => t!("heading-right"),
            Self::Down => t!("heading-down"),
            Self::Left => t!("heading-left"),
        }
        .into()
    }
}

impl Translate for Feature {
    fn translated(&self) -> String {
        match self {
            Self::Water | Self::Salt | Self::Crawlspace => self.tile().translated(),
            Self::Doors => t!("feature-doors").into(),
            Self::Lamps => t!("feature-lamps").into(),
            Self::Planks => t!("feature-planks").into(),
        }
    }
}

impl Translate for Flaw {
    fn translated(&self) -> String {
        match *self {
            Self::Missing(who) => t!("flaw-missing", who),
            Self::TooLargeForDoors(size) => t!("flaw-too-large-for-doors", size, limit = MAX_SIDE_WITH_DOORS),
            Self::TooLargeForUsables(size) => t!("flaw-too-large-for-usables", size, limit = MAX_SIDE_WITH_USABLES),
            Self::TooManyUsables(count) => t!("flaw-too-many-usables", count, limit = MAX_USABLES),
        }
    }
}

impl Translate for Refusal {
    fn translated(&self) -> String {
        match *self {
            Self::Edge => t!("refusal-edge").into(),
            Self::Wall => t!("refusal-wall").into(),
            Self::Water => t!("refusal-water").into(),
            Self::Fallen => t!("refusal-fallen").into(),
            Self::Crawlspace => t!("refusal-crawlspace").into(),
            Self::DoorShut(circuit) => t!("refusal-door-shut", circuit),
            Self::Haunted => t!("refusal-haunted").into(),
            Self::NoStepsLeft => t!("refusal-no-steps-left").into(),
            Self::NoTurn => t!("refusal-no-turn").into(),
        }
    }
}

impl Translate for ReplayError {
    fn translated(&self) -> String {
        match *self {
            Self::Illegal { round, who, step, heading, from, refusal } => {
                t!("replay-illegal", round, who, step, heading, from, refusal)
            }
            Self::Caught { round, who, cell } => t!("replay-caught", round, who, cell),
            Self::GoesOn(round) => t!("replay-goes-on", round),
            Self::LeftOpen(round) => t!("replay-left-open", round),
            Self::Apart([a, b]) => t!("replay-apart", a, b),
        }
    }
}

impl Translate for Reason {
    fn translated(&self) -> String {
        match *self {
            Self::NoPath => t!("reason-no-path").into(),
            Self::DoorShut(cell) => t!("reason-door-shut", cell),
            Self::PlankFalls(cell) => t!("reason-plank-falls", cell),
            Self::CaughtAtStart { who, cell } => t!("reason-caught-at-start", who, cell),
            Self::CutOff { cell, delay } => t!("reason-cut-off", cell, delay),
        }
    }
}

impl Translate for Warning {
    fn translated(&self) -> String {
        match *self {
            Self::DoorWithoutPlate(circuit) => t!("warning-door-without-plate", circuit),
            Self::PlateWithoutDoor(circuit) => t!("warning-plate-without-door", circuit),
            Self::HarmlessGhosts => t!("warning-harmless-ghosts").into(),
            Self::NeedlessTile { tile, stand_in } => {
                t!("warning-needless-tile", tile = noun(tile), other = noun(stand_in))
            }
            Self::WonStandingStill => t!("warning-won-standing-still").into(),
            Self::SolutionFails(SolutionFault::Notation) => t!("warning-solution-fails", why = t!("replay-notation")),
            Self::SolutionFails(SolutionFault::Replay(why)) => t!("warning-solution-fails", why),
            Self::SolutionIsLate { rounds, par } => t!("warning-solution-is-late", rounds, par),
            Self::Avoidable { tile, rounds } => t!("warning-avoidable", tile = noun(tile), rounds),
        }
    }
}

impl Translate for Promise {
    fn translated(&self) -> String {
        match *self {
            Self::MustUse(tile) => t!("promise-must-use", tile = noun(tile)),
            Self::Solution => t!("promise-solution").into(),
        }
    }
}

impl Translate for GenerateError {
    fn translated(&self) -> String {
        match *self {
            Self::NotFound(size) => t!("generate-not-found", size),
            Self::TooManyLegs(size) => t!("generate-too-many-legs", size),
            Self::TooLarge => t!("generate-too-large", limit = MAX_SIDE_WITH_DOORS),
            Self::TooLargeForUsables => t!("generate-too-large-for-usables", limit = MAX_SIDE_WITH_USABLES),
            Self::TooLargeForLegs => t!("generate-too-large-for-legs", limit = MAX_SIDE_FOR_LEGS),
        }
    }
}
