//! The search for levels without doors, lamps or planks: A and B spread like dyes until they share a safe cell.

use super::blocks::{Blocks, Patch};
use super::clock::Tick;
use super::dye::Dye;
use super::ghosts::Ghosts;
use super::search::{Meeting, Record, Search};
use super::terrain::Terrain;
use super::trail::Trail;
use crate::level::{Cell, Person, Speeds, Used};

/// The dyes of A and B.
pub struct Dyes {
    dyes: [Dye; 2],
    trails: Option<[Trail; 2]>,
    speeds: Speeds,
    /// Whether each can walk wherever the other can. If so, nobody can get to a dye that has nowhere left to go.
    are_alike: bool,
}

impl Dyes {
    pub fn new(terrain: &Terrain, starts: [Cell; 2], speeds: Speeds, keep_record: bool) -> Self {
        let dyes = [0, 1].map(|who| {
            let mut dye = Dye::new(terrain.blocks, &terrain.walkable[who]);
            dye.drop_on(&[terrain.blocks.locate(starts[who])]);
            dye
        });
        let trails = keep_record.then(|| {
            dyes.each_ref().map(|dye| {
                let mut trail = Trail::new(terrain.blocks.count());
                trail.record(&dye.front, 0);
                trail
            })
        });
        let are_alike = speeds.a > 0 && speeds.b > 0 && terrain.walkable[0] == terrain.walkable[1];
        Self { dyes, trails, speeds, are_alike }
    }
}

impl Search for Dyes {
    fn step(&mut self, who: Person, tick: Tick, ghosts: &Ghosts, meetings: &mut Vec<Meeting>) {
        let haunted = ghosts.barred(Used::NONE);
        let [a, b] = &mut self.dyes;
        let (dye, other) = if who == Person::A { (a, b) } else { (b, a) };
        dye.spread(|block| !haunted[block]);
        for &Patch { block, bits } in &dye.front {
            let shared = bits & other.painted[block];
            if shared != 0 {
                meetings.extend(
                    dye.blocks.cells(Patch { block, bits: shared }).map(|cell| Meeting { cell, used: Used::NONE }),
                );
            }
        }
        if let Some(trails) = &mut self.trails {
            trails[who as usize].record(&dye.front, tick);
        }
    }

    fn is_spent(&self) -> bool {
        let [a, b] = Person::BOTH.map(|who| self.speeds.of(who) == 0 || self.dyes[who as usize].is_dry());
        // A record shows a designer how far each could get, so it goes on until both are dry.
        if self.are_alike && self.trails.is_none() { a || b } else { a && b }
    }

    fn into_record(self) -> Option<Box<dyn Record>> {
        Some(Box::new(DyeRecord { blocks: self.dyes[0].blocks, trails: self.trails? }))
    }
}

struct DyeRecord {
    blocks: Blocks,
    trails: [Trail; 2],
}

impl Record for DyeRecord {
    fn first_tick(&self, cells: [Cell; 2], _: Used) -> Option<Tick> {
        let [a, b] = [0, 1].map(|who| self.trails[who].tick(self.blocks.locate(cells[who])));
        Some(a?.max(b?))
    }

    fn for_each_visit(&self, visit: &mut dyn FnMut(Person, Cell, Tick)) {
        for who in Person::BOTH {
            for block in 0..self.blocks.count() {
                for (bits, tick) in self.trails[who as usize].visits(block) {
                    self.blocks.cells(Patch { block, bits }).for_each(|cell| visit(who, cell, tick));
                }
            }
        }
    }
}
