//! Level files in RON.

use std::borrow::Cow;
use std::collections::BTreeSet;

use ron::error::SpannedError;
use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::case::{Case, Origin};
use super::cause::Cause;
use super::error::ReadError;
use super::map_builder::MapBuilder;
use super::ron_idea::{must_use_word, read_must_use, read_waiver, waiver_word};
use super::ron_style::{a_language_a_line, on_one_line};
use super::ron_text::{RonText, VERSION, first_version};
use crate::level::{Details, Draft, MAX_SIDE, PlayAs, Speeds, Translations};

/// The fields are in the order in which they are written. Those that few levels use are left out when empty.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub struct RonLevel<'a> {
    #[serde(default = "first_version")]
    version: u64,
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    note: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    hint: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    solution: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty", serialize_with = "on_one_line")]
    must_use: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", serialize_with = "on_one_line")]
    allow: Vec<String>,
    #[serde(default, skip_serializing_if = "Translations::is_empty", serialize_with = "a_language_a_line")]
    translations: Translations,
    #[serde(default, with = "PlayAsName")]
    play_as: PlayAs,
    #[serde(default, serialize_with = "on_one_line")]
    rules: Rules,
    #[serde(borrow, deserialize_with = "rows")]
    map: Vec<Row<'a>>,
}

impl From<&Draft> for RonLevel<'_> {
    fn from(Draft { details, map }: &Draft) -> Self {
        let Details { name, author, note, hint, solution, must_use, allow, translations, play_as, speeds } =
            details.clone();
        Self {
            version: VERSION,
            name,
            author,
            note,
            hint,
            solution,
            must_use: must_use.into_iter().map(must_use_word).collect(),
            allow: allow.into_iter().map(waiver_word).collect(),
            translations,
            play_as,
            rules: speeds.into(),
            map: map.rows().map(|row| Row(row.iter().map(|tile| tile.glyph()).collect())).collect(),
        }
    }
}

/// What the `words` of a list stand for. An error is placed at its word.
fn meanings<T: Ord>(
    text: &RonText,
    words: &[String],
    read: impl Fn(&str) -> Result<T, Cause>,
) -> Result<BTreeSet<T>, ReadError> {
    words.iter().map(|word| read(word).map_err(|cause| text.error_at(&format!("{word:?}"), cause))).collect()
}

/// `--as` takes these in lower case, so people write them so here too.
#[derive(Serialize, Deserialize)]
#[serde(remote = "PlayAs", rename = "PlayAs")]
enum PlayAsName {
    #[serde(alias = "a")]
    A,
    #[serde(alias = "b")]
    B,
    #[serde(alias = "both", alias = "BOTH")]
    Both,
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Rules {
    a_steps: i64,
    b_steps: i64,
    ghost_steps: i64,
}

impl From<Speeds> for Rules {
    fn from(Speeds { a, b, ghosts }: Speeds) -> Self {
        Self { a_steps: a.into(), b_steps: b.into(), ghost_steps: ghosts.into() }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Speeds::default().into()
    }
}

impl Rules {
    fn speeds(&self, text: &RonText) -> Result<Speeds, ReadError> {
        let speed = |field, steps: i64| {
            let in_range = u8::try_from(steps).ok().filter(|&steps| steps <= Speeds::MAX);
            in_range.ok_or_else(|| text.error_at(field, Cause::Speed(steps)))
        };
        Ok(Speeds {
            a: speed("a_steps", self.a_steps)?,
            b: speed("b_steps", self.b_steps)?,
            ghosts: speed("ghost_steps", self.ghost_steps)?,
        })
    }
}

/// Borrowed from the file unless it has escapes, which is how an error finds its place.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Row<'a>(#[serde(borrow)] Cow<'a, str>);

/// Reads the rows, but keeps only one more than a map may have.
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
            while rows.len() > MAX_SIDE && list.next_element::<IgnoredAny>()?.is_some() {}
            Ok(rows)
        }
    }
    deserializer.deserialize_seq(Rows)
}

/// The level that `text` was `parsed` as, which is that case of a pack if it has a `number`.
pub fn read(text: &RonText, parsed: Result<RonLevel, SpannedError>, number: Option<usize>) -> Result<Case, ReadError> {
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
    let map = map.finish().ok_or_else(|| ReadError::at(text.place(map_offset), Cause::Size))?;
    let must_use = meanings(text, &file.must_use, |word| read_must_use(word, map.size()))?;
    let allow = meanings(text, &file.allow, read_waiver)?;
    let speeds = file.rules.speeds(text)?;
    let RonLevel { name, author, note, hint, solution, translations, play_as, .. } = file;
    let details = Details { name, author, note, hint, solution, must_use, allow, translations, play_as, speeds };
    let origin = Origin::Ron { text: text.clone(), offset: map_offset, is_in_pack: number.is_some() };
    Ok(Case::new(number.unwrap_or(1), Draft { details, map }, origin))
}
