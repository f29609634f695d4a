//! The rules, stated once: the haunt, a position, its three transitions, and lines of play.

mod forecast;
mod haunt;
mod history;
mod line;
mod position;
mod puzzle;
mod replay;
mod stops;

pub use forecast::Forecast;
pub use haunt::{Haunt, rounds_turned_back};
pub use history::History;
pub use line::{Line, Move};
pub use position::{Phase, Position, Round};
pub use puzzle::{Puzzle, Refusal};
pub use replay::ReplayError;
pub use stops::{Prospect, Stop};

#[cfg(test)]
mod tests;
