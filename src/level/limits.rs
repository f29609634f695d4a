//! How large a map may be.

/// The longest side of any map.
pub const MAX_SIDE: usize = 4096;
/// The longest side of a map with doors, whose search is over pairs of cells.
pub const MAX_SIDE_WITH_DOORS: usize = 64;
/// The longest side of a map with lamps or planks, whose search is over pairs of cells for each set of changes.
pub const MAX_SIDE_WITH_USABLES: usize = 32;
/// The most lamps and planks in one level.
pub const MAX_USABLES: usize = 6;
/// The most sacks in one level. Each multiplies the positions by the number of cells.
pub const MAX_SACKS: usize = 2;
/// The most cells of a map with sacks, which lets the solver keep any set of them in one `u128`.
pub const MAX_CELLS_WITH_SACKS: usize = 120;
/// The most lamps and planks in a level with sacks.
pub const MAX_USABLES_WITH_SACKS: usize = 3;
/// The longest side of a map in the window.
pub const MAX_WINDOW_SIDE: usize = 1024;
