//! Contest files: a number of cases, then each case's size and rows. They are read one case at a time.

use super::case::{Case, Origin};
use super::cause::Cause;
use super::error::{ReadError, TextPlace};
use super::lines::{TextLines, plain_lines};
use super::map_builder::MapBuilder;
use super::row::{Layout, is_blank, is_surely_a_row, is_text_with_s, may_be_a_row, numbers};
use crate::level::{Level, MAX_SIDE, Size, Tile};

/// The line that gives the size of a case.
struct Header {
    line: usize,
    size: Size,
}

impl Header {
    fn on(lines: &TextLines) -> Option<Self> {
        numbers(lines.text()).map(|[rows, cols]| Self { line: lines.number(), size: Size { rows, cols } })
    }
}

/// The size on `line`, with or without the number of cases before it.
pub fn size_on(line: &[u8]) -> Option<Size> {
    numbers(line).or(numbers(line).map(|[_, rows, cols]| [rows, cols])).map(|[rows, cols]| Size { rows, cols })
}

/// Whether `text` has the beginning of a case: a size, and a row under it.
pub fn is_in(text: &[u8]) -> bool {
    let lines = plain_lines(text).filter(|line| !is_blank(line));
    lines.clone().zip(lines.skip(1)).any(|(above, line)| size_on(above).is_some_and(|size| begins_case(line, size)))
}

/// Whether `line`, which is under a `size`, is a first row or a faulty one.
fn begins_case(line: &[u8], size: Size) -> bool {
    may_be_a_row(line) || is_row(line, size.cols, Layout::of(line))
}

pub struct Contest<'a> {
    lines: TextLines<'a>,
    promised: usize,
    /// Where the number of cases stands.
    count_place: Option<TextPlace>,
    /// It is read while looking for the end of the title.
    first_header: Option<Header>,
    cases_read: usize,
    /// After a faulty case, the reader looks for the next header.
    is_lost: bool,
    is_finished: bool,
}

impl<'a> Contest<'a> {
    /// Reads past the title and the number of cases.
    pub fn open(mut lines: TextLines<'a>) -> Result<Self, ReadError> {
        let (mut count, mut text_after_count, mut first_line, mut first_header) = (None, None, None, None);
        let mut count_and_size: Option<([usize; 3], TextPlace)> = None;
        while first_header.is_none() && next_content(&mut lines)? {
            let line = lines.text();
            first_line.get_or_insert_with(|| lines.place(0));
            // Three numbers may be a date in a title, so only a row under them makes them a count and a size.
            if let Some(([number, rows, cols], place)) = count_and_size.take()
                && Layout::of(line) == Layout::Packed
                && (is_surely_a_row(line) || is_row(line, cols, Layout::Packed))
            {
                first_header = Some(Header { line: place.line, size: Size { rows, cols } });
                (count, text_after_count) = (Some((number, place)), None);
                lines.hold();
            } else if let Some([number]) = numbers(line) {
                (count, text_after_count) = (Some((number, lines.place(0))), None);
            } else if let Some(header) = Header::on(&lines) {
                first_header = Some(header);
            } else {
                count_and_size = numbers(line).map(|numbers| (numbers, lines.place(0)));
                // Passing over a damaged case as if it were a title would answer for a different maze.
                text_after_count = text_after_count.or(count.is_some().then(|| lines.place(0)));
                if is_surely_a_row(line) {
                    break;
                }
            }
        }
        if text_after_count.is_some() || (first_header.is_none() && count.is_none()) {
            let place = text_after_count.or(first_line).ok_or(Cause::Empty)?;
            return Err(ReadError::at(place, Cause::ExpectedHeader));
        }
        let (promised, count_place) = count.unzip();
        let promised = promised.unwrap_or(1);
        Ok(Self { lines, promised, count_place, first_header, cases_read: 0, is_lost: false, is_finished: false })
    }

    /// The next header, or `None` at the proper end of the file.
    fn next_header(&mut self) -> Result<Option<Header>, ReadError> {
        if self.cases_read == self.promised {
            return self.pass_over_the_rest().map(|()| None);
        }
        let mut header = self.first_header.take();
        while header.is_none() && next_content(&mut self.lines)? {
            header = Header::on(&self.lines);
            if header.is_none() && !self.is_lost {
                return Err(self.lines.error((0, Cause::ExpectedHeader)));
            }
        }
        let missing = || Cause::MissingCases { promised: self.promised, found: self.cases_read };
        header.map(Some).ok_or_else(|| ReadError { place: self.count_place.take(), ..missing().into() })
    }

    /// A page goes on below its sample, with the answers and more. Only more of a maze is an error there.
    fn pass_over_the_rest(&mut self) -> Result<(), ReadError> {
        let (lines, promised) = (&mut self.lines, self.promised);
        let surplus =
            |Header { line, size }| ReadError::at(Origin::Header { line, size }.place(), Cause::Surplus(promised));
        if let Some(header) = self.first_header.take() {
            return Err(surplus(header));
        }
        if !next_content(lines)? {
            return Ok(());
        } else if Header::on(lines).is_some() || (!self.is_lost && may_be_a_row(lines.text())) {
            return Err(lines.error((0, Cause::Surplus(promised))));
        }
        loop {
            let header = size_on(lines.text()).map(|size| Header { line: lines.number(), size });
            if !next_content(lines)? {
                return Ok(());
            }
            if let Some(header) = header
                && begins_case(lines.text(), header.size)
            {
                return Err(surplus(header));
            }
        }
    }

    fn read_case(&mut self, Header { line, size }: Header) -> Result<Case, ReadError> {
        let lines = &mut self.lines;
        let origin = Origin::Header { line, size };
        if ![size.rows, size.cols].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(ReadError::at(origin.place(), Cause::Size));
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
            let is_last_case = !goes_on && self.cases_read == self.promised;
            let remainder = if is_last_case { map.finish() } else { None };
            let remainder = remainder.and_then(|map| Level::new(map.into()).ok()).filter(is_contest_maze).map(Box::new);
            return Err(ReadError::at(origin.place(), Cause::MissingRows { promised: size.rows, found, remainder }));
        }
        if goes_on && is_row(lines.text(), size.cols, layout) && !is_text_with_s(lines.text()) {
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
        let case = header.and_then(|header| self.read_case(header));
        self.is_lost = case.is_err();
        Some(case.map_err(|error| error.in_case(self.cases_read)))
    }
}

/// Reads rows until the map is full, or the file or the case ends. Gives the layout of the rows.
fn read_rows(lines: &mut TextLines, map: &mut MapBuilder, size: Size) -> Result<Layout, ReadError> {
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
        if known_layout == Some(Layout::Packed) {
            while map.rows() < size.rows && lines.advance_if(size.cols, |text| map.push_leading(text)) {}
        }
    }
    Ok(known_layout.unwrap_or(Layout::Packed))
}

/// Moves to the next line that is not blank, and says whether there is one.
fn next_content(lines: &mut TextLines) -> Result<bool, ReadError> {
    while lines.advance()? {
        if !is_blank(lines.text()) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether `line` is a row of so many cells, and not a header.
fn is_row(line: &[u8], cols: usize, layout: Layout) -> bool {
    numbers::<2>(line).is_none() && MapBuilder::with_width(cols).push(line, layout).is_ok()
}
