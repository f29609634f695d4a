//! A map read many cells at a time. Nearly all of a large one is floor or wall, and needs no closer look.

use wide::{i16x16, u8x32};

use super::{Cell, Grid, Tile};

/// Up to [`Self::LENGTH`] cells of one row. In the sets that it gives, bit 0 stands for the leftmost.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub first: Cell,
    length: usize,
    /// Those past `length` are no part of it.
    glyphs: &'a [u8; Run::LENGTH],
}

impl Run<'_> {
    pub const LENGTH: usize = 32;

    #[inline]
    pub fn cells_with(self, tile: Tile) -> u32 {
        let matching = u8x32::from_array(*self.glyphs).simd_eq(u8x32::splat(tile as u8));
        matching.to_bitmask() & u32::MAX >> (Self::LENGTH - self.length)
    }

    /// The cells that hold anything but `tile`: those of the even columns, and those of the odd.
    #[inline(always)]
    pub fn even_and_odd_without(self, tile: Tile) -> [u16; 2] {
        let pairs: i16x16 = bytemuck::cast(*self.glyphs);
        let every_second = |first: usize| {
            let alone = |byte: u8| i16x16::splat(i16::from_ne_bytes(if first == 0 { [byte, 0] } else { [0, byte] }));
            let matching = (pairs & alone(u8::MAX)).simd_eq(alone(tile as u8));
            let on_row = (1_u32 << (self.length - first).div_ceil(2)) - 1;
            (on_row & !matching.to_bitmask()) as u16
        };
        [every_second(0), every_second(1)]
    }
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
        let (cols, glyphs) = (self.size().cols, bytemuck::cast_slice::<_, u8>(self.values()));
        // A short run takes in what follows it, so the end of the map is read from a copy with room after it.
        let (end, mut padded_end) = (glyphs.len().saturating_sub(Run::LENGTH), [0; 2 * Run::LENGTH]);
        padded_end[..glyphs.len() - end].copy_from_slice(&glyphs[end..]);
        for row in 0..self.size().rows {
            let (whole, rest) = glyphs[row * cols..][..cols].as_chunks();
            for (number, glyphs) in whole.iter().enumerate() {
                visit(Run { first: Cell::new(row, number * Run::LENGTH), length: Run::LENGTH, glyphs });
            }
            if !rest.is_empty() {
                let start = (row + 1) * cols - rest.len();
                let onwards = if start < end { &glyphs[start..] } else { &padded_end[start - end..] };
                let glyphs = onwards.first_chunk().expect("there is room after it");
                visit(Run { first: Cell::new(row, cols - rest.len()), length: rest.len(), glyphs });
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
                let halves = run.even_and_odd_without(Tile::Floor);
                let is_in_halves = |offset: &usize| halves[offset % 2] >> (offset / 2) & 1 == 1;
                found[0].extend(cells(run.cells_with(Tile::Floor)));
                found[1].extend(cells((0..Run::LENGTH).filter(is_in_halves).map(|offset| 1 << offset).sum()));
            });
            map.for_each_other(|cell, _| found[2].push(cell));
            let tests: [fn(Tile) -> bool; 3] =
                [|tile| tile == Tile::Floor, |tile| tile != Tile::Floor, |tile| !matches!(tile, Tile::Floor | Tile::Wall)];
            let expected = tests.map(|test| Vec::from_iter(map.cells_where(test)));
            prop_assert_eq!(found, expected);
        }
    }
}
