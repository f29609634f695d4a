//! Work that is too slow for a frame.
//!
//! Each job has a thread of its own. Bevy's pool for such tasks has a single thread on a small machine, where a
//! search of several seconds would hold up the partner's move.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::platform::cell::SyncCell;

/// Makes the sleeping event loop run a frame. A process has one such loop, or none in a test.
static WAKER: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

pub fn wake_with(waker: impl Fn() + Send + Sync + 'static) {
    WAKER.get_or_init(|| Box::new(waker));
}

pub fn wake() {
    WAKER.get().inspect(|wake| wake());
}

/// A running piece of work that yields `T`s. Dropping it cancels the work and throws its results away.
pub struct Job<T> {
    results: SyncCell<Receiver<T>>,
    is_cancelled: Arc<AtomicBool>,
    is_finished: bool,
}

/// The worker's end of a [`Job`].
pub struct Outbox<T> {
    results: Sender<T>,
    is_cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(&Outbox<T>) + Send + 'static) -> Self {
        let (sender, results) = channel();
        let is_cancelled = Arc::<AtomicBool>::default();
        let outbox = Outbox { results: sender, is_cancelled: is_cancelled.clone() };
        std::thread::spawn(move || {
            work(&outbox);
            drop(outbox);
            wake();
        });
        Self { results: SyncCell::new(results), is_cancelled, is_finished: false }
    }

    /// The next result, if there is one yet.
    pub fn poll(&mut self) -> Option<T> {
        self.results.get().try_recv().inspect_err(|&error| self.is_finished |= error == TryRecvError::Disconnected).ok()
    }

    /// Like [`Self::poll`], but waits a moment, so that quick work shows in the very frame that asked for it.
    pub fn poll_patiently(&mut self) -> Option<T> {
        self.results.get().recv_timeout(Duration::from_millis(3)).ok().or_else(|| self.poll())
    }

    /// Whether polling has shown that no more results will come.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl<T> Outbox<T> {
    /// Hands over a result, and says whether more are wanted.
    pub fn send(&self, result: T) -> bool {
        let was_taken = self.results.send(result).is_ok();
        wake();
        was_taken
    }

    pub fn is_wanted(&self) -> bool {
        !self.is_cancelled.load(Ordering::Relaxed)
    }
}
