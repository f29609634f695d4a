//! The generator's promises and preferences for levels with sacks.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Feature::*;
use super::sack_levels::Pace;
use super::*;
use crate::level::{Level, Person, PlayAs, Size, Tile};
use crate::solver::{Ban, Solver, Terms};

/// A small part of the real work, which is enough for these seeds.
const HASTY: Pace = Pace { work_a_heat: 60_000, ..Pace::PATIENT };

fn options(seed: &str, features: &[Feature]) -> GeneratorOptions {
    let features = [features, &[Sacks]].concat();
    GeneratorOptions { seed: seed.into(), size: Size { rows: 7, cols: 9 }, features, ..GeneratorOptions::default() }
}

fn generate(options: &GeneratorOptions) -> Level {
    options.search_with_sacks(HASTY, || true).unwrap()
}

fn assert_promises(options: &GeneratorOptions, level: &Level) {
    let (solver, difficulty) = (Solver::new(level), options.difficulty);
    let (par, figures) = (solver.par(), Figures::of(&solver, solver.par()));
    assert_eq!((level.size(), level.details().play_as), (options.size, options.play_as));
    assert_eq!(warnings(&solver, par), []);
    assert!(par >= Some([3, 5, 8][difficulty as usize]) && figures.legs >= Some(options.least_legs));
    assert!(difficulty == Difficulty::Easy || figures.instinct_wins == Some(false));
    assert!(difficulty != Difficulty::Hard || matches!(figures.slack, Some(0..=1)));
    for feature in Feature::ALL {
        assert_eq!(level.has(feature.tile()), options.features.contains(&feature), "{feature:?}");
    }
    for (&cell, stand_in) in level.drawn_sacks().iter().flat_map(|cell| [(cell, Tile::Floor), (cell, Tile::Water)]) {
        let mut draft = level.draft().clone();
        draft.map[cell] = stand_in;
        assert_ne!(Solver::new(&Level::new(draft).unwrap()).par(), par);
    }
}

#[test]
fn levels_with_sacks_keep_their_promises() {
    for options in [
        options("a", &[]),
        GeneratorOptions { play_as: PlayAs::B, ..options("b", &[Water, Doors]) },
        GeneratorOptions { difficulty: Difficulty::Easy, ..options("c", &[Salt, Crawlspace]) },
        GeneratorOptions { difficulty: Difficulty::Hard, ..options("d", &[Water, Lamps]) },
        GeneratorOptions { play_as: PlayAs::Both, least_legs: 4, ..options("e", &[Water, Planks]) },
    ] {
        assert_promises(&options, &generate(&options));
    }
}

#[test]
fn most_levels_need_a_favoured_use_of_one_sack_or_two() {
    let all_options = ["0", "1", "2", "3", "4", "5", "6", "7"].map(|seed| options(seed, &[Water]));
    let levels = all_options.each_ref().map(generate);
    all_options.iter().zip(&levels).for_each(|(options, level)| assert_promises(options, level));
    let needs =
        |level: &Level, ban| Solver::new(level).rounds_under(Some(ban), Terms::of(level), u64::MAX).0 == Ok(None);
    let count = |test: &dyn Fn(&Level) -> bool| levels.iter().filter(|level| test(level)).count();
    assert!((1..levels.len()).contains(&count(&|level| level.drawn_sacks().len() == 2)));
    assert!(count(&|level| needs(level, Ban::Corners)) >= 5);
    let needs_both = |level: &Level| Person::BOTH.into_iter().all(|who| needs(level, Ban::PushesBy(who)));
    assert!(count(&|level| needs(level, Ban::Shelter) || needs_both(level)) >= 3);
}

#[test]
fn neither_threads_nor_patience_change_the_level() {
    let search = |most_heats, threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| options("moon", &[Water]).search_with_sacks(Pace { most_heats, ..HASTY }, || true).unwrap())
    };
    assert_eq!(search(Pace::BRIEF.most_heats, 1), search(Pace::PATIENT.most_heats, 5));
}

#[test]
fn a_search_that_is_no_longer_wanted_ends_at_once_with_no_level() {
    let asked = AtomicUsize::new(0);
    assert!(options("a", &[Water]).generate(|| asked.fetch_add(1, Ordering::Relaxed) < 3000).is_err());
    assert!(asked.into_inner() < 3050);
}

#[test]
fn a_map_too_small_or_too_large_for_sacks_is_refused() {
    let refusal = |size| {
        let options = GeneratorOptions { size, ..options("a", &Feature::ALL) };
        options.search_with_sacks(Pace { work_a_heat: 2000, ..Pace::BRIEF }, || true).unwrap_err()
    };
    for size in [(1, 1), (2, 2), (3, 3), (1, 12), (12, 1)].map(|(rows, cols)| Size { rows, cols }) {
        assert_eq!(refusal(size), GenerateError::NotFoundWithSacks(size));
        assert!(!refusal(size).to_string().contains("19 x 11"));
    }
    let size = Size { rows: 11, cols: 11 };
    assert_eq!(refusal(size), GenerateError::TooLargeForSacks(size));
}

#[test]
fn the_default_size_fits_sacks() {
    let size = |features, difficulty| GeneratorOptions::default_size(features, difficulty).to_string();
    assert_eq!(size(&[Water], Difficulty::Hard), "19 x 11");
    assert_eq!(size(&[Sacks], Difficulty::Medium), "11 x 7");
    assert_eq!(size(&[Sacks, Water], Difficulty::Hard), "11 x 7");
    assert_eq!(size(&[Sacks], Difficulty::Hard), "13 x 9");
}
