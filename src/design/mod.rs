//! What a designer does to a level, and what the solver can tell them about it.

pub mod casting;
mod climb;
pub mod edits;
mod figures;
mod generator;
mod instinct;
mod islands;
mod layouts;
mod reason;
pub mod revisions;
pub mod suggestions;
mod warnings;

pub use climb::Aim;
pub use figures::Figures;
pub use generator::{Difficulty, Feature, GenerateError, GeneratorOptions};
pub use reason::Reason;
pub use warnings::{Warning, warnings};

#[cfg(test)]
mod tests;
