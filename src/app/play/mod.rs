//! Playing a level.
//!
//! An action becomes an order, an order becomes steps, and the three systems of [`round`] play them. What they did goes
//! out as messages, to the animation and the saved game. The [`hud`] only reads.

// Each module may use those listed before it, and none after.
mod game;

mod turning;

mod start;

mod walker;

mod round;

mod advice;

mod animation;

mod walks;

mod forecast;
mod poses;

mod demo;

mod orders;

mod controllers;

mod autosave;

mod modes;
mod sharing;

mod marks;

mod hud;

use bevy::prelude::*;

#[cfg(any(test, feature = "dev"))]
pub use self::walker::Location;
#[cfg(test)]
pub use self::{advice::SolverAdvice, game::Game};
#[cfg(feature = "dev")]
pub use self::{game::Session, walker::Controller, walker::Steps};

pub fn plugin(app: &mut App) {
    app.add_plugins((game::plugin, start::plugin, walker::plugin, round::plugin, advice::plugin, animation::plugin));
    app.add_plugins((
        demo::plugin,
        orders::plugin,
        controllers::plugin,
        autosave::plugin,
        modes::plugin,
        turning::plugin,
    ));
    app.add_plugins((walks::plugin, forecast::plugin, poses::plugin, marks::plugin, sharing::plugin, hud::plugin));
}
