//! Every position that can be reached from one, and until when each step between them can still lead to a win.
//!
//! With the same changes the haunt only grows, and anyone may wait. So a vertex needs no time: it is two cells and the
//! changes, and each step from it is allowed up to some tick and leads to a win up to some tick. The steps come from
//! the rules. [`questions`] floods the graph to learn what all wins have in common, and [`lines`] traces a win that
//! keeps some condition.

mod frontier;
mod lines;
mod questions;

use std::collections::BinaryHeap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use self::frontier::Frontier;
use super::deeds::Stride;
use super::legs::TooMuchWork;
use super::timetable::{Tick, Timetable};
use crate::level::{Cell, Changes, Heading, Person};
use crate::rules::{Move, Phase, Position, Puzzle};

/// No graph is begun on a larger map.
const MOST_CELLS: usize = 64 * 64;
/// How many steps a graph may hold.
const MOST_LINKS: usize = 2_000_000;
/// How many steps all the questions to one graph may follow.
const MOST_LINKS_FOLLOWED: usize = 40_000_000;

/// The number of a vertex, in the order in which they were found.
type Vertex = u32;
/// All meetings are one vertex.
const MEETING: Vertex = 0;
const START: Vertex = 1;
/// The last tick of what can be put off for ever.
const ENDLESS: Tick = Tick::MAX;

/// A position without its time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Placing {
    cells: [[u16; 2]; 2],
    changes: Changes,
}

impl Placing {
    fn of(position: Position) -> Self {
        Self { cells: position.cells.map(|cell| [cell.row as u16, cell.col as u16]), changes: position.changes }
    }

    fn cells(self) -> [Cell; 2] {
        self.cells.map(|[row, col]| Cell::new(row.into(), col.into()))
    }
}

/// One step.
#[derive(Clone, Copy)]
struct Link {
    to: Vertex,
    /// Its place in [`Graph::strides`].
    stride: u32,
    /// The last tick at which the rules allow it.
    last_allowed: Tick,
    /// The last tick at which it leads to a win, or 0 if it never does.
    last_winning: Tick,
}

pub struct Graph {
    timetable: Timetable,
    from: Position,
    vertices: FxHashMap<Placing, Vertex>,
    /// For each vertex, where the steps of A and of B are in `links`.
    exits: Vec<[Range<u32>; 2]>,
    links: Vec<Link>,
    /// Each different thing that a step does.
    strides: Vec<Stride>,
    links_left_to_follow: usize,
}

impl Graph {
    /// The graph of all that can follow `from`, in which the two have not met yet.
    pub fn new(puzzle: &Puzzle, from: Position) -> Result<Self, TooMuchWork> {
        Self::within(MOST_LINKS, puzzle, from)
    }

    /// The same, but it gives up in a tenth of the time.
    pub fn quick(puzzle: &Puzzle, from: Position) -> Result<Self, TooMuchWork> {
        Self::within(MOST_LINKS / 10, puzzle, from)
    }

    fn within(most_links: usize, puzzle: &Puzzle, from: Position) -> Result<Self, TooMuchWork> {
        if puzzle.level().size().cell_count() > MOST_CELLS {
            return Err(TooMuchWork);
        }
        let mut graph = Self {
            timetable: Timetable(puzzle.level().speeds()),
            from,
            vertices: [(Placing::of(from), START)].into_iter().collect(),
            exits: vec![[0..0, 0..0]; 2],
            links: Vec::new(),
            strides: Vec::new(),
            links_left_to_follow: MOST_LINKS_FOLLOWED,
        };
        graph.explore(puzzle, most_links)?;
        graph.work_back_from_meeting();
        Ok(graph)
    }

