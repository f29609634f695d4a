//! The fewest legs into which a player's winning walk can be split.
//!
//! There is one flood for each number of legs, and the first that meets gives the answer. A node of it is the player's
//! [course](super::courses), the changes and the tick within the round, and it holds a set of the partner's cells.
//! With all those equal, earlier is never worse. Each flood notes where a further leg could begin, for the next.

use super::blocks::{Bits, Patch};
use super::courses::{Course, Courses};
use super::flood::Flood;
use super::ghosts::Ghosts;
use super::race::Solver;
use super::steps::Stepper;
use super::timetable::{Tick, Timetable};
use crate::level::{Changes, Person};
use crate::rules::Round;

/// The longest side of a map for which legs are counted.
pub const MAX_SIDE_FOR_LEGS: usize = 32;
/// How many patches are stepped from in all, and how many blocks one flood may hold, before giving up.
const MOST_STEPS: usize = 40_000_000;
const MOST_BLOCKS: usize = 6_000_000;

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
        let (steps, courses) = (Stepper::new(level, self.terrain(), player), Courses::new(level, player));
        let mut search = LegSearch { solver: self, player, deadline, steps, courses, steps_left: MOST_STEPS };
        let cell = |who: Person| level.starts()[who as usize];
        let course = search.courses.ended(level.size().index(cell(player)));
        let mut entries =
            vec![(1, Node { course, changes: Changes::NONE }, self.terrain().blocks.locate(cell(player.other())))];
        for legs in 0..enough {
            match search.flood(&entries)? {
                LegEnd::Met => return Ok(legs),
                LegEnd::Beginnings(next) if next.is_empty() => break,
                LegEnd::Beginnings(next) => entries = next,
            }
        }
        Ok(enough)
    }
}

#[derive(Clone, Copy)]
struct Node {
    course: Course,
    changes: Changes,
}

/// Where the two can be just before a tick.
type Entrance = (Tick, Node, Patch);

enum LegEnd {
    Met,
    /// In order of time.
    Beginnings(Vec<Entrance>),
}

/// A flood whose nodes take up room only once they are reached.
struct Nodes {
    block_bits: u32,
    change_sets: usize,
    ticks_a_round: usize,
    /// For each possible node and tick, its place in `nodes`, counted from 1.
    places: Vec<u32>,
    nodes: Vec<Node>,
    flood: Flood,
}

impl Nodes {
    /// Notes that the partner can be on `patches` at `node`, before that tick of a round.
    #[inline]
    fn offer(&mut self, node: Node, tick_in_round: usize, patches: &[Patch]) {
        let index = (node.course * self.change_sets + node.changes.index()) * self.ticks_a_round + tick_in_round;
        if index >= self.places.len() {
            self.places.resize(2 * index + 1, 0);
        }
        if self.places[index] == 0 {
            self.nodes.push(node);
            self.places[index] = self.nodes.len() as u32;
            self.flood.grow(1 << self.block_bits);
        }
        let first = (self.places[index] as usize - 1) << self.block_bits;
        self.flood.offer(patches.iter().map(|patch| Patch { block: first | patch.block, ..*patch }));
    }

    fn arrivals(&mut self) -> impl Iterator<Item = (Node, Patch)> {
        let (nodes, bits) = (&self.nodes, self.block_bits);
        self.flood
            .arrivals()
            .map(move |patch| (nodes[patch.block >> bits], Patch { block: patch.block & ((1 << bits) - 1), ..patch }))
    }
}

/// A set of positions, each at a tick of the round.
struct Positions {
    cells: usize,
    change_sets: usize,
    blocks: usize,
    bits: Vec<Bits>,
}

impl Positions {
    fn new(solver: &Solver, ticks_a_round: usize) -> Self {
        let (level, blocks) = (solver.level(), solver.terrain().blocks.count());
        let (cells, change_sets) = (level.size().cell_count(), level.possible_changes().count());
        Self { cells, change_sets, blocks, bits: vec![0; cells * change_sets * ticks_a_round * blocks] }
    }

    /// The partner's cells in one block.
    #[inline]
    fn at(&mut self, cell: usize, changes: Changes, tick_in_round: usize, block: usize) -> &mut Bits {
        let layer = (tick_in_round * self.cells + cell) * self.change_sets + changes.index();
        &mut self.bits[layer * self.blocks + block]
    }
}

struct LegSearch<'a> {
    solver: &'a Solver<'a>,
    player: Person,
    deadline: Round,
    steps: Stepper<'a>,
    courses: Courses<'a>,
    steps_left: usize,
}

