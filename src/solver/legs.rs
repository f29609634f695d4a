//! The fewest legs into which a player's winning walk can be split.
//!
//! There is one flood for each number of legs, and the first that meets gives the answer. A node of it is the player's
//! [course](super::courses), the variant of the map and the tick within the round, and it holds a set of the partner's cells.
//! With all those equal, earlier is never worse. Each flood notes where a further leg could begin, for the next.

use super::bitboard::Bitboard;
use super::courses::{Course, Courses};
use super::flood::Flood;
use super::ghosts::Ghosts;
use super::packing::{Bits, Packing, Patch};
use super::race::Solver;
use super::steps::{Conditions, Stepper};
use super::terrain::Terrain;
use super::timetable::{Tick, Timetable};
use super::variants::Variant;
use crate::level::{Changes, Level, Person};
use crate::rules::Round;

/// The longest side of a map for which legs are counted.
pub const MAX_SIDE_FOR_LEGS: usize = 32;
/// How many patches are stepped from in all before giving up.
const MOST_STEPS: usize = 40_000_000;
/// How many bytes the sets of cells of one flood may take. With sacks, so may each of its tables.
const MOST_BYTES: usize = 48_000_000;

/// The map is too large to count legs on, or the budget of work has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooMuchWork;

impl Solver<'_> {
    /// The fewest legs that `player` needs to meet by `deadline`, or `enough` if no fewer will do.
    pub fn legs(&self, player: Person, deadline: Round, enough: u32) -> Result<u32, TooMuchWork> {
        let level = self.level();
        if level.size().longest_side() > MAX_SIDE_FOR_LEGS {
            return Err(TooMuchWork);
        }
        if level.has_sacks() {
            LegSearch::new(level, &Terrain::<Bitboard>::new(level), player, deadline).count(enough)
        } else {
            LegSearch::new(level, self.terrain(), player, deadline).count(enough)
        }
    }
}

#[derive(Clone, Copy)]
struct Node {
    course: Course,
    variant: Variant,
}

/// Where the two can be just before a tick.
type Entrance<B> = (Tick, Node, Patch<B>);

enum LegEnd<B> {
    Met,
    /// In order of time.
    Beginnings(Vec<Entrance<B>>),
}

/// A row of values for each variant, which takes up room only as far as it has been asked for.
struct ByVariant<T> {
    rows: Vec<Vec<T>>,
    empty: T,
    length: usize,
}

impl<T: Copy> ByVariant<T> {
    fn new(empty: T) -> Self {
        Self { rows: Vec::new(), empty, length: 0 }
    }

    #[inline]
    fn at(&mut self, variant: Variant, index: usize) -> &mut T {
        if self.rows.get(variant.0).is_none_or(|row| index >= row.len()) {
            self.make_room(variant, index);
        }
        &mut self.rows[variant.0][index]
    }

    #[cold]
    fn make_room(&mut self, variant: Variant, index: usize) {
        self.rows.resize(self.rows.len().max(variant.0 + 1), Vec::new());
        let (row, length) = (&mut self.rows[variant.0], index + index / 4 + 1);
        self.length += length - row.len();
        row.reserve_exact(length - row.len());
        row.resize(length, self.empty);
    }

    fn bytes(&self) -> usize {
        self.length * size_of::<T>()
    }
}

/// A flood whose nodes take up room only once they are reached.
struct Nodes<B> {
    block_bits: u32,
    ticks_a_round: usize,
    /// For each possible node and tick, its place in `nodes`, counted from 1.
    places: ByVariant<u32>,
    nodes: Vec<Node>,
    flood: Flood<B>,
}

impl<B: Bits> Nodes<B> {
    fn new(block_bits: u32, ticks_a_round: usize) -> Self {
        let flood = Flood::new(std::iter::empty());
        Self { block_bits, ticks_a_round, places: ByVariant::new(0), nodes: Vec::new(), flood }
    }

    /// Notes that the partner can be on `patches` at `node`, before that tick of a round.
    #[inline]
    fn offer(&mut self, node: Node, tick_in_round: usize, patches: &[Patch<B>]) {
        let place = self.places.at(node.variant, node.course * self.ticks_a_round + tick_in_round);
        if *place == 0 {
            self.nodes.push(node);
            *place = self.nodes.len() as u32;
            self.flood.cover(self.nodes.len() << self.block_bits);
        }
        let first = (*place as usize - 1) << self.block_bits;
        self.flood.offer(patches.iter().map(|patch| Patch { block: first | patch.block, ..*patch }));
    }

