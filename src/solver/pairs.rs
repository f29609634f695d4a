//! The search for levels with doors: a flood over pairs of cells.
//!
//! Each cell of B has a layer, which is a set of A's cells. A's step spreads within the layers, and B's step copies
//! them to their neighbours. Reaching a pair earlier is never worse, so each is visited once and then leaves by one
//! step of A and one step of B.

use super::blocks::{Bits, Blocks, Patch};
use super::clock::Tick;
use super::flood::Flood;
use super::search::{Record, Search};
use super::terrain::Terrain;
use super::trail::Trail;
use crate::level::{Cell, Circuit, Heading, Level, Person, Size, Speeds, Tile};

/// Numbers the blocks of all layers in one run.
#[derive(Clone, Copy)]
struct Stack {
    size: Size,
    blocks: Blocks,
    /// A layer takes up 2 to this power blocks, so that taking a number apart needs no division.
    shift: u32,
}

impl Stack {
    fn count(self) -> usize {
        self.size.cell_count() << self.shift
    }

    #[inline]
    fn join(self, layer: usize, Patch { block, bits }: Patch) -> Patch {
        Patch { block: layer << self.shift | block, bits }
    }

    #[inline]
    fn split(self, Patch { block, bits }: Patch) -> (usize, Patch) {
        (block >> self.shift, Patch { block: block & ((1 << self.shift) - 1), bits })
    }

    fn locate(self, [a, b]: [Cell; 2]) -> Patch {
        self.join(self.size.index(b), self.blocks.locate(a))
    }
}

/// What the search needs to know about one cell of B.
struct Layer {
    spot: Patch,
    plate: Option<Circuit>,
    door: Option<Circuit>,
    /// The layers that B can step to. A blocked way leads back to this one, where nothing is new.
    exits: [u16; 4],
}

pub struct Pairs<'a> {
    terrain: &'a Terrain,
    stack: Stack,
    layers: Vec<Layer>,
    /// The plates of all circuits.
    plates: Vec<Bits>,
    speeds: Speeds,
    flood: Flood,
    /// The pairs that A, and B, have yet to step from.
    pending: [Vec<Patch>; 2],
    trail: Option<Trail>,
}

impl<'a> Pairs<'a> {
    pub fn new(level: &Level, terrain: &'a Terrain, starts: [Cell; 2], speeds: Speeds, keep_record: bool) -> Self {
        let (map, size, blocks) = (level.map(), level.size(), terrain.blocks);
        let stack = Stack { size, blocks, shift: blocks.count().next_power_of_two().trailing_zeros() };
        let layer = |(cell, tile): (Cell, &Tile)| {
            let exit = |heading| size.step(cell, heading).filter(|&next| map[next].admits(Person::B)).unwrap_or(cell);
            let exits = Heading::ALL.map(|heading| size.index(exit(heading)) as u16);
            Layer { spot: blocks.locate(cell), plate: tile.plate(), door: tile.door(), exits }
        };
        let plates_in = |block: usize| terrain.wirings.iter().fold(0, |all, wiring| all | wiring.plates[block]);
        let mut flood = Flood::new(std::iter::repeat_n(Bits::MAX, stack.count()));
        flood.offer([stack.locate(starts)]);
        let start: Vec<Patch> = flood.arrivals().collect();
        let mut trail = keep_record.then(|| Trail::new(stack.count()));
        if let Some(trail) = &mut trail {
            trail.record(&start, 0);
        }
        Self {
            terrain,
            stack,
            layers: size.cells().zip(map.values()).map(layer).collect(),
            plates: (0..blocks.count()).map(plates_in).collect(),
            speeds,
            flood,
            pending: [start.clone(), start],
            trail,
        }
    }

    #[inline]
    fn step_a(&mut self, layer: usize, from: Patch, haunted: &[Bits]) {
        let (terrain, stack, b) = (self.terrain, self.stack, &self.layers[layer]);
        let mut enter = |from: Patch, open: &[Bits]| {
            let safe = |to: Patch| Patch { bits: to.bits & open[to.block] & !haunted[to.block], ..to };
            self.flood.offer(stack.blocks.around(from).map(|to| stack.join(layer, safe(to))));
        };
        enter(from, &terrain.walkable[0]);
        if let Some(held) = b.plate {
            enter(from, &terrain.wirings[held as usize].doors);
        }
        if from.bits & self.plates[from.block] != 0 {
            for wiring in &terrain.wirings {
                enter(Patch { bits: from.bits & wiring.plates[from.block], ..from }, &wiring.doors);
            }
        }
        if b.door.is_some() {
            let onto_b = |to: Patch| Patch { bits: to.bits & b.spot.within(to.block), ..to };
            self.flood.offer(stack.blocks.around(from).map(|to| stack.join(layer, onto_b(to))));
        }
    }

    #[inline]
    fn step_b(&mut self, layer: usize, a: Patch, haunted: &[Bits]) {
        let here = &self.layers[layer];
        self.flood.offer(here.exits.map(|exit| {
            let there = &self.layers[usize::from(exit)];
            let cells_of_a_that_allow_it = match there.door {
                _ if haunted[there.spot.block] & there.spot.bits != 0 => 0,
                Some(circuit) if here.plate != Some(circuit) => {
                    self.terrain.wirings[circuit as usize].plates[a.block] | there.spot.within(a.block)
                }
                _ => Bits::MAX,
            };
            self.stack.join(exit.into(), Patch { bits: a.bits & cells_of_a_that_allow_it, ..a })
        }));
    }
}

impl Search for Pairs<'_> {
    fn step(&mut self, who: Person, tick: Tick, haunted: &[Bits], meetings: &mut Vec<Cell>) {
        let mut front = std::mem::take(&mut self.pending[who as usize]);
        for patch in front.drain(..) {
            let (layer, a) = self.stack.split(patch);
            let b = self.layers[layer].spot;
            if haunted[b.block] & b.bits == 0 {
                let a = Patch { bits: a.bits & !haunted[a.block], ..a };
                match who {
                    Person::A => self.step_a(layer, a, haunted),
                    Person::B => self.step_b(layer, a, haunted),
                }
            }
        }
        front.extend(self.flood.arrivals());
        for (layer, a) in front.iter().map(|&patch| self.stack.split(patch)) {
            if a.bits & self.layers[layer].spot.within(a.block) != 0 {
                meetings.push(self.stack.size.cell(layer));
            }
        }
        if let Some(trail) = &mut self.trail {
            trail.record(&front, tick);
        }
        self.pending[who.other() as usize].extend(&front);
        self.pending[who as usize] = front;
    }

    fn is_spent(&self) -> bool {
        Person::BOTH.into_iter().all(|who| self.speeds.of(who) == 0 || self.pending[who as usize].is_empty())
    }

    fn into_record(self) -> Option<Box<dyn Record>> {
        Some(Box::new(PairRecord { stack: self.stack, trail: self.trail? }))
    }
}

struct PairRecord {
    stack: Stack,
    trail: Trail,
}

impl Record for PairRecord {
    fn first_tick(&self, cells: [Cell; 2]) -> Option<Tick> {
        self.trail.tick(self.stack.locate(cells))
    }

    fn for_each_visit(&self, visit: &mut dyn FnMut(Person, Cell, Tick)) {
        for block in 0..self.stack.count() {
            for (bits, tick) in self.trail.visits(block) {
                let (layer, a) = self.stack.split(Patch { block, bits });
                visit(Person::B, self.stack.size.cell(layer), tick);
                self.stack.blocks.cells(a).for_each(|cell| visit(Person::A, cell, tick));
            }
        }
    }
}
