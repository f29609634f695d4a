//! Levels and packs as text.

use super::ron_level::RonLevel;
use super::ron_pack::RonPack;
use super::ron_style::to_text;
use crate::level::{Draft, Level, PackDetails, Speeds, Tile};
use crate::text::{Translate, t};

/// A level file, with one row of the map on each line.
pub fn to_ron(draft: &Draft) -> String {
    to_text(&RonLevel::from(draft))
}

/// A pack as one file.
pub fn to_pack(details: &PackDetails, levels: &[Draft]) -> String {
    to_text(&RonPack::new(details, None, Some(levels.iter().map(RonLevel::from).collect())))
}

/// The `pack.ron` of a folder, with the names of its level files in order.
pub fn to_manifest(details: &PackDetails, order: &[String]) -> String {
    to_text(&RonPack::<RonLevel>::new(details, Some(order.into()), None))
}

/// What a level has that the contest's format has no place for.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.translated())]
pub enum Unfit {
    Tile(Tile),
    Speeds,
}

impl Translate for Unfit {
    fn translated(&self) -> String {
        match *self {
            Self::Tile(tile) => t!("unfit-tile", tile = tile.in_sentence()),
            Self::Speeds => t!("unfit-speeds").into(),
        }
    }
}

/// Whether `level` is what the contest promises to its programs: two ghosts, and sides of 2 to 799.
pub fn keeps_contest_promise(level: &Level) -> bool {
    let ghosts = level.map().cells_where(|tile| tile == Tile::Ghost).count();
    ghosts == 2 && [level.size().rows, level.size().cols].iter().all(|side| (2..=799).contains(side))
}

/// A contest file of one case. Its words, its idea and "play as" are left behind, as they do not change par.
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