    fn arrivals(&mut self) -> impl Iterator<Item = (Node, Patch<B>)> {
        let (nodes, bits) = (&self.nodes, self.block_bits);
        self.flood
            .arrivals()
            .map(move |patch| (nodes[patch.block >> bits], Patch { block: patch.block & ((1 << bits) - 1), ..patch }))
    }

    fn bytes(&self) -> usize {
        (self.nodes.len() << self.block_bits) * size_of::<B>()
    }
}

/// A set of positions, each at a tick of the round.
struct Positions<B> {
    ticks_a_round: usize,
    blocks: usize,
    table: ByVariant<B>,
}

impl<B: Bits> Positions<B> {
    fn new(blocks: usize, ticks_a_round: usize) -> Self {
        Self { ticks_a_round, blocks, table: ByVariant::new(B::NONE) }
    }

    /// The partner's cells in one block.
    #[inline]
    fn at(&mut self, cell: usize, variant: Variant, tick_in_round: usize, block: usize) -> &mut B {
        self.table.at(variant, (cell * self.ticks_a_round + tick_in_round) * self.blocks + block)
    }
}

struct LegSearch<'a, P: Packing> {
    level: &'a Level,
    packing: P,
    player: Person,
    deadline: Round,
    steps: Stepper<'a, P>,
    ghosts: Ghosts<'a, 'a, P>,
    courses: Courses<'a>,
    steps_left: usize,
}

impl<'a, P: Packing> LegSearch<'a, P> {
    fn new(level: &'a Level, terrain: &'a Terrain<P>, player: Person, deadline: Round) -> Self {
        Self {
            level,
            packing: terrain.packing,
            player,
            deadline,
            steps: Stepper::new(level, terrain, player),
            ghosts: Ghosts::new(level, terrain, level.speeds().ghosts, 0),
            courses: Courses::new(level, player),
            steps_left: MOST_STEPS,
        }
    }

    fn count(mut self, enough: u32) -> Result<u32, TooMuchWork> {
        let cell = |who: Person| self.level.starts()[who as usize];
        let course = self.courses.ended(self.level.size().index(cell(self.player)));
        let partner = self.packing.locate(cell(self.player.other()));
        let mut entries = vec![(1, Node { course, variant: self.ghosts.variant_of(Changes::NONE) }, partner)];
        for legs in 0..enough {
            match self.flood(&entries)? {
                LegEnd::Met => return Ok(legs),
                LegEnd::Beginnings(next) if next.is_empty() => break,
                LegEnd::Beginnings(next) => entries = next,
            }
            self.ghosts.restart();
        }
        Ok(enough)
    }

