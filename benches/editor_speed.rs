//! Times the work that the editor does in the background. `scripts/bench` runs it.
//!
//! That work is not part of the library's public face, so its modules are compiled in here directly.

#![allow(dead_code, unused_imports, reason = "only some of each module is timed")]

#[path = "../src/design/mod.rs"]
mod design;
#[path = "../src/explain/mod.rs"]
mod explain;
mod explain_speed;
#[path = "../src/format/mod.rs"]
mod format;
#[path = "../src/level/mod.rs"]
mod level;
#[path = "../src/rules/mod.rs"]
mod rules;
mod sack_speed;
#[path = "../src/shipped/mod.rs"]
mod shipped;
#[path = "../src/solver/mod.rs"]
mod solver;
mod story_speed;
#[path = "../src/text/mod.rs"]
mod text;

use std::sync::Mutex;
use std::time::{Duration, Instant};

use design::{Aim, Difficulty, Feature, GeneratorOptions, Locks, starts, suggestions};
use level::{Cell, Draft, Grid, Level, Person, PlayAs, Size, Tile};
use solver::Solver;

const DESK: Size = Size { rows: 14, cols: 24 };

/// From the draft as a stroke leaves it to its par, at the median of 21 runs.
fn verdict(draft: &Draft) -> Duration {
    let time = |_| {
        let start = Instant::now();
        let level = Level::new(draft.clone()).expect("the drafts here are whole");
        assert!(Solver::new(&level).par().is_some());
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..21).map(time).collect();
    times.sort();
    times[10]
}

/// How many things `search` finds, when it finds the first, and when it ends.
fn first_and_all(search: impl FnOnce(&(dyn Fn(usize) + Sync))) -> String {
    let (start, found) = (Instant::now(), Mutex::new(Vec::new()));
    search(&|count| found.lock().expect("no search panics").extend(std::iter::repeat_n(start.elapsed(), count)));
    let found = found.into_inner().expect("no search panics");
    let first = found.first().map_or("never".into(), |first| format!("{:.3} s", first.as_secs_f32()));
    format!("{:4} found, the first in {first}, all in {:.2} s", found.len(), start.elapsed().as_secs_f32())
}

/// Open ground with all three kinds of door and a slow ghost, which leaves the most pairs of cells to search.
fn open_ground() -> Draft {
    let mut map = Grid::from_fn(DESK, |cell| if cell.col == 12 { Tile::Wall } else { Tile::Floor });
    let fittings = [
        (2, 12, Tile::Door1),
        (7, 12, Tile::Door2),
        (11, 12, Tile::Door3),
        (13, 23, Tile::Plate1),
        (0, 0, Tile::Plate2),
    ];
    let more = [(0, 22, Tile::Plate3), (13, 0, Tile::StartA), (6, 20, Tile::StartB), (0, 6, Tile::Ghost)];
    fittings.into_iter().chain(more).for_each(|(row, col, tile)| map[Cell::new(row, col)] = tile);
    let mut draft = Draft::from(map);
    draft.details.speeds.ghosts = 1;
    draft
}

/// Two open halves of salt, so that no position is ever lost, with doors in a row whose plates lie far apart.
fn winding() -> Draft {
    let mut map = Grid::from_fn(DESK, |cell| if (11..=13).contains(&cell.col) { Tile::Wall } else { Tile::Salt });
    let doors = [(6, 11, Tile::Door1), (6, 12, Tile::Door2), (6, 13, Tile::Door3)];
    let plates = [(13, 0, Tile::Plate3), (0, 10, Tile::Plate2), (13, 10, Tile::Plate1)];
    for (row, col, tile) in doors.into_iter().chain(plates).chain([(0, 0, Tile::StartA), (13, 23, Tile::StartB)]) {
        map[Cell::new(row, col)] = tile;
    }
    map.into()
}

/// Adds lamps and planks in the open, on both sides, until there are four.
fn with_four_usables(mut draft: Draft) -> Draft {
    let spots = [(10, 3, Tile::Lamp), (4, 18, Tile::Lamp), (9, 7, Tile::Plank), (9, 20, Tile::Plank)];
    let missing = 4 - draft.map.cells_where(Tile::is_usable).count();
    for (row, col, tile) in spots.into_iter().take(missing) {
        draft.map[Cell::new(row, col)] = tile;
    }
    draft
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["sacks"] => return sack_speed::run(),
        ["explain", folder] => return explain_speed::run(folder.as_ref(), false),
        ["explain", folder, "words"] => return explain_speed::run(folder.as_ref(), true),
        ["story", folder] => return story_speed::run(folder.as_ref()),
        _ => {}
    }
    let generated = |difficulty| {
        let request = GeneratorOptions {
            seed: "bench".into(),
            size: DESK,
            difficulty,
            play_as: PlayAs::A,
            features: Feature::ALL[..4].into(),
            least_legs: 1,
        };
        request.generate(|| true).expect("this request can be met").draft().clone()
    };
    println!("the editor's work on {DESK} with doors");
    for (name, draft) in
        [("easy", generated(Difficulty::Easy)), ("hard", generated(Difficulty::Hard)), ("open", open_ground())]
    {
        let level = Level::new(draft.clone()).expect("the drafts here are whole");
        println!("  {name}: verdict in {:.2} ms", verdict(&draft).as_secs_f32() * 1000.0);
        println!(
            "    suggestions {}",
            first_and_all(|report| suggestions::search(
                &level,
                &Locks::default(),
                Aim::Challenge,
                || true,
                |found| report(found.len())
            ))
        );
        println!(
            "    starts      {}",
            first_and_all(|report| starts::search(
                &draft,
                &Locks::default(),
                Aim::Challenge,
                1,
                || true,
                |found| report(found.iter().count())
            ))
        );
    }
    println!("with two lamps and two planks as well");
    let deep = GeneratorOptions {
        seed: "bench".into(),
        size: DESK,
        features: vec![Feature::Water, Feature::Doors, Feature::Lamps, Feature::Planks],
        least_legs: 3,
        ..GeneratorOptions::default()
    };
    let deep = deep.generate(|| true).expect("this request can be met").draft().clone();
    for (name, draft) in [("islands", deep), ("open", open_ground()), ("winding", winding())] {
        let draft = with_four_usables(draft);
        let level = Level::new(draft.clone()).expect("the drafts here are whole");
        let solver = Solver::new(&level);
        let deadline = 2 * solver.par().expect("it can be won");
        let mut runs = [(); 5].map(|()| {
            let start = Instant::now();
            let legs = solver.legs(Person::A, deadline, u32::MAX).expect("it is within the budget");
            (start.elapsed(), legs)
        });
        runs.sort();
        let (time, legs) = (runs[2].0.as_secs_f32(), runs[2].1);
        println!("  {name}: verdict in {:.2} ms, {legs} legs in {time:.3} s", verdict(&draft).as_secs_f32() * 1000.0);
    }
    let is_pillar = |cell: Cell| cell.row % 2 == 1 && cell.col % 2 == 1;
    let mut map =
        Grid::from_fn(Size { rows: 799, cols: 799 }, |cell| if is_pillar(cell) { Tile::Wall } else { Tile::Floor });
    (map[Cell::new(798, 200)], map[Cell::new(200, 798)], map[Cell::new(0, 0)]) =
        (Tile::StartA, Tile::StartB, Tile::Ghost);
    println!("  799 x 799: verdict in {:.2} ms", verdict(&map.into()).as_secs_f32() * 1000.0);
}
