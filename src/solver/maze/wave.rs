//! A flood from one cell, over sectors.

use super::ground::SafeFloor;
use super::half::{Colour, Half, SIDE, add_row, colour_of};
use super::sectors::Sectors;
use crate::level::Cell;

struct WaveSector {
    /// For each colour.
    reached: [Half; 2],
    /// The sides that the last step here touched, in the order of [`Sectors::around`].
    sides: [bool; 4],
    /// Never true of those that surround the map, so that nothing wakes them and puts them to work.
    is_asleep: bool,
}

/// Everywhere that one person can have got to.
pub struct Wave {
    layout: Sectors,
    sectors: Vec<WaveSector>,
    /// The sectors in which the next step may reach something new. It works on no others.
    awake: Vec<usize>,
    /// The colour of the cells that the last step reached.
    colour: Colour,
}

impl Wave {
    pub fn new(layout: Sectors, start: Cell) -> Self {
        let (colour, first) = (colour_of(start), layout.locate(start));
        let empty = |_| WaveSector { reached: [Half::EMPTY; 2], sides: [true; 4], is_asleep: false };
        let mut sectors: Vec<WaveSector> = (0..layout.count()).map(empty).collect();
        for sector in layout.on_map() {
            sectors[sector].is_asleep = sector != first;
        }
        add_row(&mut sectors[first].reached, start.row, 1 << (start.col % SIDE));
        let mut wave = Self { layout, sectors, awake: vec![first], colour };
        wave.wake_neighbours();
        wave
    }

    /// Whether the last step reached nothing new.
    pub fn is_dry(&self) -> bool {
        self.awake.is_empty()
    }

    /// Spreads one step, from and to the cells that a haunt of this `radius` leaves safe. Says whether it gets to a
    /// cell that `other` has reached.
    #[inline]
    pub fn step(&mut self, ground: &mut SafeFloor, radius: i64, other: &Self) -> bool {
        self.drop_haunted(ground, radius);
        let has_met = self.spread(ground, other);
        self.wake_neighbours();
        has_met
    }

    /// In a sector that is asleep a haunted cell can do no harm, since the wave has spread from it already.
    #[inline]
    fn drop_haunted(&mut self, ground: &mut SafeFloor, radius: i64) {
        for &sector in &self.awake {
            if ground.is_haunted(sector, radius) {
                ground.haunt(sector, radius);
                let reached = &mut self.sectors[sector].reached[self.colour];
                *reached = *reached & ground.safe(sector, self.colour);
            }
        }
    }

    #[inline]
    fn spread(&mut self, ground: &SafeFloor, other: &Self) -> bool {
        let (from, to) = if self.colour == 0 { (0, 1) } else { (1, 0) };
        let (sectors, awake) = (&mut self.sectors[..], &mut self.awake[..]);
        let (mut shared, mut still_awake) = (Half::EMPTY, 0);
        for index in 0..awake.len() {
            let (sector, reached) = (awake[index], |sector: usize| sectors[sector].reached[from]);
            let [up, down, left, right] = self.layout.around(sector);
            let beside = reached(sector).beside([reached(up), reached(down), reached(left), reached(right)], to);
            let here = &mut sectors[sector];
            let new = (beside & ground.safe(sector, to)) - here.reached[to];
            here.reached[to] = here.reached[to] | new;
            (here.sides, here.is_asleep) = (new.sides_touched(), new.is_empty());
            shared = shared | new & other.sectors[sector].reached[to];
            if !here.is_asleep {
                awake[still_awake] = sector;
                still_awake += 1;
            }
        }
        self.awake.truncate(still_awake);
        self.colour = to;
        !shared.is_empty()
    }

    #[inline(always)]
    fn wake_neighbours(&mut self) {
        let sectors = &mut self.sectors[..];
        for index in 0..self.awake.len() {
            let sector = self.awake[index];
            for (next, is_touched) in self.layout.around(sector).into_iter().zip(sectors[sector].sides) {
                if is_touched & sectors[next].is_asleep {
                    sectors[next].is_asleep = false;
                    self.awake.push(next);
                }
            }
        }
    }
}
