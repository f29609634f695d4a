//! Many searches for one recipe, of which the better half go on for twice as long, again and again.
//!
//! They count work and not seconds, so a seed gives the same levels on any machine.

use rand_pcg::Pcg32;

use crate::appraisal::penalty;
use crate::design::sack_levels::annealing::warmed;
use crate::design::sack_levels::sketch::Sketch;
use crate::level::{Details, Draft, Level, Tile};
use crate::recipe::Recipe;

const SEARCHES: usize = 16;
const WORK_A_CHANGE: u64 = 60;
/// For [`warmed`], in each heat.
const WARMTH: [u32; 4] = [72, 68, 62, 52];

#[derive(Clone)]
pub struct Found {
    sketch: Sketch,
    pub level: Level,
    pub penalty: u32,
}

/// The best level of each search that lasted, best first. `work` is that of each search in the first heat.
pub fn search(recipe: &Recipe, work: u64, rng: &mut Pcg32) -> Vec<Found> {
    let mut field: Vec<Found> = (0..SEARCHES).filter_map(|_| first_sketch(recipe, work, rng)).collect();
    for (heat, warmth) in WARMTH.into_iter().enumerate() {
        field.truncate(SEARCHES >> heat);
        field = field.into_iter().map(|found| anneal(found, recipe, warmth, work << heat, rng)).collect();
        field.sort_by_key(|found| found.penalty);
    }
    field
}

fn appraised(sketch: Sketch, recipe: &Recipe, limit: u32, work: &mut u64) -> Option<Found> {
    let details = Details { play_as: recipe.play_as, ..Details::default() };
    let level = Level::new(Draft { details, map: sketch.map()? }).ok()?;
    Some(Found { penalty: penalty(&level, recipe, limit, work)?, sketch, level })
}

fn first_sketch(recipe: &Recipe, most_work: u64, rng: &mut Pcg32) -> Option<Found> {
    let (sacks, mut work) = (recipe.tiles.iter().filter(|&&tile| tile == Tile::Sack).count(), 0);
    while work < most_work {
        work += WORK_A_CHANGE;
        let sketch = Sketch::random(recipe.size, &recipe.tiles, sacks, rng);
        if let Some(found) = sketch.and_then(|sketch| appraised(sketch, recipe, u32::MAX, &mut work)) {
            return Some(found);
        }
    }
    None
}

/// The best that it sees while it changes `current` again and again, mostly for the better.
fn anneal(mut current: Found, recipe: &Recipe, warmth: u32, most_work: u64, rng: &mut Pcg32) -> Found {
    let (mut best, mut work) = (current.clone(), 0);
    while work < most_work {
        work += WORK_A_CHANGE;
        let Some(sketch) = current.sketch.varied(rng) else { continue };
        let limit = warmed(current.penalty, warmth, rng);
        current = appraised(sketch, recipe, limit, &mut work).unwrap_or(current);
        if current.penalty < best.penalty {
            best = current.clone();
        }
    }
    best
}
