//! A map read many cells at a time. Nearly all of a large one is floor or wall, and needs no closer look.

use wide::u8x32;

use super::{Cell, Grid, Tile};

/// Some cells of one row, as sets in which bit 0 stands for the leftmost.
#[derive(Clone, Copy)]
pub struct Run {
    pub first: Cell,
    /// Its cells, which are fewer than [`Self::LENGTH`] at the end of a row.
    pub all: u32,
    pub floor: u32,
    pub walls: u32,
}

impl Run {
    pub const LENGTH: usize = 32;

    /// The cells that are neither floor nor wall, from the left.
    #[inline]
    pub fn others(self) -> impl Iterator<Item = Cell> {
        let others = self.all & !self.floor & !self.walls;
        ones(others.into()).map(move |offset| Cell::new(self.first.row, self.first.col + offset))
    }
}

impl Grid<Tile> {
    /// Visits the whole map in reading order.
    #[inline]
    pub fn for_each_run(&self, mut visit: impl FnMut(Run)) {
        let (size, glyphs) = (self.size(), bytemuck::cast_slice(self.values()));
        for row in 0..size.rows {
            for col in (0..size.cols).step_by(Run::LENGTH) {
                let first = Cell::new(row, col);
                let glyphs = load(&glyphs[size.index(first)..]);
                let all = u32::MAX >> Run::LENGTH.saturating_sub(size.cols - col);
                let matching = |tile: Tile| glyphs.simd_eq(u8x32::splat(tile as u8)).to_bitmask() & all;
                visit(Run { first, all, floor: matching(Tile::Floor), walls: matching(Tile::Wall) });
            }
        }
    }
}

/// The first 32 glyphs, padded if there are fewer.
#[inline]
fn load(glyphs: &[u8]) -> u8x32 {
    u8x32::from_array(glyphs.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; Run::LENGTH];
        padded[..glyphs.len()].copy_from_slice(glyphs);
        padded
    }))
}

/// The indices of the bits that are set, lowest first.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
