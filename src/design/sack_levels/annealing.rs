//! One sketch that is changed again and again, mostly for the better.

use rand::prelude::*;
use rand_pcg::Pcg32;

use super::appraisal::{Memory, Shortfall, appraise};
use super::sketch::Sketch;
use super::theme::Theme;
use crate::design::climb::Goal;
use crate::level::{Details, Draft, Level, Size};

/// The work of drawing a change, and a whole sketch, apart from its searches.
const WORK_A_MOVE: u64 = 60;
const WORK_A_SKETCH: u64 = 100;
/// For [`warmed`].
const WARMTH: u32 = 72;
/// The same where only faults count, and there are no blemishes to hold a sketch together.
const WARMTH_FOR_FAULTS: u32 = 60;
/// The blemishes of a level in which they take too much work to find, which are more than any other has.
const FOR_UNKNOWN: u32 = 1000;

/// What the annealers work towards.
#[derive(Clone, Copy)]
pub struct Commission<'a> {
    pub size: Size,
    pub details: &'a Details,
    pub goal: &'a Goal,
    pub sacks: usize,
    /// Without one, only faults count.
    pub theme: Option<Theme>,
}

/// A sketch that can be won.
#[derive(Clone)]
pub struct Candidate {
    sketch: Sketch,
    pub level: Level,
    pub shortfall: Shortfall,
}

impl Candidate {
    /// The same level, with the shortfall that it has under another commission.
    pub fn reappraised(self, commission: &Commission) -> Self {
        let shortfall = appraise(&self.level, commission.goal, commission.theme, u32::MAX, &mut Memory::new(0));
        Self { shortfall: shortfall.unwrap_or(Shortfall { blemishes: FOR_UNKNOWN, ..self.shortfall }), ..self }
    }
}

/// How bad a change from `total` may be: one point worse, again and again, with a chance of `warmth` in a hundred.
pub fn warmed(mut total: u32, warmth: u32, rng: &mut Pcg32) -> u32 {
    while rng.random_range(0..100) < warmth {
        total = total.saturating_add(1);
    }
    total
}

pub struct Annealer {
    rng: Pcg32,
    /// `None` until it has drawn something that can be won.
    pub current: Option<Candidate>,
}

impl Annealer {
    pub fn new(rng: Pcg32) -> Self {
        Self { rng, current: None }
    }

    /// Makes changes until they have taken `most_work`, or are no longer `wanted`.
    ///
    /// Gives the best that it saw without faults, if the total of that is below `total_to_beat`.
    pub fn run(
        &mut self,
        commission: &Commission,
        total_to_beat: u32,
        most_work: u64,
        wanted: impl Fn() -> bool,
    ) -> Option<Candidate> {
        let (mut memory, mut best) = (Memory::new(total_to_beat), None);
        while memory.work < most_work && memory.total_to_beat > 0 && wanted() {
            memory.work += WORK_A_MOVE;
            let Some(found) = self.try_change(commission, &mut memory) else { continue };
            if found.shortfall.faults == 0 && found.shortfall.total() < memory.total_to_beat {
                memory.total_to_beat = found.shortfall.total();
                best = Some(found.clone());
            }
            self.current = Some(found);
        }
        best
    }

    /// A changed sketch that is good enough to go on from.
    fn try_change(&mut self, commission: &Commission, memory: &mut Memory) -> Option<Candidate> {
        let (rng, &Commission { size, details, goal, sacks, theme }) = (&mut self.rng, commission);
        let (sketch, total) = match &self.current {
            Some(current) => (current.sketch.varied(rng)?, current.shortfall.total()),
            None => {
                memory.work += WORK_A_SKETCH;
                (Sketch::random(size, &goal.tiles, sacks, rng)?, u32::MAX)
            }
        };
        let map = sketch.map()?;
        // A change under another strip does not show, but may open the way for one that does.
        if let Some(current) = self.current.as_mut().filter(|current| *current.level.map() == map) {
            current.sketch = sketch;
            return None;
        }
        let warmth = if theme.is_some() { WARMTH } else { WARMTH_FOR_FAULTS };
        let limit = warmed(total, warmth, rng);
        let level = Level::new(Draft { details: details.clone(), map }).ok()?;
        let shortfall = appraise(&level, goal, theme, limit, memory)?;
        Some(Candidate { sketch, level, shortfall })
    }
}
