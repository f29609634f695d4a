//! The Daily: one level for each date, which grows through the week.

use std::path::PathBuf;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::level_file::LevelFile;
use super::progress::{Fingerprint, Progress};
use crate::app::platform::files::{self, Folder};
use crate::design::Feature::{self, *};
use crate::design::GeneratorOptions;
use crate::format::to_ron;
use crate::level::{Draft, Scenery, Size};

/// From Monday on: the least number of legs, the tiles, and the look.
const WEEK: [(u32, &[Feature], Scenery); 7] = [
    (2, &[Water, Salt], Scenery::Hedge),
    (2, &[Crawlspace, Lamps], Scenery::Hedge),
    (3, &[Water, Planks], Scenery::Reeds),
    (3, &[Doors], Scenery::Stone),
    (4, &[Water, Lamps, Planks], Scenery::Reeds),
    (4, &[Doors, Lamps], Scenery::Stone),
    (5, &[Doors, Lamps], Scenery::Hedge),
];
const SIZE: Size = Size { rows: 7, cols: 11 };
/// A seed can fail, and then the next is tried.
const MOST_SEEDS: usize = 20;

fn plan(date: NaiveDate) -> (u32, &'static [Feature], Scenery) {
    WEEK[date.weekday().num_days_from_monday() as usize]
}

pub fn scenery_of_daily(date: NaiveDate) -> Scenery {
    plan(date).2
}

fn generate(date: NaiveDate, wanted: impl Fn() -> bool + Sync) -> Option<Draft> {
    let (least_legs, features, _) = plan(date);
    let attempt = |number| {
        let seed = format!("{date}/{number}");
        GeneratorOptions { seed, size: SIZE, features: features.into(), least_legs, ..Default::default() }
            .generate(&wanted)
            .ok()
    };
    for number in 1..=MOST_SEEDS {
        let found = attempt(number);
        // A search that was stopped halfway may have found another level than the whole one would.
        if !wanted() {
            return None;
        }
        if let Some(level) = found {
            return Some(level.draft().clone());
        }
    }
    None
}

/// Each Daily is kept once it has been made, since that takes seconds, and so that its stars outlive the generator.
#[derive(Clone, Serialize, Deserialize)]
pub struct Dailies(pub PathBuf);

impl Dailies {
    fn path(&self, date: NaiveDate) -> PathBuf {
        self.0.join(format!("{date}.ron"))
    }

    pub fn kept(&self, date: NaiveDate) -> Option<Draft> {
        LevelFile::ron(self.path(date)).read().ok().map(|level| level.draft)
    }

    /// The latest day whose kept Daily is this puzzle.
    pub fn date_of(&self, draft: &Draft) -> Option<NaiveDate> {
        let (puzzle, kept) = (Fingerprint::of(draft), Folder::read(&self.0).ok()?.levels);
        let mut dates = kept.iter().rev().filter_map(|path| path.file_stem()?.to_str()?.parse().ok());
        dates.find(|&date| self.kept(date).is_some_and(|daily| Fingerprint::of(&daily) == puzzle))
    }

    pub fn is_made(&self, date: NaiveDate) -> bool {
        files::is_file(&self.path(date))
    }

    /// Gives `None` once it is no longer `wanted`.
    pub fn load(&self, date: NaiveDate, wanted: impl Fn() -> bool + Sync) -> Option<Draft> {
        self.kept(date).or_else(|| Some(self.keep(date, generate(date, wanted)?)))
    }

    fn keep(&self, date: NaiveDate, draft: Draft) -> Draft {
        // If it cannot be kept, it is only made again.
        let _ = files::make_folder(&self.0).and_then(|()| files::save(&self.path(date), to_ron(&draft).as_bytes()));
        draft
    }

    /// The first release kept no Dailies, and made them from the date alone. One that was won there stays that day's.
    pub fn adopt_earlier_win(&self, date: NaiveDate, progress: &Progress) {
        if self.is_made(date) || !progress.has_any_win() {
            return;
        }
        let earlier = GeneratorOptions { seed: date.to_string(), ..Default::default() }.generate(|| true);
        if let Some(level) = earlier.ok().filter(|level| progress.has_won(level.draft())) {
            self.keep(date, level.draft().clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::{Figures, warnings};
    use crate::level::Level;
    use crate::solver::Solver;

    #[test]
    fn a_week_grows_from_two_legs_to_five_and_has_every_kind_of_tile_but_sacks() {
        let mut unused: Vec<_> = Feature::ALL.into_iter().filter(|&feature| feature != Feature::Sacks).collect();
        let monday = NaiveDate::from_ymd_opt(2026, 12, 21).unwrap();
        for (date, least_legs) in monday.iter_days().zip([2, 2, 3, 3, 4, 4, 5]) {
            let level = Level::new(generate(date, || true).unwrap()).unwrap();
            let solver = Solver::new(&level);
            assert!(Figures::of(&solver, solver.par()).legs >= Some(least_legs), "{date}");
            assert_eq!(warnings(&solver, solver.par()), [], "{date}");
            unused.retain(|feature| !level.has(feature.tile()));
        }
        assert_eq!(unused, []);
    }
}
