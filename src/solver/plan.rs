//! What the solver means to do with the character that it plays.

use std::collections::{HashSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::known_lines::BestLine;
use crate::level::{Cell, Grid, Heading, Person, Tile};
use crate::rules::{Move, Phase, Position, Puzzle, Round};

/// How many positions a plan is checked against in all. Only sacks make so many, and then a new plan is quicker.
const MOST_CHECKED: usize = 100_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The partner's walks, one for each of its coming turns.
    walks: VecDeque<Vec<Heading>>,
    /// The win that they are part of. There is none once the partner only flees.
    line: Option<BestLine>,
}

impl Plan {
    /// The part of `partner` in `line`.
    pub fn along(line: BestLine, partner: Person) -> Self {
        let turns = line.solution.moves.split(|&chosen| chosen == Move::EndTurn);
        let own = turns.skip(usize::from(line.from.walker() != Some(partner))).step_by(2);
        let walks = own.map(|turn| turn.iter().filter_map(|step| step.heading()).collect()).collect();
        Self { walks, line: Some(line) }
    }

    pub fn next_walk(&self) -> &[Heading] {
        self.walks.front().map_or(&[], Vec::as_slice)
    }

    pub fn finish_turn(&mut self) {
        self.walks.pop_front();
    }

    pub fn is_given_up(&self) -> bool {
        self.line.is_none()
    }

    /// Whether the game has gone as this plan expected, so that it needs no review.
    pub fn expects(&self, puzzle: &Puzzle, position: Position) -> bool {
        self.line.as_ref().is_some_and(|line| line.rest_from(puzzle, position).is_some())
    }

    /// Keeps this plan or makes another, at the start of the partner's turn. `best` starts at `position`.
    pub fn review(&mut self, puzzle: &Puzzle, position: Position, partner: Person, best: Option<BestLine>) {
        let Some(best) = best else {
            if !self.is_safe(puzzle, position) {
                *self = Self::escape(puzzle, position, partner);
            }
            return;
        };
        let (round, other) = (best.solution.round, Self::along(best, partner));
        let is_as_quick = || match puzzle.level().has_interplay() {
            true => self.can_be_joined(puzzle, position, round),
            false => self.can_be_reached(puzzle, position, partner, round),
        };
        // Taking a line that begins alike is no change of mind, and that line can be followed without another search.
        if other.next_walk() == self.next_walk() || !is_as_quick() {
            *self = other;
        }
    }

    /// Its walks, and then standing still for ever.
    fn walks_for_ever(&self) -> impl Iterator<Item = &[Heading]> {
        self.walks.iter().map(Vec::as_slice).chain(std::iter::repeat(&[][..]))
    }

    /// Whether the player can still meet a partner who follows this plan, by `deadline`.
    ///
    /// It plays every move, and says no if those are too many.
    fn can_be_joined(&self, puzzle: &Puzzle, position: Position, deadline: Round) -> bool {
        let end_turn = |position| puzzle.advance(position, Move::EndTurn).ok().filter(|next| next.round <= deadline);
        let has_met = |positions: &[Position]| positions.iter().any(|position| position.phase == Phase::Met);
        let (mut possible, mut checked) = (vec![position], 0);
        for walk in self.walks_for_ever() {
            for &heading in walk {
                possible =
                    possible.into_iter().filter_map(|before| puzzle.apply(before, Move::Step(heading)).ok()).collect();
                if has_met(&possible) {
                    return true;
                }
            }
            possible = possible.into_iter().filter_map(end_turn).collect();
            let mut seen: HashSet<_> = possible.iter().map(|position| (position.cells, position.changes)).collect();
            let mut index = 0;
            while let Some(&before) = possible.get(index) {
                let after =
                    Heading::ALL.into_iter().filter_map(|heading| puzzle.apply(before, Move::Step(heading)).ok());
                possible.extend(after.filter(|after| seen.insert((after.cells, after.changes))));
                (index, checked) = (index + 1, checked + 1);
                if checked > MOST_CHECKED && puzzle.level().has_sacks() {
                    return false;
                }
            }
            if has_met(&possible) || possible.is_empty() {
                break;
            }
            possible = possible.into_iter().filter_map(end_turn).collect();
        }
        has_met(&possible)
    }

