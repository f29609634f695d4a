//! Ctrl+C in the terminal, and the other signals that ask a program to end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;

#[derive(Resource, Clone, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// Says whether it had been raised before.
    #[cfg(not(target_family = "wasm"))]
    pub fn raise(&self, waker: &super::waker::Waker) -> bool {
        let was_raised = self.0.swap(true, Ordering::Relaxed);
        waker.wake();
        was_raised
    }
}
