//! What a level is: tiles on a grid, as a [`Draft`] that may be incomplete or a valid [`Level`].

mod changes;
mod draft;
mod geometry;
mod grid;
mod idea;
mod limits;
mod pack;
mod person;
mod runs;
mod sacks;
mod shown_words;
mod tile;
mod valid;

pub use changes::{Changes, Usable, Used};
pub use draft::{Details, Draft, Speeds};
pub use geometry::{Area, Cell, Heading, Size};
pub use grid::{Grid, UNREACHED};
pub use idea::{MustUse, Waiver};
pub use limits::{
    MAX_CELLS_WITH_SACKS, MAX_SACKS, MAX_SIDE, MAX_SIDE_WITH_DOORS, MAX_SIDE_WITH_USABLES, MAX_USABLES,
    MAX_USABLES_WITH_SACKS, MAX_WINDOW_SIDE,
};
pub use pack::{PackDetails, Scenery, Translation, Translations};
pub use person::{Person, PlayAs};
pub use runs::{Run, ones};
pub use sacks::Sack;
pub use shown_words::InLanguage;
pub use tile::{Circuit, Kind, Tile};
pub use valid::{Flaw, Level};
