//! Small changes to a text.

use std::fmt::Display;

/// A number with its English noun, for the commands: `1 round`, `7 rounds`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// `text` with a capital first letter.
pub fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `text` with a space in place of each line break or other control character.
pub fn one_line(text: &str) -> String {
    text.replace("\r\n", " ").replace(|found: char| found.is_control() || matches!(found, '\u{2028}' | '\u{2029}'), " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_alphabet_gets_its_capital() {
        assert_eq!(["éa É", "стена", "墙", ""].map(capitalised), ["Éa É", "Стена", "墙", ""]);
    }
}
