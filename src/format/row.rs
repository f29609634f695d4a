//! The ways in which one row of a map may be written.

use super::cause::Cause;
use super::decode::{END_OF_FILE, utf8};
use crate::level::{Person, Tile};

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// A fault, and how many bytes into its line it lies.
pub type Fault = (usize, Cause);

/// How the cells of a row are set apart. All the rows of one map share a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// `A.#B`
    Packed,
    /// `A . # B`, with so many bytes between cells.
    Spaced(usize),
    /// `A,,#,B`, in which an empty cell is floor.
    Delimited(char),
}

impl Layout {
    /// The layout that `line` is written in.
    pub fn of(line: &[u8]) -> Self {
        let line = String::from_utf8_lossy(line);
        let content = trim_filler(&line);
        match DELIMITERS.into_iter().find(|&delimiter| line.contains(delimiter)) {
            // A lone field of several glyphs is a whole row that was indented, or saved in a sheet's first column.
            Some(delimiter) if content.contains(delimiter) || content.chars().count() <= 1 => {
                Self::Delimited(delimiter)
            }
            _ => match content.find(char::is_whitespace).map(|start| &content[start..]) {
                Some(rest) => Self::Spaced(rest.len() - rest.trim_start().len()),
                None => Self::Packed,
            },
        }
    }

    /// Whether `line`, which has no glyph, is a row of empty cells.
    pub fn is_empty_row(self, line: &[u8]) -> bool {
        matches!(self, Self::Delimited(delimiter) if line.contains(&(delimiter as u8)))
    }

    /// Each cell's offset in `line` and its glyph, which is `None` for an empty cell.
    pub fn cells(self, line: &[u8]) -> Result<Vec<(usize, Option<char>)>, Fault> {
        let line = utf8(line)?;
        let content = trim_filler(line);
        let start = content.as_ptr().addr() - line.as_ptr().addr();
        let characters = content.char_indices().map(|(at, character)| (start + at, character));
        let gap = match self {
            Self::Delimited(delimiter) => return fields(line, delimiter),
            Self::Packed => 0,
            Self::Spaced(gap) => gap,
        };
        let (mut cells, mut expected) = (Vec::new(), start);
        for (at, glyph) in characters.filter(|(_, character)| !character.is_whitespace()) {
            if at != expected {
                return Err((at.min(expected), Cause::Space));
            }
            cells.push((at, Some(glyph)));
            expected = at + glyph.len_utf8() + gap;
        }
        Ok(cells)
    }
}

/// The cells of a row of a sheet.
fn fields(line: &str, delimiter: char) -> Result<Vec<(usize, Option<char>)>, Fault> {
    // A sheet that expected another delimiter keeps the row in one cell, and saves that in quotes.
    let quoted = line.trim_matches(' ').strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let row = quoted.filter(|row| !row.contains('"')).unwrap_or(line);
    let indent = row.as_ptr().addr() - line.as_ptr().addr();
    let mut reader = csv_core::ReaderBuilder::new().delimiter(delimiter as u8).build();
    let (mut cells, mut field, mut at) = (Vec::new(), vec![0; row.len() + 1], 0);
    loop {
        let (outcome, read, written) = reader.read_field(&row.as_bytes()[at..], &mut field);
        let text = String::from_utf8_lossy(&field[..written]);
        // To CSV, quotes that follow a space are part of the field.
        let text = text.trim().trim_matches('"').trim();
        if text.chars().count() > 1 {
            return Err((indent + at, Cause::NotOneCell(text.chars().take(24).collect())));
        }
        cells.push((indent + at, text.chars().next()));
        at += read;
        if outcome != (csv_core::ReadFieldResult::Field { record_end: false }) {
            return Ok(cells);
        }
    }
}

/// Whether a character only sets things apart. Web pages leave the invisible ones.
fn is_filler(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ',' | ';' | '"' | '\u{200b}' | '\u{feff}')
        || character == char::from(END_OF_FILE)
}

fn trim_filler(line: &str) -> &str {
    line.trim_matches(is_filler)
}

/// Whether `line` holds nothing but filler.
#[inline]
pub fn is_blank(line: &[u8]) -> bool {
    match line.first() {
        Some(&first) if first.is_ascii() && !is_filler(first.into()) => false,
        _ => String::from_utf8_lossy(line).chars().all(is_filler),
    }
}

/// The numbers on `line`, if it holds exactly `N` whole numbers and nothing else.
pub fn numbers<const N: usize>(line: &[u8]) -> Option<[usize; N]> {
    let mut words = std::str::from_utf8(line).ok()?.split(is_filler).filter(|word| !word.is_empty());
    let mut numbers = [0; N];
    for number in &mut numbers {
        let digits = words.next().filter(|word| word.bytes().all(|byte| byte.is_ascii_digit()))?;
        *number = digits.parse().unwrap_or(usize::MAX);
    }
    words.next().is_none().then_some(numbers)
}

/// Whether `line` is a row of a map rather than a title that happens to be spelt in glyphs, like `Exam` or `====`.
pub fn is_surely_a_row(line: &[u8]) -> bool {
    let layout = Layout::of(line);
    let Ok(cells) = layout.cells(line) else { return false };
    let tile_of = |glyph: char| Tile::from_glyph(u8::try_from(glyph).ok()?);
    let tiles: Option<Vec<Tile>> = cells.iter().map(|&(_, glyph)| tile_of(glyph.unwrap_or('.'))).collect();
    let Some(tiles) = tiles else { return false };
    let is_once = |who| tiles.iter().filter(|tile| tile.person() == Some(who)).count() <= 1;
    (line.contains(&b'.') || matches!(layout, Layout::Delimited(_)))
        && tiles.iter().any(|tile| tile.is_piece())
        && Person::BOTH.into_iter().all(is_once)
        // No contest maze has lamps, planks or sacks, and many a title has their letters, like `Example.`
        && !tiles.iter().any(|&tile| tile.is_usable() || tile == Tile::Sack)
}

/// The same, or a row with no piece in it. Beside a map, such a line is too likely a part of it to pass over.
pub fn may_be_a_row(line: &[u8]) -> bool {
    let mut marks = line.iter().filter(|&&byte| !is_blank(&[byte]));
    let is_glyph = |byte: &u8| !byte.is_ascii_lowercase() && Tile::from_glyph(*byte).is_some();
    let is_all_glyphs = marks.clone().all(is_glyph) && marks.any(|byte| b".#X".contains(byte));
    is_surely_a_row(line) || (is_all_glyphs && !is_text_with_s(line))
}

/// Whether `line` is text such as `Sample 1:` or `P.S.`, which is all glyphs only because S is that of a sack.
///
/// Such text begins with a letter and is at least half letters. Unlike a row, it has no run of floor or of wall.
pub fn is_text_with_s(line: &[u8]) -> bool {
    let marks: Vec<u8> = line.iter().filter(|&&byte| !is_blank(&[byte])).map(u8::to_ascii_uppercase).collect();
    marks.contains(&b'S')
        && marks[0].is_ascii_alphabetic()
        && 2 * marks.iter().filter(|mark| mark.is_ascii_alphabetic()).count() >= marks.len()
        && !marks.windows(2).any(|pair| pair == b".." || pair == b"XX")
}
