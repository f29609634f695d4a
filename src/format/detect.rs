//! Telling the formats apart by their content.

use super::bare;
use super::case::Format;
use super::contest::Contest;
use super::decode::Text;
use super::error::{Cause, ReadError};
use super::lines::Lines;

pub fn detect(text: &Text) -> Result<Format, ReadError> {
    let head = text.first_lines();
    let lines = || Lines::new(Box::new(head));
    let contest = Contest::open(lines());
    if opens_like_ron(head)
        && (contest.is_err() || memchr::memmem::find(head, b"map").is_some_and(|at| has_colon(&head[at + 3..])))
    {
        return Ok(Format::Ron);
    }
    let as_contest = contest.and_then(|mut contest| contest.next().transpose());
    let as_map = bare::read(lines(), bare::layout(head));
    let is_cut_short = |error: &ReadError| matches!(*error.cause, Cause::MissingRows { found: 1.., .. });
    let line_of = |error: &ReadError| error.place.as_ref().map_or(0, |place| place.line);
    // Plates are digits, so a header can pass for a row.
    match (as_contest, as_map.map(|case| case.into_level())) {
        (Ok(Some(case)), Ok(Ok(_))) if case.clone().into_level().is_ok() => {
            Err(ReadError::at(case.place(), Cause::Ambiguous))
        }
        (Err(error), Ok(Ok(_))) if is_cut_short(&error) => {
            Err(ReadError { place: error.place, ..Cause::Ambiguous.into() })
        }
        (_, Ok(Ok(_))) => Ok(Format::Map),
        (Ok(_), _) => Ok(Format::Contest),
        (Err(error), _) if matches!(*error.cause, Cause::MissingCases { .. }) || is_cut_short(&error) => {
            Ok(Format::Contest)
        }
        (Err(_), Ok(_)) => Ok(Format::Map),
        // Neither fits, so the error should come from the reading that got further.
        (Err(contest), Err(map)) => {
            let has_header = contest.case.is_some();
            let is_contest = line_of(&contest) >= line_of(&map).max(2) || (has_header && line_of(&map) <= 2);
            Ok(if is_contest { Format::Contest } else { Format::Map })
        }
    }
}

fn has_colon(text: &[u8]) -> bool {
    text.trim_ascii_start().starts_with(b":")
}

/// Whether the text begins with a comment, an attribute, `(` or `Name(`. No row of a map does.
fn opens_like_ron(head: &[u8]) -> bool {
    let head = head.trim_ascii_start();
    let name = head.iter().take_while(|byte| byte.is_ascii_alphanumeric() || **byte == b'_').count();
    [&b"//"[..], b"/*", b"#!["].iter().any(|opening| head.starts_with(opening))
        || head[name..].trim_ascii_start().starts_with(b"(")
}
