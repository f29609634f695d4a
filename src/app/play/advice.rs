//! The solver's view of the game, worked out in the background, and how much of it the player has been told.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::game::Game;
use crate::app::gui::Notice;
use crate::app::library::Settings;
use crate::app::platform::{Clock, Countdown, Job, Length, Reporter, Seconds, Work, Workers};
use crate::app::schedule::{Pending, Resolve, ResolveSet};
use crate::app::states::{PlayMode, Screen, StateScopedResources};
use crate::level::{Heading, Person};
use crate::rules::{Move, Phase, Puzzle, Round};
use crate::solver::companion::{Advice, Companion, Outlook};
use crate::solver::{Solution, Solver};
use crate::text::t;

/// Input waits this long for the solver. After that the player can pause, undo or leave.
const PATIENCE: Seconds = 1.5;

pub fn plugin(app: &mut App) {
    app.init_resource_in::<SolverAdvice>(Screen::Play).add_systems(
        Resolve,
        ((receive, time_the_solver, tell_of_loss).chain().in_set(ResolveSet::Receive), ask.in_set(ResolveSet::Follow))
            .run_if(in_state(Screen::Play).and_then(not(in_state(PlayMode::Demonstrating)))),
    );
}

/// How much has been given away in this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    #[default]
    None,
    /// With the level's own nudge. Those after this cost stars.
    Whether,
    Where,
    How,
}

/// A round and whose turn it is in it.
type Turn = (Round, Option<Person>);

fn turn(game: &Game) -> Turn {
    let position = game.puzzle.spread(game.position());
    (position.round, position.walker())
}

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
    hint: (Turn, Hint),
    /// Whether it has been thinking for longer than input waits.
    is_slow: bool,
    /// The nudge stays once it has been given.
    pub shows_nudge: bool,
    /// Whether the player is being told that the game is lost, and so may rewind.
    pub has_told_of_loss: bool,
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

    /// The partner's next walk. It cannot change during the player's turn, so it need not wait for fresh advice.
    pub fn partner_plan(&self, game: &Game) -> Option<(Person, &[Heading])> {
        let (_, advice) = self.answered.as_ref().filter(|(question, _)| question.turn == turn(game))?;
        Some((game.history.play_as().partner()?, &advice.as_ref()?.partner_walk))
    }

    pub fn hint(&self, game: &Game) -> Hint {
        if self.hint.0 == turn(game) { self.hint.1 } else { Hint::None }
    }

    pub fn hint_further(&mut self, game: &Game) {
        let next = match self.hint(game) {
            Hint::None => Hint::Whether,
            Hint::Whether => Hint::Where,
            Hint::Where | Hint::How => Hint::How,
        };
        (self.hint, self.shows_nudge) = ((turn(game), next), true);
    }

    /// Whether the next hint would be the first help of this game.
    pub fn next_hint_costs(&self, game: &Game) -> bool {
        self.hint(game) == Hint::Whether && self.solution(game).is_some() && !game.history.is_helped()
    }

    pub fn forget_hints(&mut self) {
        self.hint.1 = Hint::None;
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
    /// Par is worked out with the first question.
    needs_par: bool,
}

impl Job for Advise {
    type Report = ();
    type Output = (Advice, Companion, Option<Round>);

    const LENGTH: Length<Self> = Length::LONG;

    fn run(mut self, _: &Reporter<()>) -> Self::Output {
        let par = if self.needs_par { Solver::new(self.puzzle.level()).par() } else { None };
        (self.companion.advise(&self.puzzle, &self.moves), self.companion, par)
    }
}

fn ask(game: Res<Game>, mut advice: ResMut<SolverAdvice>, workers: Res<Workers>) {
    if advice.work.is_pending() || !advice.is_thinking(&game) {
        return;
    }
    advice.asked = AskedPosition { moves: game.history.moves(), turn: turn(&game) };
    let job = Advise {
        puzzle: game.puzzle.clone(),
        moves: game.history.moves(),
        needs_par: advice.companion.is_none(),
        companion: advice.companion.take().unwrap_or_else(|| Companion::new(game.history.play_as().partner())),
    };
    advice.work = Work::new(&workers, job);
}

fn receive(mut advice: ResMut<SolverAdvice>, mut commands: Commands) {
    let found = match advice.work.poll() {
        None => return,
        Some(Ok((found, companion, par))) => {
            (advice.companion, advice.par) = (Some(companion), par.or(advice.par));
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

fn tell_of_loss(game: Res<Game>, mut advice: ResMut<SolverAdvice>, settings: Res<Settings>) {
    if advice.is_thinking(&game) {
        return;
    }
    let wants_to_know = settings.warn_when_lost || advice.hint(&game) > Hint::None;
    advice.has_told_of_loss = advice.current(&game).is_some_and(|found| match found.outlook {
        Outlook::Winnable(_) => false,
        Outlook::Lost { .. } => wants_to_know || found.is_dead_end || game.position().phase == Phase::Caught,
        Outlook::Hopeless => true,
    });
}
