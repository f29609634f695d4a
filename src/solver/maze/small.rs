//! The two waves on a map of one sector, where setting up the sectors would cost more than the whole search.

use super::ground::FloorSector;
use super::half::{Colour, Half, colour_of, set_row};
use super::wave::StepOutcome;
use crate::level::{Cell, Grid, Person, Tile};

pub struct SmallWaves<'a> {
    ghosts: &'a [Cell],
    floor: FloorSector,
    /// For each person, and each colour.
    reached: [[Half; 2]; 2],
    /// For each person, the colour of the cells that their last step reached.
    colours: [Colour; 2],
}

impl<'a> SmallWaves<'a> {
    pub fn new(map: &Grid<Tile>, ghosts: &'a [Cell], starts: [Cell; 2]) -> Self {
        let mut floor = FloorSector::EMPTY;
        map.for_each_run(|run| set_row(&mut floor.safe, run.first.row, run.even_and_odd_without(Tile::Wall)));
        let mut reached = [[Half::EMPTY; 2]; 2];
        for (reached, start) in reached.iter_mut().zip(starts) {
            reached[colour_of(start)].insert(start);
        }
        Self { ghosts, floor, reached, colours: starts.map(colour_of) }
    }

    /// Spreads one wave a step, from and to the cells that a haunt of this `radius` leaves safe.
    #[inline]
    pub fn step(&mut self, who: Person, radius: i64) -> StepOutcome {
        self.floor.haunt(self.ghosts, radius, Cell::default());
        let (from, to) = (self.colours[who as usize], 1 - self.colours[who as usize]);
        let (safe, reached) = (&self.floor.safe, &mut self.reached[who as usize]);
        let new = ((reached[from] & safe[from]).beside([&Half::EMPTY; 4], to) & safe[to]) - reached[to];
        (reached[to], self.colours[who as usize]) = (reached[to] | new, to);
        if new.is_empty() {
            StepOutcome::Dry
        } else if (new & self.reached[who.other() as usize][to]).is_empty() {
            StepOutcome::Spreading
        } else {
            StepOutcome::Met
        }
    }
}
