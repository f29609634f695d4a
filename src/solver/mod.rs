//! The exact solver: whether a position can be won, how soon, and by which line.
//!
//! Both searches flood sets of cells, kept as bits ([`packing`]). Without doors, lamps, planks and sacks the two people
//! never affect each other, so each is a dye of its own ([`dyes`]). With them the flood is over pairs ([`pairs`]).
//! For the par of a [`maze`], which is all that the contest asks, there is a quicker way.
//! What all wins have in common is read from a [`graph`] of single positions.

mod arrivals;
pub mod bans;
mod bisection;
mod bitboard;
mod blocks;
pub mod companion;
mod courses;
mod deeds;
mod dye;
mod dyes;
mod exploration;
mod flood;
mod ghosts;
mod graph;
mod known_lines;
mod legs;
mod maze;
mod meetings;
mod only_walking;
mod packing;
mod pairs;
mod plan;
mod pushes;
mod race;
mod retrace;
mod search;
mod stack;
mod steps;
mod terms;
mod terrain;
mod timetable;
mod trail;
mod variants;

pub use bans::Ban;
pub use bisection::least_that;
pub use deeds::{Act, Deed, Stride};
pub use exploration::{Exploration, Solution};
pub use graph::Graph;
pub use legs::{MAX_SIDE_FOR_LEGS, TooMuchWork};
pub use race::Solver;
pub use terms::Terms;

#[cfg(test)]
mod tests;
