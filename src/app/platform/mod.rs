//! All that depends on the machine: the window, the clock, storage, files, background work and the clipboard.
//!
//! Nothing outside this folder touches a thread, a file or the system's clock. What differs between `desktop/` and
//! `browser/` has a file of the same name in each, with the same items.

mod arrival;
mod clock;
mod engine;
pub mod files;
mod folders;
mod interrupt;
mod job;
mod sleep;
mod storage;
pub mod versioned;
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
    claim::Claim, clipboard::Clipboard, file_picker::FilePicker, file_watch::FileWatch, host,
    system_fonts::FindSystemFonts, window, workers::Workers, workers::serve_if_worker,
};
pub use self::clock::{Animation, Clock, Countdown, Seconds};
#[cfg(not(target_family = "wasm"))]
pub use self::desktop::{
    claim::Claim, clipboard::Clipboard, file_picker::FilePicker, file_watch::FileWatch, host,
    system_fonts::FindSystemFonts, window, workers::Workers,
};
pub use self::files::Picked;
#[cfg(test)]
pub use self::folders::Folders;
pub use self::interrupt::Interrupt;
pub use self::job::{Job, Length, Reporter, WorkFailed};
pub use self::sleep::NextFrame;
pub use self::storage::{Storage, StorageProblem};
pub use self::versioned::{Version, Versioned};
pub use self::waker::Waker;
pub use self::work::Work;

/// What works with or without a window. The app must have its [`Folders`].
pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>().init_resource::<Waker>().init_resource::<NextFrame>().init_resource::<Interrupt>();
    app.init_resource::<Workers>().add_message::<Arrival>();
    app.add_plugins((storage::plugin, Clipboard::plugin));
}
