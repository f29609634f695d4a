//! What a blog, a forum or a mail puts round a level: a code fence, or a mark before each line.

use super::cause::Cause;
use super::decode::{TEXT_LIMIT, Text};
use super::error::{ReadError, TextPlace};
use super::lines::split_lines;
use super::ron_text::map_fields;
use super::row::may_be_a_row;
use crate::level::Tile;

const QUOTE_MARKS: [&str; 2] = [">", "//"];
const TAGS: [&str; 6] = ["[code]", "[/code]", "<pre>", "</pre>", "<pre><code>", "</code></pre>"];

/// Where a line lies, with respect to the first block.
#[derive(Clone, Copy)]
enum Part {
    Before,
    Fenced,
    Quoted(&'static str),
    After,
}

/// Whether `text` has a fenced or a quoted block.
pub fn has_block(text: &[u8]) -> bool {
    let opens_block = |line| is_fence(line) || quote_mark(line).is_some();
    // A plain file has none of these bytes, and is spared being split.
    memchr::memchr3(b'`', b'>', b'/', text).is_some() && split_lines(text).any(opens_block)
}

/// The first block of `text`. All else is made blank, so that errors keep their lines and columns.
pub fn first_block(text: Text) -> Result<Vec<u8>, ReadError> {
    let text = text.into_bytes(TEXT_LIMIT)?;
    let (mut block, mut part) = (Vec::new(), Part::Before);
    for (number, line) in (1..).zip(text.split(|&byte| byte == b'\n')) {
        let mark = quote_mark(line);
        part = match (part, mark) {
            (Part::Before, Some(mark)) => Part::Quoted(mark),
            (Part::Before, None) if is_fence(line) => Part::Fenced,
            (Part::Fenced, _) if is_fence(line) => Part::After,
            (Part::Quoted(first), _) if mark != Some(first) && !line.trim_ascii().is_empty() => Part::After,
            _ => part,
        };
        let is_margin = |byte: &&u8| **byte == b' ' || mark.is_some_and(|mark| mark.as_bytes().contains(byte));
        let (margin, content) = line.split_at(line.iter().take_while(is_margin).count());
        // Tabs are content: they may be a sheet's row of empty cells.
        let is_only_a_mark = mark.is_some() && matches!(content, [] | [b'\r']);
        match part {
            _ if is_fence(content) || is_only_a_mark => {}
            Part::Fenced => block.extend(line),
            Part::Quoted(_) => block.extend(margin.iter().map(|_| &b' ').chain(content)),
            // To pass over a map would be to answer for only one of two.
            Part::Before | Part::After
                if may_be_a_row(content) || map_fields(content).any(|value| value.starts_with(b"[")) =>
            {
                return Err(ReadError::at(TextPlace::new(number, line, margin.len()), Cause::OutsideBlock));
            }
            Part::Before | Part::After => {}
        }
        block.push(b'\n');
    }
    Ok(block)
}

fn quote_mark(line: &[u8]) -> Option<&'static str> {
    QUOTE_MARKS.into_iter().find(|mark| line.trim_ascii_start().starts_with(mark.as_bytes()))
}

fn is_fence(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    // Backticks may be followed by the name of a language, such as `maze`, but a row there must not be lost.
    let is_language = |word: &[u8]| {
        word.iter().all(u8::is_ascii_lowercase) || word.iter().any(|&byte| Tile::from_glyph(byte).is_none())
    };
    let backticks = line.iter().take_while(|&&byte| byte == b'`').count();
    (backticks >= 3 && is_language(line[backticks..].trim_ascii_start()))
        || TAGS.iter().any(|tag| line.eq_ignore_ascii_case(tag.as_bytes()))
}
