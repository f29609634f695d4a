//! Logs how long the game's own part of each frame takes, with `RUST_LOG=frame_time=debug`.
//!
//! That part ends when the frame has been handed to the renderer. `scripts/bench window` reads the log.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use bevy::log::Level;
use bevy::log::tracing::event_enabled;
use bevy::prelude::*;
use bevy::render::{Render, RenderApp, RenderSystems};

pub fn plugin(app: &mut App) {
    if !event_enabled!(target: "frame_time", Level::DEBUG) {
        return;
    }
    let began = Arc::new(Mutex::new(Instant::now()));
    let shared = began.clone();
    app.add_systems(First, move || *shared.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now());
    let log = move || {
        let microseconds = began.lock().unwrap_or_else(PoisonError::into_inner).elapsed().as_micros();
        debug!(target: "frame_time", "{microseconds} us");
    };
    app.sub_app_mut(RenderApp).add_systems(Render, log.in_set(RenderSystems::ExtractCommands));
}
