//! A line that plays by itself, for "Show me" and for replays. The player's own game waits, untouched.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::animation::Playback;
use super::game::{Game, GameEvent};
use crate::app::platform::{Clock, Countdown, Seconds};
use crate::app::schedule::{Resolve, ResolveSet};
use crate::app::states::{PlayMode, StateScopedResources};
use crate::rules::{History, Move};

/// How long the meeting stays on show.
const LINGER: Seconds = 1.8;

pub fn plugin(app: &mut App) {
    app.add_systems(Resolve, end_demo.in_set(ResolveSet::Orders).run_if(in_state(PlayMode::Demonstrating)));
    app.add_systems(OnExit(PlayMode::Demonstrating), give_game_back);
    app.remove_resource_on_exit::<Demo>(PlayMode::Demonstrating);
}

#[derive(Resource)]
pub struct Demo {
    own: History,
    /// The moves of each turn that is still to come, latest last.
    turns: VecDeque<Vec<Move>>,
}

impl Demo {
    /// Plays `moves`, and then goes back to the game `own`.
    pub fn begin(commands: &mut Commands, own: History, moves: &[Move]) {
        let turns = moves.split_inclusive(|&chosen| chosen == Move::EndTurn).map(<[_]>::to_vec).collect();
        commands.insert_resource(Self { own, turns });
        commands.set_state(PlayMode::Demonstrating);
    }

    pub fn own(&self) -> &History {
        &self.own
    }

    pub fn next_turn(&mut self) -> Vec<Move> {
        self.turns.pop_front().unwrap_or_default()
    }
}

#[derive(Component)]
struct Linger;

fn end_demo(
    mut commands: Commands,
    game: Res<Game>,
    playback: Res<Playback>,
    linger: Option<Single<&Countdown, With<Linger>>>,
    clock: Res<Clock>,
) {
    match linger {
        Some(linger) if linger.is_finished(clock.now) => commands.set_state(PlayMode::Playing),
        None if game.is_over() && playback.is_still() => {
            let countdown = Countdown::new(clock.now, LINGER);
            commands.spawn((Name::new("End of the demo"), Linger, countdown, DespawnOnExit(PlayMode::Demonstrating)));
        }
        _ => {}
    }
}

fn give_game_back(demo: Res<Demo>, mut game: ResMut<Game>, mut events: MessageWriter<GameEvent>) {
    game.history = demo.own.clone();
    events.write(GameEvent::Cut(game.position()));
}
