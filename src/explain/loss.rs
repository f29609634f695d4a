//! Why a game was lost.

use serde::{Deserialize, Serialize};

use super::agenda::Agenda;
use super::blame::Blame;
use super::losing_turn::LosingTurn;
use super::miss::Miss;
use super::names::{Namer, Naming};
use super::need::{Doer, Need};
use super::pressure::Pressure;
use super::task::{Task, rings};
use crate::level::{Cell, Changes, Level, Person, Tile};
use crate::rules::{Move, Puzzle, Round};
use crate::solver::Graph;
use crate::text::t;

/// The turn that lost, and what it missed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    pub round: Round,
    pub who: Person,
    /// As they were at the start of that turn.
    changes: Changes,
    pub(super) blame: Blame,
    rings: Vec<Need>,
}

impl Loss {
    /// `None` if the game can still be won after the legal `moves`, is won, or never could be.
    pub fn find(puzzle: &Puzzle, moves: &[Move]) -> Option<Self> {
        let turn = LosingTurn::find(puzzle, moves)?;
        Some(Self::of(&turn, Graph::new(puzzle, turn.before).ok().as_mut()))
    }

    /// The same, and the needs at the start of the turn that lost, if the level is not too large for those.
    pub fn find_with_agenda(puzzle: &Puzzle, moves: &[Move]) -> Option<(Self, Option<Agenda>)> {
        let turn = LosingTurn::find(puzzle, moves)?;
        let mut graph = Graph::new(puzzle, turn.before).ok();
        let loss = Self::of(&turn, graph.as_mut());
        Some((loss, Agenda::read(puzzle, turn.before, &turn.best, || graph)))
    }

    fn of(turn: &LosingTurn, graph: Option<&mut Graph>) -> Self {
        let blame = turn.blame(graph);
        let rings = rings_of(turn.puzzle.level(), turn, blame);
        Self { round: turn.before.round, who: turn.who, changes: turn.before.changes, blame, rings }
    }

    /// Whether the reason holds for every way to win. If not, it only tells of one way.
    #[allow(dead_code, reason = "a benchmark counts these")]
    pub fn names_a_cause(&self) -> bool {
        !matches!(self.blame, Blame::CutOff(..) | Blame::MeetingLost(..))
    }

    /// A few cells to ring. There are none only if there is a [`Self::danger`].
    pub fn rings(&self) -> Vec<Need> {
        self.rings.clone()
    }

    /// A cell to ring where the haunt gets in the way.
    pub fn danger(&self) -> Option<Cell> {
        match self.blame {
            Blame::Caught(cell) | Blame::CutOff(cell, _) | Blame::Missed(.., Some(Pressure::CutOff(cell, _))) => {
                Some(cell)
            }
            _ => None,
        }
    }

    /// Up to three sentences, which name the round, so that they can be shown later in the game.
    pub fn words(&self, puzzle: &Puzzle, naming: Naming) -> String {
        let namer = &mut Namer::new(puzzle.level(), self.changes, naming);
        let (mover, round) = (self.who, self.round);
        match self.blame {
            Blame::Missed(task, miss, None) => self.missed(namer, task, miss),
            Blame::Missed(task, miss, Some(pressure)) => {
                let first = self.missed(namer, task, miss);
                let second = match pressure {
                    Pressure::OverPlank => t!("pressure-over-plank").into(),
                    Pressure::CutOff(cell, round) => t!("pressure-cut-off", place = namer.cell(cell), round),
                    Pressure::OnItsCell(round) => t!("pressure-on-cell", round),
                    Pressure::Later(task) => t!("pressure-later", who = task.subject(), action = task.action(namer)),
                };
                t!("two-sentences", first, second)
            }
            Blame::Clash([first, second]) => {
                let (who, action) = (first.subject(), first.timed_action(namer));
                let (other, other_action) = (second.subject(), second.timed_action(namer));
                if first.deed.who == second.deed.who {
                    t!("loss-clash-of-one", who, action, other_action, mover, round)
                } else {
                    t!("loss-clash", who, action, other, other_action, mover, round)
                }
            }
            Blame::PlankFell(cell) => t!("loss-plank-fell", mover, round, plank = namer.thing(Tile::Plank, cell)),
            Blame::SackMisplaced(number, cell) => {
                let sack = namer.sack(number);
                match namer.level.map()[cell] {
                    Tile::Water => t!("loss-sack-sunk", mover, round, sack, place = namer.thing(Tile::Water, cell)),
                    _ => t!("loss-sack-misplaced", mover, round, sack, place = namer.cell(cell)),
                }
            }
            Blame::Caught(cell) => t!("loss-caught", mover, round, place = namer.cell(cell), next = round + 1),
            Blame::CutOff(cell, haunted) => t!("loss-cut-off", mover, round, place = namer.cell(cell), haunted),
            Blame::MeetingLost(cell, meeting) => t!("loss-meeting", mover, round, place = namer.cell(cell), meeting),
        }
    }

    fn missed(&self, namer: &mut Namer, task: Task, miss: Miss) -> String {
        let (mover, round) = (self.who, self.round);
        let (who, action) = (task.subject(), task.timed_action(namer));
        let is_movers = task.deed.who == Some(mover);
        let was_due = is_movers && task.by == Some(round);
        let after = if is_movers { t!("after-round", round) } else { t!("after-turn", mover, round) };
        match miss {
            Miss::PlateLeft(_) => t!("loss-plate-left", who, action, mover, round),
            Miss::Late(_) | Miss::Never if was_due => t!("loss-left-undone", who, action),
            Miss::TooFar(steps) => t!("loss-too-far", who, action, after, steps),
            Miss::Late(rounds) => t!("loss-late", who, action, after, rounds),
            Miss::Never => t!("loss-never", who, action, after),
        }
    }
}

fn rings_of(level: &Level, turn: &LosingTurn, blame: Blame) -> Vec<Need> {
    let (mover, changes) = (Doer::Person(turn.who), turn.before.changes);
    match blame {
        Blame::Missed(task, miss, pressure) => {
            let mut needs = match pressure {
                Some(Pressure::Later(later)) => rings(level, changes, &[task, later]),
                _ => rings(level, changes, &[task]),
            };
            if let Miss::PlateLeft(cell) = miss {
                needs.push(Need { who: mover, cell, by: None });
            }
            needs
        }
        Blame::Clash(tasks) => rings(level, changes, &tasks),
        Blame::PlankFell(cell) => vec![Need { who: mover, cell, by: None }],
        Blame::SackMisplaced(_, cell) => vec![Need { who: Doer::Sack, cell, by: None }],
        Blame::Caught(_) | Blame::CutOff(..) => Vec::new(),
        Blame::MeetingLost(cell, round) => vec![Need { who: Doer::Either, cell, by: Some(round) }],
    }
}
