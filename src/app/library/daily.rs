//! The Daily: one level for each date, which grows through the week. `scripts/dailies` makes them.

use std::path::PathBuf;
use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::level_file::LevelFile;
use super::progress::{Fingerprint, Progress};
use crate::app::platform::files::Folder;
use crate::design::edits::Reorientation::{self, *};
use crate::format::{Cases, Format};
use crate::level::{Draft, Scenery};

/// Which level a date gives must never change, since stars are found by the level. So nor may any of these.
static YEAR: LazyLock<Vec<Draft>> = LazyLock::new(|| read_pack(include_str!("../../../assets/dailies.ron")));
const DAYS_A_YEAR: usize = 52 * 7;
const FIRST_MONDAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 28).expect("it is a date");
/// How the levels lie each time that they come round.
const TURNS: [&[Reorientation]; 8] = [
    &[],
    &[LeftToRight, TopToBottom],
    &[LeftToRight],
    &[TopToBottom],
    &[Clockwise],
    &[Anticlockwise],
    &[Clockwise, LeftToRight],
    &[Clockwise, TopToBottom],
];

/// The first release kept only the stars of its Dailies, so these are its levels, day by day.
static OF_FIRST_RELEASE: LazyLock<Vec<Draft>> =
    LazyLock::new(|| read_pack(include_str!("../../../assets/first-dailies.ron")));
const DAY_OF_FIRST_RELEASE: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 25).expect("it is a date");

fn read_pack(text: &str) -> Vec<Draft> {
    let cases = Cases::read(text.as_bytes(), Some(Format::Ron));
    let drafts = cases.and_then(|cases| cases.map(|case| Ok(case?.draft)).collect());
    drafts.expect("the tests read every shipped Daily")
}

pub fn scenery_of_daily(date: NaiveDate) -> Scenery {
    use Scenery::*;
    [Hedge, Hedge, Reeds, Stone, Reeds, Stone, Hedge][date.weekday().num_days_from_monday() as usize]
}

fn shipped(date: NaiveDate) -> Draft {
    let day = (date - FIRST_MONDAY).num_days().rem_euclid((DAYS_A_YEAR * TURNS.len()) as i64) as usize;
    TURNS[day / DAYS_A_YEAR].iter().fold(YEAR[day % DAYS_A_YEAR].clone(), |draft, turn| turn.draft(&draft))
}

fn of_first_release(date: NaiveDate) -> Option<Draft> {
    OF_FIRST_RELEASE.get(usize::try_from((date - DAY_OF_FIRST_RELEASE).num_days()).ok()?).cloned()
}

/// The folder in which earlier releases kept each Daily that they had made.
#[derive(Clone, Serialize, Deserialize)]
pub struct Dailies(pub PathBuf);

impl Dailies {
    pub fn kept(&self, date: NaiveDate) -> Option<Draft> {
        LevelFile::ron(self.0.join(format!("{date}.ron"))).read().ok().map(|level| level.draft)
    }

    /// The Daily that this player has for `date`: the one that they have won, begun or kept, or else the shipped one.
    pub fn of(&self, date: NaiveDate, progress: &Progress) -> Draft {
        let kept = self.kept(date);
        let all = [kept.clone(), of_first_release(date), Some(shipped(date))];
        let first = |test: &dyn Fn(&Draft) -> bool| all.iter().flatten().find(|draft| test(draft)).cloned();
        first(&|draft| progress.has_won(draft))
            .or_else(|| first(&|draft| progress.game(&Fingerprint::of(draft), None).is_some()))
            .or(kept)
            .unwrap_or_else(|| shipped(date))
    }

    /// The latest day on which this puzzle was a Daily, with that Daily.
    pub fn find(&self, draft: &Draft, today: NaiveDate) -> Option<(NaiveDate, Draft)> {
        let files = Folder::read(&self.0).map(|folder| folder.levels).unwrap_or_default();
        let dates = files.iter().rev().filter_map(|path| path.file_stem()?.to_str()?.parse().ok());
        let kept = dates.filter_map(|date| Some((date, self.kept(date)?)));
        let first = DAY_OF_FIRST_RELEASE.iter_days().zip(OF_FIRST_RELEASE.iter().cloned());
        let past = std::iter::successors(Some(today), NaiveDate::pred_opt)
            .take(DAYS_A_YEAR * TURNS.len())
            .map(|date| (date, shipped(date)));
        let puzzle = Fingerprint::of(draft);
        kept.chain(first).chain(past).find(|(_, daily)| Fingerprint::of(daily) == puzzle)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::level::Level;
    use crate::solver::Solver;

    fn digest(drafts: impl Iterator<Item = Draft>) -> u64 {
        let fingerprints: Vec<Fingerprint> = drafts.map(|draft| Fingerprint::of(&draft)).collect();
        xxhash_rust::xxh3::xxh3_64(ron::to_string(&fingerprints).unwrap().as_bytes())
    }

    /// If this fails, players lose the stars of their Dailies. Do not change the numbers.
    #[test]
    fn every_date_gives_the_level_that_it_always_has() {
        let days = || NaiveDate::from_ymd_opt(2026, 1, 1).unwrap().iter_days().take(3000);
        assert_eq!(
            [digest(days().map(shipped)), digest(days().filter_map(of_first_release))],
            [4953731635914109211, 15753031310476070162]
        );
    }

    #[test]
    fn no_map_comes_twice_in_eight_years_and_any_date_gives_a_level() {
        let puzzles: HashSet<_> =
            FIRST_MONDAY.iter_days().take(8 * 364).map(|day| Fingerprint::of(&shipped(day))).collect();
        assert_eq!(puzzles.len(), 8 * 364);
        let par = |date| Solver::new(&Level::new(shipped(date)).unwrap()).par().unwrap();
        for date in [NaiveDate::MIN, FIRST_MONDAY, NaiveDate::MAX - chrono::Days::new(364)] {
            assert_eq!(par(date), par(date + chrono::Days::new(364)), "{date}");
        }
    }

    #[test]
    fn the_first_releases_are_those_of_christmas_to_the_end_of_january() {
        let has = |date: &str| of_first_release(date.parse().unwrap()).is_some();
        assert_eq!(["2026-12-24", "2026-12-25", "2027-01-31", "2027-02-01"].map(has), [false, true, true, false]);
    }
}
