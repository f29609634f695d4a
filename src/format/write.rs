//! Levels and packs as text.
//!
//! Rust and RON escape strings alike, so `{:?}` writes one. RON's own writer cannot put each row of a map on a line
//! while keeping the short lists on one.

use crate::level::{Details, Draft, Level, PackDetails, Scenery, Speeds, Tile, Translation, Translations};

const INDENT: &str = "    ";

/// A level file, with one row of the map on each line.
pub fn to_ron(draft: &Draft) -> String {
    let Details { name, author, note, play_as, speeds: Speeds { a, b, ghosts }, .. } = &draft.details;
    let newer = fields_of_version_2(&draft.details);
    // The oldest version that holds it, so that the oldest release can open it.
    let version = if newer.is_empty() && !draft.map.values().iter().any(|tile| tile.is_usable()) { 1 } else { 2 };
    let mut text = format!("(\n    version: {version},\n{}{newer}", words(name, author, note));
    text += &field("play_as", play_as);
    text += &field("rules", format_args!("(a_steps: {a}, b_steps: {b}, ghost_steps: {ghosts})"));
    text += "    map: [\n";
    for row in draft.map.rows() {
        text.push_str("        \"");
        text.extend(row.iter().map(|tile| tile.glyph()));
        text.push_str("\",\n");
    }
    text + "    ],\n)\n"
}

/// A pack as one file.
pub fn to_pack(details: &PackDetails, levels: &[Draft]) -> String {
    pack(details, "levels", levels.iter().map(|level| to_ron(level).trim_end().to_owned()))
}

/// The `pack.ron` of a folder, with the names of its level files in order.
pub fn to_manifest(details: &PackDetails, order: &[String]) -> String {
    pack(details, "order", order.iter().map(|name| format!("{name:?}")))
}

fn pack(details: &PackDetails, list: &str, items: impl Iterator<Item = String>) -> String {
    let PackDetails { name, author, note, scenery, translations } = details;
    let mut text = format!("(\n    version: 2,\n{}", words(name, author, note));
    if *scenery != Scenery::default() {
        text += &field("scenery", format_args!("{scenery:?}"));
    }
    let indent = INDENT.repeat(2);
    let items: String =
        items.map(|item| format!("{indent}{},\n", item.replace('\n', &format!("\n{indent}")))).collect();
    text + &translated(translations) + &field(list, format_args!("[\n{items}{INDENT}]")) + ")\n"
}

fn field(name: &str, value: impl std::fmt::Display) -> String {
    format!("{INDENT}{name}: {value},\n")
}

fn words(name: &str, author: &str, note: &str) -> String {
    [("name", name), ("author", author), ("note", note)]
        .map(|(key, text)| field(key, format_args!("{text:?}")))
        .concat()
}

/// Only those that have something in them.
fn fields_of_version_2(details: &Details) -> String {
    let Details { hint, solution, must_use, allow, translations, .. } = details;
    let glyphs: Vec<String> = must_use.iter().map(|tile| tile.glyph().into()).collect();
    let waivers: Vec<&str> = allow.iter().map(Into::into).collect();
    let fields = [
        (!hint.is_empty()).then(|| field("hint", format_args!("{hint:?}"))),
        (!solution.is_empty()).then(|| field("solution", format_args!("{solution:?}"))),
        (!glyphs.is_empty()).then(|| field("must_use", format_args!("{glyphs:?}"))),
        (!waivers.is_empty()).then(|| field("allow", format_args!("{waivers:?}"))),
    ];
    fields.into_iter().flatten().collect::<String>() + &translated(translations)
}

fn translated(translations: &Translations) -> String {
    let language = |(tag, Translation { name, note, hint }): (&String, &Translation)| {
        let words = [("name", name), ("note", note), ("hint", hint)].into_iter().filter(|(_, text)| !text.is_empty());
        let words: Vec<String> = words.map(|(key, text)| format!("{key}: {text:?}")).collect();
        format!("{INDENT}{INDENT}{tag:?}: ({}),\n", words.join(", "))
    };
    let languages: String = translations.iter().map(language).collect();
    if languages.is_empty() { languages } else { field("translations", format_args!("{{\n{languages}{INDENT}}}")) }
}

/// What a level has that the contest's format has no place for.
#[derive(Debug, thiserror::Error)]
pub enum Unfit {
    #[error("a contest file has only floor and walls, and this level has {}", .0.name().to_lowercase())]
    Tile(Tile),
    #[error("a contest file has no place for speeds other than 3, 1 and 2")]
    Speeds,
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
