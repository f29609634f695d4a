//! The generator's search for levels with sacks, which shapes the ground as well as placing things on it.

pub mod annealing;
mod appraisal;
mod search;
pub mod sketch;
mod story;
mod theme;

pub use search::{Pace, SackSearch};
