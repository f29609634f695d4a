//! What the solver tells the player: that the game is lost and why, or what is to be done next.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::advice::{AdviceSet, SolverAdvice};
use super::game::Game;
use super::hints::{Hint, Hints};
use crate::app::gui::Notice;
use crate::app::library::Settings;
use crate::app::platform::{Job, Length, Reporter, Work, Workers};
use crate::app::schedule::{Resolve, ResolveSet};
use crate::app::states::{PlayMode, Screen, StateScopedResources};
use crate::explain::{Loss, NextSteps};
use crate::level::{Cell, PlayAs};
use crate::rules::{Move, Phase, Position, Puzzle, Round};
use crate::solver::Solution;
use crate::solver::companion::Outlook;
use crate::text::t;

/// The player is left this many rounds in which to notice a mistake for themselves.
const ROUNDS_TO_NOTICE: Round = 2;

pub fn plugin(app: &mut App) {
    let systems = (follow_loss, tell_of_loss, follow_next_steps).chain();
    app.init_resource_in::<Explanations>(Screen::Play).add_systems(
        Resolve,
        systems
            .after(AdviceSet)
            .in_set(ResolveSet::Receive)
            .run_if(in_state(Screen::Play).and_then(not(in_state(PlayMode::Replaying)))),
    );
}

/// A loss, with the moves that it was found for.
#[derive(Clone, Serialize, Deserialize)]
pub struct ExplainedLoss {
    pub loss: Loss,
    /// The cells that were walked in the turn that lost, from where it began.
    pub walk: Vec<Cell>,
    moves: Vec<Move>,
}

impl ExplainedLoss {
    pub fn is_its_turn(&self, position: Position) -> bool {
        (position.round, position.walker()) == (self.loss.round, Some(self.loss.who))
    }
}

#[derive(Serialize, Deserialize)]
pub struct ExplainLoss {
    pub puzzle: Arc<Puzzle>,
    pub moves: Vec<Move>,
}

impl Job for ExplainLoss {
    type Report = ();
    type Output = Option<ExplainedLoss>;

    const LENGTH: Length<Self> = Length::LONG;

    fn run(self, _: &Reporter<()>) -> Self::Output {
        let Self { puzzle, moves } = self;
        let mut found = ExplainedLoss { loss: Loss::find(&puzzle, &moves)?, walk: Vec::new(), moves };
        let in_turn = puzzle.positions(puzzle.start(), &found.moves).filter(|&position| found.is_its_turn(position));
        found.walk = in_turn.map(|position| position.cell(found.loss.who)).collect();
        Some(found)
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindNextSteps {
    puzzle: Arc<Puzzle>,
    from: Position,
    play_as: PlayAs,
    best: Solution,
}

impl Job for FindNextSteps {
    type Report = ();
    type Output = NextSteps;

    const LENGTH: Length<Self> = Length::LONG;

    fn run(self, _: &Reporter<()>) -> NextSteps {
        NextSteps::find(&self.puzzle, self.from, self.play_as, &self.best)
    }
}

#[derive(Resource, Default)]
pub struct Explanations {
    /// It stays after a rewind, while the turn that lost is played again.
    pub loss: Option<ExplainedLoss>,
    loss_work: Work<ExplainLoss>,
    /// For a moment after a move, these are still those of the position before.
    pub next_steps: Option<NextSteps>,
    next_steps_work: Work<FindNextSteps>,
    next_steps_from: Option<Position>,
}

fn tell_of_loss(
    game: Res<Game>,
    advice: Res<SolverAdvice>,
    explanations: Res<Explanations>,
    settings: Res<Settings>,
    mut hints: ResMut<Hints>,
) {
    if advice.is_thinking(&game) {
        return;
    }
    let wants_to_know = settings.warn_when_lost
        || hints.stage(&game) > Hint::None
        || hints.has_asked_why
        || explanations.loss.is_some();
    let now = game.position();
    hints.has_told_of_loss = advice.current(&game).is_some_and(|found| match found.outlook {
        Outlook::Winnable(_) => false,
        Outlook::Lost { round, .. } => {
            let is_plain_to_see = found.is_dead_end || found.has_given_up || now.phase == Phase::Caught;
            wants_to_know || is_plain_to_see || now.round >= round + ROUNDS_TO_NOTICE
        }
        Outlook::Hopeless => true,
    });
}

fn follow_loss(
    game: Res<Game>,
    advice: Res<SolverAdvice>,
    mut hints: ResMut<Hints>,
    mut explanations: ResMut<Explanations>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let Some(found) = advice.current(&game) else { return };
    if let Some(outcome) = explanations.loss_work.poll() {
        let complain = |&failure: &_| commands.trigger(Notice::problem(t!("solver-failed", failure)));
        explanations.loss = outcome.inspect_err(complain).ok().flatten();
        hints.has_asked_why &= explanations.loss.is_some();
    }
    let is_outdated = |explained: &mut ExplainedLoss| match found.outlook {
        Outlook::Lost { blunder, .. } => !explained.moves.starts_with(&game.history.moves()[..=blunder]),
        Outlook::Winnable(_) | Outlook::Hopeless => {
            !explained.is_its_turn(game.puzzle.spread(game.position())) || !game.history.is_helped()
        }
    };
    if explanations.loss.take_if(is_outdated).is_some() || !matches!(found.outlook, Outlook::Lost { .. }) {
        hints.has_asked_why = false;
    }
    if hints.has_asked_why && explanations.loss.is_none() && !explanations.loss_work.is_pending() {
        let job = ExplainLoss { puzzle: game.puzzle.clone(), moves: game.history.moves() };
        explanations.loss_work = Work::new(&workers, job);
    }
}

fn follow_next_steps(
    game: Res<Game>,
    advice: Res<SolverAdvice>,
    mut hints: ResMut<Hints>,
    mut explanations: ResMut<Explanations>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    match explanations.next_steps_work.poll() {
        None => {}
        Some(Ok(new)) => {
            let is_done = explanations.next_steps.as_ref().is_some_and(|old| !share_a_cell(old, &new));
            // What comes after that is only told when it is asked for.
            hints.shows_next_steps &= !is_done || hints.asked_in_this_turn(&game) >= Hint::What;
            explanations.next_steps = Some(new);
        }
        Some(Err(failure)) => {
            commands.trigger(Notice::problem(t!("solver-failed", failure)));
            hints.shows_next_steps = false;
        }
    }
    let from = game.position();
    if !hints.shows_next_steps || hints.has_told_of_loss || game.is_over() {
        (explanations.next_steps, explanations.next_steps_from) = (None, None);
        explanations.next_steps_work.cancel();
    } else if let (Some(best), Some(_)) = (advice.solution(&game), game.awaited())
        && !explanations.next_steps_work.is_pending()
        && explanations.next_steps_from.replace(from) != Some(from)
    {
        let (puzzle, play_as) = (game.puzzle.clone(), game.history.play_as());
        explanations.next_steps_work = Work::new(&workers, FindNextSteps { puzzle, from, play_as, best: best.clone() });
    }
}

fn share_a_cell(one: &NextSteps, other: &NextSteps) -> bool {
    one.rings().iter().any(|ring| other.rings().iter().any(|rival| rival.cell == ring.cell))
}
