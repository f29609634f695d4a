//! Wins other than the best.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Graph, MEETING, Placing, START, Vertex};
use crate::level::Person;
use crate::rules::{Move, Phase, Position, Round};
use crate::solver::deeds::Stride;
use crate::solver::timetable::Tick;

/// A vertex, and whether the bar has been lifted on the way there.
type Node = (Vertex, bool);

/// The earliest way to a node, and of those the one with the fewest steps.
#[derive(Clone, Copy)]
struct Visit {
    cost: (Tick, u32),
    /// The node before, and the place in [`Graph::strides`] of the step from it.
    via: Option<(Node, u32)>,
}

impl Graph {
    /// Whether a win is left in a `later` position of the graph.
    pub fn can_win(&self, later: Position) -> bool {
        let has_winning_step = |&vertex: &Vertex| {
            let exits = self.exits[vertex as usize].iter().cloned().flatten();
            exits.map(|link| self.links[link as usize].last_winning).any(|last| last > self.timetable.now(later))
        };
        later.phase == Phase::Met || self.vertices.get(&Placing::of(later)).is_some_and(has_winning_step)
    }

    /// A quickest win that takes no step which `is_barred`, until it has taken one that `lifts_bar`.
    pub fn win_without(
        &self,
        is_barred: impl Fn(Stride) -> bool,
        lifts_bar: impl Fn(Stride) -> bool,
    ) -> Option<Vec<Move>> {
        let effects: Vec<_> = self.strides.iter().map(|&stride| (is_barred(stride), lifts_bar(stride))).collect();
        let mut visits: Vec<[Option<Visit>; 2]> = vec![[None; 2]; self.exits.len()];
        let first = Visit { cost: (self.timetable.now(self.from), 0), via: None };
        visits[START as usize][0] = Some(first);
        let mut unsettled = BinaryHeap::from([Reverse((first.cost, (START, false)))]);
        while let Some(Reverse((cost @ (now, steps), node @ (vertex, is_lifted)))) = unsettled.pop() {
            if vertex == MEETING {
                return Some(self.moves_to(node, &visits));
            } else if visits[vertex as usize][usize::from(is_lifted)].is_some_and(|visit| visit.cost < cost) {
                continue;
            }
            for index in self.exits[vertex as usize].iter().cloned().flatten() {
                let link = self.links[index as usize];
                let (is_barred, lifts_bar) = effects[link.stride as usize];
                let tick = self.timetable.next_chance(self.strides[link.stride as usize].who, now);
                if tick > link.last_winning || (is_barred && !is_lifted) {
                    continue;
                }
                let (next, cost) = ((link.to, is_lifted || lifts_bar), (tick, steps + 1));
                let known = &mut visits[link.to as usize][usize::from(next.1)];
                if known.is_none_or(|known| cost < known.cost) {
                    *known = Some(Visit { cost, via: Some((node, link.stride)) });
                    unsettled.push(Reverse((cost, next)));
                }
            }
        }
        None
    }

    fn moves_to(&self, mut node: Node, visits: &[[Option<Visit>; 2]]) -> Vec<Move> {
        let mut steps = Vec::new();
        while let Some(Visit { cost: (tick, _), via: Some((before, stride)) }) =
            visits[node.0 as usize][usize::from(node.1)]
        {
            steps.push((self.timetable.round(tick), self.strides[stride as usize]));
            node = before;
        }
        let turn_number = |round: Round, who: Person| 2 * round as usize + who as usize;
        let mut turn = turn_number(self.from.round, self.from.walker().unwrap_or(Person::A));
        let (mut cells, mut moves) = (self.from.cells, Vec::new());
        for (round, Stride { who, onto, .. }) in steps.into_iter().rev() {
            moves.extend(std::iter::repeat_n(Move::EndTurn, turn_number(round, who) - turn));
            moves.extend(cells[who as usize].heading_to(onto).map(Move::Step));
            (turn, cells[who as usize]) = (turn_number(round, who), onto);
        }
        moves
    }
}
