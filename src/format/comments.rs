//! Carrying the comments of a level file over to the text that replaces it.

use super::ron_tokens::{is_comment, is_in_word, tokens};

/// The part of a file that a comment is about.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Anchor<'a> {
    Opening,
    Field(&'a str),
    /// With its index.
    Row(usize),
    EndOfMap,
    Closing,
    EndOfFile,
}

struct Comment<'a> {
    text: &'a str,
    anchor: Anchor<'a>,
    /// Whether it follows its anchor on the same line. Otherwise it stands above.
    is_trailing: bool,
}

#[derive(Default)]
struct Outline<'a> {
    /// Each with the index of its line.
    anchors: Vec<(Anchor<'a>, usize)>,
    rows: Vec<&'a str>,
    comments: Vec<Comment<'a>>,
}

/// `new`, as the product writes it, with every comment of `old`. One whose field or row has gone stands above the map.
pub fn with_comments(new: &str, old: &str) -> String {
    let old = Outline::of(old);
    if old.comments.is_empty() {
        return new.into();
    }
    let outline = Outline::of(new);
    let line_of = |anchor: &Anchor| outline.anchors.iter().find(|(found, _)| found == anchor).map(|&(_, line)| line);
    let mut lines: Vec<(Vec<&str>, &str, Option<&str>)> =
        new.split('\n').map(|line| (Vec::new(), line, None)).collect();
    for Comment { text, anchor, is_trailing } in &old.comments {
        let line = match anchor {
            Anchor::Row(row) => follow_row(*row, &old.rows, &outline.rows).and_then(|row| line_of(&Anchor::Row(row))),
            _ => line_of(anchor),
        };
        let (above, _, after) = &mut lines[line.or(line_of(&Anchor::Field("map"))).unwrap_or(0)];
        if *is_trailing && line.is_some() && after.is_none() {
            *after = Some(text);
        } else {
            above.push(text);
        }
    }
    let write = |(above, line, after): (Vec<&str>, &str, Option<&str>)| {
        let indent = &line[..line.len() - line.trim_start().len()];
        let above: String = above.iter().map(|comment| format!("{indent}{comment}\n")).collect();
        format!("{above}{line}{}", after.map_or(String::new(), |comment| format!(" {comment}")))
    };
    lines.into_iter().map(write).collect::<Vec<_>>().join("\n")
}

/// The same for a pack in one file: `old` is the text round its levels, and `old_levels` has the text of each.
pub fn pack_with_comments<'a>(new: &str, old: &str, old_levels: impl IntoIterator<Item = &'a str>) -> String {
    // As the product writes a pack, no other line is like these.
    const START: &str = "\n    levels: [";
    const END_OF_LEVEL: &str = "\n        ),";
    let (head, levels) = new.split_at(new.find(START).map_or(new.len(), |at| at + START.len()));
    let levels = levels.split_inclusive(END_OF_LEVEL).zip(old_levels.into_iter().chain(std::iter::repeat("")));
    let levels: String = levels.map(|(new, old)| with_comments(new, old)).collect();
    with_comments(&format!("{head}{levels}"), old)
}

pub fn has_comments(ron: &str) -> bool {
    tokens(ron).any(is_comment)
}

/// Where a row is now. If rows were added or taken away, it is known by its glyphs.
fn follow_row(row: usize, old: &[&str], new: &[&str]) -> Option<usize> {
    if old.len() == new.len() {
        return Some(row);
    }
    let alike_before = old[..row].iter().filter(|other| **other == old[row]).count();
    (0..new.len()).filter(|&index| new[index] == old[row]).nth(alike_before)
}

impl<'a> Outline<'a> {
    fn of(text: &'a str) -> Self {
        let mut outline = Self::default();
        let (mut line, mut depth, mut field, mut word) = (0, 0_usize, "", "");
        // The comments from this one on are waiting for the next anchor.
        let mut waiting = 0;
        for token in tokens(text) {
            let anchor = match (token, depth) {
                _ if is_comment(token) => {
                    let on_this_line = outline.anchors.last().filter(|(_, anchor_line)| *anchor_line == line);
                    let anchor = on_this_line.map_or(Anchor::EndOfFile, |(anchor, _)| anchor.clone());
                    outline.comments.push(Comment {
                        text: token.trim_end(),
                        anchor,
                        is_trailing: on_this_line.is_some(),
                    });
                    None
                }
                ("(", 0) => Some(Anchor::Opening),
                (")", 1) => Some(Anchor::Closing),
                (":", 1) => {
                    field = word;
                    Some(Anchor::Field(field))
                }
                ("]", 2) if field == "map" => Some(Anchor::EndOfMap),
                (_, 2) if field == "map" && token.contains('"') => {
                    outline.rows.push(token);
                    Some(Anchor::Row(outline.rows.len() - 1))
                }
                _ => None,
            };
            match token {
                "(" | "[" | "{" => depth += 1,
                ")" | "]" | "}" => depth = depth.saturating_sub(1),
                _ if token.starts_with(is_in_word) => word = token,
                _ => {}
            }
            if let Some(anchor) = anchor {
                for comment in outline.comments[waiting..].iter_mut().filter(|comment| !comment.is_trailing) {
                    comment.anchor = anchor.clone();
                }
                waiting = outline.comments.len();
                outline.anchors.push((anchor, line));
            }
            line += token.matches('\n').count();
        }
        outline.anchors.push((Anchor::EndOfFile, line));
        outline
    }
}
