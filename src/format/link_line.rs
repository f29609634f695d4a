//! The line of play that may follow a link's level, as in `&line=RRD/L.U%2B`.
//!
//! Unlike the level, a line does not say where it ends. So the spaces and line breaks round it are kept, and it goes on
//! for as long as the words look like notation.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::link::{self, KEY, MOST_ENCODINGS};
use crate::rules::{Line, ReplayError};
use crate::text::{Translate, t};

const LINE_KEY: &str = "line=";
/// Many programs take a `+` in an address for a space.
const ENCODED: &AsciiSet = &CONTROLS.add(b'+');

/// Why the line in a link cannot be watched. Its level opens all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.translated())]
pub enum LineFault {
    Notation,
    Several,
    AfterPack,
    Illegal(ReplayError),
}

impl Translate for LineFault {
    fn translated(&self) -> String {
        let why = match self {
            Self::Notation => t!("replay-notation").into(),
            Self::Several => t!("link-several-lines").into(),
            Self::AfterPack => t!("link-line-after-pack").into(),
            Self::Illegal(error) => error.translated(),
        };
        t!("link-line-left-out", why)
    }
}

/// A link to one level, made to open on the replay of `line`.
pub fn with_line(link: String, line: &Line) -> String {
    if line.moves().is_empty() {
        return link;
    }
    format!("{link}&{LINE_KEY}{}", utf8_percent_encode(&line.to_string().replace(' ', "."), ENCODED))
}

/// The line that follows the link in `text`, if any does.
pub(super) fn read(text: &[u8]) -> Option<Result<Line, LineFault>> {
    let text = (0..MOST_ENCODINGS)
        .fold(tidied(&String::from_utf8_lossy(text)), |text, _| tidied(&percent_decode_str(&text).decode_utf8_lossy()));
    let mut parameters = text.split('&').skip_while(|parameter| !link::is_in(parameter.as_bytes()));
    let wraps_at_spaces = parameters.next()?.rsplit(KEY).next()?.contains(' ');
    let found: Vec<String> = parameters.filter_map(value_of).map(|value| notation(value, wraps_at_spaces)).collect();
    // A link may stand twice, and be cut short the first time, as its own label.
    let longest = found.iter().max_by_key(|notation| notation.len())?;
    if !found.iter().all(|notation| longest.starts_with(notation.trim_end())) {
        return Some(Err(LineFault::Several));
    }
    Some(longest.parse::<Line>().ok().filter(|line| !line.moves().is_empty()).ok_or(LineFault::Notation))
}

/// `text` without backslashes, invisible marks, the margins of a quotation, or a gap inside a `%2B`.
fn tidied(text: &str) -> String {
    let is_unseen = |mark| matches!(mark, '\\' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}');
    let rows: Vec<&str> = text.lines().map(|row| row.trim_start_matches(['>', ' ', '\t']).trim_end()).collect();
    let mut tidy = String::new();
    for mark in rows.join("\n").chars().filter(|&mark| !is_unseen(mark)) {
        let splits_escape = matches!(mark, ' ' | '\n' | '=') && tidy.bytes().rev().take(2).any(|byte| byte == b'%');
        if !splits_escape {
            tidy.push(mark);
        }
    }
    tidy
}

/// What follows the key in `parameter`, if the key is the line's. It may be wrapped too, and mail wraps with a `=`.
fn value_of(parameter: &str) -> Option<&str> {
    LINE_KEY.chars().try_fold(parameter.trim_start_matches("amp;"), |rest, wanted| {
        rest.trim_start_matches(|mark| mark != wanted && " \n=".contains(mark)).strip_prefix(wanted)
    })
}

/// The notation that `value` begins with. Its first word always counts, so that a mistake in it is not passed over.
fn notation(value: &str, wraps_at_spaces: bool) -> String {
    let value: String = value
        .chars()
        .filter(|&mark| mark != '=')
        .take_while(|&mark| mark.is_ascii_alphanumeric() || "/+-.,; \n".contains(mark))
        .collect();
    let paragraph = value.split("\n\n").next().unwrap_or_default();
    let mut notation = String::new();
    for (place, word) in paragraph.lines().flat_map(|row| row.split(' ').enumerate()) {
        let word = word.trim_end_matches([',', ';']);
        let is_wrapped = place == 0 || wraps_at_spaces;
        if notation.is_empty() || (is_wrapped && continues(&notation, word)) {
            notation += word;
        } else if word.len() > 1 && word != "--" && is_notation(word) {
            notation = notation + " " + word;
        } else {
            break;
        }
    }
    notation.replace('.', " ")
}