    /// Follows one leg from each of `entries`, and the wait after it.
    fn flood(&mut self, entries: &[Entrance<P::Bits>]) -> Result<LegEnd<P::Bits>, TooMuchWork> {
        let timetable = Timetable(self.level.speeds());
        let ticks_a_round = timetable.end_of(1) as usize;
        let mut nodes = Nodes::new(self.packing.index_bits(), ticks_a_round);
        let (mut entries, mut front, mut beginnings) = (entries.iter().peekable(), Vec::new(), Vec::new());
        let [mut entered, mut noted] = [(); 2].map(|()| Positions::<P::Bits>::new(self.packing.count(), ticks_a_round));
        for tick in 1..=timetable.end_of(self.deadline) {
            let (round, now, next) =
                (timetable.round(tick), (tick as usize - 1) % ticks_a_round, tick as usize % ticks_a_round);
            self.ghosts.spread_to(round);
            // With a leg to spare a position is at least as good, so what has been entered need not be walked to.
            let entering: Vec<_> = std::iter::from_fn(|| entries.next_if(|entry| entry.0 == tick).copied()).collect();
            for &(_, node, partner) in &entering {
                *entered.at(self.courses.cell(node.course), node.variant, now, partner.block) |= partner.bits;
            }
            front.retain_mut(|(node, partner): &mut (Node, Patch<P::Bits>)| {
                partner.bits &= !*entered.at(self.courses.cell(node.course), node.variant, now, partner.block);
                partner.bits.any()
            });
            front.extend(entering.into_iter().map(|(_, node, partner)| (node, partner)));
            self.steps_left = self.steps_left.checked_sub(front.len()).ok_or(TooMuchWork)?;

            let is_players = timetable.walker(tick, round) == self.player;
            let begins_turn = now == 0 || timetable.walker(tick - 1, round) != self.player;
            for (node, partner) in front.drain(..) {
                let cell = self.courses.cell(node.course);
                let Some(partner) = self.steps.survivors(cell, partner, self.conditions(node)) else { continue };
                let mut offer = |node, patches: &[Patch<P::Bits>]| nodes.offer(node, next, patches);
                if !is_players {
                    self.step_partner(node, partner, offer);
                    continue;
                }
                let ended = Node { course: self.courses.ended(cell), ..node };
                if self.courses.has_ended(node.course) && !begins_turn {
                    // Once a turn has been ended with steps left, nothing begins until the next.
                    offer(ended, &[partner]);
                } else if !self.courses.is_beginning(node.course) {
                    let noted = noted.at(cell, node.variant, now, partner.block);
                    let new = partner.only(!std::mem::replace(noted, *noted | partner.bits));
                    if new.bits.any() {
                        offer(ended, &[new]);
                        beginnings.push((tick, Node { course: self.courses.beginning(cell), ..node }, new));
                    }
                }
                self.step_player(node, partner, offer);
            }
            front.extend(nodes.arrivals());
            if front.iter().any(|&(node, partner)| self.steps.met(self.courses.cell(node.course), partner).any()) {
                return Ok(LegEnd::Met);
            }
            // Without sacks the variants are few, and so the tables have a bound of their own.
            let largest_table = nodes.places.bytes().max(entered.table.bytes()).max(noted.table.bytes());
            if nodes.bytes() > MOST_BYTES || (self.level.has_sacks() && largest_table > MOST_BYTES) {
                return Err(TooMuchWork);
            } else if front.is_empty() && entries.peek().is_none() {
                break;
            }
        }
        Ok(LegEnd::Beginnings(beginnings))
    }

    #[inline]
    fn conditions(&self, node: Node) -> Conditions<'_, P::Bits> {
        self.steps.conditions(&self.ghosts, node.variant)
    }

    fn step_partner(&mut self, node: Node, partner: Patch<P::Bits>, mut offer: impl FnMut(Node, &[Patch<P::Bits>])) {
        let cell = self.courses.cell(node.course);
        self.steps.of_crowd(cell, partner, self.conditions(node), |reached, used| {
            // The partner may also stand still. The first patch is in the block that they are in.
            if used.is_empty() && reached[0].block == partner.block {
                reached[0].bits |= partner.bits;
            }
            offer(Node { variant: node.variant.using(used), ..node }, reached);
        });
        if self.level.has_sacks() {
            let offer_push = |partner, variant| offer(Node { variant, ..node }, &[partner]);
            self.steps.pushes_of_crowd(cell, partner, node.variant, &mut self.ghosts, offer_push);
        }
    }

    /// Takes each step with which the leg goes on.
    fn step_player(&mut self, node: Node, partner: Patch<P::Bits>, mut offer: impl FnMut(Node, &[Patch<P::Bits>])) {
        let (cell, courses) = (self.courses.cell(node.course), self.courses.next(node.course));
        let mut go_on = |course: Option<Course>, partner: Patch<P::Bits>, variant| {
            if let Some(course) = course
                && partner.bits.any()
            {
                offer(Node { course, variant }, &[partner]);
            }
        };
        let now = self.conditions(node);
        for (exit, course) in self.steps.exits(cell).into_iter().zip(courses).filter(|(_, course)| course.is_some()) {
            let (partner, used) = self.steps.of_lone(cell, exit, partner, now);
            go_on(course, partner, node.variant.using(used));
        }
        if self.level.has_sacks() {
            self.steps.pushes_of_lone(cell, partner, node.variant, &mut self.ghosts, |heading, partner, variant| {
                go_on(courses[heading as usize], partner, variant);
            });
        }
    }
}
