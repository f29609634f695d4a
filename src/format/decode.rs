//! From the bytes that people save to UTF-8.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::cause::Cause;
use super::error::{ReadError, TextPlace};

/// How much of a text is read ahead to tell its format.
const HEAD_LIMIT: usize = 64 * 1024;
/// More than the best line of the longest corridor.
pub const TEXT_LIMIT: usize = 64 << 20;
/// Ctrl+Z, with which DOS ended a file.
pub const END_OF_FILE: u8 = 0x1a;
/// How zip, an empty zip, gzip, 7z and RAR begin.
const ARCHIVES: [&[u8]; 5] = [b"PK\x03\x04", b"PK\x05\x06", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"];

pub type Input<'a> = Box<dyn Read + Send + 'a>;

/// A text of which only the beginning has been read.
pub struct Text<'a> {
    pub head: Vec<u8>,
    rest: Input<'a>,
}

impl<'a> Text<'a> {
    /// Drops a byte-order mark, and turns UTF-16 that has one into UTF-8 as it is read.
    pub fn open(input: Input<'a>) -> Result<Self, ReadError> {
        let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(input);
        let text = Self::read_ahead(Box::new(decoded))?;
        if ARCHIVES.iter().any(|start| text.head.starts_with(start)) {
            return Err(Cause::Archive.into());
        }
        match memchr::memchr(0, &text.head) {
            Some(offset) => Err(ReadError::at(TextPlace::in_text(&text.head, offset), Cause::Binary)),
            None => Ok(text),
        }
    }

    fn read_ahead(mut input: Input<'a>) -> io::Result<Self> {
        let mut head = Vec::with_capacity(HEAD_LIMIT);
        input.by_ref().take(HEAD_LIMIT as u64).read_to_end(&mut head)?;
        // A terminal that is read again after its end waits for more.
        Ok(Self { rest: if head.len() < HEAD_LIMIT { Box::new(io::empty()) } else { input }, head })
    }

    /// The head, without a last line that may go on beyond it.
    pub fn first_lines(&self) -> &[u8] {
        match memchr::memrchr2(b'\n', b'\r', &self.head) {
            Some(end) if self.head.len() == HEAD_LIMIT => &self.head[..end],
            _ => &self.head,
        }
    }

    pub fn into_input(self) -> Input<'a> {
        Box::new(Cursor::new(self.head).chain(self.rest))
    }

    /// All of the text, with LF in place of a lone CR and without a last Ctrl+Z.
    pub fn into_bytes(self, limit: usize) -> Result<Vec<u8>, ReadError> {
        let mut bytes = Vec::new();
        self.into_input().take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > limit {
            return Err(Cause::TextTooLong(limit).into());
        }
        while bytes.trim_ascii_end().ends_with(&[END_OF_FILE]) {
            bytes.truncate(bytes.trim_ascii_end().len() - 1);
        }
        for at in 0..bytes.len() {
            if bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n') {
                bytes[at] = b'\n';
            }
        }
        Ok(bytes)
    }
}

/// The whole of a text that is not a level, such as a line of play.
pub fn read_text(input: Input) -> Result<String, ReadError> {
    Ok(String::from_utf8_lossy(&Text::open(input)?.into_bytes(TEXT_LIMIT)?).into_owned())
}

/// `bytes` as text, or else the offset of the first byte that is not UTF-8.
pub fn utf8(bytes: &[u8]) -> Result<&str, (usize, Cause)> {
    std::str::from_utf8(bytes).map_err(|error| (error.valid_up_to(), Cause::Encoding))
}
