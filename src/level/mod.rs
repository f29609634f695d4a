//! What a level is: tiles on a grid, as a [`Draft`] that may be incomplete or a valid [`Level`].

mod draft;
mod geometry;
mod grid;
mod limits;
mod person;
mod tile;
mod valid;

pub use draft::{Details, Draft, Speeds};
pub use geometry::{Area, Cell, Heading, Size};
pub use grid::{Grid, UNREACHED};
pub use limits::{MAX_SIDE, MAX_SIDE_WITH_DOORS};
pub use person::{Person, PlayAs};
pub use tile::{Circuit, Tile};
pub use valid::{Flaw, Level};
