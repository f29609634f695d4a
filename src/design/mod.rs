//! What a designer does to a level, and what the solver can tell them about it.

mod avoiding;
mod climb;
pub mod edits;
mod feature;
pub mod figures;
mod generator;
mod idea;
pub mod instinct;
mod islands;
mod layouts;
mod locks;
mod merit;
pub mod names;
mod reason;
pub mod revisions;
pub mod sack_levels;
pub mod starts;
mod story;
pub mod suggestions;
pub mod trim;
pub mod warnings;
mod ways;

pub use avoiding::mechanisms;
pub use climb::Aim;
pub use feature::Feature;
pub use figures::Figures;
pub use generator::{Difficulty, GenerateError, GeneratorOptions};
pub use idea::{Promise, SolutionFault, replay_solution};
pub use locks::Locks;
pub use merit::Merit;
pub use names::translate_generated_name;
pub use reason::Reason;
pub use story::{Spare, Story, Study};
pub use warnings::{Warning, warnings};
pub use ways::{Approach, Way, WayEnd};

#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_campaign;
#[cfg(test)]
mod tests_of_dailies;
#[cfg(test)]
mod tests_of_sack_levels;
#[cfg(test)]
mod tests_of_stories;
#[cfg(test)]
mod tests_of_suggestions;
