//! The tags that come along when a sample is copied from a page's source.

use std::ops::Range;

use memchr::memmem;

/// The part of `line` that is not markup: what lies within `<pre>`, without the tags at either end.
#[inline]
pub fn content(line: &[u8]) -> Range<usize> {
    if line.contains(&b'<') { between_tags(line) } else { 0..line.len() }
}

#[cold]
fn between_tags(line: &[u8]) -> Range<usize> {
    let lower = line.to_ascii_lowercase();
    let mut end = memmem::find(&lower, b"</pre>").unwrap_or(line.len());
    let mut start = memmem::rfind(&lower[..end], b"<pre").unwrap_or(0);
    while let Some(close) = memchr::memchr(b'>', &line[start..end])
        && is_tag(line[start..=start + close].trim_ascii_start())
    {
        start += close + 1;
    }
    while let Some(open) = memchr::memrchr(b'<', &line[start..end])
        && is_tag(line[start + open..end].trim_ascii_end())
    {
        end = start + open;
    }
    start..end
}

fn is_tag(text: &[u8]) -> bool {
    let ([b'<', b'/', inside @ .., b'>'] | [b'<', inside @ .., b'>']) = text else { return false };
    inside.first().is_some_and(u8::is_ascii_alphabetic) && !inside.iter().any(|byte| b"<>".contains(byte))
}