    /// The same where neither can affect the other, which on a large map is far quicker: the player is one flood.
    fn can_be_reached(&self, puzzle: &Puzzle, mut position: Position, partner: Person, deadline: Round) -> bool {
        let (level, player, haunt) = (puzzle.level(), partner.other(), puzzle.haunt(position.changes));
        let mut may_be_at = Grid::filled(level.size(), false);
        may_be_at[position.cell(player)] = true;
        let mut front = vec![position.cell(player)];
        for walk in self.walks_for_ever() {
            for &heading in walk {
                let Ok(there) = puzzle.destination(position, partner, heading) else { return false };
                if may_be_at[there] {
                    return true;
                }
                position = position.with(partner, there);
            }
            for who in [player, partner] {
                position.round += Round::from(who == Person::A);
                let is_safe = |cell| !haunt.covers(cell, position.round);
                if position.round > deadline || !is_safe(position.cell(partner)) {
                    return false;
                }
                front.retain(|&cell| is_safe(cell));
                for _ in 0..if who == player { level.speeds().of(player) } else { 0 } {
                    let steps = |&cell: &Cell| {
                        Heading::ALL.map(|heading| puzzle.destination(position.with(player, cell), player, heading))
                    };
                    let reached = front.iter().flat_map(steps).flatten();
                    front = reached.filter(|&cell| !std::mem::replace(&mut may_be_at[cell], true)).collect();
                }
                if may_be_at[position.cell(partner)] {
                    return true;
                }
            }
        }
        false
    }

    /// Whether there is a next walk, which is legal and ends where the next spread does not reach.
    fn is_safe(&self, puzzle: &Puzzle, position: Position) -> bool {
        let (Some(walk), Some(who)) = (self.walks.front(), position.walker()) else { return false };
        let end = walk.iter().try_fold(position, |position, &heading| puzzle.apply(position, Move::Step(heading)));
        end.is_ok_and(|end| !puzzle.haunt(end.changes).covers(end.cell(who), end.round + 1))
    }

    /// A shortest way to the nearest of the cells that stay safe longest. It leaves sacks where they are.
    fn escape(puzzle: &Puzzle, position: Position, partner: Person) -> Self {
        let (size, start) = (puzzle.level().size(), position.cell(partner));
        let speed = usize::from(puzzle.level().speeds().of(partner));
        let safe_until = |cell| puzzle.haunt(position.changes).arrival(cell).unwrap_or(Round::MAX);
        let mut came_by = Grid::filled(size, None);
        let mut queue = VecDeque::from([(start, 0)]);
        let mut refuge = start;
        while speed > 0
            && safe_until(refuge) < Round::MAX
            && let Some((cell, steps)) = queue.pop_front()
        {
            if safe_until(cell) > safe_until(refuge) {
                refuge = cell;
            }
            let round = position.round + (steps / speed) as Round;
            let then = Position { round, phase: Phase::Ghosts, ..position.with(partner, cell) };
            if safe_until(cell) <= round {
                continue;
            }
            for heading in Heading::ALL {
                if let Ok(next) = puzzle.destination(then, partner, heading)
                    && next != start
                    && puzzle.level().tile_after(next, position.changes) != Tile::Sack
                    && came_by[next].is_none()
                {
                    came_by[next] = Some(heading);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        let cells = std::iter::successors(Some(refuge), |&cell| size.step(cell, came_by[cell]?.reversed()));
        let mut way: Vec<Heading> = cells.filter_map(|cell| came_by[cell]).collect();
        way.reverse();
        Self { walks: way.chunks(speed.max(1)).map(<[_]>::to_vec).collect(), line: None }
    }
}
