//! The search for levels with doors, lamps, planks or sacks: a flood over pairs of cells.
//!
//! There is a layer for each variant of the map and each cell of B, and it is a set of A's cells. A's step spreads
//! within the layers, and B's step copies them to their neighbours. Reaching a position earlier is never worse, so
//! each is visited once and then leaves by one step of A and one step of B.

use super::flood::Flood;
use super::ghosts::Ghosts;
use super::packing::{Bits, Packing, Patch};
use super::retrace::retrace;
use super::search::{Meeting, Record, Search};
use super::steps::Stepper;
use super::terms::Terms;
use super::terrain::Terrain;
use super::timetable::Tick;
use super::trail::Trail;
use super::variants::{Variant, Variants};
use crate::level::{Cell, Changes, Level, Person, Size, Speeds};
use crate::rules::{Move, Position, Puzzle, Round};

/// Numbers the blocks of all layers in one run.
#[derive(Clone, Copy)]
struct Stack<P> {
    size: Size,
    packing: P,
    /// A layer's blocks take up this many bits of a number, and B's cell the next so many. So taking a number apart
    /// needs no division.
    block_bits: u32,
    cell_bits: u32,
}

impl<P: Packing> Stack<P> {
    fn new(size: Size, packing: P) -> Self {
        let cell_bits = size.cell_count().next_power_of_two().trailing_zeros();
        Self { size, packing, block_bits: packing.index_bits(), cell_bits }
    }

    /// The number of blocks up to the end of a variant's.
    #[inline]
    fn end_of(self, variant: usize) -> usize {
        ((variant << self.cell_bits) + self.size.cell_count()) << self.block_bits
    }

    #[inline]
    fn join(self, b: usize, variant: Variant, Patch { block, bits }: Patch<P::Bits>) -> Patch<P::Bits> {
        Patch { block: (variant.0 << self.cell_bits | b) << self.block_bits | block, bits }
    }

    /// The index of B's cell, the variant, and A's cells.
    #[inline]
    fn split(self, Patch { block, bits }: Patch<P::Bits>) -> (usize, Variant, Patch<P::Bits>) {
        let layer = block >> self.block_bits;
        let a = Patch { block: block & ((1 << self.block_bits) - 1), bits };
        (layer & ((1 << self.cell_bits) - 1), Variant(layer >> self.cell_bits), a)
    }

    fn locate(self, [a, b]: [Cell; 2], variant: Variant) -> Patch<P::Bits> {
        self.join(self.size.index(b), variant, self.packing.locate(a))
    }
}

pub struct Pairs<'a, 't, P: Packing> {
    stack: Stack<P>,
    steps: Stepper<'t, P>,
    ghosts: Ghosts<'a, 't, P>,
    speeds: Speeds,
    flood: Flood<P::Bits>,
    /// The positions that A, and B, have yet to step from.
    pending: [Vec<Patch<P::Bits>>; 2],
    log: Option<Log<P>>,
}

impl<'a: 't, 't, P: Packing> Pairs<'a, 't, P> {
    pub fn new(level: &'a Level, terrain: &'t Terrain<P>, terms: Terms, keep_record: bool) -> Self {
        let stack = Stack::new(level.size(), terrain.packing);
        let mut ghosts = Ghosts::new(level, terrain, terms.speeds.ghosts, terms.head_start);
        let start = stack.locate(terms.from.cells, ghosts.variant_of(terms.from.changes));
        let blocks = stack.end_of(ghosts.variants().count() - 1);
        let mut flood = Flood::new(std::iter::repeat_n(Bits::ALL, blocks));
        flood.close(start);
        let mut log = keep_record.then(|| Log::new(stack));
        if let Some(log) = &mut log {
            log.note(&[start], 0, blocks);
        }
        let steps = Stepper::new(level, terrain, Person::B);
        Self { stack, steps, ghosts, speeds: terms.speeds, flood, pending: [vec![start], vec![start]], log }
    }

    /// Offers all that one step of `who` leads to, from some positions of one layer.
    #[inline(always)]
    fn step_from(&mut self, who: Person, positions: Patch<P::Bits>) {
        let (stack, steps, flood) = (self.stack, &self.steps, &mut self.flood);
        let (b, variant, a) = stack.split(positions);
        let now = steps.conditions(&self.ghosts, variant);
        let Some(a) = steps.survivors(b, a, now) else { return };
        match who {
            Person::A => steps.of_crowd(b, a, now, |reached, used| {
                flood.offer(reached.iter().map(|&a| stack.join(b, variant.using(used), a)));
            }),
            Person::B => flood.offer(steps.exits(b).map(|exit| {
                let (a, used) = steps.of_lone(b, exit, a, now);
                stack.join(exit, variant.using(used), a)
            })),
        }
        if steps.level.has_sacks() {
            self.push_from(who, b, variant, a);
        }
    }

    #[inline(never)]
    fn push_from(&mut self, who: Person, b: usize, variant: Variant, a: Patch<P::Bits>) {
        let (stack, steps, flood) = (self.stack, &self.steps, &mut self.flood);
        let mut offer = |b, after: Variant, a| {
            flood.cover(stack.end_of(after.using(steps.level.all_usables()).0));
            flood.offer([stack.join(b, after, a)]);
        };
        match who {
            Person::A => steps.pushes_of_crowd(b, a, variant, &mut self.ghosts, |a, after| offer(b, after, a)),
            Person::B => steps.pushes_of_lone(b, a, variant, &mut self.ghosts, |heading, a, after| {
                offer(steps.exits(b)[heading as usize], after, a);
            }),
        }
    }
}

