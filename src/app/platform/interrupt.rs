//! Ctrl+C in the terminal, and the other signals that ask a program to end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;

use super::waker::Waker;

/// What a shell reports for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

#[derive(Resource, Clone, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Says whether it had been raised before.
    pub fn raise(&self, waker: &Waker) -> bool {
        let was_raised = self.0.swap(true, Ordering::Relaxed);
        waker.wake();
        was_raised
    }
}

/// Bevy's own handler does not wake a sleeping game.
pub fn plugin(app: &mut App) {
    let (interrupt, waker) = (app.world().resource::<Interrupt>().clone(), app.world().resource::<Waker>().clone());
    // Without a handler the signal simply ends the program.
    let _ = ctrlc::set_handler(move || {
        if interrupt.raise(&waker) {
            std::process::exit(INTERRUPTED);
        }
    });
}
