//! The timer on which stored data is read and written, between frames. Only the page itself can reach its storage.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::js;

/// Runs one function whenever it is asked to, and sooner if the page is about to be hidden or closed.
pub struct Writer;

impl Writer {
    /// `write` says how soon it must be run again, if it must.
    pub fn new(mut write: impl FnMut() -> Option<Duration> + 'static) -> Self {
        let run = move || {
            if let Some(delay) = write() {
                Self.run_within(delay);
            }
        };
        js::on_write(Closure::<dyn FnMut()>::new(run).into_js_value());
        Self
    }

    /// One run serves all who have asked by then.
    pub fn run_within(&self, delay: Duration) {
        js::write_within(delay.as_secs_f64() * 1000.0);
    }

    /// The same, as a function for a listener.
    pub fn remote(&self, delay: Duration) -> impl Fn() + 'static {
        move || Self.run_within(delay)
    }
}
