//! Bare maps: nothing but the rows.

use super::case::{Case, Origin};
use super::cause::Cause;
use super::error::{ReadError, TextPlace};
use super::lines::{TextLines, split_lines};
use super::map_builder::MapBuilder;
use super::row::{Layout, is_blank};

/// The layout of the map whose text begins with `head`. A row with two glyphs shows it most surely.
pub fn layout(head: &[u8]) -> Layout {
    let lines = split_lines(head).filter(|line| !is_blank(line) && !names_delimiter(line));
    let has_two_glyphs = |line: &&[u8]| line.iter().filter(|&&byte| !is_blank(&[byte])).nth(1).is_some();
    match lines.clone().find(has_two_glyphs).or(lines.clone().next()) {
        Some(line) => Layout::of(line),
        // All that has been seen is empty cells, if anything.
        None => Layout::of(head),
    }
}

/// A spreadsheet may begin with a line such as `sep=;`.
fn names_delimiter(line: &[u8]) -> bool {
    line.len() == 5 && line.starts_with(b"sep=")
}

pub struct BareMap {
    pub case: Case,
    /// In a sheet, a first or last column that was read as floor though it may be only stray delimiters.
    pub empty_column: Option<usize>,
}

pub fn read(mut lines: TextLines, layout: Layout) -> Result<BareMap, ReadError> {
    let mut map = MapBuilder::default();
    let (mut origin, mut gap) = (None, None);
    let (mut edges, mut is_first_empty, mut is_last_empty) = (Edges::default(), true, true);
    while lines.advance()? {
        edges.note(&lines);
        let line = lines.text();
        if is_blank(line) && !layout.is_empty_row(line) {
            gap = gap.or(origin.is_some().then(|| lines.place(0)));
        } else if lines.number() > 1 || !names_delimiter(line) {
            // In a sheet, or in a map one cell wide, an empty line may be a row of floor that lost its cells.
            if let Some(gap) = gap.take()
                && (matches!(layout, Layout::Delimited(_)) || line.trim_ascii().len() == 1)
            {
                return Err(ReadError::at(gap, Cause::Gap));
            }
            map.push(line, layout).map_err(|fault| lines.error(fault))?;
            let mut marks = line.iter().filter(|byte| !b" \"".contains(byte));
            is_first_empty &= marks.clone().next().is_some_and(|&mark| layout.is_empty_row(&[mark]));
            is_last_empty &= marks.next_back().is_some_and(|&mark| layout.is_empty_row(&[mark]));
            origin.get_or_insert_with(|| Origin::Place(lines.place(0)));
        }
    }
    let (map, origin) = map.finish().zip(origin).ok_or(Cause::Empty)?;
    if let Some(place) = edges.in_doubt()
        && !matches!(layout, Layout::Delimited(_))
    {
        return Err(ReadError::at(place, Cause::Space));
    }
    let empty_column = is_last_empty.then_some(map.size().cols).or(is_first_empty.then_some(1));
    Ok(BareMap { case: Case::new(1, map.into(), origin), empty_column })
}

/// Finds lines of one length that differ in their indent. Their spaces may be floor.
#[derive(Default)]
struct Edges {
    /// The length and the indent of the first line that is not empty, in characters.
    first: Option<(usize, usize)>,
    lengths_differ: bool,
    other_indent: Option<TextPlace>,
}

impl Edges {
    fn note(&mut self, lines: &TextLines) {
        if self.lengths_differ || lines.text().is_empty() {
            return;
        }
        let line = String::from_utf8_lossy(lines.text());
        let (length, indent) = (line.chars().count(), line.chars().take_while(|found| found.is_whitespace()).count());
        let (first_length, first_indent) = *self.first.get_or_insert((length, indent));
        self.lengths_differ = length != first_length;
        if indent != first_indent {
            self.other_indent.get_or_insert_with(|| lines.place(0));
        }
    }

    fn in_doubt(self) -> Option<TextPlace> {
        if self.lengths_differ { None } else { self.other_indent }
    }
}
