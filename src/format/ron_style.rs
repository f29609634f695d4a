//! How RON is laid out when it is written: a field or a row to a line, and short things on one.

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use ron::value::RawValue;
use serde::ser::Error;
use serde::{Serialize, Serializer};

use crate::level::{Translation, Translations};

pub fn to_text(file: &impl Serialize) -> String {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let text = options.to_string_pretty(file, PrettyConfig::new().new_line("\n"));
    // RON escapes every apostrophe, which a file that people edit is better without.
    text.expect("strings, numbers and lists can always be written as RON").replace("\\'", "'") + "\n"
}

pub fn on_one_line<S: Serializer>(value: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    let line = ron::ser::to_string_pretty(value, PrettyConfig::new().depth_limit(0)).map_err(S::Error::custom)?;
    RawValue::from_ron(&line).map_err(S::Error::custom)?.serialize(serializer)
}

pub fn a_language_a_line<S: Serializer>(translations: &Translations, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Words<'a> {
        #[serde(skip_serializing_if = "str::is_empty")]
        name: &'a str,
        #[serde(skip_serializing_if = "str::is_empty")]
        note: &'a str,
        #[serde(skip_serializing_if = "str::is_empty")]
        hint: &'a str,
    }
    #[derive(Serialize)]
    #[serde(transparent)]
    struct Line<'a>(#[serde(serialize_with = "on_one_line")] Words<'a>);

    let lines =
        translations.iter().map(|(tag, Translation { name, note, hint })| (tag, Line(Words { name, note, hint })));
    serializer.collect_map(lines)
}
