//! The haunt, as sets of cells, in each variant of the map.

use super::dye::Dye;
use super::packing::{Bits, Packing, Patch};
use super::terrain::Terrain;
use super::variants::{Variant, Variants};
use crate::level::{Changes, Level, Usable};
use crate::rules::{Round, rounds_turned_back};

/// The ghosts' dye, once for each variant that a search has come upon.
pub struct Ghosts<'a, 't, P: Packing> {
    level: &'a Level,
    terrain: &'t Terrain<P>,
    speed: i64,
    head_start: i64,
    /// How far they have spread where no lamp is lit. It is below zero until they appear.
    reach: i64,
    variants: Variants<'a>,
    spreads: Vec<Spread<P>>,
    /// In a level with sacks, a set of cells for each variant.
    beside_sacks: Vec<P::Bits>,
}

struct Spread<P: Packing> {
    dye: Dye<P>,
    /// How far the dye has spread; -1 before the ghosts have appeared.
    radius: i64,
    /// The steps that lamps have taken back.
    setback: i64,
}

impl<P: Packing> Spread<P> {
    fn catch_up(&mut self, ghosts: &[Patch<P::Bits>], reach: i64) {
        if self.radius < 0 && reach >= 0 {
            self.dye.drop_on(ghosts);
            self.radius = 0;
        }
        while self.radius < reach - self.setback && !self.dye.is_dry() {
            self.dye.spread(|_| Bits::ALL);
            self.radius += 1;
        }
    }
}

impl<'a, 't, P: Packing> Ghosts<'a, 't, P> {
    /// With a `head_start` below zero they come late, and haunt nothing until they do.
    pub fn new(level: &'a Level, terrain: &'t Terrain<P>, speed: u8, head_start: i64) -> Self {
        let variants = Variants::new(level);
        Self {
            level,
            terrain,
            speed: speed.into(),
            head_start,
            reach: -1,
            variants,
            spreads: Vec::new(),
            beside_sacks: Vec::new(),
        }
    }

    pub fn variants(&self) -> &Variants<'a> {
        &self.variants
    }

    pub fn into_variants(self) -> Variants<'a> {
        self.variants
    }

    /// The variant that `changes` make. In one that is new, the ghosts have got as far as in the others.
    #[inline]
    pub fn variant_of(&mut self, changes: Changes) -> Variant {
        let variant = self.variants.find_or_add(changes);
        if self.spreads.len() < self.variants.count() {
            self.add_missing_spreads();
        }
        variant
    }

    fn add_missing_spreads(&mut self) {
        for number in self.spreads.len()..self.variants.count() {
            let changes = self.variants.changes(Variant(number));
            let setback = self.speed * i64::from(rounds_turned_back(self.level, changes.used));
            let mut spread = Spread { dye: self.dye_with_obstacles(changes), radius: -1, setback };
            spread.catch_up(&self.terrain.ghosts, self.reach);
            self.spreads.push(spread);
            if self.level.has_sacks() {
                let (packing, first) = (self.terrain.packing, self.beside_sacks.len());
                self.beside_sacks.resize(first + packing.count(), Bits::NONE);
                for beside in self.level.lying_sacks(changes).flat_map(|sack| packing.around(packing.locate(sack.cell)))
                {
                    self.beside_sacks[first + beside.block] |= beside.bits;
                }
            }
        }
    }

    /// A dye that has yet to spread, with what stops people and ghosts alike painted over: fallen planks, lying sacks,
    /// and water in which no sack has sunk.
    fn dye_with_obstacles(&self, changes: Changes) -> Dye<P> {
        let (level, packing) = (self.level, self.terrain.packing);
        let mut dye = Dye::new(packing, &self.terrain.hauntable);
        for (cell, kind) in level.used_things(changes.used) {
            match kind {
                Usable::Lamp => {}
                Usable::Plank => dye.paint_over(packing.locate(cell)),
            }
        }
        if level.has_sacks() {
            dye.painted.iter_mut().zip(&self.terrain.fordable).for_each(|(painted, &water)| *painted |= water);
            for spot in level.sacks(changes).filter(|sack| sack.is_sunk).map(|sack| packing.locate(sack.cell)) {
                dye.painted[spot.block] &= !spot.bits;
            }
            level.lying_sacks(changes).for_each(|sack| dye.paint_over(packing.locate(sack.cell)));
        }
        dye
    }

    /// Spreads them as far as they get in `round`.
    pub fn spread_to(&mut self, round: Round) {
        let reach = self.speed * i64::from(round) + self.head_start;
        if reach != std::mem::replace(&mut self.reach, reach) {
            self.spreads.iter_mut().for_each(|spread| spread.catch_up(&self.terrain.ghosts, reach));
        }
    }

    /// Takes them back to before round 1. The variants keep their numbers.
    pub fn restart(&mut self) {
        self.reach = -1;
        self.spreads.clear();
        self.beside_sacks.clear();
        self.add_missing_spreads();
    }

    /// The cells from which a sack might be pushed, in a level that has some.
    #[inline]
    pub fn beside_sacks(&self, variant: Variant) -> &[P::Bits] {
        &self.beside_sacks[variant.0 * self.terrain.packing.count()..]
    }

    /// The cells that nobody may be on: those that are haunted, and the obstacles.
    #[inline]
    pub fn barred(&self, variant: Variant) -> &[P::Bits] {
        &self.spreads[variant.0].dye.painted
    }
}
