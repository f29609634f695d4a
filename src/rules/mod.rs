//! The rules, stated once: the haunt, a position, its three transitions, and lines of play.

mod haunt;
mod history;
mod line;
mod position;
mod prospect;
mod puzzle;
mod replay;
mod routes;
mod stops;

pub use haunt::{Haunt, rounds_turned_back};
pub use history::History;
pub use line::{Line, Move};
pub use position::{Phase, Position, Round};
pub use prospect::Prospect;
pub use puzzle::{Puzzle, Refusal};
pub use replay::ReplayError;
pub use routes::{Cut, Route, Routes};
pub use stops::Stop;

#[cfg(test)]
mod tests;
