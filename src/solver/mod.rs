//! The exact solver: whether a position can be won, how soon, and by which line.
//!
//! Both searches flood 8 x 8 blocks of cells, one `u64` each. Without doors the two people never affect each other,
//! so each is a dye of its own ([`dyes`]). With doors the flood is over pairs of cells ([`pairs`]).

mod blocks;
mod clock;
pub mod companion;
mod dyes;
mod exploration;
mod flood;
mod meetings;
mod pairs;
mod plan;
mod race;
mod search;
mod terrain;
mod trail;

pub use exploration::{Exploration, Solution};
pub use race::{Solver, Terms};

#[cfg(test)]
mod tests;
