//! Numbers for the sets of changes that a search has come upon.
//!
//! Each set makes a variant of the map. Two sacks allow tens of thousands, of which a search mostly meets few, so they
//! are numbered as they turn up. One arrangement of the sacks gets a run of numbers, with the lamps and planks that are
//! used in the low bits.

use crate::level::{Changes, Level, Used};

/// The number of a set of changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant(pub usize);

impl Variant {
    /// The variant in which these are used too.
    #[inline]
    pub fn using(self, used: Used) -> Self {
        Self(self.0 | used.index())
    }
}

pub struct Variants<'a> {
    level: &'a Level,
    used_bits: u32,
    /// In the order in which they were found, each with nothing used.
    arrangements: Vec<Changes>,
    /// For each possible arrangement, its place in `arrangements` counted from 1, or 0 if it has not been found.
    places: Vec<u16>,
}

impl<'a> Variants<'a> {
    pub fn new(level: &'a Level) -> Self {
        let used_bits = level.all_usables().count();
        Self { level, used_bits, arrangements: Vec::new(), places: vec![0; level.arrangement_count()] }
    }

    /// Every number is below this.
    #[inline]
    pub fn count(&self) -> usize {
        self.arrangements.len() << self.used_bits
    }

    #[inline]
    pub fn find(&self, changes: Changes) -> Option<Variant> {
        let place = usize::from(self.places[self.level.arrangement(changes)]).checked_sub(1)?;
        Some(Variant(place << self.used_bits).using(changes.used))
    }

    #[inline]
    pub fn find_or_add(&mut self, changes: Changes) -> Variant {
        self.find(changes).unwrap_or_else(|| {
            let first = Variant(self.count());
            self.arrangements.push(changes.with_used(Used::NONE));
            self.places[self.level.arrangement(changes)] = self.arrangements.len() as u16;
            first.using(changes.used)
        })
    }

    #[inline]
    pub fn changes(&self, Variant(number): Variant) -> Changes {
        self.arrangements[number >> self.used_bits].with_used(Used::from_index(number & ((1 << self.used_bits) - 1)))
    }
}
