//! How large a map may be.

/// The longest side of any map.
pub const MAX_SIDE: usize = 4096;
/// The longest side of a map with doors, whose search is over pairs of cells.
pub const MAX_SIDE_WITH_DOORS: usize = 64;
/// The longest side of a map with lamps or planks, whose search is over pairs of cells for each set of changes.
pub const MAX_SIDE_WITH_CHANGEABLES: usize = 32;
/// The most lamps and planks in one level.
pub const MAX_CHANGEABLES: usize = 6;
/// The longest side of a map in the window.
pub const MAX_WINDOW_SIDE: usize = 1024;
