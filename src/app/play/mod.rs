//! Playing a level.

mod bottom_bar;
mod cards;
mod controllers;
mod counsel;
mod demo;
mod ending;
mod field;
mod game;
mod input;
mod keeping;
mod marks;
mod motion;
mod orders;
mod pause;
mod round;
mod status;
mod top_bar;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

#[cfg(test)]
pub use self::{counsel::Counsel, game::Game, orders::Orders};

pub fn plugin(app: &mut App) {
    app.add_plugins((game::plugin, input::plugin, orders::plugin, controllers::plugin, round::plugin));
    app.add_plugins((counsel::plugin, demo::plugin, motion::plugin, keeping::plugin));
}

pub fn show(world: &mut World, ui: &mut Ui) -> Result {
    world.run_system_cached_with(top_bar::show, &mut *ui)?;
    world.run_system_cached_with(bottom_bar::show, &mut *ui)?;
    world.run_system_cached_with(field::show, &mut *ui)?;
    world.run_system_cached_with(cards::show, &mut *ui)?;
    world.run_system_cached_with(ending::show, &mut *ui)?;
    Ok(world.run_system_cached_with(pause::show, ui)?)
}
