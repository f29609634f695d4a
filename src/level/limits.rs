//! How large a map may be.

/// The longest side of any map.
pub const MAX_SIDE: usize = 4096;
/// The longest side of a map with doors, whose search is over pairs of cells.
pub const MAX_SIDE_WITH_DOORS: usize = 64;
