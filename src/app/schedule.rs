//! The order of a frame.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pending>();
    app.configure_sets(Update, (FrameSet::Input, FrameSet::React, FrameSet::Interface, FrameSet::Draw).chain());
    app.configure_sets(
        Resolve,
        (ResolveSet::Receive, ResolveSet::Orders, ResolveSet::Steps, ResolveSet::Round, ResolveSet::Follow).chain(),
    );
    app.configure_sets(
        Panels,
        (PanelSet::Bars, PanelSet::Camera, PanelSet::Marks, PanelSet::Cards, PanelSet::Dialogs).chain(),
    );
}

/// For every schedule that has systems by now. They are short, and many run often in a frame, so handing them to other
/// threads would only slow them. The current language is the thread's, too.
pub fn run_on_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// The parts of [`Update`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Each action in turn is handled, and then [`Resolve`]d.
    Input,
    /// Animation, sound and background work follow the new state.
    React,
    /// egui runs the [`Panels`].
    Interface,
    /// The board's entities get their meshes and sprites.
    Draw,
}

/// Works out what follows from an action. It runs after each one, so that the next meets the state that the player
/// expects, and once in every frame.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Resolve;

/// The parts of [`Resolve`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ResolveSet {
    /// The results of background work that the next action depends on.
    Receive,
    /// The player's order is obeyed.
    Orders,
    /// Each walker's controller supplies its steps.
    Steps,
    /// The ghosts spread, A moves, B moves.
    Round,
    /// The entities, the solver and the saved game follow.
    Follow,
}

/// What is still to happen before the next action may be handled. Each run of [`Resolve`] begins with `Nothing`.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pending {
    #[default]
    Nothing,
    /// An answer from the store, for which no frame waits.
    Storage,
    /// A result of background work, such as the partner's move.
    Work,
    /// Another run of [`Resolve`].
    AnotherRun,
}

impl Pending {
    pub fn add(&mut self, more: Self) {
        *self = more.max(*self);
    }
}

/// The systems that draw with egui. They read state and write actions.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Panels;

/// The parts of [`Panels`], from back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PanelSet {
    /// The bars take their room, and the last says what is left for the board.
    Bars,
    /// The camera fits the board into that room.
    Camera,
    /// Marks, routes and numbers on the board.
    Marks,
    /// What floats over the board.
    Cards,
    Dialogs,
}
