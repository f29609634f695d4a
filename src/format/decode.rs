//! From the bytes that people save to UTF-8.

use std::io::{Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Cause, Place, ReadError};

/// How much of a text is read ahead to tell its format.
const HEAD_LIMIT: usize = 64 * 1024;

pub type Input<'a> = Box<dyn Read + Send + 'a>;

/// A text of which only the beginning has been read.
pub struct Text<'a> {
    pub head: Vec<u8>,
    rest: Input<'a>,
}

impl<'a> Text<'a> {
    /// Drops a byte-order mark, and turns UTF-16 into UTF-8 as it is read.
    pub fn open(mut input: Input<'a>) -> Result<Self, ReadError> {
        let mut head = read_head(&mut input)?;
        match Encoding::for_bom(&head).or_else(|| unmarked_utf16(&head).map(|encoding| (encoding, 0))) {
            None => {}
            Some((encoding, mark)) if encoding == UTF_8 => drop(head.drain(..mark)),
            Some((encoding, mark)) => {
                let encoded = Cursor::new(head.split_off(mark)).chain(input);
                input = Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(encoded));
                head = read_head(&mut input)?;
            }
        }
        if let Some(offset) = memchr::memchr(0, &head) {
            return Err(ReadError::at(Place::in_text(&head, offset), Cause::Binary));
        }
        Ok(Self { head, rest: input })
    }

    /// Whether the head is all that there is.
    pub fn is_whole(&self) -> bool {
        // A little short of the limit, since a byte-order mark may have been dropped.
        self.head.len() + 3 < HEAD_LIMIT
    }

    pub fn into_input(self) -> Input<'a> {
        if self.is_whole() {
            Box::new(Cursor::new(self.head))
        } else {
            Box::new(Cursor::new(self.head).chain(self.rest))
        }
    }
}

/// The whole of a text that is not a level, such as a line of play.
pub fn read_text(input: Input) -> Result<String, ReadError> {
    // More than the best line of the longest corridor.
    const LIMIT: usize = 64 << 20;
    let mut bytes = Vec::new();
    Text::open(input)?.into_input().take(LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > LIMIT {
        return Err(Cause::TooLong { what: "text", limit: LIMIT }.into());
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn read_head(input: &mut Input) -> std::io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(HEAD_LIMIT);
    input.take(HEAD_LIMIT as u64).read_to_end(&mut head)?;
    Ok(head)
}

/// Levels are mostly ASCII, so in UTF-16 every other byte is mostly zero.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let pairs = head[..head.len().min(512)].chunks_exact(2);
    let is_mostly =
        |zero: usize| pairs.clone().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() * 2 > pairs.len();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| is_mostly(zero)).map(|(_, encoding)| encoding)
}

/// `bytes` as text, or else the offset of the first byte that is not UTF-8, and the likely encoding.
///
/// A name is too short to be sure of its encoding, so the guess is only ever named, never used.
pub fn utf8(bytes: &[u8]) -> Result<&str, (usize, Cause)> {
    std::str::from_utf8(bytes).map_err(|error| {
        let offset = error.valid_up_to();
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[offset.saturating_sub(64)..bytes.len().min(offset + 4096)], false);
        (offset, Cause::Encoding(detector.guess(None, Utf8Detection::Deny).name()))
    })
}
