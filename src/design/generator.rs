//! New levels from a seed.

use std::sync::atomic::{AtomicUsize, Ordering};

use rand::prelude::*;
use rand_pcg::Pcg32;
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::climb::{Climb, Goal};
use super::{instinct, layouts};
use crate::level::{Details, Draft, Level, MAX_SIDE_WITH_DOORS, PlayAs, Size, Tile};

/// The budget counts attempts, not seconds, so that a seed gives the same level on any machine.
const LAYOUTS: usize = 120;
const MOVES_PER_LAYOUT: usize = 10_000;
/// A larger map than this costs more for each move, and gets fewer of them.
const USUAL_CELLS: usize = 24 * 14;

const MOODS: [&str; 12] = [
    "Moonlit",
    "Silent",
    "Hollow",
    "Misty",
    "Frosted",
    "Crooked",
    "Sleeping",
    "Pale",
    "Forgotten",
    "Tangled",
    "Cold",
    "Ashen",
];
const PLACES: [&str; 10] =
    ["Garden", "Court", "Cloister", "Walk", "Orchard", "Close", "Terrace", "Arbour", "Yard", "Grounds"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    /// Par 3 or more
    Easy,
    /// Par 5 or more, and heading straight for the partner loses
    #[default]
    Medium,
    /// Par 8 or more, heading straight for the partner loses, and slack is at most 1
    Hard,
}

/// A kind of tile to ask for, besides walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Feature {
    Water,
    Salt,
    Crawlspace,
    Doors,
}

impl Feature {
    pub const ALL: [Self; 4] = [Self::Water, Self::Salt, Self::Crawlspace, Self::Doors];

    pub fn tile(self) -> Tile {
        match self {
            Self::Water => Tile::Water,
            Self::Salt => Tile::Salt,
            Self::Crawlspace => Tile::Crawlspace,
            Self::Doors => Tile::Door1,
        }
    }

    /// What the search places for it. Water is part of the layout instead.
    fn fittings(self) -> &'static [Tile] {
        match self {
            Self::Water => &[],
            Self::Salt => &[Tile::Salt, Tile::Salt],
            Self::Crawlspace => &[Tile::Crawlspace],
            Self::Doors => &[Tile::Door1, Tile::Plate1],
        }
    }
}

/// Why no level was generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("no such level was found on {0}; try a size nearer 19 x 11, fewer kinds of tile or an easier difficulty")]
    NotFound(Size),
    #[error("above {MAX_SIDE_WITH_DOORS} cells a side, only easy levels without doors can be generated")]
    TooLarge,
}

/// Everything that decides which level is generated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GeneratorOptions {
    pub seed: String,
    pub size: Size,
    pub difficulty: Difficulty,
    pub play_as: PlayAs,
    pub features: Vec<Feature>,
}

impl Default for GeneratorOptions {
    fn default() -> Self {
        Self {
            seed: String::new(),
            size: Self::DEFAULT_SIZE,
            difficulty: Difficulty::default(),
            play_as: PlayAs::A,
            features: Vec::new(),
        }
    }
}

impl GeneratorOptions {
    pub const DEFAULT_SIZE: Size = Size { rows: 11, cols: 19 };

    /// A seed that is short enough to pass on.
    pub fn random_seed() -> String {
        use std::hash::{BuildHasher, RandomState};
        format!("{:08x}", RandomState::new().hash_one(()) as u32)
    }

    /// Searches for as long as the level is `wanted`.
    pub fn generate(&self, wanted: impl Fn() -> bool + Sync) -> Result<Level, GenerateError> {
        let features = Feature::ALL.into_iter().filter(|feature| self.features.contains(feature));
        let tiles = features.clone().map(Feature::tile).collect();
        let goal = match self.difficulty {
            Difficulty::Easy => Goal { least_par: 3, defeats_instinct: false, most_slack: None, tiles },
            Difficulty::Medium => Goal { least_par: 5, defeats_instinct: true, most_slack: None, tiles },
            Difficulty::Hard => Goal { least_par: 8, defeats_instinct: true, most_slack: Some(1), tiles },
        };
        let side = self.size.longest_side();
        if (goal.defeats_instinct && side > instinct::MAX_SEARCHED_SIDE)
            || (self.features.contains(&Feature::Doors) && side > MAX_SIDE_WITH_DOORS)
        {
            return Err(GenerateError::TooLarge);
        }
        let pieces = [Tile::StartA, Tile::StartB, Tile::Ghost, Tile::Ghost];
        let fittings: Vec<Tile> = pieces.into_iter().chain(features.flat_map(Feature::fittings).copied()).collect();
        let cost = self.size.cell_count().div_ceil(USUAL_CELLS);
        let moves = (MOVES_PER_LAYOUT * LAYOUTS / cost).clamp(100, MOVES_PER_LAYOUT);
        // The lowest-numbered attempt that succeeds wins, however many threads there are, so later ones can stop.
        let winner = AtomicUsize::new(usize::MAX);
        let may_win = |number| number < winner.load(Ordering::Relaxed) && wanted();
        let attempt = |number: usize| {
            let mut rng = Pcg32::new(xxh3_64(self.seed.as_bytes()), number as u64);
            let name = format!("{} {}", MOODS.choose(&mut rng)?, PLACES.choose(&mut rng)?);
            let map = layouts::draw(self.size, self.features.contains(&Feature::Water), &mut rng);
            let ground = Draft { details: Details { name, play_as: self.play_as, ..Details::default() }, map };
            let climb = Climb { ground: &ground, fittings: &fittings, goal: &goal };
            let level = climb.run(&mut rng, moves, || may_win(number))?;
            winner.fetch_min(number, Ordering::Relaxed);
            Some((number, level))
        };
        let numbers = (0..(LAYOUTS / cost).max(2)).take_while(|&number| may_win(number));
        let first = numbers.par_bridge().filter_map(attempt).min_by_key(|&(number, _)| number);
        first.map(|(_, level)| level).ok_or(GenerateError::NotFound(self.size))
    }
}
