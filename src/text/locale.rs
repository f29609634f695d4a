//! The messages of each language, read from its Fluent files.

use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::shipped::{self, Files, Shipped};

const ENGLISH: &str = "en";

/// English first.
pub static LOCALES: Shipped<Vec<Locale>> = Shipped::new(shipped::LOCALES, read_all);

pub struct Locale {
    pub tag: &'static str,
    /// The text of each of its files.
    #[cfg_attr(not(test), allow(dead_code, reason = "the tests hold them to the code"))]
    pub sources: Vec<&'static str>,
    bundle: FluentBundle<FluentResource>,
    /// The messages that take no arguments, each formatted when it is first shown.
    plain: HashMap<&'static str, OnceLock<Option<String>>>,
}

fn read_all(files: Files) -> Result<Vec<Locale>, String> {
    let mut tags: Vec<&str> = files.iter().filter_map(|(path, _)| path.split('/').next()).collect();
    tags.dedup();
    tags.sort_by_key(|&tag| tag != ENGLISH);
    if tags.first() != Some(&ENGLISH) {
        return Err(format!("{ENGLISH}: there are no English messages"));
    }
    tags.into_iter().map(|tag| Locale::read(tag, files)).collect()
}

/// The keys of the messages in a Fluent file, which alone begin a line with a letter.
pub fn keys(source: &str) -> impl Iterator<Item = &str> {
    let lines = source.lines().filter(|line| line.starts_with(char::is_alphabetic));
    lines.filter_map(|line| line.split([' ', '=']).next())
}

impl Locale {
    fn read(tag: &'static str, files: Files) -> Result<Self, String> {
        let language = tag.parse().map_err(|_| format!("{tag}: this is not the tag of a language, such as zh-CN"))?;
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // egui does not lay text out from right to left, and would draw the marks for that.
        bundle.set_use_isolating(false);
        let mut sources = Vec::new();
        for &(path, source) in files.iter().filter(|(path, _)| path.split('/').next() == Some(tag)) {
            let resource = FluentResource::try_new(source.into()).map_err(|(_, errors)| {
                let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
                format!("{path}, line {line}: {}", errors[0])
            })?;
            bundle.add_resource(resource).map_err(|errors| format!("{path}: {}", errors[0]))?;
            sources.push(source);
        }
        let plain = sources.iter().flat_map(|source| keys(source)).map(|key| (key, OnceLock::new())).collect();
        Ok(Self { tag, sources, bundle, plain })
    }

    /// `None` if there is no such message, or it needs arguments.
    pub(super) fn plain(&self, key: &str) -> Option<&str> {
        self.plain.get(key)?.get_or_init(|| self.format(key, None, None)).as_deref()
    }

    /// The `attribute` of a message if it has that, or else its value. `None` if it needs other arguments.
    pub(super) fn format(&self, key: &str, attribute: Option<&str>, arguments: Option<&FluentArgs>) -> Option<String> {
        let message = self.bundle.get_message(key)?;
        let attribute = attribute.and_then(|name| message.get_attribute(name));
        let pattern = attribute.map(|attribute| attribute.value()).or(message.value())?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

/// What `find` gives in the locale numbered `wanted`, or else in English.
pub(super) fn or_english<'a, T>(
    locales: &'a [Locale],
    wanted: usize,
    find: impl Fn(&'a Locale) -> Option<T>,
) -> Option<T> {
    locales.get(wanted).and_then(&find).or_else(|| find(&locales[0]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_language_lacks_is_said_in_english() {
        let locales = read_all(&[
            ("de/a.ftl", "wall = Wand\nrounds = { $runden } Runden"),
            ("en/a.ftl", "wall = Wall\n    .in-sentence = wall\nlamp = Lamp\nrounds = { $rounds } rounds"),
        ])
        .unwrap();
        let plain = |key| or_english(&locales, 1, |locale| locale.plain(key));
        assert_eq!(["wall", "lamp", "sack"].map(plain), [Some("Wand"), Some("Lamp"), None]);
        let arguments = FluentArgs::from_iter([("rounds", 3)]);
        let rounds = or_english(&locales, 1, |locale| locale.format("rounds", None, Some(&arguments)));
        assert_eq!(rounds.unwrap(), "3 rounds");
        let nouns = locales.iter().map(|locale| locale.format("wall", Some("in-sentence"), None).unwrap());
        assert_eq!(nouns.collect::<Vec<_>>(), ["wall", "Wand"]);
    }

    #[test]
    fn a_broken_file_is_named_with_its_line() {
        let fault = |files| read_all(files).err().unwrap();
        assert!(fault(&[("en/a.ftl", "wall = Wall\nlamp Lamp")]).starts_with("en/a.ftl, line 2: "));
        assert!(fault(&[("en/a.ftl", "wall = Wall"), ("en/b.ftl", "wall = Hedge")]).starts_with("en/b.ftl: "));
    }
}
