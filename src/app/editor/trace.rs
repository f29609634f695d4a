//! A line of play, laid out for the board and the scrubber.

use serde::{Deserialize, Serialize};

use crate::design::{Way, WayEnd};
use crate::level::{Cell, Level, Person};
use crate::rules::{Line, Move, Phase, Position, Puzzle, Round};

/// One person's part in a line.
#[derive(Serialize, Deserialize)]
pub struct TracedRoute {
    pub cells: Vec<Cell>,
    /// The cell on which each round ends, if they move in it.
    pub stops: Vec<(Round, Cell)>,
}

/// A line as far as it is legal.
#[derive(Serialize, Deserialize)]
pub struct Trace {
    moves: Vec<Move>,
    /// The start, as round 0, and then the position after each spread and each step.
    pub frames: Vec<Position>,
    pub routes: [TracedRoute; 2],
}

impl Trace {
    pub fn new(puzzle: &Puzzle, moves: &[Move]) -> Self {
        let mut frames: Vec<Position> = puzzle.positions(puzzle.start(), moves).collect();
        frames.insert(0, Position { round: 0, ..puzzle.start() });
        frames.dedup_by_key(|frame| (frame.round, frame.cells));
        let route = |who: Person| {
            let mut steps: Vec<(Round, Cell)> = frames.iter().map(|frame| (frame.round, frame.cell(who))).collect();
            steps.dedup_by_key(|&mut (_, cell)| cell);
            let stops = steps[1..].chunk_by(|one, next| one.0 == next.0).filter_map(<[_]>::last).copied().collect();
            TracedRoute { cells: steps.into_iter().map(|(_, cell)| cell).collect(), stops }
        };
        Self { moves: moves.into(), routes: Person::BOTH.map(route), frames }
    }

    pub fn end(&self) -> Position {
        self.frames[self.frames.len() - 1]
    }

    pub fn meeting(&self) -> Option<Cell> {
        (self.end().phase == Phase::Met).then(|| self.end().cell(Person::A))
    }

    /// The index of the frame in which `round` begins; after the last round, of the last frame.
    pub fn frame_of(&self, round: Round) -> usize {
        self.frames.partition_point(|frame| frame.round < round).min(self.frames.len() - 1)
    }

    /// The rounds before `round`.
    pub fn opening(&self, round: Round) -> Line {
        let turns = self.moves.split_inclusive(|&chosen| chosen == Move::EndTurn);
        Line::open(turns.take(2 * round.saturating_sub(1) as usize).flatten().copied().collect())
    }
}

/// A line other than the best and the designer's own.
#[derive(Serialize, Deserialize)]
pub struct TracedWay {
    /// What it was played on, which its words need.
    pub puzzle: Puzzle,
    pub way: Way,
    pub trace: Trace,
    pub likeness: Likeness,
}

/// How a line compares with the designer's solution.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Likeness {
    Matches,
    /// In this turn.
    Parts(Round, Person),
    /// There is no solution that wins, or the line stops before it can be told.
    Unknown,
}

impl TracedWay {
    pub fn new(puzzle: &Puzzle, way: Way) -> Self {
        let solution = intended_line(puzzle.level()).filter(|line| puzzle.verify(line).is_ok());
        let likeness = match solution.map(|line| way.parting_from(puzzle, line.moves())) {
            Some(Some((round, who))) => Likeness::Parts(round, who),
            Some(None) if matches!(way.end, WayEnd::Wins(_)) => Likeness::Matches,
            _ => Likeness::Unknown,
        };
        Self { puzzle: puzzle.clone(), trace: Trace::new(puzzle, &way.moves), way, likeness }
    }
}

/// The designer's own solution, if it is a line.
pub fn intended_line(level: &Level) -> Option<Line> {
    level.details().solution.parse::<Line>().ok().filter(|line| !line.moves().is_empty())
}
