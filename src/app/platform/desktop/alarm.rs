//! A thread that ends the game's sleep on time.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

use bevy::prelude::*;

use crate::app::platform::waker::Waker;

/// Runs a frame after the delay that it was last given. Changing Bevy's own timeout would cost a frame each time.
#[derive(Resource)]
pub struct Alarm(Sender<Duration>);

impl Alarm {
    pub fn new(waker: Waker) -> Self {
        let (sender, delays) = channel();
        std::thread::spawn(move || {
            let mut delay = Duration::MAX;
            loop {
                delay = match delays.recv_timeout(delay) {
                    Ok(delay) => delay,
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        waker.run_frame();
                        Duration::MAX
                    }
                };
            }
        });
        Self(sender)
    }

    pub fn set(&self, delay: Duration) {
        let _ = self.0.send(delay);
    }
}
