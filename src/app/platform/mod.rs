//! All that depends on the machine: the window, the clock, storage, files, background work and the clipboard.
//!
//! Nothing outside this folder touches a thread, a file or the system's clock.

mod claim;
mod clipboard;
mod clock;
mod file_picker;
mod file_watch;
pub mod files;
mod frame_time;
mod graphics;
mod interrupt;
mod sleep;
mod storage;
mod system_fonts;
mod versioned;
mod waker;
pub mod window;
mod work;
mod writer;

use bevy::prelude::*;

pub use self::claim::Claim;
pub use self::clipboard::Clipboard;
pub use self::clock::{Animation, Clock, Countdown, Seconds};
pub use self::file_picker::{FilePicker, Picked};
pub use self::file_watch::FileWatch;
pub use self::interrupt::Interrupt;
pub use self::sleep::NextFrame;
pub use self::storage::{Folders, Storage, StorageProblem};
pub use self::system_fonts::FindSystemFonts;
pub use self::versioned::{Version, Versioned};
pub use self::waker::Waker;
pub use self::work::{Job, Reporter, Work, WorkFailed, Workers};

/// What works with or without a window. The app must have its [`Folders`].
pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>().init_resource::<Waker>().init_resource::<NextFrame>().init_resource::<Interrupt>();
    app.add_plugins((work::plugin, storage::plugin, clipboard::plugin));
}
