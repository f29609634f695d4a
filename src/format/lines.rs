//! A text read one line at a time, in a buffer of fixed size.

use std::ops::Range;

use super::cause::Cause;
use super::decode::Input;
use super::error::{ReadError, TextPlace};
use super::html;

/// Room for the widest map with each cell quoted and spaced out.
const LINE_LIMIT: usize = 64 * 1024;

/// The lines of a text that is in memory. Each CRLF adds an empty one, so they cannot be numbered.
pub fn split_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(|byte| b"\r\n".contains(byte))
}

/// The same, each as [`TextLines::text`] would give it.
pub fn plain_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    split_lines(text).map(|line| &line[html::content(line)])
}

/// Splits at LF, CRLF or a lone CR. Lines are lent straight from the buffer, since a contest file has many.
pub struct TextLines<'a> {
    input: Input<'a>,
    buffer: Vec<u8>,
    /// The part of the buffer that follows the current line.
    unread: Range<usize>,
    current: Range<usize>,
    /// The part of the current line that is not markup.
    content: Range<usize>,
    number: usize,
    is_held: bool,
    is_exhausted: bool,
}

impl<'a> TextLines<'a> {
    pub fn new(input: Input<'a>) -> Self {
        let buffer = vec![0; 2 * LINE_LIMIT];
        Self {
            input,
            buffer,
            unread: 0..0,
            current: 0..0,
            content: 0..0,
            number: 0,
            is_held: false,
            is_exhausted: false,
        }
    }

    /// Moves to the next line, and says whether there is one. After an error there is none.
    #[inline]
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        if std::mem::take(&mut self.is_held) {
            return Ok(true);
        }
        loop {
            let unread = &self.buffer[self.unread.clone()];
            let (length, ending) = match memchr::memchr2(b'\n', b'\r', unread) {
                Some(length) if unread[length] == b'\n' => (length, 1),
                Some(length) if length + 1 < unread.len() => (length, 1 + usize::from(unread[length + 1] == b'\n')),
                Some(length) if self.is_exhausted => (length, 1),
                None if self.is_exhausted && unread.is_empty() => return Ok(false),
                None if self.is_exhausted => (unread.len(), 0),
                _ => {
                    self.refill().inspect_err(|_| (self.unread, self.is_exhausted) = (0..0, true))?;
                    continue;
                }
            };
            let (start, content) = (self.unread.start, html::content(&unread[..length]));
            self.take(length, ending);
            self.content = start + content.start..start + content.end;
            return Ok(true);
        }
    }

    /// Moves on if a line break follows `length` more bytes and `accept` takes those, which spares the search for it.
    ///
    /// `accept` is shown all the text that is at hand, and must refuse if there is an earlier line break.
    #[inline]
    pub fn advance_if(&mut self, length: usize, accept: impl FnOnce(&[u8]) -> bool) -> bool {
        let unread = &self.buffer[self.unread.clone()];
        let ending = match unread.get(length..) {
            Some([b'\n', ..]) => 1,
            Some([b'\r', b'\n', ..]) => 2,
            _ => return false,
        };
        let is_accepted = !self.is_held && accept(unread);
        if is_accepted {
            self.take(length, ending);
        }
        is_accepted
    }

    #[inline]
    fn take(&mut self, length: usize, ending: usize) {
        self.current = self.unread.start..self.unread.start + length;
        self.content = self.current.clone();
        self.unread.start += length + ending;
        self.number += 1;
    }

    #[cold]
    fn refill(&mut self) -> Result<(), ReadError> {
        let kept = self.unread.len();
        self.buffer.copy_within(self.unread.clone(), 0);
        (self.current, self.content) = (0..0, 0..0);
        if kept > LINE_LIMIT {
            let place = TextPlace::new(self.number + 1, &self.buffer[..60], 0);
            return Err(ReadError::at(place, Cause::LineTooLong(LINE_LIMIT)));
        }
        let read = loop {
            match self.input.read(&mut self.buffer[kept..]) {
                Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                outcome => break outcome?,
            }
        };
        (self.unread, self.is_exhausted) = (0..kept + read, read == 0);
        Ok(())
    }

    /// Makes the next [`Self::advance`] stay on this line.
    pub fn hold(&mut self) {
        self.is_held = true;
    }

    /// The current line, without any HTML round it.
    #[inline]
    pub fn text(&self) -> &[u8] {
        &self.buffer[self.content.clone()]
    }

    pub fn number(&self) -> usize {
        self.number
    }

    pub fn place(&self, offset: usize) -> TextPlace {
        TextPlace::new(
            self.number,
            &self.buffer[self.current.clone()],
            self.content.start - self.current.start + offset,
        )
    }

    /// An error `offset` bytes into the text of the current line.
    pub fn error(&self, (offset, cause): (usize, Cause)) -> ReadError {
        ReadError::at(self.place(offset), cause)
    }
}
