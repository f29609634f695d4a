//! The search for levels with doors, lamps, planks or sacks: a flood over pairs of cells.
//!
//! There is a layer for each variant of the map and each cell of one person, the lone one. It is a set of the other's
//! cells: the crowd. The crowd's step spreads within the layers, and the lone one's step copies them to their
//! neighbours. Reaching a position earlier is never worse, so each is visited once and then leaves by one step of each.

use super::flood::Flood;
use super::ghosts::Ghosts;
use super::packing::{Bits, Packing, Patch};
use super::retrace::retrace;
use super::search::{Meeting, Record, Search};
use super::stack::{Stack, Visits};
use super::steps::Stepper;
use super::terms::Terms;
use super::terrain::Terrain;
use super::timetable::Tick;
use super::trail::Trail;
use super::variants::{Variant, Variants};
use crate::level::{Cell, Changes, Level, Person, Speeds};
use crate::rules::{Move, Position, Puzzle, Round};

/// A longer list of positions is put in order. Otherwise nearly all the time goes on waiting for memory.
///
/// In tests it is short, so that the brute force checks that way too.
const LONG_LIST: usize = if cfg!(test) { 8 } else { 1 << 13 };
/// With more variants than this, it matters who is the lone one.
const MANY_VARIANTS: usize = 1 << 12;

pub struct Pairs<'a, 't, P: Packing> {
    stack: Stack<P>,
    steps: Stepper<'t, P>,
    ghosts: Ghosts<'a, 't, P>,
    speeds: Speeds,
    flood: Flood<P::Bits>,
    /// The positions that A, and B, have yet to step from.
    pending: [Vec<Patch<P::Bits>>; 2],
    /// Kept for a record, and where the variants can become many.
    visits: Option<Visits<P>>,
    trail: Option<Trail<P::Bits>>,
    is_lopsided: bool,
}

impl<'a: 't, 't, P: Packing> Pairs<'a, 't, P> {
    pub fn new(level: &'a Level, terrain: &'t Terrain<P>, terms: Terms, lone: Person, keep_record: bool) -> Self {
        let stack = Stack::new(level.size(), terrain.packing, lone);
        let mut ghosts = Ghosts::new(level, terrain, terms.speeds.ghosts, terms.head_start);
        let start = stack.locate(terms.from.cells, ghosts.variant_of(terms.from.changes));
        let mut flood = Flood::new(std::iter::repeat_n(Bits::ALL, stack.length(ghosts.variants().count())));
        flood.close(start);
        let mut pairs = Self {
            stack,
            steps: Stepper::new(level, terrain, lone),
            ghosts,
            speeds: terms.speeds,
            flood,
            pending: [vec![start], vec![start]],
            visits: (keep_record || level.changes_count() > MANY_VARIANTS).then(|| Visits::new(stack)),
            trail: keep_record.then(Trail::new),
            is_lopsided: false,
        };
        pairs.note(&[start], 0);
        pairs
    }

    /// Whether the search has given up, because B is the lone one and has far more room than A.
    ///
    /// Layers take memory however few cells they hold, so the search should be run again with A as the lone one.
    pub fn is_lopsided(&self) -> bool {
        self.is_lopsided
    }

    fn note(&mut self, arrivals: &[Patch<P::Bits>], tick: Tick) {
        let variants = self.ghosts.variants().count();
        if let Some(trail) = &mut self.trail {
            trail.record(arrivals, tick, self.stack.length(variants));
        }
        if let Some(visits) = &mut self.visits {
            visits.note(arrivals, tick);
            self.is_lopsided = variants > MANY_VARIANTS
                && self.stack.lone == Person::B
                && 4 * visits.count(Person::B) > 5 * visits.count(Person::A);
        }
    }

    /// Offers all that one step of `who` leads to, from some positions of one layer.
    #[inline(always)]
    fn step_from(&mut self, who: Person, positions: Patch<P::Bits>) {
        let (stack, steps, flood) = (self.stack, &self.steps, &mut self.flood);
        let (lone, variant, crowd) = stack.split(positions);
        let now = steps.conditions(&self.ghosts, variant);
        let Some(crowd) = steps.survivors(lone, crowd, now) else { return };
        if who == stack.lone {
            flood.offer(steps.exits(lone).into_iter().map(|exit| {
                let (crowd, used) = steps.of_lone(lone, exit, crowd, now);
                stack.join(exit, variant.using(used), crowd)
            }));
        } else {
            steps.of_crowd(lone, crowd, now, |reached, used| {
                flood.offer(reached.iter().map(|&crowd| stack.join(lone, variant.using(used), crowd)));
            });
        }
        let walkers = if who == stack.lone { steps.spot(lone) } else { crowd };
        if steps.level.has_sacks() && walkers.touches(self.ghosts.beside_sacks(variant)) {
            self.push_from(who, lone, variant, crowd);
        }
    }

    #[inline(never)]
    fn push_from(&mut self, who: Person, lone: usize, variant: Variant, crowd: Patch<P::Bits>) {
        let (stack, steps, flood) = (self.stack, &self.steps, &mut self.flood);
        let mut offer = |lone, after: Variant, crowd| {
            flood.cover(stack.length(after.using(steps.level.all_usables()).0 + 1));
            flood.offer([stack.join(lone, after, crowd)]);
        };
        if who == stack.lone {
            steps.pushes_of_lone(lone, crowd, variant, &mut self.ghosts, |heading, crowd, after| {
                offer(steps.exits(lone)[heading as usize], after, crowd);
            });
        } else {
            steps.pushes_of_crowd(lone, crowd, variant, &mut self.ghosts, |crowd, after| offer(lone, after, crowd));
        }
    }
}

