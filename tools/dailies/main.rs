//! Prints the year of Dailies as a pack, or only so many days of it as its argument says. `scripts/dailies` runs it.
//!
//! The searches are not part of the library's public face, so its modules are compiled in here directly.

#[allow(dead_code, unused_imports, reason = "only some of each module is used")]
#[path = "../../src"]
mod library {
    pub mod design;
    pub mod explain;
    pub mod format;
    pub mod level;
    pub mod rules;
    pub mod shipped;
    pub mod solver;
    pub mod text;
}

mod appraisal;
mod game;
mod recipe;
mod search;
mod twist;

use std::collections::HashSet;
use std::error::Error;

use design::edits::Reorientation;
use design::instinct::instinct_wins;
use design::names::random_name;
use design::sack_levels::sketch::clutter;
use design::{Locks, Spare, Study, trim, warnings};
use indicatif::ProgressBar;
use level::{Draft, Level, PackDetails};
use library::{design, explain, format, level, rules, shipped, solver, text};
use rand_pcg::Pcg32;
use rayon::prelude::*;
use recipe::Recipe;
use rules::Puzzle;
use search::{Found, search};
use solver::{Solution, Solver};

const DAYS: usize = 52 * 7;
/// How often the searches begin afresh for one recipe, before the best that they found is taken.
const RUNS_A_RECIPE: usize = 2;
/// Of each search in its first heat. A whole run is then about two seconds of one processor.
const WORK: u64 = 1_200_000;
const MOST_PENALTY: u32 = 10;
const FOR_NOTHING_TO_DECIDE: u32 = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let days = std::env::args().nth(1).map_or(Ok(DAYS), |days| days.parse())?;
    let progress = ProgressBar::new(days as u64);
    let firsts = (0..days).into_par_iter().with_max_len(1).map(|day| daily(day, 0));
    let mut levels: Vec<Draft> = firsts.inspect(|_| progress.inc(1)).collect();
    replace_repeats(&mut levels);
    let details = PackDetails { name: "Dailies".into(), ..PackDetails::default() };
    print!("{}", format::to_pack(&details, &levels));
    Ok(())
}

/// Small maps often turn out to be the same puzzle. They are known by their best lines, whichever way they lie.
fn replace_repeats(levels: &mut [Draft]) {
    let mut lines = HashSet::new();
    for (day, draft) in levels.iter_mut().enumerate() {
        let mut retry = 0;
        while lines.contains(&best_line(draft)) {
            retry += 1;
            *draft = daily(day, retry);
        }
        let mut turned = draft.clone();
        for _ in 0..4 {
            turned = Reorientation::Clockwise.draft(&turned);
            lines.extend([best_line(&turned), best_line(&Reorientation::LeftToRight.draft(&turned))]);
        }
    }
}

fn best_line(draft: &Draft) -> Option<String> {
    let puzzle = Puzzle::new(Level::new(draft.clone()).ok()?);
    Some(Solution::find(&puzzle, puzzle.start())?.line().to_string())
}

fn daily(day: usize, retry: usize) -> Draft {
    let mut rng = Pcg32::new(day as u64, retry as u64);
    let best_of_recipe = |attempt| {
        let recipe = Recipe::for_day(day, attempt, &mut rng);
        let found = (0..RUNS_A_RECIPE).flat_map(|_| search(&recipe, WORK, &mut rng));
        found.filter_map(|found| finished(found, &recipe)).min_by_key(|&(penalty, _)| penalty)
    };
    let (_, mut draft) = (retry..).find_map(best_of_recipe).expect("the attempts have no end");
    draft.details.name = random_name(&mut rng).unwrap_or_default();
    draft
}

/// The level without its empty margins, with its penalty, if it passes the tests that are too slow for a search.
fn finished(Found { level, penalty, .. }: Found, recipe: &Recipe) -> Option<(u32, Draft)> {
    if penalty > MOST_PENALTY {
        return None;
    }
    let [cropped, _] = trim::trim(&level, &Locks::default(), || true)?;
    let level = Level::new(cropped.draft).ok()?;
    let (solver, mut study) = (Solver::new(&level), Study::new(level.clone())?);
    study.look_further();
    let story = study.story();
    let has_spare = |test: fn(&Spare) -> bool| story.spare.iter().any(test);
    let is_good = story.par >= recipe.par
        && story.agenda.as_ref()?.needs().len() >= 2
        && clutter(level.map()) == 0
        && !has_spare(|spare| matches!(spare, Spare::Mechanism(..) | Spare::Ground(_)))
        && warnings(&solver, Some(story.par)).is_empty()
        && instinct_wins(&level, Some(story.par)) == Some(false);
    let is_idle = has_spare(|spare| matches!(spare, Spare::NothingToDecide(_)));
    is_good.then(|| (penalty + u32::from(is_idle) * FOR_NOTHING_TO_DECIDE, level.draft().clone()))
}
