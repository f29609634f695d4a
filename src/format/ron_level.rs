//! Level files in RON.

use std::borrow::Cow;
use std::io::Read;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::case::{Case, Origin};
use super::decode::{Input, utf8};
use super::error::{Cause, Place, ReadError};
use super::map_builder::MapBuilder;
use crate::level::{Details, Draft, MAX_SIDE, PlayAs, Speeds};

/// The newest version of the format.
const VERSION: u64 = 2;

/// The largest map, with a mebibyte to spare for everything else.
const FILE_LIMIT: usize = MAX_SIDE * MAX_SIDE + (1 << 20);

/// No level nests deeper than 3.
const NESTING_LIMIT: usize = 16;

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelFile<'a> {
    #[serde(default = "first_version")]
    version: u64,
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    note: String,
    #[serde(default)]
    play_as: PlayAs,
    #[serde(default)]
    rules: Rules,
    #[serde(borrow, deserialize_with = "rows")]
    map: Vec<Row<'a>>,
}

fn first_version() -> u64 {
    1
}

/// Only the version, so that a newer file is reported as such whatever else it holds.
#[derive(Deserialize)]
#[serde(rename = "Level")]
struct Versioned {
    version: u64,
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

pub fn read(input: Input) -> Result<Case, ReadError> {
    let mut bytes = Vec::new();
    input.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > FILE_LIMIT {
        return Err(Cause::TooLong { what: "file", limit: FILE_LIMIT }.into());
    }
    let at = |offset: usize, cause| ReadError::at(Place::in_text(&bytes, offset), cause);
    let text = utf8(&bytes).map_err(|(offset, cause)| at(offset, cause))?;
    let file = parse(text)?;

    let offset_of = |row: &Row| match row.0 {
        Cow::Borrowed(row) => Some(row.as_ptr().addr() - text.as_ptr().addr()),
        Cow::Owned(_) => None,
    };
    let map_offset = || file.map.first().and_then(offset_of).or(text.rfind("map")).unwrap_or(0);
    let mut map = MapBuilder::default();
    for row in &file.map {
        if !map.push_plain(row.0.as_bytes()) {
            let cells: Vec<_> = row.0.char_indices().take(MAX_SIDE + 1).map(|(at, glyph)| (at, Some(glyph))).collect();
            map.push_cells(&cells, row.0.len())
                .map_err(|(offset, cause)| at(offset_of(row).map_or_else(map_offset, |start| start + offset), cause))?;
        }
    }
    let origin = Origin::Place(Place::in_text(&bytes, map_offset()));
    let LevelFile { name, author, note, play_as, rules, .. } = file;
    let speeds = Speeds { a: rules.a_steps, b: rules.b_steps, ghosts: rules.ghost_steps };
    let draft =
        Draft { details: Details { name, author, note, play_as, speeds }, map: map.finish().ok_or(Cause::Size)? };
    Ok(Case::new(1, draft, origin))
}

fn parse(text: &str) -> Result<LevelFile<'_>, ReadError> {
    let options = ron::Options::default().with_recursion_limit(NESTING_LIMIT);
    let parsed = options.from_str::<LevelFile>(text);
    let version = match &parsed {
        Ok(file) => Some(file.version),
        Err(_) => options.from_str::<Versioned>(text).ok().map(|file| file.version),
    };
    let at_version = |cause| ReadError::at(Place::in_text(text.as_bytes(), text.find("version").unwrap_or(0)), cause);
    match version {
        Some(0) => Err(at_version(Cause::Ron("versions count from 1".into()))),
        Some(version) if version > VERSION => Err(at_version(Cause::NewerVersion(version))),
        _ => parsed.map_err(|error| explain(text, error)),
    }
}

fn explain(text: &str, error: ron::error::SpannedError) -> ReadError {
    let start = error.span.start;
    let line = text.lines().nth(start.line.saturating_sub(1)).unwrap_or_default();
    // RON counts columns in characters.
    let offset = line.char_indices().nth(start.col.saturating_sub(1)).map_or(line.len(), |(offset, _)| offset);
    // Web pages and word processors put these in.
    let is_lookalike = |found: &char| (found.is_whitespace() && !found.is_ascii()) || "“”„".contains(*found);
    let cause = match error.code {
        _ if let Some(found) = line[offset..].chars().next().filter(is_lookalike) => Cause::Lookalike(found),
        ron::Error::NoSuchStructField { expected, found, .. } => Cause::UnknownField { found, expected },
        other => {
            let mut message: String = other.to_string().chars().take(200).collect();
            message.get_mut(..1).map(str::make_ascii_lowercase);
            Cause::Ron(message)
        }
    };
    ReadError::at(Place::new(start.line, line.as_bytes(), offset), cause)
}
