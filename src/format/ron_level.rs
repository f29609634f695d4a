//! Level files in RON.

use std::borrow::Cow;
use std::collections::BTreeSet;

use ron::error::SpannedError;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use strum::VariantArray;

use super::case::{Case, Origin};
use super::error::{Cause, ReadError};
use super::map_builder::MapBuilder;
use super::ron_text::{RonText, first_version};
use crate::level::{Details, Draft, MAX_SIDE, PlayAs, Speeds, Tile, Translations, Waiver};

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub struct LevelFile<'a> {
    #[serde(default = "first_version")]
    version: u64,
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    note: String,
    #[serde(default)]
    hint: String,
    #[serde(default)]
    solution: String,
    #[serde(default, deserialize_with = "mechanisms")]
    must_use: BTreeSet<Tile>,
    #[serde(default, deserialize_with = "waivers")]
    allow: BTreeSet<Waiver>,
    #[serde(default)]
    translations: Translations,
    #[serde(default)]
    play_as: PlayAs,
    #[serde(default)]
    rules: Rules,
    #[serde(borrow, deserialize_with = "rows")]
    map: Vec<Row<'a>>,
}

fn mechanisms<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeSet<Tile>, D::Error> {
    let mechanisms = Tile::ALL.into_iter().filter(|tile| tile.closed().is_some());
    words(deserializer, "must_use", mechanisms.map(|tile| (tile.glyph().to_string(), tile)).collect())
}

fn waivers<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeSet<Waiver>, D::Error> {
    words(deserializer, "allow", Waiver::VARIANTS.iter().map(|&waiver| (<&str>::from(waiver).into(), waiver)).collect())
}

/// Reads a list of words that are among the `known` ones, in either letter case.
fn words<'de, D: Deserializer<'de>, T: Copy + Ord>(
    deserializer: D,
    field: &str,
    known: Vec<(String, T)>,
) -> Result<BTreeSet<T>, D::Error> {
    let meaning = |word: String| {
        let found = known.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word));
        found.map(|&(_, meaning)| meaning).ok_or_else(|| {
            let names: Vec<&String> = known.iter().map(|(name, _)| name).collect();
            D::Error::custom(format!("`{field}` takes any of {names:?}, not {word:?}"))
        })
    };
    Vec::deserialize(deserializer)?.into_iter().map(meaning).collect()
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Rules {
    #[serde(deserialize_with = "speed")]
    a_steps: u8,
    #[serde(deserialize_with = "speed")]
    b_steps: u8,
    #[serde(deserialize_with = "speed")]
    ghost_steps: u8,
}

impl Default for Rules {
    fn default() -> Self {
        let Speeds { a, b, ghosts } = Speeds::default();
        Self { a_steps: a, b_steps: b, ghost_steps: ghosts }
    }
}

fn speed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let speed = i64::deserialize(deserializer)?;
    let in_range = u8::try_from(speed).ok().filter(|&speed| speed <= Speeds::MAX);
    in_range.ok_or_else(|| D::Error::custom(format!("a speed is from 0 to {}, not {speed}", Speeds::MAX)))
}

/// Borrowed from the file unless it has escapes, which is how an error finds its place.
#[derive(Deserialize)]
#[serde(transparent)]
struct Row<'a>(#[serde(borrow)] Cow<'a, str>);

/// Reads the rows, but no more of them than a map may have.
fn rows<'de: 'a, 'a, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Row<'a>>, D::Error> {
    struct Rows;
    impl<'de> Visitor<'de> for Rows {
        type Value = Vec<Row<'de>>;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("a list of rows")
        }

        fn visit_seq<S: SeqAccess<'de>>(self, mut list: S) -> Result<Self::Value, S::Error> {
            let rows = std::iter::from_fn(|| list.next_element().transpose()).take(MAX_SIDE + 1);
            let rows: Self::Value = rows.collect::<Result<_, _>>()?;
            if (1..=MAX_SIDE).contains(&rows.len()) { Ok(rows) } else { Err(S::Error::custom(Cause::Size)) }
        }
    }
    deserializer.deserialize_seq(Rows)
}

/// The level that `text` was `parsed` as, which is that case of a pack if it has a `number`.
pub fn read(text: &RonText, parsed: Result<LevelFile, SpannedError>, number: Option<usize>) -> Result<Case, ReadError> {
    let file = parsed.map_err(|error| text.explain(error))?;
    text.check_version(file.version)?;
    let offset_of = |row: &Row| match row.0 {
        Cow::Borrowed(row) => Some(text.offset_of(row)),
        Cow::Owned(_) => None,
    };
    let map_offset = file.map.first().and_then(offset_of).or_else(|| text.as_str().rfind("map")).unwrap_or(0);
    let mut map = MapBuilder::default();
    for row in &file.map {
        if !map.push_plain(row.0.as_bytes()) {
            let cells: Vec<_> = row.0.char_indices().take(MAX_SIDE + 1).map(|(at, glyph)| (at, Some(glyph))).collect();
            map.push_cells(&cells, row.0.len()).map_err(|(offset, cause)| {
                ReadError::at(text.place(offset_of(row).map_or(map_offset, |start| start + offset)), cause)
            })?;
        }
    }
    let LevelFile { name, author, note, hint, solution, must_use, allow, translations, play_as, rules, .. } = file;
    let speeds = Speeds { a: rules.a_steps, b: rules.b_steps, ghosts: rules.ghost_steps };
    let details = Details { name, author, note, hint, solution, must_use, allow, translations, play_as, speeds };
    let origin = Origin::Ron { text: text.clone(), offset: map_offset, is_in_pack: number.is_some() };
    Ok(Case::new(number.unwrap_or(1), Draft { details, map: map.finish().ok_or(Cause::Size)? }, origin))
}
