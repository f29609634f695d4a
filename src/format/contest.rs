//! Contest files: a number of cases, then each case's size and rows. They are read one case at a time.

use super::case::{Case, Origin};
use super::error::{Cause, Place, ReadError};
use super::lines::Lines;
use super::map_builder::MapBuilder;
use super::row::{Layout, is_blank, numbers};
use crate::level::{Level, MAX_SIDE, Size, Tile};

/// The most lines that a title may take.
const TITLE_LIMIT: usize = 20;

pub struct Contest<'a> {
    lines: Lines<'a>,
    promised: usize,
    /// Where the number of cases stands.
    count_place: Option<Place>,
    cases_read: usize,
    /// After a faulty case, the reader looks for the next header.
    is_lost: bool,
    is_finished: bool,
}

impl<'a> Contest<'a> {
    /// Reads past the title and the number of cases.
    pub fn open(mut lines: Lines<'a>) -> Result<Self, ReadError> {
        let (mut count, mut after_count) = (None, None);
        let (mut first, mut title_lines) = (None, 0);
        let mut found_header = false;
        while !found_header && title_lines <= TITLE_LIMIT && next_content(&mut lines)? {
            let line = lines.text();
            first.get_or_insert_with(|| lines.place(0));
            found_header = numbers::<2>(line).is_some();
            if let Some([number]) = numbers(line) {
                (count, after_count) = (Some((number, lines.place(0))), None);
            } else if !found_header {
                // Passing over a damaged case as if it were a title would answer for a different maze.
                after_count = after_count.or(count.is_some().then(|| lines.place(0)));
                title_lines += if is_surely_a_row(line) { TITLE_LIMIT + 1 } else { 1 };
            }
        }
        if after_count.is_some() || (!found_header && count.is_none()) {
            let place = after_count.or(first).ok_or(Cause::Empty)?;
            return Err(ReadError::at(place, Cause::ExpectedHeader));
        }
        if found_header {
            lines.hold();
        }
        let (promised, count_place) = count.unzip();
        let promised = promised.unwrap_or(1);
        Ok(Self { lines, promised, count_place, cases_read: 0, is_lost: false, is_finished: false })
    }

    /// The numbers on the next header line, or `None` at the proper end of the file.
    fn next_header(&mut self) -> Result<Option<[usize; 2]>, ReadError> {
        while next_content(&mut self.lines)? {
            match numbers(self.lines.text()) {
                None if self.is_lost => {}
                _ if self.cases_read == self.promised => {
                    return Err(self.lines.error((0, Cause::Surplus(self.promised))));
                }
                None => return Err(self.lines.error((0, Cause::ExpectedHeader))),
                header => return Ok(header),
            }
        }
        if self.cases_read == self.promised {
            return Ok(None);
        }
        let cause = Cause::MissingCases { promised: self.promised, found: self.cases_read };
        Err(ReadError { place: self.count_place.take(), ..cause.into() })
    }

    fn read_case(&mut self, size: Size) -> Result<Case, ReadError> {
        let lines = &mut self.lines;
        let origin = Origin::Header { line: lines.number(), size };
        if ![size.rows, size.cols].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(lines.error((0, Cause::Size)));
        }
        let mut map = MapBuilder::with_width(size.cols);
        let layout = read_rows(lines, &mut map, size)?;
        let found = map.rows();
        let goes_on = next_content(lines)?;
        if goes_on {
            lines.hold();
        }
        if found < size.rows {
            let is_contest_maze = |level: &Level| level.map().cells_where(|tile| tile == Tile::Ghost).count() == 2;
            let remainder = map.finish().filter(|_| !goes_on && self.cases_read == self.promised);
            let remainder = remainder.and_then(|map| Level::new(map.into()).ok()).filter(is_contest_maze).map(Box::new);
            return Err(ReadError::at(origin.place(), Cause::MissingRows { promised: size.rows, found, remainder }));
        }
        let is_row =
            |line: &[u8]| numbers::<2>(line).is_none() && MapBuilder::with_width(size.cols).push(line, layout).is_ok();
        if goes_on && is_row(lines.text()) {
            return Err(lines.error((0, Cause::ExtraRow(size.rows))));
        }
        Ok(Case::new(self.cases_read, map.finish().ok_or(Cause::Size)?.into(), origin))
    }
}

impl Iterator for Contest<'_> {
    type Item = Result<Case, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_finished {
            return None;
        }
        let header = self.next_header();
        self.is_finished = !matches!(header, Ok(Some(_)));
        let header = header.transpose()?;
        self.cases_read += 1;
        let case = header.and_then(|[rows, cols]| self.read_case(Size { rows, cols }));
        self.is_lost = case.is_err();
        Some(case.map_err(|error| error.in_case(self.cases_read)))
    }
}

/// Reads rows until the map is full, or the file or the case ends. Gives the layout of the rows.
fn read_rows(lines: &mut Lines, map: &mut MapBuilder, size: Size) -> Result<Layout, ReadError> {
    let mut known_layout = None;
    while map.rows() < size.rows && lines.advance()? {
        let line = lines.text();
        if known_layout.is_none_or(|layout| layout == Layout::Packed) && map.push_plain(line) {
            known_layout = Some(Layout::Packed);
        } else {
            let layout = known_layout.unwrap_or_else(|| Layout::of(line));
            if is_blank(line) && !layout.is_empty_row(line) {
                continue;
            }
            match map.push(line, layout) {
                Ok(()) => known_layout = Some(layout),
                Err(_) if is_blank(line) && known_layout.is_none() => continue,
                Err(_) if numbers::<2>(line).is_some() => {
                    lines.hold();
                    break;
                }
                Err(fault) => return Err(lines.error(fault)),
            }
        }
        if map.rows() == 1 {
            map.expect_rows(size.rows);
        }
    }
    Ok(known_layout.unwrap_or(Layout::Packed))
}

/// Moves to the next line that is not blank, and says whether there is one.
fn next_content(lines: &mut Lines) -> Result<bool, ReadError> {
    while lines.advance()? {
        if !is_blank(lines.text()) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether `line` is a row of a map rather than a title that happens to be spelt in glyphs, like `Exam` or `====`.
fn is_surely_a_row(line: &[u8]) -> bool {
    (line.contains(&b'.') || matches!(Layout::of(line), Layout::Delimited(_)))
        && line.iter().any(|byte| b"ABMGZabmgz".contains(byte))
        // No contest maze has lamps or planks, and many a title has their letters, like `Example.`
        && !line.iter().any(|&byte| Tile::from_glyph(byte).is_some_and(Tile::is_usable))
        && MapBuilder::default().push(line, Layout::of(line)).is_ok()
}