impl LegSearch<'_> {
    /// Follows one leg from each of `entries`, and the wait after it.
    fn flood(&mut self, entries: &[Entrance]) -> Result<LegEnd, TooMuchWork> {
        let (level, terrain) = (self.solver.level(), self.solver.terrain());
        let (timetable, mut ghosts) =
            (Timetable(level.speeds()), Ghosts::new(level, terrain, level.speeds().ghosts, 0));
        let ticks_a_round = timetable.end_of(1) as usize;
        let (block_bits, change_sets) = (terrain.blocks.index_bits(), level.possible_changes().count());
        let flood = Flood::new(std::iter::empty());
        let mut nodes = Nodes { block_bits, change_sets, ticks_a_round, places: Vec::new(), nodes: Vec::new(), flood };
        let (mut entries, mut front, mut beginnings) = (entries.iter().peekable(), Vec::new(), Vec::new());
        let (mut entered, mut noted) =
            (Positions::new(self.solver, ticks_a_round), Positions::new(self.solver, ticks_a_round));
        for tick in 1..=timetable.end_of(self.deadline) {
            let (round, now, next) =
                (timetable.round(tick), (tick as usize - 1) % ticks_a_round, tick as usize % ticks_a_round);
            ghosts.spread_to(round);
            // With a leg to spare a position is at least as good, so what has been entered need not be walked to.
            let entering: Vec<Entrance> =
                std::iter::from_fn(|| entries.next_if(|entry| entry.0 == tick).copied()).collect();
            for &(_, node, partner) in &entering {
                *entered.at(self.courses.cell(node.course), node.changes, now, partner.block) |= partner.bits;
            }
            front.retain_mut(|(node, partner): &mut (Node, Patch)| {
                partner.bits &= !*entered.at(self.courses.cell(node.course), node.changes, now, partner.block);
                partner.bits != 0
            });
            front.extend(entering.into_iter().map(|(_, node, partner)| (node, partner)));
            self.steps_left = self.steps_left.checked_sub(front.len()).ok_or(TooMuchWork)?;

            let is_players = timetable.walker(tick, round) == self.player;
            let begins_turn = now == 0 || timetable.walker(tick - 1, round) != self.player;
            for (node, partner) in front.drain(..) {
                let (cell, barred) = (self.courses.cell(node.course), ghosts.barred(node.changes));
                let Some(partner) = self.steps.survivors(cell, partner, barred) else { continue };
                let mut offer = |node, patches: &[Patch]| nodes.offer(node, next, patches);
                if !is_players {
                    self.step_partner(node, partner, barred, offer);
                    continue;
                }
                let ended = Node { course: self.courses.ended(cell), ..node };
                if self.courses.has_ended(node.course) && !begins_turn {
                    // Once a turn has been ended with steps left, nothing begins until the next.
                    offer(ended, &[partner]);
                } else if !self.courses.is_beginning(node.course) {
                    let noted = noted.at(cell, node.changes, now, partner.block);
                    let new =
                        Patch { bits: partner.bits & !std::mem::replace(noted, *noted | partner.bits), ..partner };
                    if new.bits != 0 {
                        offer(ended, &[new]);
                        beginnings.push((tick, Node { course: self.courses.beginning(cell), ..node }, new));
                    }
                }
                self.step_player(node, partner, barred, offer);
            }
            front.extend(nodes.arrivals());
            if front.iter().any(|&(node, partner)| self.steps.meet(self.courses.cell(node.course), partner)) {
                return Ok(LegEnd::Met);
            }
            if nodes.nodes.len() << block_bits > MOST_BLOCKS {
                return Err(TooMuchWork);
            } else if front.is_empty() && entries.peek().is_none() {
                break;
            }
        }
        Ok(LegEnd::Beginnings(beginnings))
    }

    fn step_partner(&self, node: Node, partner: Patch, barred: &[Bits], mut offer: impl FnMut(Node, &[Patch])) {
        self.steps.of_crowd(self.courses.cell(node.course), partner, barred, |mut reached, new_changes| {
            // The partner may also stand still. The first patch is in the block that they are in.
            if new_changes.is_empty() && reached[0].block == partner.block {
                reached[0].bits |= partner.bits;
            }
            offer(Node { changes: node.changes | new_changes, ..node }, &reached);
        });
    }

    /// Takes each step with which the leg goes on.
    fn step_player(&mut self, node: Node, partner: Patch, barred: &[Bits], mut offer: impl FnMut(Node, &[Patch])) {
        let cell = self.courses.cell(node.course);
        for (exit, course) in self.steps.exits(cell).into_iter().zip(self.courses.next(node.course)) {
            let Some(course) = course else { continue };
            let (partner, new_changes) = self.steps.of_lone(cell, exit, partner, barred);
            if partner.bits != 0 {
                offer(Node { course, changes: node.changes | new_changes }, &[partner]);
            }
        }
    }
}
