//! Putting a map together from its rows, whichever format they come in.

use std::ops::BitAnd;

use wide::u8x32;

use super::cause::Cause;
use super::row::{Fault, Layout};
use crate::level::{Grid, MAX_SIDE, Tile, ones};

/// So many glyphs are compared at once.
const RUN: usize = 32;
/// The cells set aside on a header's word alone. A small maze then needs no more.
const FIRST_RESERVE: usize = 1 << 10;
/// The most cells set aside before they have been read: a header's word is not trusted further.
const RESERVE_LIMIT: usize = 1 << 20;

#[derive(Default)]
pub struct MapBuilder {
    tiles: Vec<Tile>,
    /// The width, once a header or a first row has given it.
    cols: Option<usize>,
    /// Whether a header gave the width, in which case a sheet's empty cells beyond it are no part of the map.
    has_header: bool,
    rows: usize,
    has_person: [bool; 2],
}

impl MapBuilder {
    pub fn with_width(cols: usize) -> Self {
        Self { tiles: Vec::with_capacity(FIRST_RESERVE), cols: Some(cols), has_header: true, ..Self::default() }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Makes room for `rows` rows like those so far.
    pub fn expect_rows(&mut self, rows: usize) {
        self.tiles.reserve((rows * self.cols.unwrap_or(0)).min(RESERVE_LIMIT));
    }

    /// Adds a row if `line` is nothing but the right number of glyphs, as nearly every line is.
    #[inline]
    pub fn push_plain(&mut self, line: &[u8]) -> bool {
        self.cols == Some(line.len()) && self.push_glyphs(line, line.len()).is_ok()
    }

    /// Adds a row if `text` begins with enough glyphs for one, whatever follows them.
    #[inline]
    pub fn push_leading(&mut self, text: &[u8]) -> bool {
        self.cols.is_some_and(|cols| cols <= text.len() && self.push_glyphs(text, cols).is_ok())
    }

    /// Adds the row written on `line`. After a fault the map is as it was.
    pub fn push(&mut self, line: &[u8], layout: Layout) -> Result<(), Fault> {
        if layout == Layout::Packed && self.push_plain(line.trim_ascii()) {
            return Ok(());
        }
        let mut cells = layout.cells(line)?;
        while self.has_header && Some(cells.len()) > self.cols && cells.pop_if(|(_, glyph)| glyph.is_none()).is_some() {
        }
        self.push_cells(&cells, line.trim_ascii_end().len())
    }

    /// Adds a row given as each cell's offset and glyph. The row's text ends at the offset `end`.
    pub fn push_cells(&mut self, cells: &[(usize, Option<char>)], end: usize) -> Result<(), Fault> {
        let read = |&(offset, glyph): &(usize, Option<char>)| {
            let glyph = glyph.unwrap_or('.');
            let known = u8::try_from(glyph).ok().filter(|&byte| Tile::from_glyph(byte).is_some());
            known.ok_or((offset, Cause::UnknownGlyph(glyph)))
        };
        let glyphs: Vec<u8> = cells.iter().map(read).collect::<Result<_, _>>()?;
        let offset_of = |col: usize| cells.get(col).map_or(end, |&(offset, _)| offset);
        match self.cols {
            Some(expected) if expected != glyphs.len() => {
                Err((offset_of(expected), Cause::RowLength { found: glyphs.len(), expected }))
            }
            None if !(1..=MAX_SIDE).contains(&glyphs.len()) => Err((offset_of(MAX_SIDE), Cause::Size)),
            _ => self.push_glyphs(&glyphs, glyphs.len()).map_err(|(col, cause)| (offset_of(col), cause)),
        }
    }

    /// Takes each of the first `cols` glyphs for floor or wall, many at a time, and then corrects the few that are
    /// neither. More glyphs after those spare it padding the last run.
    #[inline(always)]
    fn push_glyphs(&mut self, glyphs: &[u8], cols: usize) -> Result<(), Fault> {
        if self.rows == MAX_SIDE {
            return Err((0, Cause::Size));
        }
        let (start, mut has_person) = (self.tiles.len(), self.has_person);
        let (runs, rest) = glyphs[..cols].as_chunks::<RUN>();
        let last_run = glyphs[cols - rest.len()..].first_chunk().copied().unwrap_or_else(|| {
            let mut padded = [b'.'; RUN];
            padded[..rest.len()].copy_from_slice(rest);
            padded
        });
        if !runs.is_empty() {
            self.tiles.extend(runs.as_flattened().iter().map(floor_or_wall));
        }
        // Of a fixed length, this takes no call and no loop, which counts on a small maze.
        let mut last_tiles = [Tile::Wall; RUN];
        last_tiles.iter_mut().zip(&last_run).for_each(|(tile, glyph)| *tile = floor_or_wall(glyph));
        self.tiles.extend_from_slice(&last_tiles);
        self.tiles.truncate(start + cols);
        let mut correct = |first: usize, others: u32| {
            ones(others.into()).map(|offset| first + offset).try_for_each(|col| {
                self.tiles[start + col] = read_glyph(glyphs[col], &mut has_person).map_err(|cause| (col, cause))?;
                Ok(())
            })
        };
        let mut outcome = Ok(());
        if !runs.iter().map(are_floor_or_wall).fold(u8x32::MAX, BitAnd::bitand).all() {
            outcome = (0..)
                .step_by(RUN)
                .zip(runs)
                .try_for_each(|(first, run)| correct(first, !are_floor_or_wall(run).to_bitmask()));
        }
        let last_others = !are_floor_or_wall(&last_run).to_bitmask() & ((1 << rest.len()) - 1);
        outcome.and_then(|()| correct(cols - rest.len(), last_others)).inspect_err(|_| self.tiles.truncate(start))?;
        (self.rows, self.cols, self.has_person) = (self.rows + 1, Some(cols), has_person);
        Ok(())
    }

    /// The map, unless it has no rows.
    pub fn finish(self) -> Option<Grid<Tile>> {
        if self.rows == 0 { None } else { Some(Grid::from_rows(self.cols?, self.tiles)) }
    }
}

#[inline(always)]
fn are_floor_or_wall(glyphs: &[u8; RUN]) -> u8x32 {
    let matching = |glyph: u8| u8x32::from_array(*glyphs).simd_eq(u8x32::splat(glyph));
    matching(b'.') | matching(b'#') | matching(b'X')
}

#[inline(always)]
fn floor_or_wall(glyph: &u8) -> Tile {
    if *glyph == b'.' { Tile::Floor } else { Tile::Wall }
}

fn read_glyph(glyph: u8, has_person: &mut [bool; 2]) -> Result<Tile, Cause> {
    let Some(tile) = Tile::from_glyph(glyph) else { return Err(Cause::UnknownGlyph(glyph.into())) };
    match tile.person() {
        Some(who) if std::mem::replace(&mut has_person[who as usize], true) => Err(Cause::Second(who)),
        _ => Ok(tile),
    }
}
