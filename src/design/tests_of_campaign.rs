//! The standard that the levels in `levels/` are held to.

use std::collections::BTreeSet;
use std::path::Path;

use super::{Figures, warnings};
use crate::format::{Cases, Folder};
use crate::level::{Level, MustUse, Person, PlayAs, Scenery, Speeds, Tile};
use crate::solver::Solver;
use crate::testing::map;

/// Each pack, with its levels.
fn shipped() -> Vec<(Folder, Vec<Level>)> {
    let folders = Folder::walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join("levels")).into_iter().map(Result::unwrap);
    let read =
        |path| Cases::read(std::fs::File::open(path).unwrap(), None).unwrap().pick(1).unwrap().into_level().unwrap();
    let mut packs = Vec::new();
    for folder in folders.filter(|folder| !folder.levels.is_empty()) {
        let levels = folder.levels.iter().cloned().map(read).collect();
        packs.push((folder, levels));
    }
    packs
}

fn chapters() -> Vec<(Folder, Vec<Level>)> {
    let is_chapter = |folder: &Folder| folder.path.file_name().unwrap().as_encoded_bytes()[0].is_ascii_digit();
    shipped().into_iter().filter(|(folder, _)| is_chapter(folder)).collect()
}

pub(super) fn levels() -> Vec<Level> {
    chapters().into_iter().flat_map(|(_, levels)| levels).collect()
}

#[test]
fn there_are_ten_chapters_of_six_in_three_looks() {
    let chapters = chapters();
    assert_eq!(chapters.iter().map(|(_, levels)| levels.len()).collect::<Vec<_>>(), [6; 10]);
    for scenery in [Scenery::Hedge, Scenery::Stone, Scenery::Reeds] {
        assert!(chapters.iter().any(|(folder, _)| folder.named_details().scenery == scenery));
    }
    assert!(chapters[..3].iter().flat_map(|(_, levels)| levels).any(|level| level.details().play_as == PlayAs::Both));
}

#[test]
fn the_contests_rules_come_first_and_each_new_tile_in_a_tiny_level_that_needs_it() {
    for tile in [Tile::Water, Tile::Salt, Tile::Crawlspace, Tile::Door1, Tile::Lamp, Tile::Plank] {
        let (index, first) = levels().into_iter().enumerate().find(|(_, level)| level.has(tile)).unwrap();
        assert!(index >= 6 && first.size().cell_count() <= 50, "{tile:?}");
        // Nobody steps on water, so it is needed if the ghosts would win without it.
        let is_needed = first.details().must_use.contains(&MustUse::Kind(tile))
            || Solver::new(&first.replacing(|found| found == tile, Tile::Wall)).par().is_none();
        assert!(is_needed, "{tile:?}");
    }
    assert!(levels()[..6].iter().all(|level| level.speeds() == Speeds::default()));
}

#[test]
fn every_level_has_its_words_a_solution_at_par_and_no_warning() {
    for level in levels() {
        let (solver, details) = (Solver::new(&level), level.details());
        assert!(solver.par().is_some() && level.has(Tile::Ghost) && details.allow.is_empty(), "{}", details.name);
        assert_eq!(warnings(&solver, solver.par()), [], "{}", details.name);
        assert!(
            [&details.note, &details.hint, &details.solution].iter().all(|text| !text.is_empty()),
            "{}",
            details.name
        );
    }
}

#[test]
fn no_two_levels_share_a_name() {
    let mut names = BTreeSet::new();
    for level in shipped().into_iter().flat_map(|(_, levels)| levels) {
        assert!(names.insert(level.details().name.clone()), "{}", level.details().name);
    }
}

#[test]
fn the_levels_need_thought() {
    struct Measured {
        role: PlayAs,
        legs: u32,
        legs_at_par: u32,
        cells: usize,
    }
    let measure = |level: &Level| {
        let (solver, role) = (Solver::new(level), level.details().play_as);
        let (par, players) = (solver.par().unwrap(), Person::BOTH.into_iter().filter(|&who| role.controls(who)));
        let legs_at_par = players.map(|who| solver.legs(who, par, u32::MAX).unwrap()).sum();
        Measured {
            role,
            legs: Figures::of(&solver, Some(par)).legs.unwrap(),
            legs_at_par,
            cells: level.size().cell_count(),
        }
    };
    let all: Vec<Measured> = levels().iter().map(measure).collect();
    let count = |test: fn(&Measured) -> bool| all.iter().filter(|level| test(level)).count();
    assert!(count(|level| level.legs <= 1) <= 12);
    assert!(count(|level| level.role != PlayAs::Both) >= 44);
    assert!(count(|level| level.role == PlayAs::B) >= 10);
    assert!(count(|level| level.role != PlayAs::Both && level.legs >= 3) >= 24);
    assert!(count(|level| level.role != PlayAs::Both && level.legs >= 5) >= 8);
    assert!(count(|level| level.role == PlayAs::Both) >= 10);
    assert!(count(|level| level.role == PlayAs::Both && level.legs >= 6) >= 6);
    assert!(count(|level| level.cells <= 99) >= 24);
    assert!(count(|level| level.legs_at_par > level.legs) >= 8);
}

/// Stars belong to a map and its speeds.
#[test]
fn every_level_of_the_first_release_still_ships() {
    let all: Vec<Level> = shipped().into_iter().flat_map(|(_, levels)| levels).collect();
    for rows in include_str!("../../tests/data/maps-of-the-first-release.txt").lines() {
        let copies = all.iter().filter(|level| *level.map() == map(rows) && level.speeds() == Speeds::default());
        assert_eq!(copies.count(), 1, "{rows}");
    }
}
