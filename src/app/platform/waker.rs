//! How other threads tell the game that they have news.

use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxy, WinitUserEvent};

#[derive(Default)]
struct Shared {
    news: Mutex<u64>,
    has_news: Condvar,
    /// A test has none.
    event_loop: OnceLock<EventLoopProxy<WinitUserEvent>>,
}

#[derive(Resource, Clone)]
pub struct Waker {
    shared: Arc<Shared>,
    /// How long one frame may wait for background work, in all, while input is queued behind that work.
    pub patience: Duration,
}

impl Default for Waker {
    fn default() -> Self {
        // A page may not block, and hears from its workers only between frames.
        let patience = if cfg!(target_family = "wasm") { Duration::ZERO } else { Duration::from_millis(30) };
        Self { shared: default(), patience }
    }
}

impl Waker {
    pub(super) fn attach(&self, event_loop: EventLoopProxy<WinitUserEvent>) {
        self.shared.event_loop.get_or_init(|| event_loop);
    }

    /// Has the game run a frame, because something may have changed.
    pub fn wake(&self) {
        *self.shared.news.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        self.shared.has_news.notify_all();
        self.run_frame();
    }

    pub(super) fn run_frame(&self) {
        if let Some(event_loop) = self.shared.event_loop.get() {
            // This fails only once the game has ended.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }

    /// How often [`Self::wake`] has been called.
    pub fn news(&self) -> u64 {
        *self.shared.news.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives a function that waits for news after the count that it is given, and says whether any came before the
    /// patience of this frame ran out.
    pub fn waiter(&self) -> impl Fn(u64) -> bool + use<> {
        let (shared, deadline) = (self.shared.clone(), Instant::now() + self.patience);
        move |seen| {
            let left = deadline.saturating_duration_since(Instant::now());
            if left.is_zero() {
                return false;
            }
            let news = shared.news.lock().unwrap_or_else(PoisonError::into_inner);
            let waited = shared.has_news.wait_timeout_while(news, left, |news| *news == seen);
            waited.is_ok_and(|(_, result)| !result.timed_out())
        }
    }
}
