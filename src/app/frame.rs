//! The order of a frame, and when the next one is needed.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pace>();
    app.configure_sets(
        Update,
        (Stage::Input, Stage::Orders, Stage::Round, Stage::React, Stage::Interface, Stage::Draw).chain(),
    );
}

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Keys and finished background work become orders and data.
    Input,
    /// Each character's controller supplies its steps.
    Orders,
    /// The ghosts spread, A moves, B moves.
    Round,
    /// Animation, saving and the solver follow what happened.
    React,
    /// The panels, which also say what the board is to show.
    Interface,
    Draw,
}

/// A time or a duration.
pub type Seconds = f64;

/// Left alone for this long, the game stops its idle motion.
const ATTENTION_SPAN: Seconds = 8.0;

/// The clock, and what is waiting on it. The game sleeps unless input, finished work or one of these wakes it.
#[derive(Resource, Default)]
pub struct Pace {
    pub now: Seconds,
    pub last_input: Seconds,
    pub is_focused: bool,
    next_frame: Option<Seconds>,
}

impl Pace {
    /// Asks for a frame no later than `time`. The request holds for this frame only.
    pub fn wake_at(&mut self, time: Seconds) {
        self.next_frame = Some(self.next_frame.map_or(time, |sooner| sooner.min(time)));
    }

    pub fn keep_going(&mut self) {
        self.wake_at(self.now);
    }

    /// Whether someone is probably looking.
    pub fn is_watched(&self) -> bool {
        self.is_focused && self.now - self.last_input < ATTENTION_SPAN
    }

    /// How long the game may sleep after this frame, if anything is waiting.
    pub fn take_delay(&mut self) -> Option<Seconds> {
        self.next_frame.take().map(|time| (time - self.now).max(0.0))
    }
}
