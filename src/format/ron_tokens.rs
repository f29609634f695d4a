//! RON cut into comments, strings, words and single characters, for what its parser does not tell.

/// Each token of `text`, which need not be valid. Together they are the whole of it.
pub fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let token;
        (token, text) = text.split_at(token_length(text));
        (!token.is_empty()).then_some(token)
    })
}

pub fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("/*")
}

pub fn is_in_word(found: char) -> bool {
    found.is_ascii_alphanumeric() || found == '_'
}

/// The length of the comment, string, word or other character that `text` begins with.
fn token_length(text: &str) -> usize {
    let through = |end: &str, from: usize| text[from..].find(end).map_or(text.len(), |at| from + at + end.len());
    let after_r = text.strip_prefix('r').unwrap_or_default();
    let hashes = after_r.len() - after_r.trim_start_matches('#').len();
    if text.starts_with("//") {
        text.find(['\n', '\r']).unwrap_or(text.len())
    } else if text.starts_with("/*") {
        block_comment_length(text.as_bytes())
    } else if after_r[hashes..].starts_with('"') {
        through(&format!("\"{}", "#".repeat(hashes)), hashes + 2)
    } else if text.starts_with('"') {
        let mut end = through("\"", 1);
        while end < text.len() && text[..end - 1].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1 {
            end = through("\"", end);
        }
        end
    } else {
        let word = text.len() - text.trim_start_matches(is_in_word).len();
        word.max(text.ceil_char_boundary(1))
    }
}

/// Block comments nest. They are read from the left, as RON reads them, so the middle of `*/*/` opens nothing.
fn block_comment_length(text: &[u8]) -> usize {
    let (mut depth, mut end) = (1, 2);
    while depth > 0 && end < text.len() {
        (depth, end) = match &text[end..] {
            [b'/', b'*', ..] => (depth + 1, end + 2),
            [b'*', b'/', ..] => (depth - 1, end + 2),
            _ => (depth, end + 1),
        };
    }
    end
}
