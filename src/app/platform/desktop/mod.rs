//! The game as a program of its own, with threads and a disk.

mod accessibility;
pub mod alarm;
pub mod claim;
pub mod clipboard;
#[cfg(windows)]
mod console;
#[cfg(test)]
pub mod faults;
pub mod file_picker;
pub mod file_watch;
mod fonts;
mod frame_time;
pub mod fs;
mod gamepads;
mod graphics;
pub mod host;
pub mod speaker;
pub mod window;
pub mod workers;
pub mod writer;
