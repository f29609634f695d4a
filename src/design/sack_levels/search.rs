//! Several annealers that work side by side in heats, until one has a level that is good enough.
//!
//! Each has its own random numbers and its own share of a heat's work, and they are compared only between heats. So
//! the number of threads makes no difference.

use std::ops::RangeInclusive;

use rand::prelude::*;
use rand_pcg::Pcg32;
use rayon::prelude::*;

use super::annealing::{Annealer, Candidate, Commission};
use super::theme::Theme;
use crate::design::climb::Goal;
use crate::design::names::random_name;
use crate::level::{Details, Level, MAX_SACKS, PlayAs, Size};

const ANNEALERS: usize = 12;
/// After each heat so many of the worst sketches give way to copies of the best.
const REPLACED: usize = 4;

/// After so many heats with faults in every sketch, only faults count.
const HEATS_WITH_THEME: u32 = 3;
/// After so many, with one sack and with two, the search begins again with one.
const HEATS_AN_ATTEMPT: [u32; MAX_SACKS] = [13, 9];
/// For how many heats the first level without faults may be improved. One that was found late gets the fewest.
const HEATS_OF_POLISH: RangeInclusive<u32> = 2..=8;

/// How long a search goes on. It counts work and not seconds, so that a seed gives the same level on any machine.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The work of one annealer in one heat, in the units of `Solver::rounds_under`, which are about 45 nanoseconds.
    pub work_a_heat: u64,
    /// It gives up if no level without faults turns up in so many heats. This never decides which level is found.
    pub most_heats: u32,
}

impl Pace {
    /// With the least polish, about ten seconds of one processor.
    pub const BRIEF: Self = Self { work_a_heat: 700_000, most_heats: 22 };
    pub const PATIENT: Self = Self { most_heats: 8 * Self::BRIEF.most_heats, ..Self::BRIEF };
}

pub struct SackSearch<'a> {
    pub seed: u64,
    pub size: Size,
    pub play_as: PlayAs,
    pub goal: &'a Goal,
}

impl SackSearch<'_> {
    /// Finds a level without faults and improves it, for as long as that is `wanted`.
    pub fn run(&self, pace: Pace, wanted: impl Fn() -> bool + Sync) -> Option<Level> {
        let mut rng = Pcg32::new(self.seed, 0);
        let details = Details { name: random_name(&mut rng)?, play_as: self.play_as, ..Details::default() };
        // One sack always finds a use sooner than two, so the seed decides.
        let sacks = if rng.random_range(0..3) == 0 { 2 } else { 1 };
        let theme = if rng.random() { Theme::Shelter } else { Theme::Teamwork };
        let commission = Commission { size: self.size, details: &details, goal: self.goal, sacks, theme: Some(theme) };
        let annealers = (0..ANNEALERS).map(|_| Annealer::new(Pcg32::from_rng(&mut rng))).collect();
        let mut field = Field { annealers, commission, heats_run: 0, pace, wanted: &wanted };
        let best = field.find().map(|first| field.polish(first));
        // A search that was cut short has not found the level of this seed.
        if wanted() { Some(best?.level) } else { None }
    }
}

/// All the annealers.
struct Field<'a> {
    annealers: Vec<Annealer>,
    commission: Commission<'a>,
    heats_run: u32,
    pace: Pace,
    wanted: &'a (dyn Fn() -> bool + Sync),
}

impl Field<'_> {
    /// The first candidate without faults.
    fn find(&mut self) -> Option<Candidate> {
        let theme = self.commission.theme;
        loop {
            for heat in 0..HEATS_AN_ATTEMPT[self.commission.sacks - 1] {
                if self.heats_run == self.pace.most_heats || !(self.wanted)() {
                    return None;
                } else if heat == HEATS_WITH_THEME {
                    self.set_theme(None);
                }
                match self.run_heat(u32::MAX) {
                    Some(found) if self.commission.theme == theme => return Some(found),
                    Some(found) => return Some(self.gather_on(found, theme)),
                    None => {}
                }
            }
            self.annealers.iter_mut().for_each(|annealer| annealer.current = None);
            self.commission = Commission { sacks: 1, theme, ..self.commission };
        }
    }

    /// Has every annealer go on from `found`, which was judged by its faults alone, and judges it in full.
    fn gather_on(&mut self, found: Candidate, theme: Option<Theme>) -> Candidate {
        self.commission.theme = theme;
        let found = found.reappraised(&self.commission);
        self.annealers.iter_mut().for_each(|annealer| annealer.current = Some(found.clone()));
        found
    }

    /// Improves on `best` until it is good enough. Each heat tolerates one more blemish.
    fn polish(&mut self, mut best: Candidate) -> Candidate {
        let heats_left = Pace::BRIEF.most_heats.saturating_sub(self.heats_run);
        let heats = heats_left.clamp(*HEATS_OF_POLISH.start(), *HEATS_OF_POLISH.end());
        for tolerated in 0..heats {
            if best.shortfall.total() <= tolerated || !(self.wanted)() {
                break;
            }
            best = self.run_heat(best.shortfall.total()).unwrap_or(best);
        }
        best
    }

    fn set_theme(&mut self, theme: Option<Theme>) {
        self.commission.theme = theme;
        for annealer in &mut self.annealers {
            annealer.current = annealer.current.take().map(|current| current.reappraised(&self.commission));
        }
    }

    /// The best candidate without faults that the heat comes upon, if its total is below `total_to_beat`.
    fn run_heat(&mut self, total_to_beat: u32) -> Option<Candidate> {
        self.heats_run += 1;
        let run =
            |annealer: &mut Annealer| annealer.run(&self.commission, total_to_beat, self.pace.work_a_heat, self.wanted);
        let found: Vec<Candidate> = self.annealers.par_iter_mut().filter_map(run).collect();
        let total =
            |annealer: &Annealer| annealer.current.as_ref().map_or(u32::MAX, |current| current.shortfall.total());
        self.annealers.sort_by_key(total);
        for place in 0..REPLACED {
            self.annealers[ANNEALERS - 1 - place].current = self.annealers[place].current.clone();
        }
        found.into_iter().min_by_key(|found| found.shortfall.total())
    }
}
