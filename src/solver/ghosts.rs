//! The haunt, as sets of cells.

use super::blocks::Bits;
use super::dye::Dye;
use super::terrain::Terrain;
use crate::level::{Changeable, Changes, Level};
use crate::rules::{Round, rounds_turned_back};

/// The ghosts' dye, once for each possible set of changes.
pub struct Ghosts<'a> {
    terrain: &'a Terrain,
    speed: i64,
    head_start: i64,
    spreads: Vec<Spread>,
}

struct Spread {
    dye: Dye,
    /// How far the dye has spread; -1 before the ghosts have appeared.
    radius: i64,
    /// The steps that lamps have taken back.
    setback: i64,
}

impl<'a> Ghosts<'a> {
    /// With a `head_start` below zero they come late, and haunt nothing until they do.
    pub fn new(level: &Level, terrain: &'a Terrain, speed: u8, head_start: i64) -> Self {
        let spread = |changes: Changes| {
            let mut dye = Dye::new(terrain.blocks, &terrain.hauntable);
            for (cell, kind) in level.changed_things(changes) {
                match kind {
                    Changeable::Lamp => {}
                    Changeable::Plank => dye.paint_over(terrain.blocks.locate(cell)),
                }
            }
            Spread { dye, radius: -1, setback: i64::from(speed) * i64::from(rounds_turned_back(level, changes)) }
        };
        Self { terrain, speed: speed.into(), head_start, spreads: level.possible_changes().map(spread).collect() }
    }

    /// Spreads them as far as they get in `round`.
    pub fn spread_to(&mut self, round: Round) {
        let unhindered = self.speed * i64::from(round) + self.head_start;
        if unhindered < 0 {
            return;
        }
        for Spread { dye, radius, setback } in &mut self.spreads {
            if *radius < 0 {
                dye.drop_on(&self.terrain.ghosts);
                *radius = 0;
            }
            while *radius < unhindered - *setback && !dye.is_dry() {
                dye.spread(|_| Bits::MAX);
                *radius += 1;
            }
        }
    }

    /// The cells that nobody may be on: those that are haunted, and the planks that have fallen.
    #[inline]
    pub fn barred(&self, changes: Changes) -> &[Bits] {
        &self.spreads[changes.index()].dye.painted
    }
}
