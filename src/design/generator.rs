//! New levels from a seed.

use std::sync::atomic::{AtomicUsize, Ordering};

use rand::prelude::*;
use rand_pcg::Pcg32;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::climb::{Climb, Effort, Goal};
use super::feature::Feature;
use super::locks::Locks;
use super::names::random_name;
use super::sack_levels::{Pace, SackSearch};
use super::{instinct, islands, layouts};
use crate::level::{
    Details, Draft, Grid, Level, MAX_CELLS_WITH_SACKS, MAX_SIDE_WITH_DOORS, MAX_SIDE_WITH_USABLES, PlayAs, Size, Tile,
};
use crate::solver::MAX_SIDE_FOR_LEGS;
use crate::text::{Translate, t};

/// The budget counts attempts, not seconds, so that a seed gives the same level on any machine.
const LAYOUTS: usize = 120;
const MOVES_PER_LAYOUT: usize = 10_000;
/// A larger map than this costs more for each move, and gets fewer of them.
const USUAL_CELLS: usize = 24 * 14;

/// About ten seconds of one processor, in the units of [`Effort`].
const MOST_WORK: u64 = 18_000_000;

/// From this many legs on, a level is sought among islands, where hedges move too.
const LEGS_FOR_ISLANDS: u32 = 3;
/// Counting legs makes each move dearer, so such a search gets only as many layouts as have this many cells in all.
const CELLS_FOR_LEGS: usize = 80 * 11 * 7;
const CELLS_A_HEDGE: usize = 11;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
pub enum Difficulty {
    /// Par 3 or more
    Easy,
    /// Par 5 or more, and heading straight for the partner loses
    #[default]
    Medium,
    /// Par 8 or more, heading straight for the partner loses, and slack is at most 1
    Hard,
}

/// Why no level was generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{}", self.translated())]
pub enum GenerateError {
    NotFound(Size),
    TooManyLegs(Size),
    TooLarge,
    TooLargeForUsables,
    TooLargeForLegs,
    NotFoundWithSacks(Size),
    TooLargeForSacks(Size),
}

impl Translate for GenerateError {
    fn translated(&self) -> String {
        match *self {
            Self::NotFound(size) => t!("generate-not-found", size),
            Self::TooManyLegs(size) => t!("generate-too-many-legs", size),
            Self::TooLarge => t!("generate-too-large", limit = MAX_SIDE_WITH_DOORS),
            Self::TooLargeForUsables => t!("generate-too-large-for-usables", limit = MAX_SIDE_WITH_USABLES),
            Self::TooLargeForLegs => t!("generate-too-large-for-legs", limit = MAX_SIDE_FOR_LEGS),
            Self::NotFoundWithSacks(size) => t!("generate-not-found-with-sacks", size),
            Self::TooLargeForSacks(size) => {
                t!("generate-too-large-for-sacks", size, cells = size.cell_count(), limit = MAX_CELLS_WITH_SACKS)
            }
        }
    }
}

/// Everything that decides which level is generated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GeneratorOptions {
    pub seed: String,
    pub size: Size,
    pub difficulty: Difficulty,
    pub play_as: PlayAs,
    pub features: Vec<Feature>,
    /// Every level has one.
    pub least_legs: u32,
}

impl Default for GeneratorOptions {
    fn default() -> Self {
        Self {
            seed: String::new(),
            size: Self::DEFAULT_SIZE,
            difficulty: Difficulty::default(),
            play_as: PlayAs::A,
            features: Vec::new(),
            least_legs: 1,
        }
    }
}

impl GeneratorOptions {
    pub const DEFAULT_SIZE: Size = Size { rows: 11, cols: 19 };

    /// The size for a level of which none is asked.
    pub fn default_size(features: &[Feature], difficulty: Difficulty) -> Size {
        if !features.contains(&Feature::Sacks) {
            Self::DEFAULT_SIZE
        } else if difficulty == Difficulty::Hard && !features.contains(&Feature::Water) {
            // With no water to go round, a ghost haunts all of 11 x 7 by round 8.
            Size { rows: 9, cols: 13 }
        } else {
            Size { rows: 7, cols: 11 }
        }
    }

    /// A seed that is short enough to pass on.
    pub fn random_seed() -> String {
        use std::hash::{BuildHasher, RandomState};
        format!("{:08x}", RandomState::new().hash_one(()) as u32)
    }

    fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    fn goal(&self) -> Result<Goal, GenerateError> {
        let (least_par, defeats_instinct, most_slack) = match self.difficulty {
            Difficulty::Easy => (3, false, None),
            Difficulty::Medium => (5, true, None),
            Difficulty::Hard => (8, true, Some(1)),
        };
        // Among hedges a fallen plank delays a ghost by two steps, which matters only if there are none to spare.
        let most_slack = if self.has(Feature::Planks) && !self.has(Feature::Water) { Some(1) } else { most_slack };
        let side = self.size.longest_side();
        if self.has(Feature::Sacks) && self.size.cell_count() > MAX_CELLS_WITH_SACKS {
            Err(GenerateError::TooLargeForSacks(self.size))
        } else if self.features.iter().any(|feature| feature.tile().is_usable()) && side > MAX_SIDE_WITH_USABLES {
            Err(GenerateError::TooLargeForUsables)
        } else if self.least_legs > 1 && side > MAX_SIDE_FOR_LEGS {
            Err(GenerateError::TooLargeForLegs)
        } else if (defeats_instinct && side > instinct::MAX_SEARCHED_SIDE)
            || (self.has(Feature::Doors) && side > MAX_SIDE_WITH_DOORS)
        {
            Err(GenerateError::TooLarge)
        } else {
            let tiles = Feature::ALL.into_iter().filter(|&feature| self.has(feature)).map(Feature::tile).collect();
            Ok(Goal {
                least_par,
                least_legs: self.least_legs,
                defeats_instinct,
                most_slack,
                tiles,
                needed: Vec::new(),
                is_brisk: false,
            })
        }
    }

    fn is_on_islands(&self) -> bool {
        self.has(Feature::Planks) || self.least_legs >= LEGS_FOR_ISLANDS
    }

    /// A map, and the things for the search to place on it.
    fn lay_out(&self, rng: &mut Pcg32) -> (Grid<Tile>, Vec<Tile>) {
        let mut fittings = vec![Tile::StartA, Tile::StartB, Tile::Ghost, Tile::Ghost];
        fittings.extend(Feature::ALL.into_iter().filter(|&feature| self.has(feature)).flat_map(Feature::fittings));
        if !self.is_on_islands() {
            return (layouts::draw(self.size, self.has(Feature::Water), rng), fittings);
        }
        let (map, streams) =
            islands::draw(self.size, if self.has(Feature::Water) { Tile::Water } else { Tile::Wall }, rng);
        // Now and then there is one ghost, and a second of each kind of crossing.
        if rng.random() {
            fittings.remove(2);
        }
        for (feature, crossing) in [(Feature::Doors, Tile::Door1), (Feature::Planks, Tile::Plank)] {
            fittings.extend((self.has(feature) && rng.random()).then_some(crossing));
        }
        // Without doors, it is lamps that give a player somewhere else to go first.
        let wants_errands = self.least_legs > LEGS_FOR_ISLANDS && !self.has(Feature::Doors);
        fittings.extend((wants_errands && self.has(Feature::Lamps)).then_some(Tile::Lamp));
        let crossings =
            fittings.iter().filter(|tile| matches!(tile, Tile::Door1 | Tile::Plank | Tile::Crawlspace)).count();
        let fords = (streams + rng.random_range(0..2)).saturating_sub(crossings);
        fittings.extend(std::iter::repeat_n(Tile::Floor, fords));
        fittings.extend(std::iter::repeat_n(Tile::Wall, self.size.cell_count() / CELLS_A_HEDGE));
        (map, fittings)
    }

    /// Tries every layout, for as long as the level is `wanted`.
    pub fn generate(&self, wanted: impl Fn() -> bool + Sync) -> Result<Level, GenerateError> {
        if self.has(Feature::Sacks) {
            self.search_with_sacks(Pace::PATIENT, wanted)
        } else {
            self.search(u64::MAX, wanted)
        }
    }

    /// Finds the same level, or gives up after about ten seconds' work.
    pub fn generate_briefly(&self, wanted: impl Fn() -> bool + Sync) -> Result<Level, GenerateError> {
        if self.has(Feature::Sacks) {
            self.search_with_sacks(Pace::BRIEF, wanted)
        } else {
            self.search(MOST_WORK, wanted)
        }
    }

    pub(super) fn search_with_sacks(
        &self,
        pace: Pace,
        wanted: impl Fn() -> bool + Sync,
    ) -> Result<Level, GenerateError> {
        let seed = xxh3_64(self.seed.as_bytes());
        let search = SackSearch { seed, size: self.size, play_as: self.play_as, goal: &self.goal()? };
        search.run(pace, wanted).ok_or(GenerateError::NotFoundWithSacks(self.size))
    }

