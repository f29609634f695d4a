//! The search for levels with doors, lamps or planks: a flood over pairs of cells.
//!
//! There is a layer for each cell of B and each set of changes, and it is a set of A's cells. A's step spreads
//! within the layers, and B's step copies them to their neighbours. Reaching a position earlier is never worse, so
//! each is visited once and then leaves by one step of A and one step of B.

use super::blocks::{Bits, Blocks, Patch};
use super::flood::Flood;
use super::ghosts::Ghosts;
use super::retrace::retrace;
use super::search::{Meeting, Record, Search};
use super::steps::Stepper;
use super::terrain::Terrain;
use super::timetable::Tick;
use super::trail::Trail;
use crate::level::{Cell, Changes, Level, Person, Size, Speeds};
use crate::rules::{Move, Position, Puzzle};

/// Numbers the blocks of all layers in one run.
#[derive(Clone, Copy)]
struct Stack {
    size: Size,
    blocks: Blocks,
    /// A layer's blocks take up this many bits of a number, and the changes the next so many. So taking a
    /// number apart needs no division.
    block_bits: u32,
    change_bits: u32,
}

impl Stack {
    fn count(self) -> usize {
        self.size.cell_count() << self.change_bits << self.block_bits
    }

    #[inline]
    fn join(self, b: usize, changes: Changes, Patch { block, bits }: Patch) -> Patch {
        Patch { block: (b << self.change_bits | changes.index()) << self.block_bits | block, bits }
    }

    /// The index of B's cell, the changes, and A's cells.
    #[inline]
    fn split(self, Patch { block, bits }: Patch) -> (usize, Changes, Patch) {
        let layer = block >> self.block_bits;
        let a = Patch { block: block & ((1 << self.block_bits) - 1), bits };
        (layer >> self.change_bits, Changes::from_index(layer & ((1 << self.change_bits) - 1)), a)
    }

    fn locate(self, [a, b]: [Cell; 2], changes: Changes) -> Patch {
        self.join(self.size.index(b), changes, self.blocks.locate(a))
    }
}

pub struct Pairs<'a> {
    stack: Stack,
    steps: Stepper<'a>,
    speeds: Speeds,
    flood: Flood,
    /// The positions that A, and B, have yet to step from.
    pending: [Vec<Patch>; 2],
    trail: Option<Trail>,
}

impl<'a> Pairs<'a> {
    pub fn new(level: &Level, terrain: &'a Terrain, from: Position, speeds: Speeds, keep_record: bool) -> Self {
        let (size, blocks) = (level.size(), terrain.blocks);
        let stack = Stack { size, blocks, block_bits: blocks.index_bits(), change_bits: level.all_changes().count() };
        let mut flood = Flood::new(std::iter::repeat_n(Bits::MAX, stack.count()));
        flood.offer([stack.locate(from.cells, from.changes)]);
        let start: Vec<Patch> = flood.arrivals().collect();
        let mut trail = keep_record.then(|| Trail::new(stack.count()));
        if let Some(trail) = &mut trail {
            trail.record(&start, 0);
        }
        Self {
            stack,
            steps: Stepper::new(level, terrain, Person::B),
            speeds,
            flood,
            pending: [start.clone(), start],
            trail,
        }
    }
}

impl Search for Pairs<'_> {
    fn step(&mut self, who: Person, tick: Tick, ghosts: &Ghosts, meetings: &mut Vec<Meeting>) {
        let (stack, steps, flood) = (self.stack, &self.steps, &mut self.flood);
        let mut front = std::mem::take(&mut self.pending[who as usize]);
        for (b, changes, a) in front.drain(..).map(|patch| stack.split(patch)) {
            let barred = ghosts.barred(changes);
            let Some(a) = steps.survivors(b, a, barred) else { continue };
            match who {
                Person::A => steps.of_crowd(b, a, barred, |reached, new_changes| {
                    flood.offer(reached.map(|a| stack.join(b, changes | new_changes, a)));
                }),
                Person::B => flood.offer(steps.exits(b).map(|exit| {
                    let (a, new_changes) = steps.of_lone(b, exit, a, barred);
                    stack.join(exit, changes | new_changes, a)
                })),
            }
        }
        front.extend(flood.arrivals());
        for (b, changes, a) in front.iter().map(|&patch| stack.split(patch)) {
            if steps.meet(b, a) {
                meetings.push(Meeting { cell: stack.size.cell(b), changes });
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
    fn first_tick(&self, cells: [Cell; 2], changes: Changes) -> Option<Tick> {
        self.trail.tick(self.stack.locate(cells, changes))
    }

    fn moves_to(&self, puzzle: &Puzzle, from: Position, meeting: Meeting) -> Vec<Move> {
        retrace(self, puzzle, from, meeting)
    }

    fn for_each_visit(&self, visit: &mut dyn FnMut(Person, Cell, Tick)) {
        for block in 0..self.stack.count() {
            for (bits, tick) in self.trail.visits(block) {
                let (b, _, a) = self.stack.split(Patch { block, bits });
                visit(Person::B, self.stack.size.cell(b), tick);
                self.stack.blocks.cells(a).for_each(|cell| visit(Person::A, cell, tick));
            }
        }
    }
}
