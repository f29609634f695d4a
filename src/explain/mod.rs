//! What has to happen for a win, and why a try failed, in words.
//!
//! All of it is read from the solver's [`Graph`](crate::solver::Graph), and all that is said holds for every win.
//! The results are data. They are put into words only when shown, in the language of that moment.

mod agenda;
mod blame;
mod losing_turn;
mod loss;
mod miss;
mod names;
mod need;
mod next_steps;
mod phrases;
mod pressure;
mod task;
mod walling;

pub use agenda::Agenda;
pub use loss::Loss;
pub use names::{Naming, name_of_cell, noun};
pub use need::{Doer, Need};
pub use next_steps::NextSteps;

#[cfg(test)]
mod tests;
