//! Packs in RON: the one file that holds every level, and the `pack.ron` of a folder.

use std::collections::{HashMap, HashSet};

use ron::error::SpannedError;
use ron::value::RawValue;
use serde::{Deserialize, Deserializer, Serialize};

use super::cause::Cause;
use super::decode::{Input, Text};
use super::detect::opens_like_ron;
use super::error::ReadError;
use super::ron_style::a_language_a_line;
use super::ron_text::{RonText, VERSION, first_version};
use crate::level::{PackDetails, Scenery, Translations};

/// The name of the file that gives a folder of levels its title and their order.
pub const MANIFEST: &str = "pack.ron";
pub const MOST_LEVELS_IN_A_FILE: usize = 1000;

/// Each level is read as raw text and parsed by itself, so that a broken one hides no other.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields, bound(deserialize = "L: Deserialize<'de>"))]
pub(super) struct RonPack<L> {
    #[serde(default = "first_version")]
    version: u64,
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    note: String,
    #[serde(default, with = "SceneryName", skip_serializing_if = "is_usual")]
    scenery: Scenery,
    #[serde(default, skip_serializing_if = "Translations::is_empty", serialize_with = "a_language_a_line")]
    translations: Translations,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    order: Option<Vec<String>>,
    #[serde(default = "Option::default", deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    levels: Option<Vec<L>>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Scenery", rename = "Scenery")]
enum SceneryName {
    #[serde(alias = "hedge")]
    Hedge,
    #[serde(alias = "stone")]
    Stone,
    #[serde(alias = "reeds")]
    Reeds,
}

fn is_usual(scenery: &Scenery) -> bool {
    *scenery == Scenery::default()
}

fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

impl<L> RonPack<L> {
    pub fn new(details: &PackDetails, order: Option<Vec<String>>, levels: Option<Vec<L>>) -> Self {
        let PackDetails { name, author, note, scenery, translations } = details.clone();
        Self { version: VERSION, name, author, note, scenery, translations, order, levels }
    }

    fn details(&self) -> PackDetails {
        let Self { name, author, note, scenery, translations, .. } = self;
        let (name, author, note) = (name.clone(), author.clone(), note.clone());
        PackDetails { name, author, note, scenery: *scenery, translations: translations.clone() }
    }
}

/// A pack that is one file.
#[derive(Clone, Debug)]
pub struct PackText {
    pub details: PackDetails,
    pub(super) levels: Vec<RonText>,
    text: RonText,
}

impl PackText {
    pub(super) fn read(text: &RonText) -> Result<Self, ReadError> {
        let file: RonPack<&RawValue> = text.parse().map_err(|error| text.explain(error))?;
        text.check_version(file.version)?;
        let (Some(levels), None) = (&file.levels, &file.order) else {
            return Err(text.error_at("order", Cause::NotOneFilePack));
        };
        if !(1..=MOST_LEVELS_IN_A_FILE).contains(&levels.len()) {
            return Err(text.error_at("levels", Cause::PackSize { found: levels.len(), most: MOST_LEVELS_IN_A_FILE }));
        }
        let levels = levels.iter().map(|level| text.part(level.get_ron())).collect();
        Ok(Self { details: file.details(), levels, text: text.clone() })
    }

    /// The text of each level, which reads as a level file.
    pub fn levels(&self) -> impl Iterator<Item = &str> {
        self.levels.iter().map(RonText::as_str)
    }

    /// The rest of the text, which has the pack's own comments.
    pub fn without_levels(&self) -> String {
        let (text, mut rest, mut end) = (self.text.as_str(), String::new(), 0);
        for level in self.levels() {
            let start = self.text.offset_of(level);
            // The line break keeps a comment after the levels from being taken for one beside `levels:`.
            rest.extend([&text[end..start], "\n"]);
            end = start + level.len();
        }
        rest + &text[end..]
    }
}

/// Whether this error of reading a level means that the text is a pack.
pub(super) fn is_pack(error: &SpannedError) -> bool {
    match &error.code {
        ron::Error::NoSuchStructField { found, .. } => ["levels", "order", "scenery"].contains(&found.as_str()),
        ron::Error::ExpectedDifferentStructName { found, .. } => found == "Pack",
        _ => false,
    }
}

/// A folder's `pack.ron`.
#[derive(Clone, Debug, Default)]
pub struct Manifest {
    pub details: PackDetails,
    order: Vec<String>,
    text: Option<RonText>,
}

impl Manifest {
    /// `None` if the file is a level or a whole pack that happens to have that name.
    pub fn read(input: Input) -> Result<Option<Self>, ReadError> {
        let text = Text::open(input)?;
        if !opens_like_ron(&text.head) && !text.head.contains(&b':') {
            return Ok(None);
        }
        let text = RonText::read(text)?;
        let file: RonPack<&RawValue> = match text.parse() {
            Ok(file) => file,
            Err(error) if is_level(&error) => return Ok(None),
            Err(error) => return Err(text.explain(error)),
        };
        text.check_version(file.version)?;
        let (details, order) = (file.details(), file.order.unwrap_or_default());
        Ok(file.levels.is_none().then(|| Self { details, order, text: Some(text.clone()) }))
    }

    /// Puts the names of a folder's level files in the pack's order. Also gives the first name that is wrong, if one is.
    pub fn arrange(&self, names: Vec<String>) -> (Vec<String>, Option<ReadError>) {
        let listed = self.order.iter().map(|listed| listed.trim_start_matches("./"));
        // Backwards, so that a name which is listed twice has its first place.
        let places: HashMap<&str, usize> = listed.enumerate().rev().map(|(place, name)| (name, place)).collect();
        let rank = |name: String| (places.get(name.as_str()).copied().unwrap_or(usize::MAX), name.to_lowercase(), name);
        let mut ranked: Vec<_> = names.into_iter().map(rank).collect();
        ranked.sort_by(|one, other| one.0.cmp(&other.0).then_with(|| alphanumeric_sort::compare_str(&one.1, &other.1)));
        let names: Vec<String> = ranked.into_iter().map(|(.., name)| name).collect();
        let present: HashSet<&str> = names.iter().map(String::as_str).collect();
        let wrong = self.order.iter().find(|listed| !present.contains(listed.trim_start_matches("./")));
        let wrong = wrong.zip(self.text.as_ref());
        let error = wrong.map(|(name, text)| text.error_at(name, Cause::NotInFolder(name.chars().take(100).collect())));
        (names, error)
    }
}

/// Whether this error of reading a pack means that the text is a level.
fn is_level(error: &SpannedError) -> bool {
    const FIELDS: [&str; 7] = ["map", "rules", "play_as", "hint", "solution", "must_use", "allow"];
    match &error.code {
        ron::Error::NoSuchStructField { found, .. } => FIELDS.contains(&found.as_str()),
        ron::Error::ExpectedDifferentStructName { found, .. } => found == "Level",
        _ => false,
    }
}
