//! Times needs, hints and the reasons for a loss over folders of levels, and counts the reasons that name a cause.

use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::explain::{Agenda, Loss, Naming, NextSteps};
use crate::format::{Cases, Folder};
use crate::level::Level;
use crate::rules::{Line, Move, Phase, Position, Puzzle};
use crate::solver::companion::{Companion, Outlook};
use crate::solver::{Solution, Solver, Terms};

/// The search for mistakes ends after so many positions. Only long walks have more.
const MOST_POSITIONS: usize = 20_000;

pub fn levels(folder: &Folder) -> impl Iterator<Item = Level> {
    folder.levels.iter().map(|path| {
        let cases = Cases::read(std::fs::File::open(path).expect("it was listed"), None);
        cases.and_then(|mut cases| cases.pick(1)?.into_level()).expect("the levels here are valid")
    })
}

/// A line for each turn of the player's that loses from a position that can be won, earliest first.
fn first_mistakes(puzzle: &Puzzle) -> Vec<Vec<Move>> {
    let (level, solver) = (puzzle.level(), Solver::new(puzzle.level()));
    let mut winnable = vec![(puzzle.spread(puzzle.start()), Vec::new())];
    let (mut seen, mut mistakes, mut visited) = (HashSet::new(), Vec::new(), 0);
    while let Some((now, moves)) = winnable.get(visited).cloned()
        && visited < MOST_POSITIONS
    {
        visited += 1;
        let (stops, is_players) =
            (puzzle.stops(now), now.walker().is_some_and(|who| level.details().play_as.controls(who)));
        for stop in stops.iter().filter(|stop| stop.position(now).phase != Phase::Met) {
            let from = puzzle.advance(stop.position(now), Move::EndTurn).expect("a turn can always be ended");
            let walk = stop.walk(&stops).into_iter().map(Move::Step).chain([Move::EndTurn]);
            let line = || moves.iter().copied().chain(walk).collect();
            // Once the haunt has settled, a later round is nothing new.
            let settled = Position { round: from.round.min(puzzle.settled_round(from.changes) + 1), ..from };
            if seen.contains(&settled) {
                continue;
            } else if solver.rounds(Terms { from, ..Terms::of(level) }).is_some() {
                seen.insert(settled);
                winnable.push((from, line()));
            } else if is_players {
                mistakes.push(line());
            }
        }
    }
    mistakes
}

/// Runs `work` on a puzzle that has worked out no haunt yet, as a job in the game does.
fn timed<T>(level: &Level, times: &mut Vec<(Duration, String)>, work: impl FnOnce(&Puzzle) -> T) -> T {
    let (puzzle, start) = (Puzzle::new(level.clone()), Instant::now());
    let result = work(&puzzle);
    times.push((start.elapsed(), level.details().name.clone()));
    result
}

/// The longest wait for advice after the first, for a player who keeps to the best line.
fn longest_wait(puzzle: &Puzzle) -> Duration {
    let mut companion = Companion::new(puzzle.level().details().play_as.partner());
    let Outlook::Winnable(best) = companion.advise(puzzle, &[]).outlook else { panic!("the levels here can be won") };
    let wait = |played: usize| {
        let start = Instant::now();
        companion.advise(puzzle, &best.moves[..played]);
        start.elapsed()
    };
    (1..=best.moves.len()).map(wait).max().unwrap_or_default()
}

/// 32 x 32, with lamps, planks and a door, and then a long winding way on which every search is slow.
fn winding_level() -> Level {
    let row = |row: usize| match row {
        0 => format!("{:.<32}", "Z......A..L......L.....P"),
        1 => format!("{:.<32}", "............L.......P"),
        3 => format!("{:.<32}", "......1.....D"),
        31 => format!("{:.>32}", "P.......B"),
        _ if row % 6 == 2 => format!("{:~>32}", "."),
        _ if row % 6 == 5 => format!("{:~<32}", "."),
        _ => ".".repeat(32),
    };
    let map: Vec<String> = (0..32).map(row).collect();
    let cases = Cases::read(std::io::Cursor::new(map.join("\n")), None);
    cases.and_then(|mut cases| cases.pick(1)?.into_level()).expect("that is a valid map")
}

