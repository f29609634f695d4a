//! Telling the formats apart by their content, by the rule in `docs/formats.md`.

use std::io::Cursor;

use super::case::{Case, Format};
use super::cause::Cause;
use super::contest::{self, Contest, size_on};
use super::decode::Text;
use super::error::ReadError;
use super::lines::{TextLines, plain_lines};
use super::ron_text::map_fields;
use super::row::{is_surely_a_row, numbers};
use super::{bare, wrapping};
use crate::level::Tile;

/// `text`, or only its first block if the level lies in a fence or a quotation.
pub fn without_wrapping(text: Text) -> Result<Text, ReadError> {
    let head = text.first_lines();
    let is_level = |block: Vec<u8>| as_map(&block).and_then(Case::into_level).is_ok();
    // A contest file passes over titles by itself, and so need not be held in memory.
    let is_contest = || {
        above_first_row(head).any(|line| size_on(line).is_some())
            && !Text::open(Box::new(head)).and_then(wrapping::first_block).is_ok_and(is_level)
    };
    if !wrapping::has_block(head) || opens_like_ron(head) || is_contest() {
        return Ok(text);
    }
    Text::open(Box::new(Cursor::new(wrapping::first_block(text)?)))
}

pub fn detect(text: &Text) -> Result<Format, ReadError> {
    let head = text.first_lines();
    let has_numbers = above_first_row(head).any(|line| numbers::<1>(line).is_some() || size_on(line).is_some());
    // Without a map, an opening such as `(1) Input` may be a title.
    if opens_like_ron(head) && (map_fields(head).next().is_some() || !has_numbers) {
        Ok(Format::Ron)
    } else if has_numbers {
        as_map(head).map_or(Ok(Format::Contest), |map| map_unless_in_doubt(&map, head))
    } else {
        Ok(Format::Map)
    }
}

/// Whether `text` is a level, or plainly one with a mistake in it, rather than words round a link.
pub fn is_meant_as_a_level(text: &[u8]) -> bool {
    let Ok(text) = Text::open(Box::new(text)).and_then(without_wrapping) else { return false };
    let head = text.first_lines();
    // Words in brackets open like RON too, but have no list in them.
    let has_list = || {
        let marks: String = String::from_utf8_lossy(head).split_whitespace().collect();
        marks.contains("map:[") || marks.contains(":[\"")
    };
    (opens_like_ron(head) && has_list()) || contest::is_in(head) || as_map(head).and_then(Case::into_level).is_ok()
}

/// Plates are digits, so a row of `map` can pass for the size of a case. It is in doubt if that case has its people.
fn map_unless_in_doubt(map: &Case, head: &[u8]) -> Result<Format, ReadError> {
    let people = |case: &Case| case.draft.map.cells_where(|tile: Tile| tile.person().is_some()).count();
    let place = match Contest::open(TextLines::new(Box::new(head))).ok().and_then(|mut contest| contest.next()) {
        Some(Ok(case)) if people(&case) == people(map) => Some(case.place()),
        Some(Err(error)) if matches!(*error.cause, Cause::MissingRows { found: 1.., .. }) => error.place,
        _ => None,
    };
    place.map_or(Ok(Format::Map), |place| Err(ReadError::at(place, Cause::Ambiguous)))
}

fn as_map(text: &[u8]) -> Result<Case, ReadError> {
    bare::read(TextLines::new(Box::new(text)), bare::layout(text)).map(|(case, _)| case)
}

fn above_first_row(head: &[u8]) -> impl Iterator<Item = &[u8]> {
    plain_lines(head).take_while(|line| !is_surely_a_row(line))
}

/// Whether the text begins, after any `//` comments, with `(`, `Name(`, `/*` or an attribute. No row of a map does.
pub fn opens_like_ron(head: &[u8]) -> bool {
    // RON takes no special spaces, but it is RON's reader that can say so.
    let is_space = |found: char| found.is_whitespace() || matches!(found, '\u{200b}' | '\u{feff}');
    let head = String::from_utf8_lossy(head);
    let mut head = head.trim_start_matches(is_space);
    while head.starts_with("//") {
        head = head[head.find(['\n', '\r']).unwrap_or(head.len())..].trim_start_matches(is_space);
    }
    let (name, rest) = head.split_at(head.bytes().take_while(u8::is_ascii_alphabetic).count());
    // A word, a space and a bracket are more often a title.
    let rest = if matches!(name, "Level" | "Pack") { rest.trim_start_matches(is_space) } else { rest };
    ["(", "/*", "#!["].iter().any(|opening| rest.starts_with(opening))
}
