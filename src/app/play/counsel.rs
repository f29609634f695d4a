//! The solver's view of the game, worked out in the background, and how much of it the player has been told.

use bevy::prelude::*;

use super::demo::Demo;
use super::game::Game;
use crate::app::frame::{Pace, Stage};
use crate::app::job::Job;
use crate::app::screen::Screen;
use crate::app::store::Settings;
use crate::level::{Heading, Person, PlayAs};
use crate::rules::{Move, Phase, Round};
use crate::solver::Solver;
use crate::solver::companion::{Advice, Companion, Outlook};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        consult.in_set(Stage::React).run_if(in_state(Screen::Play).and_then(not(resource_exists::<Demo>))),
    );
}

/// How much has been given away in this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    None,
    Whether,
    Where,
    How,
}

/// A round and whose turn it is in it.
type Turn = (Round, Option<Person>);

struct Consultation {
    companion: Companion,
    moves: Vec<Move>,
    turn: Turn,
    advice: Advice,
    par: Option<Round>,
}

#[derive(Resource)]
pub struct Counsel {
    partner: Option<Person>,
    job: Option<Job<Consultation>>,
    /// The solver's latest answer, which may be for an earlier position.
    latest: Option<Consultation>,
    hint: (Turn, Hint),
    /// Whether the player is being told that the game is lost, and so may rewind.
    pub has_told_of_loss: bool,
}

fn turn(game: &Game) -> Turn {
    let position = game.puzzle.spread(game.position());
    (position.round, position.walker())
}

impl Counsel {
    pub fn new(play_as: PlayAs) -> Self {
        Self {
            partner: play_as.partner(),
            job: None,
            latest: None,
            hint: ((0, None), Hint::None),
            has_told_of_loss: false,
        }
    }

    /// The advice for the game as it stands, once there is some.
    pub fn advice(&self, game: &Game) -> Option<&Advice> {
        self.latest.as_ref().filter(|latest| latest.moves == game.history.moves()).map(|latest| &latest.advice)
    }

    /// The level's par, once it is known and if it has one.
    pub fn par(&self) -> Option<Round> {
        self.latest.as_ref()?.par
    }

    /// The partner's next walk. It cannot change during the player's turn, so it need not wait for fresh advice.
    pub fn partner_plan(&self, game: &Game) -> Option<(Person, &[Heading])> {
        let latest = self.latest.as_ref().filter(|latest| latest.turn == turn(game))?;
        Some((self.partner?, &latest.advice.partner_walk))
    }

    pub fn hint(&self, game: &Game) -> Hint {
        if self.hint.0 == turn(game) { self.hint.1 } else { Hint::None }
    }

    pub fn hint_further(&mut self, game: &Game) {
        let next = [Hint::Whether, Hint::Where, Hint::How, Hint::How][self.hint(game) as usize];
        self.hint = (turn(game), next);
    }

    pub fn forget_hints(&mut self) {
        self.hint.1 = Hint::None;
    }
}

fn consult(game: Res<Game>, mut counsel: ResMut<Counsel>, settings: Res<Settings>, mut pace: ResMut<Pace>) {
    if counsel.job.is_none() && counsel.advice(&game).is_none() {
        let (puzzle, moves, turn) = (game.puzzle.clone(), game.history.moves(), turn(&game));
        let fresh = Companion::new(counsel.partner);
        let known =
            counsel.latest.as_mut().map(|latest| (std::mem::replace(&mut latest.companion, fresh.clone()), latest.par));
        counsel.job = Some(Job::spawn(move |outbox| {
            let (mut companion, par) = known.unwrap_or_else(|| (fresh, Solver::new(puzzle.level()).par()));
            let advice = companion.advise(&puzzle, &moves);
            outbox.send(Consultation { companion, moves, turn, advice, par });
        }));
    }
    if let Some(consultation) = counsel.job.as_mut().and_then(Job::poll_patiently) {
        (counsel.latest, counsel.job) = (Some(consultation), None);
        pace.keep_going();
    }
    if let Some(advice) = counsel.advice(&game) {
        let is_evident =
            game.position().phase == Phase::Caught || advice.is_dead_end || advice.outlook == Outlook::Hopeless;
        let is_lost = !matches!(advice.outlook, Outlook::Winnable(_));
        counsel.has_told_of_loss =
            is_lost && (is_evident || settings.warn_when_lost || counsel.hint(&game) > Hint::None);
    }
}
