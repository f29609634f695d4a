//! The quick way to par on a maze: a map of only floor and walls, with a few ghosts, as in the contest.
//!
//! A and B are two waves over sectors of 32 x 32 cells. The haunt needs no flood, and is worked out only in the sectors
//! where a wave is. No record is kept, so this gives no line.

mod awake;
mod diamonds;
mod ground;
mod half;
mod search;
mod sectors;
mod small;
mod wave;

pub use search::Maze;
