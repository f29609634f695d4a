//! The game in hand, and how one begins.

use std::sync::Arc;

use bevy::prelude::*;

use super::controllers::{Controller, Steps, Walker};
use super::counsel::Counsel;
use super::demo::Demo;
use super::field::Sight;
use super::keeping::Keeper;
use super::motion::Motion;
use super::orders::Orders;
use crate::app::board::Figure;
use crate::app::notices::Notices;
use crate::app::screen::{Booking, Occasion, Screen};
use crate::app::store::{Fingerprint, Progress};
use crate::level::{Level, Person, PlayAs, Tile};
use crate::rules::{History, Move, Phase, Position, Puzzle, Refusal};

pub fn plugin(app: &mut App) {
    // Before the change of state, so that the first key of the very next frame is not lost.
    app.add_systems(PreUpdate, begin);
}

/// The position and its history. The entities only mirror it.
#[derive(Resource)]
pub struct Game {
    pub puzzle: Arc<Puzzle>,
    pub history: History,
}

impl Game {
    pub fn new(level: Level, play_as: PlayAs) -> Self {
        let puzzle = Arc::new(Puzzle::new(level));
        Self { history: History::new(&puzzle, play_as), puzzle }
    }

    pub fn level(&self) -> &Level {
        self.puzzle.level()
    }

    pub fn position(&self) -> Position {
        self.history.position()
    }

    pub fn spread(&mut self) -> bool {
        self.history.spread(&self.puzzle)
    }

    pub fn play(&mut self, chosen: Move) -> Result<(), Refusal> {
        self.history.play(&self.puzzle, chosen)
    }

    pub fn turn_ends_by_itself(&self) -> bool {
        self.history.turn_ends_by_itself(&self.puzzle)
    }

    /// Whom the game is waiting for the player to move.
    pub fn awaited(&self) -> Option<Person> {
        self.position().walker().filter(|&who| self.history.play_as().controls(who) && !self.turn_ends_by_itself())
    }

    /// Whether whoever's turn it is has yet to take a step.
    pub fn is_turn_untouched(&self) -> bool {
        let position = self.position();
        position.walker().is_some_and(|who| self.puzzle.turn_of(who, position) == position)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.position().phase, Phase::Met | Phase::Caught)
    }
}

/// What is being played and why.
#[derive(Resource)]
pub struct Session {
    pub booking: Booking,
    pub fingerprint: Fingerprint,
    /// Whether the solver has helped, which costs stars.
    pub is_hinted: bool,
    pub is_paused: bool,
}

impl Session {
    /// Where leaving this game leads.
    pub fn way_back(&self) -> Screen {
        if self.booking.occasion == Occasion::Playtest { Screen::Editor } else { Screen::Menu }
    }
}

fn begin(
    mut commands: Commands,
    mut bookings: MessageReader<Booking>,
    walkers: Query<Entity, With<Walker>>,
    progress: Res<Progress>,
    mut notices: ResMut<Notices>,
    mut screen: ResMut<NextState<Screen>>,
) {
    let Some(booking) = bookings.read().last().cloned() else { return };
    let level = match Level::new(booking.opened.draft.clone()) {
        Ok(level) => level,
        Err(flaw) => return notices.warn(format_args!("this level cannot be played: {flaw}")),
    };
    let fingerprint = Fingerprint::of(level.draft());
    let saved = progress.game(&fingerprint, booking.play_as).filter(|_| booking.resumes);
    let play_as = booking.play_as.or(saved.map(|saved| saved.play_as)).unwrap_or(level.details().play_as);
    let mut game = Game::new(level, play_as);
    if let Some(line) = saved.filter(|saved| !saved.line.is_empty()).and_then(|saved| saved.line.parse().ok()) {
        game.history = History::replay(&game.puzzle, play_as, &line);
        notices.say("this is where you left off; R starts again");
    }

    walkers.iter().for_each(|old| commands.entity(old).despawn());
    for who in Person::BOTH {
        let figure = Figure::on(Tile::start_of(who), game.position().cell(who));
        commands.spawn((
            Walker(who),
            Controller::of(who, play_as),
            Steps::default(),
            figure,
            DespawnOnExit(Screen::Play),
        ));
    }
    commands.insert_resource(Keeper::new(&booking));
    commands.insert_resource(Counsel::new(play_as));
    commands.insert_resource(Motion::new(game.position()));
    commands.insert_resource(Orders::default());
    commands.insert_resource(Sight::default());
    commands.remove_resource::<Demo>();
    commands.insert_resource(Session {
        is_hinted: saved.is_some_and(|saved| saved.hinted),
        booking,
        fingerprint,
        is_paused: false,
    });
    commands.insert_resource(game);
    NextState::set_if_neq(&mut screen, Screen::Play);
}
