//! Levels as text.

use crate::level::{Details, Draft, Level, Speeds, Tile};

/// A level file, with one row of the map on each line.
pub fn to_ron(draft: &Draft) -> String {
    let Details { name, author, note, play_as, speeds: Speeds { a, b, ghosts } } = &draft.details;
    // The oldest version that holds it, so that the oldest release can open it.
    let version = if draft.map.values().iter().any(|tile| tile.is_usable()) { 2 } else { 1 };
    // Rust and RON escape strings alike.
    let mut text = format!(
        "(
    version: {version},
    name: {name:?},
    author: {author:?},
    note: {note:?},
    play_as: {play_as},
    rules: (a_steps: {a}, b_steps: {b}, ghost_steps: {ghosts}),
    map: [
"
    );
    for row in draft.map.rows() {
        text.push_str("        \"");
        text.extend(row.iter().map(|tile| tile.glyph()));
        text.push_str("\",\n");
    }
    text + "    ],\n)\n"
}

/// What a level has that the contest's format has no place for.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("a contest file has only floor and walls, and this level has {}", .0.name().to_lowercase())]
    Tile(Tile),
    #[error("a contest file has no place for speeds other than 3, 1 and 2")]
    Speeds,
}

/// A contest file of one case. The name, author, note and "play as" are left behind, as they do not change par.
pub fn to_contest(level: &Level) -> Result<String, Unfit> {
    if level.speeds() != Speeds::default() {
        return Err(Unfit::Speeds);
    }
    let mut text = format!("1\n{} {}\n", level.size().rows, level.size().cols);
    for row in level.map().rows() {
        for &tile in row {
            text.push(match tile {
                Tile::Floor | Tile::Ghost => tile.glyph(),
                Tile::Wall => 'X',
                Tile::StartA => 'M',
                Tile::StartB => 'G',
                other => return Err(Unfit::Tile(other)),
            });
        }
        text.push('\n');
    }
    Ok(text)
}
