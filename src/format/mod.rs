//! Reading and writing levels: RON, contest files and bare maps.
//!
//! The commands, the game and the editor all read through [`Cases`], which tells the formats apart by content.

mod answers;
mod bare;
mod case;
mod cases;
mod contest;
mod decode;
mod detect;
mod error;
mod file;
mod lines;
mod map_builder;
mod ron_level;
mod row;
mod write;

pub use answers::read_answers;
pub use case::{Case, Format};
pub use cases::Cases;
pub use decode::read_text;
pub use error::{Cause, ReadError, printable};
pub use file::save_atomically;
pub use write::{to_contest, to_ron};

#[cfg(test)]
mod tests;
