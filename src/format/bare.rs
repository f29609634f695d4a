//! Bare maps: nothing but the rows.

use super::case::{Case, Origin};
use super::cause::Cause;
use super::error::{ReadError, TextPlace};
use super::lines::{TextLines, plain_lines};
use super::map_builder::MapBuilder;
use super::row::{Layout, is_blank};
use super::sheet::{self, names_delimiter};

/// The layout of the map whose text begins with `head`. A row with two glyphs shows it most surely.
pub fn layout(head: &[u8]) -> Layout {
    let lines = plain_lines(head).filter(|line| !is_blank(line) && !names_delimiter(line));
    let has_two_glyphs = |line: &&[u8]| line.iter().filter(|&&byte| !is_blank(&[byte])).nth(1).is_some();
    match lines.clone().find(has_two_glyphs).or(lines.clone().next()) {
        Some(line) => Layout::of(line),
        // All that has been seen is empty cells, if anything.
        None => Layout::of(head),
    }
}

/// The map, and an error if it is a sheet whose edges are in doubt.
pub fn read(lines: TextLines, layout: Layout) -> Result<(Case, Option<ReadError>), ReadError> {
    match layout {
        Layout::Delimited(_) => sheet::read(lines, layout),
        Layout::Packed | Layout::Spaced(_) => Ok((read_rows(lines, layout)?, None)),
    }
}

fn read_rows(mut lines: TextLines, layout: Layout) -> Result<Case, ReadError> {
    let (mut map, mut edges) = (MapBuilder::default(), Edges::default());
    let (mut origin, mut gap) = (None, None);
    while lines.advance()? {
        edges.note(&lines);
        let line = lines.text();
        if is_blank(line) {
            gap = gap.or(origin.is_some().then(|| lines.place(0)));
        } else if lines.number() > 1 || !names_delimiter(line) {
            // In a map one cell wide, an empty line may be a row of floor.
            if let Some(gap) = gap.take()
                && line.trim_ascii().len() == 1
            {
                return Err(ReadError::at(gap, Cause::Gap));
            }
            map.push(line, layout).map_err(|fault| lines.error(fault))?;
            origin.get_or_insert_with(|| Origin::Place(lines.place(0)));
        }
    }
    let (map, origin) = map.finish().zip(origin).ok_or(Cause::Empty)?;
    match edges.in_doubt() {
        Some(place) => Err(ReadError::at(place, Cause::Space)),
        None => Ok(Case::new(1, map.into(), origin)),
    }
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
