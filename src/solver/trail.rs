//! A record of when a flood first reached each cell.

use super::packing::{Bits, Patch};
use super::timetable::Tick;
use crate::level::ones;

/// The ticks of a flood, one binary digit to a plane. It takes room only for the blocks that were reached.
pub struct Trail<B> {
    /// For each block, its place in the planes counted from 1, or 0 if it has not been reached.
    places: Vec<u32>,
    reached_blocks: usize,
    /// For each digit and place, the cells in whose tick that digit is set. Ticks are one too high, so 0 means never.
    planes: Vec<Vec<B>>,
}

impl<B: Bits> Trail<B> {
    pub fn new() -> Self {
        Self { places: Vec::new(), reached_blocks: 0, planes: Vec::new() }
    }

    /// Notes the arrivals of one tick, in a flood that has so many `blocks` by now.
    pub fn record(&mut self, patches: &[Patch<B>], tick: Tick, blocks: usize) {
        self.places.resize(blocks, 0);
        for patch in patches {
            if self.places[patch.block] == 0 {
                self.reached_blocks += 1;
                self.places[patch.block] = self.reached_blocks as u32;
            }
        }
        for digit in ones(u64::from(tick) + 1) {
            if digit >= self.planes.len() {
                self.planes.resize(digit + 1, Vec::new());
            }
            let plane = &mut self.planes[digit];
            plane.resize(self.reached_blocks, B::NONE);
            for patch in patches {
                plane[self.places[patch.block] as usize - 1] |= patch.bits;
            }
        }
    }

    /// When the one cell of `spot` was reached.
    pub fn tick(&self, spot: Patch<B>) -> Option<Tick> {
        let place = self.places.get(spot.block)?.checked_sub(1)? as usize;
        let is_set = |plane: &Vec<B>| plane.get(place).is_some_and(|&bits| (bits & spot.bits).any());
        self.planes.iter().rev().fold(0, |tick, plane| tick << 1 | Tick::from(is_set(plane))).checked_sub(1)
    }
}