pub fn summary(mut times: Vec<(Duration, String)>) -> String {
    times.sort();
    let Some((worst, name)) = times.last() else { return "none".into() };
    let [median, worst] = [times[times.len() / 2].0, *worst].map(|time| time.as_secs_f32() * 1000.0);
    format!("median {median:.2} ms, worst {worst:.0} ms ({name}), of {}", times.len())
}

/// With `shows_words` it also prints every sentence, for reading through.
pub fn run(root: &Path, shows_words: bool) {
    let [mut needs, mut hints, mut losses, mut waits] = [(); 4].map(|()| Vec::new());
    // For each level of the campaign, how many mistakes it has, and the share of them that get a cause.
    let mut shares = Vec::new();
    for folder in Folder::walk(root).into_iter().map(|folder| folder.expect("the folder can be read")) {
        let is_campaign = folder.path.file_name().is_some_and(|name| name.as_encoded_bytes()[0].is_ascii_digit());
        for level in levels(&folder) {
            let puzzle = Puzzle::new(level.clone());
            let best = |puzzle: &Puzzle| Solution::find(puzzle, puzzle.start()).expect("the levels here can be won");
            timed(&level, &mut needs, |puzzle| Agenda::find(puzzle, puzzle.start(), &best(puzzle)));
            let play_as = level.details().play_as;
            let hint =
                timed(&level, &mut hints, |puzzle| NextSteps::find(puzzle, puzzle.start(), play_as, &best(puzzle)));
            let show = |line: &[Move], words: String| {
                if shows_words {
                    println!("{}\t{}\t{words}", level.details().name, Line::open(line.to_vec()));
                }
            };
            show(&[], hint.words(&puzzle, Naming::Ringed));

            waits.push((longest_wait(&puzzle), level.details().name.clone()));

            let mistakes = first_mistakes(&puzzle);
            let mut with_cause = 0;
            for line in &mistakes {
                let loss = timed(&level, &mut losses, |puzzle| Loss::find(puzzle, line)).expect("that line has lost");
                with_cause += usize::from(loss.names_a_cause());
                show(line, loss.words(&puzzle, Naming::Ringed));
            }
            if is_campaign && !mistakes.is_empty() {
                shares.push((mistakes.len(), with_cause as f64 / mistakes.len() as f64));
            }
        }
    }
    println!("the levels in {}, with the solver's search for a best line", root.display());
    println!("  needs:                 {}", summary(needs));
    println!("  a hint at the start:   {}", summary(hints));
    println!("  the reason for a loss: {}", summary(losses));
    println!("  the longest wait for the partner along a best line: {}", summary(waits));
    let (winding, start) = (Puzzle::new(winding_level()), Instant::now());
    let par = Solution::find(&winding, winding.start()).expect("it can be won").round;
    println!(
        "  a winding level, par {par}: one search {:.0?}, longest wait {:.1?}",
        start.elapsed(),
        longest_wait(&winding)
    );
    let total: usize = shares.iter().map(|(mistakes, _)| mistakes).sum();
    let of_all = shares.iter().map(|&(mistakes, share)| mistakes as f64 * share).sum::<f64>() / total as f64;
    let of_a_level = shares.iter().map(|(_, share)| share).sum::<f64>() / shares.len() as f64;
    println!(
        "  a cause for {:.1}% of the campaign's {total} first mistakes, and {:.1}% in the average level",
        100.0 * of_all,
        100.0 * of_a_level
    );
    assert!(of_all.min(of_a_level) >= 0.9, "fewer than nine in ten get a cause");
}
