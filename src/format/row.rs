//! The ways in which one row of a map may be written.

use super::decode::utf8;
use super::error::Cause;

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
        let content = bare(&line);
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
        let offset_of = |part: &str| part.as_ptr().addr() - line.as_ptr().addr();
        let cell = |text: &str| match (text.chars().next(), text.chars().nth(1)) {
            (glyph, None) => Ok((offset_of(text), glyph)),
            _ => Err((offset_of(text), Cause::NotOneCell(text.chars().take(24).collect()))),
        };
        let content = bare(line);
        match self {
            Self::Packed => {
                Ok(content.char_indices().map(|(at, glyph)| (offset_of(content) + at, Some(glyph))).collect())
            }
            Self::Spaced(gap) => {
                let cells: Vec<_> = content.split_whitespace().map(cell).collect::<Result<_, _>>()?;
                let next_at = |(at, glyph): (usize, Option<char>)| at + glyph.map_or(0, char::len_utf8) + gap;
                match cells.windows(2).find(|pair| pair[1].0 != next_at(pair[0])) {
                    Some(pair) => Err((pair[1].0, Cause::UnevenGaps)),
                    None => Ok(cells),
                }
            }
            Self::Delimited(delimiter) => {
                line.split(delimiter).map(|field| cell(field.trim().trim_matches('"').trim())).collect()
            }
        }
    }
}

/// Whether a character only sets things apart. `\x1a` ended files under DOS.
fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\x1a')
}

/// `line` without the filler at its ends.
fn bare(line: &str) -> &str {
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
