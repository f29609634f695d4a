//! Lines other than the best: wins that go another way, plans that tempt and fail, and what a friend played.

use serde::{Deserialize, Serialize};

use super::avoiding::closed_off;
use super::instinct::{instinct_line, instinct_wins};
use super::story::{Spare, Story, Study};
use crate::explain::{Agenda, Loss, Need};
use crate::level::{MustUse, Person};
use crate::rules::{Line, Move, Position, Puzzle, ReplayError, Round};
use crate::solver::{Deed, Solution, Solver, Stride};

/// What sets a line apart. It still names the same thing after a small edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Approach {
    Without(MustUse),
    /// It meets the first need before the second, which the best line does not. Their deadlines are left out.
    Reordered([Need; 2]),
    /// The player heads for the partner.
    Instinct,
    /// The way that would be quickest without ghosts.
    Heedless,
    Pasted,
}

/// What comes of a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WayEnd {
    Wins(Round),
    Lost(Box<Loss>),
    BreaksRule(ReplayError),
    /// It ends while a win is left.
    Unfinished,
    /// The level has no win.
    Hopeless,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    pub approach: Approach,
    /// As far as they are legal.
    pub moves: Vec<Move>,
    pub end: WayEnd,
}

impl Way {
    pub fn new(puzzle: &Puzzle, approach: Approach, line: &Line) -> Self {
        let moves = legal_part(puzzle, line.moves()).to_vec();
        let end = match puzzle.verify(line) {
            Ok(round) | Err(ReplayError::GoesOn(round) | ReplayError::LeftOpen(round)) => WayEnd::Wins(round),
            Err(error @ ReplayError::Illegal { .. }) => WayEnd::BreaksRule(error),
            Err(_) => match Loss::find(puzzle, &moves) {
                Some(loss) => WayEnd::Lost(loss.into()),
                None if Solver::new(puzzle.level()).par().is_some() => WayEnd::Unfinished,
                None => WayEnd::Hopeless,
            },
        };
        Self { approach, moves, end }
    }

    /// The first turn that ends otherwise than it does in `other`, if both get so far.
    pub fn parting_from(&self, puzzle: &Puzzle, other: &[Move]) -> Option<(Round, Person)> {
        let ends_of_turns = |moves: &[Move]| {
            let positions: Vec<Position> = puzzle.positions(puzzle.start(), moves).collect();
            let played = positions.array_windows().zip(moves);
            let ends = played.filter(|([_, after], chosen)| **chosen == Move::EndTurn || after.walker().is_none());
            let end = |(&[before, after], _): (&[Position; 2], _)| {
                Some(((before.round, before.walker()?), (after.cells, after.changes)))
            };
            ends.filter_map(end).collect::<Vec<_>>()
        };
        let mut turns = ends_of_turns(&self.moves).into_iter().zip(ends_of_turns(other));
        turns.find(|(own, others)| own != others).map(|((turn, _), _)| turn)
    }
}

fn legal_part<'a>(puzzle: &Puzzle, moves: &'a [Move]) -> &'a [Move] {
    &moves[..puzzle.positions(puzzle.start(), moves).count() - 1]
}

impl Study {
    /// The other ways, wins first, for as long as they are `wanted`.
    pub fn ways(&self, story: &Story, wanted: impl Fn() -> bool) -> Vec<Way> {
        let level = self.puzzle.level();
        let spare = story.spare.iter().filter_map(|spare| match spare {
            Spare::Mechanism(thing, _) => Some(*thing),
            _ => None,
        });
        let mut avoided: Vec<MustUse> = spare.chain(level.details().must_use.iter().copied()).collect();
        avoided.sort();
        avoided.dedup();
        let mut ways = Vec::new();
        for thing in avoided.into_iter().filter(|&thing| self.first_use(thing).is_some()) {
            ways.extend(if wanted() { self.win_without(thing) } else { None });
        }
        for pair in story.agenda.iter().flat_map(|agenda| agenda.loose_pairs(level)) {
            ways.extend(if wanted() { self.win_reordered(pair) } else { None });
        }
        if Agenda::covers(level) && wanted() {
            let instinct = self.follow_instinct();
            let heedless =
                self.ignore_ghosts().filter(|way| instinct.as_ref().is_none_or(|other| other.end != way.end));
            ways.extend(instinct.into_iter().chain(heedless));
        }
        ways
    }

    fn win_without(&self, thing: MustUse) -> Option<Way> {
        let map = self.puzzle.level().map();
        let moves = match &self.graph {
            Some(graph) => graph.win_without(|stride| thing.is_used_by(stride, map), |_| false)?,
            None => {
                let closed = Puzzle::new(closed_off(self.puzzle.level(), thing)?);
                Solution::find(&closed, closed.start())?.moves
            }
        };
        // On the closed map a sack may have sunk in what was to be avoided.
        let avoids_it = Stride::all(&self.puzzle, &moves).iter().all(|&(_, stride)| !thing.is_used_by(stride, map));
        if avoids_it { self.win(Approach::Without(thing), moves) } else { None }
    }

    fn win_reordered(&self, [(first, early), (second, late)]: [(Need, Deed); 2]) -> Option<Way> {
        let does = |deed| move |stride: Stride| stride.deeds().contains(&deed);
        let moves = self.graph.as_ref()?.win_without(does(early), does(late))?;
        self.win(Approach::Reordered([second, first].map(|need| Need { by: None, ..need })), moves)
    }

    fn win(&self, approach: Approach, moves: Vec<Move>) -> Option<Way> {
        let round = self.puzzle.verify(&Line::won(moves.clone())).ok()?;
        Some(Way { approach, moves, end: WayEnd::Wins(round) })
    }

    fn follow_instinct(&self) -> Option<Way> {
        let line = Line::open(instinct_line(&self.puzzle, self.best.round));
        let way = Way::new(&self.puzzle, Approach::Instinct, &line);
        match way.end {
            WayEnd::Wins(_) => Some(way),
            // This is one game. The figure tries every tie, and the two must not disagree.
            WayEnd::Lost(_) if instinct_wins(self.puzzle.level(), Some(self.best.round)) == Some(false) => Some(way),
            _ => None,
        }
    }

    fn ignore_ghosts(&self) -> Option<Way> {
        let level = self.puzzle.level();
        let peaceful = Puzzle::new(level.without_ghosts());
        let quickest =
            Solution::find(&peaceful, peaceful.start()).filter(|quickest| quickest.round < self.best.round)?;
        let line = Line::open(legal_part(&self.puzzle, &quickest.moves).into());
        let way = Way::new(&self.puzzle, Approach::Heedless, &line);
        matches!(&way.end, WayEnd::Lost(loss) if level.details().play_as.controls(loss.who)).then_some(way)
    }
}
