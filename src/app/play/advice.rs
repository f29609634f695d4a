//! The solver's view of the game, worked out in the background.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::game::{Game, Turn};
use crate::app::gui::Notice;
use crate::app::platform::{Clock, Countdown, Job, Length, Reporter, Seconds, Work, Workers};
use crate::app::schedule::{Pending, Resolve, ResolveSet};
use crate::app::states::{PlayMode, Screen, StateScopedResources};
use crate::level::{Heading, Person};
use crate::rules::{Move, Puzzle, Round};
use crate::solver::Solution;
use crate::solver::companion::{Advice, Companion, Outlook, legal_walk};
use crate::text::t;

/// Input waits this long for the solver. After that the player can pause, undo or leave.
const PATIENCE: Seconds = 1.5;

pub fn plugin(app: &mut App) {
    let is_own_game = || not(in_state(PlayMode::Replaying));
    // A replay needs only the par, which the first answer gives.
    let asking = ask.run_if(is_own_game().or_else(|advice: Res<SolverAdvice>| advice.answered.is_none()));
    let receiving = (receive, time_the_solver.run_if(is_own_game())).chain().in_set(AdviceSet);
    app.init_resource_in::<SolverAdvice>(Screen::Play).add_systems(
        Resolve,
        (receiving.in_set(ResolveSet::Receive), asking.in_set(ResolveSet::Follow)).run_if(in_state(Screen::Play)),
    );
}

/// The systems after these have the latest advice.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AdviceSet;

/// The position that the solver is asked about.
#[derive(Clone, Default)]
struct AskedPosition {
    moves: Vec<Move>,
    turn: Turn,
}

#[derive(Resource, Default)]
pub struct SolverAdvice {
    work: Work<Advise>,
    asked: AskedPosition,
    /// The latest answer, which may be for an earlier position. It has no advice if the work failed.
    answered: Option<(AskedPosition, Option<Advice>)>,
    /// What the solver remembers from one question to the next.
    companion: Option<Companion>,
    par: Option<Round>,
    /// Whether it has been thinking for longer than input waits.
    is_slow: bool,
}

impl SolverAdvice {
    /// Whether the solver has yet to answer for the game as it stands.
    pub fn is_thinking(&self, game: &Game) -> bool {
        self.answered.as_ref().is_none_or(|(question, _)| question.moves != game.history.moves())
    }

    pub fn is_slow(&self) -> bool {
        self.is_slow
    }

    /// What something that needs the solver's answer adds to [`Pending`].
    pub fn wait(&self) -> Pending {
        if self.is_slow { Pending::Nothing } else { Pending::Work }
    }

    /// The advice for the game as it stands.
    pub fn current(&self, game: &Game) -> Option<&Advice> {
        if self.is_thinking(game) { None } else { self.answered.as_ref()?.1.as_ref() }
    }

    /// How the game stood when the solver last answered, so that words about it do not blink at every step.
    pub fn latest_outlook(&self) -> Option<&Outlook> {
        Some(&self.answered.as_ref()?.1.as_ref()?.outlook)
    }

    /// A best way on from here, if there is one.
    pub fn solution(&self, game: &Game) -> Option<&Solution> {
        match &self.current(game)?.outlook {
            Outlook::Winnable(solution) => Some(solution),
            Outlook::Lost { .. } | Outlook::Hopeless => None,
        }
    }

    /// The level's par, once it is known and if it has one.
    pub fn par(&self) -> Option<Round> {
        self.par
    }

    /// As much of the partner's next walk as is legal if the player stops here.
    ///
    /// The plan cannot change during the player's turn, so this need not wait for fresh advice.
    pub fn partner_plan(&self, game: &Game) -> Option<(Person, Vec<Heading>)> {
        let (_, advice) = self.answered.as_ref().filter(|(question, _)| question.turn == game.turn())?;
        let partner = game.history.play_as().partner()?;
        Some((partner, legal_walk(&game.puzzle, game.position(), partner, &advice.as_ref()?.partner_walk)))
    }

    /// Whether the haunt can no longer stop them, and more than this round's walking is all that is left.
    pub fn is_only_walking(&self, game: &Game) -> bool {
        let is_long = self.solution(game).is_some_and(|solution| solution.round > game.position().round);
        is_long && self.current(game).is_some_and(|advice| advice.is_only_walking)
    }
}

/// The steps that a solution takes in the present turn.
pub fn next_walk(solution: &Solution) -> Vec<Heading> {
    solution.moves.iter().copied().map_while(Move::heading).collect()
}

#[derive(Serialize, Deserialize)]
pub struct Advise {
    puzzle: Arc<Puzzle>,
    moves: Vec<Move>,
    companion: Companion,
}

impl Job for Advise {
    type Report = ();
    type Output = (Advice, Companion);

    const LENGTH: Length<Self> = Length::LONG;

    fn run(mut self, _: &Reporter<()>) -> Self::Output {
        (self.companion.advise(&self.puzzle, &self.moves), self.companion)
    }
}

fn ask(game: Res<Game>, mut advice: ResMut<SolverAdvice>, workers: Res<Workers>) {
    if advice.work.is_pending() || !advice.is_thinking(&game) {
        return;
    }
    advice.asked = AskedPosition { moves: game.history.moves(), turn: game.turn() };
    let job = Advise {
        puzzle: game.puzzle.clone(),
        moves: game.history.moves(),
        companion: advice.companion.take().unwrap_or_else(|| Companion::new(game.history.play_as().partner())),
    };
    advice.work = Work::new(&workers, job);
}

fn receive(mut advice: ResMut<SolverAdvice>, mut commands: Commands) {
    let found = match advice.work.poll() {
        None => return,
        Some(Ok((found, companion))) => {
            (advice.companion, advice.par) = (Some(companion), found.par);
            Some(found)
        }
        Some(Err(failure)) => {
            commands.trigger(Notice::problem(t!("solver-failed", failure)));
            None
        }
    };
    advice.answered = Some((advice.asked.clone(), found));
}

/// On the entity whose [`Countdown`] ends when the solver counts as slow.
#[derive(Component)]
struct SolverTime;

fn time_the_solver(
    mut commands: Commands,
    game: Res<Game>,
    mut advice: ResMut<SolverAdvice>,
    timer: Option<Single<(Entity, &Countdown), With<SolverTime>>>,
    clock: Res<Clock>,
) {
    let is_thinking = advice.is_thinking(&game);
    advice.is_slow &= is_thinking;
    match timer.as_deref() {
        None if is_thinking && !advice.is_slow => {
            let countdown = Countdown::new(clock.now, PATIENCE);
            commands.spawn((Name::new("Solver's time"), SolverTime, countdown, DespawnOnExit(Screen::Play)));
        }
        Some(&(entity, countdown)) if !is_thinking || countdown.is_finished(clock.now) => {
            advice.is_slow = is_thinking;
            commands.entity(entity).despawn();
        }
        None | Some(_) => {}
    }
}