impl<'a: 't, 't, P: Packing> Search<'a> for Pairs<'a, 't, P> {
    fn spread_ghosts(&mut self, round: Round) {
        self.ghosts.spread_to(round);
    }

    fn step(&mut self, who: Person, tick: Tick, meetings: &mut Vec<Meeting>) {
        let mut front = std::mem::take(&mut self.pending[who as usize]);
        for positions in front.drain(..) {
            self.step_from(who, positions);
        }
        front.extend(self.flood.arrivals());
        let (stack, variants) = (self.stack, self.ghosts.variants());
        if let Some(log) = &mut self.log {
            log.note(&front, tick, stack.end_of(variants.count() - 1));
        }
        for positions in &mut front {
            let (b, variant, a) = stack.split(*positions);
            let met = self.steps.met(b, a);
            if met.any() {
                meetings.push(Meeting { cell: stack.size.cell(b), changes: variants.changes(variant) });
                // Nobody walks on from a meeting.
                positions.bits &= !met;
            }
        }
        // Someone who cannot walk would only pile them up.
        if self.speeds.of(who.other()) > 0 {
            self.pending[who.other() as usize].extend(&front);
        }
        self.pending[who as usize] = front;
    }

    fn is_spent(&self) -> bool {
        Person::BOTH.into_iter().all(|who| self.speeds.of(who) == 0 || self.pending[who as usize].is_empty())
    }

    fn into_record(self) -> Option<Box<dyn Record + 'a>> {
        Some(Box::new(PairRecord { log: self.log?, variants: self.ghosts.into_variants() }))
    }
}

/// When each position was first reached, and each cell by either person.
struct Log<P: Packing> {
    stack: Stack<P>,
    trail: Trail<P::Bits>,
    reached_by_a: Vec<P::Bits>,
    reached_by_b: Vec<bool>,
    first_visits: Vec<(Person, Cell, Tick)>,
}

impl<P: Packing> Log<P> {
    fn new(stack: Stack<P>) -> Self {
        Self {
            stack,
            trail: Trail::new(),
            reached_by_a: vec![Bits::NONE; stack.packing.count()],
            reached_by_b: vec![false; stack.size.cell_count()],
            first_visits: Vec::new(),
        }
    }

    fn note(&mut self, arrivals: &[Patch<P::Bits>], tick: Tick, blocks: usize) {
        self.trail.record(arrivals, tick, blocks);
        for (b, _, a) in arrivals.iter().map(|&positions| self.stack.split(positions)) {
            if !std::mem::replace(&mut self.reached_by_b[b], true) {
                self.first_visits.push((Person::B, self.stack.size.cell(b), tick));
            }
            let new = a.only(!self.reached_by_a[a.block]);
            if new.bits.any() {
                self.reached_by_a[a.block] |= new.bits;
                self.first_visits.extend(self.stack.packing.cells(new).map(|cell| (Person::A, cell, tick)));
            }
        }
    }
}

struct PairRecord<'a, P: Packing> {
    log: Log<P>,
    variants: Variants<'a>,
}

impl<P: Packing> Record for PairRecord<'_, P> {
    fn first_tick(&self, cells: [Cell; 2], changes: Changes) -> Option<Tick> {
        self.log.trail.tick(self.log.stack.locate(cells, self.variants.find(changes)?))
    }

    fn moves_to(&self, puzzle: &Puzzle, from: Position, meeting: Meeting) -> Vec<Move> {
        retrace(self, puzzle, from, meeting)
    }

    fn for_each_visit(&self, visit: &mut dyn FnMut(Person, Cell, Tick)) {
        self.log.first_visits.iter().for_each(|&(who, cell, tick)| visit(who, cell, tick));
    }
}
