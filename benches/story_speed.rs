//! Times the story of a level, on the small levels of a folder and on generated ones with sacks.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::design::{Feature, GeneratorOptions, Study};
use crate::explain_speed::{levels, summary};
use crate::format::{Cases, Folder};
use crate::level::{Level, Size, Tile};
use crate::solver::Solver;

const SMALL: Size = Size { rows: 7, cols: 11 };
const SEEDS_WITH_SACKS: usize = 24;
/// Half-drawn levels leave far more positions than finished ones.
const DRAFTS: [(&str, &str); 5] = [
    ("a sack", "Z....~...../.....~...../.....~...../...S.~...../.....~...../.A...~...B./.....~....."),
    ("two sacks", "Z....~...../.....~...../.....~..S../...S.~...../.....~...../.A...~...B./.....~....."),
    ("two sacks and a lamp", "Z.~..~...../..~..~...../.....~..S../...S.~...../.....~...../LA...~...B./.....~....."),
    ("two sacks and no ghost", ".....~...../.....~...../.....~..S../...S.~...../.....~...../.A...~...B./.....~....."),
    (
        "six lamps and planks, and no ghost",
        ".L...~...../.....P..L../.....~...../.....P...../..L..~...../.A...P...B./.....~.....",
    ),
];

/// From the draft as a stroke leaves it to its story, and then to the whole of that and its other ways. Each is the median of 5.
fn time(level: &Level) -> [Duration; 2] {
    let runs = [(); 5].map(|()| {
        let start = Instant::now();
        let level = Level::new(level.draft().clone()).expect("it was a level before");
        assert!(Solver::new(&level).par().is_some());
        let mut study = Study::new(level).expect("it has a par");
        let mut story = study.story();
        let told = start.elapsed();
        if study.look_further() {
            story = study.story();
        }
        std::hint::black_box(study.ways(&story, || true));
        [told, start.elapsed()]
    });
    [0, 1].map(|part| {
        let mut times = runs.map(|run| run[part]);
        times.sort();
        times[2]
    })
}

fn report(title: &str, levels: &[&Level]) {
    let times: Vec<_> = levels.iter().map(|level| (time(level), level.details().name.clone())).collect();
    let part = |part: usize| summary(times.iter().map(|(times, name)| (times[part], name.clone())).collect());
    println!("  {title}\n    the story:            {}\n    all, with other ways: {}", part(0), part(1));
}

pub fn run(root: &Path) {
    let folders: Vec<Folder> = Folder::walk(root).into_iter().map(|folder| folder.expect("it can be read")).collect();
    let shipped: Vec<Level> = folders.iter().flat_map(levels).collect();
    let generated = |seed| {
        let features = vec![Feature::Water, Feature::Sacks, Feature::Doors][..2 + seed % 2].to_vec();
        let options = GeneratorOptions { seed: format!("story {seed}"), size: SMALL, features, ..Default::default() };
        options.generate(|| true).ok()
    };
    let with_sacks: Vec<Level> = (0..SEEDS_WITH_SACKS).filter_map(generated).collect();
    println!("the story on up to {SMALL}");
    let is_small = |level: &&Level| level.size().cell_count() <= SMALL.cell_count();
    report("shipped levels", &shipped.iter().filter(is_small).collect::<Vec<_>>());
    for (title, sacks) in [("one sack", 1), ("two sacks", 2)] {
        let has_them = |level: &&Level| level.map().cells_where(|tile| tile == Tile::Sack).count() == sacks;
        report(title, &with_sacks.iter().filter(has_them).collect::<Vec<_>>());
    }
    for (title, rows) in DRAFTS {
        let cases = Cases::read(std::io::Cursor::new(rows.replace('/', "\n")), None);
        let level = cases.and_then(|mut cases| cases.pick(1)?.into_level()).expect("that is a valid map");
        let [story, ways] = time(&level);
        println!("  a draft of open ground with {title}: {story:.0?}, all, with other ways {ways:.0?}");
    }
}