/// A dash is a whole turn, so one that follows a step is punctuation.
fn continues(notation: &str, word: &str) -> bool {
    is_notation(word) && (!word.starts_with('-') || notation.ends_with(['/', '.']))
}

/// Whether `word` is meant as notation, even if it has a mistake.
fn is_notation(word: &str) -> bool {
    let is_mark = |mark: char| "UDLR/+-.".contains(mark);
    word.chars().all(is_mark)
        || (word.contains('/') && word.starts_with(|mark: char| is_mark(mark.to_ascii_uppercase())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::link::tests::{SITE, passed_on};
    use crate::format::{Cases, to_link};

    const LEVEL: &str = r#"(name: "Lane", map: ["A...........B", "............."])"#;

    fn link() -> String {
        to_link(SITE, LEVEL).unwrap()
    }

    fn line_in(text: &str) -> Option<Result<String, LineFault>> {
        let mut cases = Cases::read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert!(cases.pick(1).is_ok(), "{text}");
        Some(cases.linked_line()?.map(|line| line.to_string()))
    }

    #[test]
    fn a_line_is_written_with_full_stops_and_an_encoded_plus() {
        assert_eq!(with_line("x".into(), &"RRD/L -/- U+".parse().unwrap()), "x&line=RRD/L.-/-.U%2B");
        assert_eq!(with_line("x".into(), &Line::default()), "x");
    }

    #[test]
    fn a_line_comes_through_as_people_pass_links_on() {
        // Of many lengths, so that a wrap falls at every place in the last round.
        for waits in 0..20 {
            for end in ["RRD/L", "R/-", "RR/L RD+", "RRD/+", "R/L+"] {
                let line = "-/- ".repeat(waits) + end;
                let link = with_line(link(), &line.parse().unwrap());
                for text in passed_on(&link) {
                    assert_eq!(line_in(&text), Some(Ok(line.clone())), "{text}");
                }
            }
        }
    }

    #[test]
    fn a_line_may_be_spelled_in_other_ways() {
        for value in ["RR/L.D+", "RR%2FL%20D%2B", "RR%2fL.D%2b", "RR/L D+", "rr/l.d+", "RR/L.D%252B"] {
            for key in ["&line=", "&amp;line=", "&from=chat&line="] {
                assert_eq!(line_in(&format!("{}{key}{value}", link())), Some(Ok("RR/L D+".into())), "{key}{value}");
            }
        }
    }

    #[test]
    fn the_words_after_a_line_add_no_steps() {
        let label = format!(" {}&line=RR/…", link());
        for after in
            [" Really", ". Do look", "\nDon't", " U see", " - Mei", "\n-- \nMei", "\n\nU", ", dull", "...", &label]
        {
            assert_eq!(line_in(&format!("{}&line=RR/L{after}", link())), Some(Ok("RR/L".into())), "{after}");
        }
    }

    #[test]
    fn only_a_line_after_the_level_counts() {
        for text in [link(), link() + "&linear=1&outline=R/L", link().replace('#', "?a=1&line=R/L#")] {
            assert_eq!(line_in(&text), None, "{text}");
        }
        assert_eq!(line_in(&LEVEL.replace("Lane", "#level=x&line=R/L")), None);
    }

    #[test]
    fn a_line_that_cannot_be_watched_says_why_and_leaves_the_level() {
        for value in ["", "hello", "RR", "RX/L", "R/L.RX/L", "R/L%20RX/L", "R/L%20RR", "R/L,R/L", "R+.R/L", "R/LThanks"]
        {
            assert_eq!(line_in(&format!("{}&line={value}", link())), Some(Err(LineFault::Notation)), "{value}");
        }
        assert_eq!(line_in(&format!("{0}&line=R/L or {0}&line=D/L", link())), Some(Err(LineFault::Several)));
        assert!(matches!(line_in(&(link() + "&line=U/L")), Some(Err(LineFault::Illegal(_)))));
        let pack = to_link(SITE, &format!("(levels: [{LEVEL}])")).unwrap();
        assert_eq!(line_in(&(pack + "&line=R/L")), Some(Err(LineFault::AfterPack)));
    }
}