    fn search(&self, most_work: u64, wanted: impl Fn() -> bool + Sync) -> Result<Level, GenerateError> {
        let goal = self.goal()?;
        let cost = self.size.cell_count().div_ceil(USUAL_CELLS);
        let moves = (MOVES_PER_LAYOUT * LAYOUTS / cost).clamp(100, MOVES_PER_LAYOUT);
        // The lowest-numbered attempt that succeeds wins, however many threads there are, so later ones can stop.
        let winner = AtomicUsize::new(usize::MAX);
        // An attempt counts only if it and all before it fit the budget, which is so in whatever order they run.
        let work: [Effort; LAYOUTS] = std::array::from_fn(|_| Effort::default());
        let is_in_budget = |number: usize| work[..=number].iter().map(Effort::done).sum::<u64>() <= most_work;
        let may_win = |number| number < winner.load(Ordering::Relaxed) && is_in_budget(number) && wanted();
        let attempt = |number: usize| {
            let mut rng = Pcg32::new(xxh3_64(self.seed.as_bytes()), number as u64);
            let name = random_name(&mut rng)?;
            let (map, fittings) = self.lay_out(&mut rng);
            let ground = Draft { details: Details { name, play_as: self.play_as, ..Details::default() }, map };
            let climb = Climb {
                ground: &ground,
                fittings: &fittings,
                homes: &[],
                locks: &Locks::default(),
                goal: &goal,
                is_islands: self.is_on_islands(),
            };
            let level = climb.run(&mut rng, moves, &work[number], || may_win(number))?;
            winner.fetch_min(number, Ordering::Relaxed);
            Some((number, level))
        };
        let layouts = if self.least_legs < LEGS_FOR_ISLANDS {
            LAYOUTS / cost
        } else {
            (CELLS_FOR_LEGS / self.size.cell_count()).min(LAYOUTS)
        };
        let numbers = (0..layouts.max(2)).take_while(|&number| may_win(number));
        let first = numbers.par_bridge().filter_map(attempt).min_by_key(|&(number, _)| number);
        let failure =
            if self.least_legs >= LEGS_FOR_ISLANDS { GenerateError::TooManyLegs } else { GenerateError::NotFound };
        first.filter(|&(number, _)| is_in_budget(number)).map(|(_, level)| level).ok_or(failure(self.size))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::warnings;
    use crate::solver::Solver;

    fn options(seed: &str, features: &[Feature]) -> GeneratorOptions {
        GeneratorOptions { seed: seed.into(), features: features.into(), ..GeneratorOptions::default() }
    }

    #[test]
    fn planks_come_without_water_unless_it_is_asked_for() {
        let level = options("d", &[Feature::Planks]).generate_briefly(|| true).unwrap();
        let solver = Solver::new(&level);
        assert!(level.has(Tile::Plank) && !level.has(Tile::Water));
        assert_eq!(warnings(&solver, solver.par()), []);
    }

    #[test]
    fn a_budget_decides_only_whether_the_level_is_found_on_any_number_of_threads() {
        let options = GeneratorOptions { difficulty: Difficulty::Hard, ..options("moon", &[Feature::Water]) };
        let search = |most_work, threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| options.search(most_work, || true).ok())
        };
        let found = [1, 1000, 10_000, 100_000, MOST_WORK].map(|most_work| {
            assert_eq!(search(most_work, 1), search(most_work, 4));
            search(most_work, 2)
        });
        assert!(found[0].is_none() && found[4].is_some());
        assert!(found.iter().flatten().all(|level| Some(level) == found[4].as_ref()));
    }

    #[test]
    fn a_search_that_finds_nothing_makes_only_the_moves_that_its_budget_pays_for() {
        let large = GeneratorOptions {
            size: Size { rows: 64, cols: 64 },
            difficulty: Difficulty::Hard,
            ..options("a", &Feature::ALL[..4])
        };
        for options in [large, GeneratorOptions { least_legs: 3, ..options("a", &[]) }] {
            let moves = AtomicUsize::new(0);
            let count_move = || {
                moves.fetch_add(1, Ordering::Relaxed);
                true
            };
            assert!(options.search(100_000, count_move).is_err());
            assert!(moves.into_inner() < 5000);
        }
    }
}
