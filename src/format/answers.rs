//! The output of another program for the contest problem.

use super::cause::Cause;
use super::decode::{END_OF_FILE, Input, Text};
use super::error::ReadError;
use super::lines::TextLines;

/// Reads whole numbers that are set apart by spaces or line ends.
pub fn read_answers(input: Input) -> Result<Vec<i64>, ReadError> {
    let mut lines = TextLines::new(Text::open(input)?.into_input());
    let mut answers = Vec::new();
    while lines.advance()? {
        let line = lines.text();
        for word in
            line.split(|&byte| byte.is_ascii_whitespace() || byte == END_OF_FILE).filter(|word| !word.is_empty())
        {
            let offset = word.as_ptr().addr() - line.as_ptr().addr();
            answers.push(String::from_utf8_lossy(word).parse().map_err(|_| lines.error((offset, Cause::NotAnAnswer)))?);
        }
    }
    Ok(answers)
}
