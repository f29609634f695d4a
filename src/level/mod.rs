//! What a level is: tiles on a grid, as a [`Draft`] that may be incomplete or a valid [`Level`].

mod draft;
mod geometry;
mod grid;
mod tile;
mod valid;

pub use draft::{Details, Draft, Person, PlayAs, Speeds};
pub use geometry::{Area, Cell, Heading, Size};
pub use grid::{Grid, UNREACHED};
pub use tile::{Circuit, Tile};
pub use valid::{Flaw, Level};

/// The longest side of any map.
pub const MAX_SIDE: usize = 4096;
/// The longest side of a map with doors, whose search is over pairs of cells.
pub const MAX_SIDE_WITH_DOORS: usize = 64;
