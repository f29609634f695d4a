//! Putting a map together from its rows, whichever format they come in.

use wide::u8x32;

use super::error::Cause;
use super::row::{Fault, Layout};
use crate::level::{Grid, MAX_SIDE, Tile};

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
        Self { cols: Some(cols), has_header: true, ..Self::default() }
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
        self.cols == Some(line.len()) && self.push_glyphs(line).is_ok()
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
            _ => self.push_glyphs(&glyphs).map_err(|(col, cause)| (offset_of(col), cause)),
        }
    }

    /// Takes every glyph for floor or wall, 32 at a time, and then corrects the few that are neither.
    #[inline]
    fn push_glyphs(&mut self, glyphs: &[u8]) -> Result<(), Fault> {
        if self.rows == MAX_SIDE {
            return Err((0, Cause::Size));
        }
        let (start, mut has_person) = (self.tiles.len(), self.has_person);
        for (index, chunk) in glyphs.chunks(32).enumerate() {
            let run = chunk.first_chunk().copied().unwrap_or_else(|| {
                let mut padded = [b'.'; 32];
                padded[..chunk.len()].copy_from_slice(chunk);
                padded
            });
            self.tiles.extend(run.map(|glyph| if glyph == b'.' { Tile::Floor } else { Tile::Wall }));
            let [floor, wall, contest_wall] =
                [b'.', b'#', b'X'].map(|glyph| u8x32::from_array(run).simd_eq(u8x32::splat(glyph)));
            let mut others = !(floor | wall | contest_wall).to_bitmask();
            while others != 0 {
                let col = index * 32 + others.trailing_zeros() as usize;
                others &= others - 1;
                match read_glyph(glyphs[col], &mut has_person) {
                    Ok(tile) => self.tiles[start + col] = tile,
                    Err(cause) => {
                        self.tiles.truncate(start);
                        return Err((col, cause));
                    }
                }
            }
        }
        self.tiles.truncate(start + glyphs.len());
        (self.rows, self.cols, self.has_person) = (self.rows + 1, Some(glyphs.len()), has_person);
        Ok(())
    }

    /// The map, unless it has no rows.
    pub fn finish(self) -> Option<Grid<Tile>> {
        self.cols.filter(|_| self.rows > 0).map(|cols| Grid::from_rows(cols, self.tiles))
    }
}

fn read_glyph(glyph: u8, has_person: &mut [bool; 2]) -> Result<Tile, Cause> {
    let Some(tile) = Tile::from_glyph(glyph) else { return Err(Cause::UnknownGlyph(glyph.into())) };
    match tile.person() {
        Some(who) if std::mem::replace(&mut has_person[who as usize], true) => Err(Cause::Second(who)),
        _ => Ok(tile),
    }
}