    /// Takes each person's steps from each vertex at the first chance, when the most are allowed.
    fn explore(&mut self, puzzle: &Puzzle, most_links: usize) -> Result<(), TooMuchWork> {
        // The meeting has a number too, but nobody steps from it.
        let mut placings = vec![Placing::of(self.from); 2];
        let mut stride_numbers = FxHashMap::default();
        let mut frontier = Frontier::new(self.timetable, self.from, START);
        while let Some((tick, who, front)) = frontier.next_tick() {
            let (round, phase) = (self.timetable.round(tick), Phase::Walk { who, steps_left: 1 });
            for vertex in front {
                let placing = placings[vertex as usize];
                let before = Position { round, phase, cells: placing.cells(), changes: placing.changes };
                if puzzle.caught(before).is_some() {
                    continue;
                }
                let first_link = self.links.len() as u32;
                for heading in Heading::ALL {
                    let Ok(after) = puzzle.apply(before, Move::Step(heading)) else { continue };
                    let Some(stride) = Stride::between(puzzle.level(), before, after) else { continue };
                    let to = match after.phase {
                        Phase::Met => MEETING,
                        _ => *self.vertices.entry(Placing::of(after)).or_insert_with(|| {
                            let new = placings.len() as Vertex;
                            placings.push(Placing::of(after));
                            self.exits.push([0..0, 0..0]);
                            frontier.add(new);
                            new
                        }),
                    };
                    let last_allowed = self.last_allowed(puzzle, before, after, stride);
                    let stride = *stride_numbers.entry(stride).or_insert_with(|| {
                        self.strides.push(stride);
                        self.strides.len() as u32 - 1
                    });
                    self.links.push(Link { to, stride, last_allowed, last_winning: 0 });
                }
                self.exits[vertex as usize][who as usize] = first_link..self.links.len() as u32;
                if self.links.len() > most_links {
                    return Err(TooMuchWork);
                }
            }
        }
        Ok(())
    }

    /// The last tick before the haunt catches someone, takes the cell ahead, or freezes the sack that is pushed.
    #[inline]
    fn last_allowed(&self, puzzle: &Puzzle, before: Position, after: Position, stride: Stride) -> Tick {
        let haunt = puzzle.haunt(before.changes);
        let ahead = stride.pushed.map_or(stride.onto, |(_, beyond)| beyond);
        let arrivals = [before.cells[0], before.cells[1], ahead].map(|cell| haunt.arrival(cell));
        let freezing = stride.pushed.and_then(|_| puzzle.haunt(after.changes).arrival(stride.onto));
        let first = arrivals.into_iter().chain([freezing]).flatten().min();
        first.map_or(ENDLESS, |round| self.timetable.end_of(round - 1))
    }

    /// Fills in `last_winning`. As in Dijkstra's algorithm, the vertices that can wait longest are settled first.
    fn work_back_from_meeting(&mut self) {
        let entrances = Entrances::of(self);
        // For each vertex, the last tick at which some step from it leads to a win.
        let mut latest = vec![0; self.exits.len()];
        latest[MEETING as usize] = ENDLESS;
        let mut unsettled = BinaryHeap::from([(ENDLESS, MEETING)]);
        while let Some((tick, vertex)) = unsettled.pop() {
            if tick < latest[vertex as usize] {
                continue;
            }
            let last_arrival = if tick == ENDLESS { ENDLESS } else { tick - 1 };
            for &(source, index) in entrances.to(vertex) {
                let link = &mut self.links[index as usize];
                let who = self.strides[link.stride as usize].who;
                link.last_winning = match link.last_allowed.min(last_arrival) {
                    ENDLESS => ENDLESS,
                    limit => self.timetable.last_chance(who, limit),
                };
                if link.last_winning > latest[source as usize] {
                    latest[source as usize] = link.last_winning;
                    unsettled.push((link.last_winning, source));
                }
            }
        }
    }
}

/// The links by where they lead, each as its source and its place in [`Graph::links`].
struct Entrances {
    /// For each vertex, and one more, where its entrances begin.
    firsts: Vec<u32>,
    all: Vec<(Vertex, u32)>,
}

impl Entrances {
    fn of(graph: &Graph) -> Self {
        let mut firsts = vec![0; graph.exits.len() + 1];
        for link in &graph.links {
            firsts[link.to as usize] += 1;
        }
        for vertex in 1..firsts.len() {
            firsts[vertex] += firsts[vertex - 1];
        }
        // Each now marks the end of its entrances, and moves back to their beginning as they are filled in.
        let mut all = vec![(MEETING, 0); graph.links.len()];
        for (source, exits) in (0..).zip(&graph.exits) {
            for index in Person::BOTH.into_iter().flat_map(|who| exits[who as usize].clone()) {
                let first = &mut firsts[graph.links[index as usize].to as usize];
                *first -= 1;
                all[*first as usize] = (source, index);
            }
        }
        Self { firsts, all }
    }

    fn to(&self, vertex: Vertex) -> &[(Vertex, u32)] {
        &self.all[self.firsts[vertex as usize] as usize..self.firsts[vertex as usize + 1] as usize]
    }
}
