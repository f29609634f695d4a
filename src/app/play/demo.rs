//! A line that plays by itself, for "Show me" and for replays. The player's own game waits, untouched.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::game::Game;
use super::motion::Motion;
use crate::app::frame::{Pace, Seconds, Stage};
use crate::app::screen::Screen;
use crate::rules::{History, Move};

/// How long the meeting stays on show.
const LINGER: Seconds = 1.8;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        end_demo.in_set(Stage::Input).run_if(in_state(Screen::Play).and_then(resource_exists::<Demo>)),
    );
}

#[derive(Resource)]
pub struct Demo {
    own: History,
    /// The moves of each turn that is still to come, latest last.
    turns: VecDeque<Vec<Move>>,
}

impl Demo {
    pub fn new(own: History, moves: Vec<Move>) -> Self {
        Self { own, turns: moves.split_inclusive(|&chosen| chosen == Move::EndTurn).map(<[_]>::to_vec).collect() }
    }

    pub fn next_turn(&mut self) -> Vec<Move> {
        self.turns.pop_front().unwrap_or_default()
    }

    pub fn stop(&self, commands: &mut Commands, game: &mut Game, motion: &mut Motion) {
        game.history = self.own.clone();
        motion.finish();
        commands.remove_resource::<Self>();
    }
}

fn end_demo(
    mut commands: Commands,
    demo: Res<Demo>,
    mut game: ResMut<Game>,
    mut motion: ResMut<Motion>,
    mut pace: ResMut<Pace>,
) {
    pace.keep_going();
    if game.is_over() && motion.rest(pace.now) > LINGER {
        demo.stop(&mut commands, &mut game, &mut motion);
    }
}
