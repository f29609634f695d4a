//! All that depends on the machine: the window, the clock, files, background work, sound and the clipboard.
//!
//! Nothing outside this folder touches a thread, a file or the system's clock. What differs between `desktop/` and
//! `browser/` has a file of the same name in each, with the same items.

mod arrival;
mod clock;
mod engine;
pub mod files;
mod folders;
mod found_font;
mod interrupt;
mod job;
mod screen_reader;
mod sleep;
pub mod transaction;
pub mod versioned;
mod volumes;
mod waker;
mod work;

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

use bevy::prelude::*;

pub use self::arrival::Arrival;
#[cfg(target_family = "wasm")]
pub use self::browser::{
    claim::Claim, clipboard::Clipboard, file_picker::FilePicker, file_watch::FileWatch, file_watch::FolderWatch, host,
    speaker::Speaker, window, workers::Workers, workers::serve_if_worker, writer::Writer,
};
pub use self::clock::{Animation, Clock, Countdown, Seconds};
#[cfg(test)]
pub use self::desktop::faults::Faults;
#[cfg(not(target_family = "wasm"))]
pub use self::desktop::{
    claim::Claim, clipboard::Clipboard, file_picker::FilePicker, file_watch::FileWatch, file_watch::FolderWatch, host,
    speaker::Speaker, window, workers::Workers, writer::Writer,
};
pub use self::files::Picked;
pub use self::folders::Folders;
pub use self::found_font::FoundFont;
pub use self::interrupt::Interrupt;
pub use self::job::{Job, Length, Reporter, WorkFailed};
pub use self::screen_reader::{ScreenReader, is_field, is_listened_to};
pub use self::sleep::NextFrame;
pub use self::transaction::Transaction;
pub use self::versioned::{Version, Versioned};
pub use self::volumes::{SAMPLE_RATE, Volumes};
pub use self::waker::Waker;
pub use self::work::Work;

/// What works with or without a window.
pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>().init_resource::<Waker>().init_resource::<NextFrame>().init_resource::<Interrupt>();
    app.init_resource::<Workers>().init_resource::<ScreenReader>().add_message::<Arrival>();
    app.add_plugins(Clipboard::plugin);
}
