//! A brute force: every position of every game, each with its round, found by trying every move through the rules.

use std::collections::{HashMap, HashSet};

use crate::level::{Cell, Person, Tile};
use crate::rules::{Phase, Position, Puzzle, Round};
use crate::solver::{Act, Deed};
use crate::testing::every_move;

/// Stands for all the rounds that come after the haunt has settled.
const ANY_LATER_ROUND: Round = 10_000;
/// More would make the tests slow.
const MOST_POSITIONS: usize = 15_000;

pub struct EveryGame<'a> {
    puzzle: &'a Puzzle,
    /// The first is where they begin.
    positions: Vec<Position>,
    /// For each position, those that one move leads to.
    next: Vec<Vec<usize>>,
    can_win: Vec<bool>,
}

impl<'a> EveryGame<'a> {
    /// `None` if there are too many.
    pub fn from(puzzle: &'a Puzzle, from: Position) -> Option<Self> {
        let settle = |position: Position| {
            let is_settled = position.round > puzzle.settled_round(position.changes);
            puzzle.spread(Position { round: if is_settled { ANY_LATER_ROUND } else { position.round }, ..position })
        };
        let (mut positions, mut numbers, mut next) = (vec![puzzle.spread(from)], HashMap::new(), Vec::new());
        while let Some(&position) = positions.get(next.len()) {
            let followers = every_move().filter_map(|chosen| puzzle.apply(position, chosen).ok());
            let settled = followers.map(|after| if after.phase == Phase::Ghosts { settle(after) } else { after });
            let mut number = |after| {
                *numbers.entry(after).or_insert_with(|| {
                    positions.push(after);
                    positions.len() - 1
                })
            };
            next.push(settled.map(&mut number).collect::<Vec<_>>());
            if positions.len() > MOST_POSITIONS {
                return None;
            }
        }
        let mut can_win: Vec<bool> = positions.iter().map(|position| position.phase == Phase::Met).collect();
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for index in (0..positions.len()).rev() {
                if !can_win[index] && next[index].iter().any(|&after| can_win[after]) {
                    (can_win[index], has_changed) = (true, true);
                }
            }
        }
        Some(Self { puzzle, positions, next, can_win })
    }

    pub fn can_be_won(&self) -> bool {
        self.can_win[0]
    }

    /// `None` if some win does without `deed`. Otherwise the latest round in which one first does it, if any.
    pub fn deadline(&self, deed: Deed) -> Option<Option<Round>> {
        let mut latest = 0;
        let undone = self.reach([0], |before, after| {
            let is_done = self.can_win[after] && self.does(before, after, deed);
            if is_done {
                latest = latest.max(self.positions[before].round);
            }
            self.can_win[after] && !is_done
        });
        let is_needed = undone.iter().all(|&index| self.positions[index].phase != Phase::Met);
        is_needed.then_some((latest < ANY_LATER_ROUND).then_some(latest))
    }

    /// Whether every win has done `first` by the time that it does `second`.
    pub fn is_in_order(&self, first: Deed, second: Deed) -> bool {
        let mut is_in_order = true;
        self.reach([0], |before, after| {
            is_in_order &= !(self.can_win[after] && self.does(before, after, second));
            !self.does(before, after, first)
        });
        is_in_order
    }

    pub fn some_win_does(&self, deed: Deed) -> bool {
        self.moves_that_do(deed).any(|(_, after)| self.can_win[after])
    }

    /// Whether `deed` can be done by the round `by`, win or lose. `None` if that is after the haunt has settled.
    pub fn can_do(&self, deed: Deed, by: Option<Round>) -> Option<bool> {
        let first = self.moves_that_do(deed).map(|(before, _)| self.positions[before].round).min();
        match (first, by) {
            (Some(ANY_LATER_ROUND), Some(_)) => None,
            (Some(first), Some(by)) => Some(first <= by),
            (first, _) => Some(first.is_some()),
        }
    }

    /// Whether one game can do both, in this order, and each by its round.
    pub fn can_do_both(&self, [first, second]: [(Deed, Option<Round>); 2]) -> bool {
        let in_time = |(deed, by): (Deed, Option<Round>)| {
            let moves = self.moves_that_do(deed);
            moves.filter(move |&(before, _)| by.is_none_or(|by| self.positions[before].round <= by))
        };
        let later = self.reach(in_time(first).map(|(_, after)| after), |_, _| true);
        in_time(second).any(|(before, _)| later.contains(&before))
    }

    /// Whether every game ends with `who` caught on `cell` in `round`.
    pub fn all_end_caught(&self, who: Person, cell: Cell, round: Round) -> bool {
        let mut later = self.positions.iter().filter(|position| position.round >= round);
        later.all(|end| {
            end.phase == Phase::Caught && end.cell(who) == cell && self.puzzle.haunt(end.changes).covers(cell, round)
        })
    }

    fn moves_that_do(&self, deed: Deed) -> impl Iterator<Item = (usize, usize)> {
        let moves = self.next.iter().enumerate().flat_map(|(before, next)| next.iter().map(move |&to| (before, to)));
        moves.filter(move |&(before, after)| self.does(before, after, deed))
    }

    fn does(&self, before: usize, after: usize, Deed { who, act }: Deed) -> bool {
        let (level, before, after) = (self.puzzle.level(), self.positions[before], self.positions[after]);
        let Some(walker) = before.walker().filter(|&walker| who.is_none_or(|who| who == walker)) else { return false };
        let enters = |cell| after.cell(walker) == cell && before.cell(walker) != cell;
        match act {
            Act::Enter(cell) => enters(cell),
            Act::Light(cell) => {
                enters(cell) && level.map()[cell] == Tile::Lamp && !self.puzzle.is_changed(cell, before)
            }
            Act::Push { sack, onto } => level.moved_sacks(before.changes, after.changes).any(|moved| {
                sack.is_none_or(|number| number == moved.number) && onto.is_none_or(|cell| cell == moved.cell)
            }),
        }
    }

    /// The positions that can be reached from `starts` by the moves that pass `test`.
    fn reach(
        &self,
        starts: impl IntoIterator<Item = usize>,
        mut test: impl FnMut(usize, usize) -> bool,
    ) -> HashSet<usize> {
        let mut reached: HashSet<usize> = starts.into_iter().collect();
        let mut waiting: Vec<usize> = reached.iter().copied().collect();
        while let Some(before) = waiting.pop() {
            waiting.extend(self.next[before].iter().filter(|&&after| test(before, after) && reached.insert(after)));
        }
        reached
    }
}
