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
}

impl Grid<Tile> {
    /// Visits each cell that is neither floor nor wall, in reading order.
    #[inline]
    pub fn for_each_other(&self, mut visit: impl FnMut(Cell, Tile)) {
        // Rows are run together, so that a narrow map takes few comparisons.
        let (chunks, rest) = bytemuck::cast_slice(self.values()).as_chunks::<{ Run::LENGTH }>();
        let mut last = [Tile::Floor as u8; Run::LENGTH];
        last[..rest.len()].copy_from_slice(rest);
        for (number, &glyphs) in chunks.iter().chain([&last]).enumerate() {
            let matching = |tile: Tile| u8x32::from_array(glyphs).simd_eq(u8x32::splat(tile as u8));
            let others = !(matching(Tile::Floor) | matching(Tile::Wall)).to_bitmask();
            for index in ones(others.into()).map(|offset| number * Run::LENGTH + offset) {
                visit(self.size().cell(index), self.values()[index]);
            }
        }
    }

    /// Visits the whole map in reading order.
    #[inline]
    pub fn for_each_run(&self, mut visit: impl FnMut(Run)) {
        let (size, mut glyphs) = (self.size(), bytemuck::cast_slice(self.values()));
        let mut padded = [0; Run::LENGTH];
        if let Some(start) = padded.get_mut(..glyphs.len()) {
            start.copy_from_slice(glyphs);
            glyphs = &padded;
        }
        let (mut first, mut index) = (Cell::default(), 0);
        while first.row < size.rows {
            let length = (size.cols - first.col).min(Run::LENGTH);
            let all = u32::MAX >> (Run::LENGTH - length);
            // Near the end of the map the comparison starts early, so as not to overrun it.
            let start = index.min(glyphs.len() - Run::LENGTH);
            let compared = u8x32::from_array(*glyphs[start..].first_chunk().expect("it starts early enough"));
            let matching = |tile: Tile| compared.simd_eq(u8x32::splat(tile as u8)).to_bitmask() >> (index - start);
            visit(Run { first, all, floor: matching(Tile::Floor) & all, walls: matching(Tile::Wall) & all });
            (first.col, index) = (first.col + length, index + length);
            if first.col == size.cols {
                first = Cell::new(first.row + 1, 0);
            }
        }
    }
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_level, large_level, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn runs_tell_of_every_cell_once(level in prop_oneof![any_level(), large_level(10_000)]) {
            let (map, mut found) = (level.map(), [Vec::new(), Vec::new(), Vec::new()]);
            map.for_each_run(|run| {
                let cells = |set: u32| ones(set.into()).map(|offset| Cell::new(run.first.row, run.first.col + offset));
                found[0].extend(cells(run.floor));
                found[1].extend(cells(run.walls));
            });
            map.for_each_other(|cell, _| found[2].push(cell));
            let group = |tile| [Tile::Floor, Tile::Wall].iter().position(|&plain| plain == tile).unwrap_or(2);
            let expected = [0, 1, 2].map(|wanted| Vec::from_iter(map.cells_where(|tile| group(tile) == wanted)));
            prop_assert_eq!(found, expected);
        }
    }
}
