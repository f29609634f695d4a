//! Bare maps that were saved from a spreadsheet, which may have saved empty cells round them too.

use super::case::{Case, Origin};
use super::cause::Cause;
use super::error::{ReadError, TextPlace};
use super::lines::TextLines;
use super::map_builder::MapBuilder;
use super::row::{Layout, is_blank};
use crate::level::{Cell, Grid, Size};

/// A spreadsheet may begin with a line such as `sep=;`.
pub fn names_delimiter(line: &[u8]) -> bool {
    line.len() == 5 && line.starts_with(b"sep=")
}

/// The map without its empty edges, and an error if those may be floor all the same.
pub fn read(mut lines: TextLines, layout: Layout) -> Result<(Case, Option<ReadError>), ReadError> {
    let (mut map, mut origin) = (MapBuilder::default(), None);
    // The cells that are not empty lie in so many rows, and between these columns.
    let (mut rows, mut left, mut right) = (0, usize::MAX, 0);
    let mut writes_floor = false;
    let (mut above, mut below): (Option<TextPlace>, Option<TextPlace>) = (None, None);
    // What is wrong with a blank line only matters if the map goes on after it.
    let mut if_more_follows = None;
    while lines.advance()? {
        let line = lines.text();
        if is_blank(line) {
            let is_row = layout.is_empty_row(line);
            if is_row {
                if rows == 0 { &mut above } else { &mut below }.get_or_insert_with(|| lines.place(0));
            }
            if rows > 0 && if_more_follows.is_none() {
                // An empty line may be a row of floor that lost its cells.
                let pushed = if is_row { map.push(line, layout) } else { Err((0, Cause::Gap)) };
                if_more_follows = pushed.err().map(|fault| lines.error(fault));
            }
        } else if lines.number() > 1 || !names_delimiter(line) {
            if let Some(error) = if_more_follows {
                return Err(error);
            }
            let cells = layout.cells(line).map_err(|fault| lines.error(fault))?;
            map.push_cells(&cells, line.trim_ascii_end().len()).map_err(|fault| lines.error(fault))?;
            for (col, glyph) in cells.iter().enumerate().filter_map(|(col, &(_, glyph))| Some((col, glyph?))) {
                (left, right, writes_floor) = (left.min(col), right.max(col), writes_floor || glyph == '.');
            }
            (rows, below) = (map.rows(), None);
            origin.get_or_insert_with(|| {
                [cells.first(), cells.last()].map(|cell| lines.place(cell.map_or(0, |cell| cell.0)))
            });
        }
    }
    let (sheet, [first_cell, last_cell]) = map.finish().zip(origin).ok_or(Cause::Empty)?;
    let doubt = match above.or(below) {
        _ if writes_floor => None,
        Some(place) => Some(ReadError::at(place, Cause::EmptyRow)),
        None if left > 0 => Some(ReadError::at(first_cell.clone(), Cause::EmptyColumn(1))),
        None if right + 1 < sheet.size().cols => Some(ReadError::at(last_cell, Cause::EmptyColumn(sheet.size().cols))),
        None => None,
    };
    let cols = (right + 1).checked_sub(left).ok_or(Cause::Empty)?;
    let map = Grid::from_fn(Size { rows, cols }, |cell| sheet[Cell::new(cell.row, left + cell.col)]);
    Ok((Case::new(1, map.into(), Origin::Place(first_cell)), doubt))
}
