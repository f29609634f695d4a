//! Playing a level.
//!
//! An action becomes an order, an order becomes steps, and the three systems of [`round`] play them. What they did goes
//! out as messages, to the animation, the narration and the saved game. The [`hud`] only reads.

// Each module may use those listed before it, and none after.
mod game;

mod description;

mod hints;

mod turning;

mod start;

mod walker;

mod round;

mod advice;

mod explanations;

mod animation;

mod autopilot;

mod pointing;

mod walks;

mod far_walks;

mod foresight;

mod poses;

mod replay;

mod orders;

mod controllers;

mod autosave;

mod modes;
mod sharing;

mod marks;

mod hud;

mod narration;

use bevy::prelude::*;

pub use self::game::Session;
#[cfg(any(test, feature = "dev"))]
pub use self::walker::Location;
#[cfg(test)]
pub use self::{advice::SolverAdvice, game::Game};
#[cfg(feature = "dev")]
pub use self::{walker::Controller, walker::Steps};

pub fn plugin(app: &mut App) {
    app.add_plugins((game::plugin, start::plugin, turning::plugin, walker::plugin, round::plugin, animation::plugin));
    app.add_plugins((advice::plugin, hints::plugin, explanations::plugin));
    app.add_plugins((replay::plugin, orders::plugin, controllers::plugin, autosave::plugin, modes::plugin));
    app.add_plugins((pointing::plugin, walks::plugin, far_walks::plugin, foresight::plugin, poses::plugin));
    app.add_plugins((marks::plugin, sharing::plugin, hud::plugin, narration::plugin));
}