/// Adds `more`, which are in order, to `positions`. Those of a block that is there already take no further room.
fn merge<B: Bits>(positions: &mut Vec<Patch<B>>, more: &[Patch<B>]) {
    // This sort is quick on runs that are in order already.
    positions.sort_by_key(|patch| patch.block);
    let (known, mut index) = (positions.len(), 0);
    for &patch in more {
        index += positions[index..known].iter().take_while(|old| old.block < patch.block).count();
        match positions[index..known].first_mut() {
            Some(old) if old.block == patch.block => old.bits |= patch.bits,
            _ => positions.push(patch),
        }
    }
}

impl<'a: 't, 't, P: Packing> Search<'a> for Pairs<'a, 't, P> {
    fn spread_ghosts(&mut self, round: Round) {
        self.ghosts.spread_to(round);
    }

    fn step(&mut self, who: Person, tick: Tick, meetings: &mut Vec<Meeting>) {
        if self.is_lopsided {
            return;
        }
        let mut front = std::mem::take(&mut self.pending[who as usize]);
        let is_long = front.len() > LONG_LIST && self.steps.level.has_sacks();
        for positions in front.drain(..) {
            self.step_from(who, positions);
        }
        if is_long {
            self.flood.sort_arrivals();
        }
        front.extend(self.flood.arrivals());
        self.note(&front, tick);
        for positions in &mut front {
            let (lone, variant, crowd) = self.stack.split(*positions);
            let met = self.steps.met(lone, crowd);
            if met.any() {
                let changes = self.ghosts.variants().changes(variant);
                meetings.push(Meeting { cell: self.stack.size.cell(lone), changes });
                // Nobody walks on from a meeting.
                positions.bits &= !met;
            }
        }
        // Someone who cannot walk would only pile them up.
        if self.speeds.of(who.other()) > 0 {
            let of_other = &mut self.pending[who.other() as usize];
            if is_long { merge(of_other, &front) } else { of_other.extend(&front) }
        }
        self.pending[who as usize] = front;
    }

    fn is_spent(&self) -> bool {
        let is_done = |who| self.speeds.of(who) == 0 || self.pending[who as usize].is_empty();
        self.is_lopsided || Person::BOTH.into_iter().all(is_done)
    }

    fn into_record(self) -> Option<Box<dyn Record + 'a>> {
        let (stack, trail, visits) = (self.stack, self.trail?, self.visits?);
        Some(Box::new(PairRecord { stack, trail, visits, variants: self.ghosts.into_variants() }))
    }
}

struct PairRecord<'a, P: Packing> {
    stack: Stack<P>,
    trail: Trail<P::Bits>,
    visits: Visits<P>,
    variants: Variants<'a>,
}

impl<P: Packing> Record for PairRecord<'_, P> {
    fn first_tick(&self, cells: [Cell; 2], changes: Changes) -> Option<Tick> {
        self.trail.tick(self.stack.locate(cells, self.variants.find(changes)?))
    }

    fn moves_to(&self, puzzle: &Puzzle, from: Position, meeting: Meeting) -> Vec<Move> {
        retrace(self, puzzle, from, meeting)
    }

    fn for_each_visit(&self, visit: &mut dyn FnMut(Person, Cell, Tick)) {
        for who in Person::BOTH {
            self.visits.first[who as usize].iter().for_each(|&(cell, tick)| visit(who, cell, tick));
        }
    }
}
