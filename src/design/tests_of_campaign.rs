//! The standard that the levels in `levels/` are held to.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::merit::Tempo;
use super::{Story, Study, warnings};
use crate::format::{Cases, Folder};
use crate::level::{Level, MustUse, PlayAs, Scenery, Speeds, Tile};
use crate::rules::{Line, Puzzle};
use crate::solver::{Ban, Solver, Stride, Terms};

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

pub(super) fn story(level: &Level) -> Story {
    let mut study = Study::new(level.clone()).unwrap();
    study.look_further();
    study.story()
}

#[test]
fn there_are_twelve_chapters_of_six_in_three_looks() {
    let chapters = chapters();
    assert_eq!(chapters.iter().map(|(_, levels)| levels.len()).collect::<Vec<_>>(), [6; 12]);
    for scenery in [Scenery::Hedge, Scenery::Stone, Scenery::Reeds] {
        assert!(chapters.iter().any(|(folder, _)| folder.named_details().scenery == scenery));
    }
}

#[test]
fn the_contests_rules_come_first_and_each_new_tile_in_a_tiny_level_that_needs_it() {
    use Tile::*;
    let levels = levels();
    for (tile, chapter) in [(Water, 2), (Sack, 2), (Salt, 2), (Plank, 3), (Door1, 4), (Crawlspace, 4), (Lamp, 5)] {
        let (index, first) = levels.iter().enumerate().find(|(_, level)| level.has(tile)).unwrap();
        assert!(index / 6 + 1 == chapter && first.size().cell_count() <= 50, "{tile:?}");
        // Nobody steps on water, so it is needed if the ghosts would win without it.
        let is_needed = first.details().must_use.contains(&MustUse::Kind(tile))
            || Solver::new(&first.replacing(|found| found == tile, Wall)).par().is_none();
        assert!(is_needed, "{tile:?}");
    }
    assert!(levels[..6].iter().all(|level| level.speeds() == Speeds::default()));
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
fn most_levels_are_played_as_one_character_and_have_a_need() {
    let levels = levels();
    let played_as = |role| levels.iter().filter(|level| level.details().play_as == role).count();
    assert!(played_as(PlayAs::A) + played_as(PlayAs::B) >= 54);
    assert!(played_as(PlayAs::B) >= 6 && played_as(PlayAs::Both) >= 4);
    assert!(levels.iter().filter(|level| !story(level).agenda.unwrap().needs().is_empty()).count() >= 64);
}

#[test]
fn in_half_of_the_levels_with_sacks_every_win_shelters_behind_one() {
    let with_sacks: Vec<Level> = levels().into_iter().filter(Level::has_sacks).collect();
    let needs_shelter =
        |level: &&Level| Solver::new(level).rounds_under(Some(Ban::Shelter), Terms::of(level), u64::MAX).0 == Ok(None);
    assert!(with_sacks.len() >= 18 && 2 * with_sacks.iter().filter(needs_shelter).count() >= with_sacks.len());
}

#[test]
fn the_player_moves_in_half_of_the_rounds_and_little_is_left_after_the_last_mechanism() {
    let mut long_endings = 0;
    for level in levels() {
        let (details, line) = (level.details(), level.details().solution.parse::<Line>().unwrap());
        let steps = Stride::all(&Puzzle::new(level.clone()), line.moves());
        let (par, tempo) =
            (steps.last().unwrap().0, Tempo::of(&level, &steps, |cell| level.map()[cell].is_mechanism()));
        assert!(2 * tempo.waiting <= par, "{}", details.name);
        long_endings += usize::from(tempo.ending > 2);
    }
    assert!(long_endings <= 6, "{long_endings}");
}

#[test]
fn the_manual_names_each_levels_idea_and_none_is_used_more_than_twice() {
    let (mut uses, mut with_sacks) = (BTreeMap::new(), BTreeSet::new());
    for level in levels() {
        let start = format!("| {} |", level.details().name);
        let row = include_str!("../../docs/campaign.md").lines().rfind(|row| row.starts_with(&start));
        let idea = row.and_then(|row| row.split(" | ").nth(3)).expect(&start);
        *uses.entry(idea).or_insert(0) += 1;
        with_sacks.extend(level.has_sacks().then_some(idea));
    }
    uses.retain(|_, count| *count > 2);
    assert!(uses.is_empty() && with_sacks.len() >= 8, "{uses:?}");
}

/// Stars belong to a map and its speeds. So add each new level to this list, and never change or remove a line.
#[test]
fn every_level_that_has_ever_shipped_still_does() {
    let as_line = |level: Level| {
        let Speeds { a, b, ghosts } = level.speeds();
        let rows: Vec<String> = level.map().rows().map(|row| row.iter().map(|tile| tile.glyph()).collect()).collect();
        format!("{a} {b} {ghosts} {}", rows.join("/"))
    };
    let mut now: Vec<String> = shipped().into_iter().flat_map(|(_, levels)| levels).map(as_line).collect();
    let mut ever: Vec<&str> = include_str!("../../tests/data/shipped-maps.txt").lines().collect();
    now.sort();
    ever.sort();
    assert_eq!(now, ever);
}
