//! Small help with English.

use std::fmt::Display;

/// A number with its noun: `1 round`, `7 rounds`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `text` with a capital first letter.
pub fn capitalised(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `text` with a space in place of each line break or other control character.
pub fn one_line(text: &str) -> String {
    text.replace("\r\n", " ").replace(|found: char| found.is_control() || matches!(found, '\u{2028}' | '\u{2029}'), " ")
}
