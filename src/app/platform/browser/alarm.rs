//! A timer that ends the game's sleep.

use std::time::Duration;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::js;
use crate::app::platform::waker::Waker;

/// Runs a frame after the delay that it was last given.
#[derive(Resource)]
pub struct Alarm;

impl Alarm {
    pub fn new(waker: Waker) -> Self {
        js::on_alarm(Closure::<dyn Fn()>::new(move || waker.run_frame()).into_js_value());
        Self
    }

    pub fn set(&self, delay: Duration) {
        js::set_alarm(delay.as_secs_f64() * 1000.0);
    }
}
