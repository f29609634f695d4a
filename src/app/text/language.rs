//! The languages that there are, and the one in use.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use serde::{Deserialize, Serialize};

/// The path under `assets/locales/` and the text of each file, in order. `build.rs` lists them.
pub(super) const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
const ENGLISH: &str = "en";

/// English first.
static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| {
    let mut tags: Vec<&str> = FILES.iter().filter_map(|(path, _)| path.split('/').next()).collect();
    tags.dedup();
    tags.sort_by_key(|&tag| tag != ENGLISH);
    tags.into_iter().map(Locale::read).collect()
});

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

struct Locale {
    tag: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// The messages that take no arguments, ready to be shown.
    plain: HashMap<&'static str, String>,
}

/// The text of each of a language's files.
pub(super) fn sources(tag: &str) -> impl Iterator<Item = &'static str> {
    FILES.iter().filter(move |(path, _)| path.split('/').next() == Some(tag)).map(|&(_, text)| text)
}

/// The keys of the messages in a Fluent file, which alone begin a line with a letter.
pub(super) fn keys(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter(|line| line.starts_with(char::is_alphabetic)).filter_map(|line| line.split(' ').next())
}

impl Locale {
    fn read(tag: &'static str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a folder is named by its language")]);
        // egui does not lay text out from right to left, and would draw the marks for that.
        bundle.set_use_isolating(false);
        for source in sources(tag) {
            let resource = FluentResource::try_new(source.into()).expect("the tests read every Fluent file");
            bundle.add_resource(resource).expect("no key is there twice");
        }
        let mut locale = Self { tag, bundle, plain: HashMap::new() };
        locale.plain = sources(tag).flat_map(keys).filter_map(|key| Some((key, locale.format(key, None)?))).collect();
        locale
    }

    /// `None` if there is no such message, or it needs other arguments.
    fn format(&self, key: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(self.bundle.get_message(key)?.value()?, arguments, &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    /// The first that suits one of `tags`, which are in the order of preference.
    pub fn best_for(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let suiting = |tag: &str| nearest(tag, Self::all().map(|language| (language.tag(), language)));
        tags.into_iter().find_map(|tag| suiting(tag.as_ref())).unwrap_or(Self::ENGLISH)
    }

    /// That of this thread. A job takes along the language of the thread that starts it.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Such as `zh-CN`.
    pub fn tag(self) -> &'static str {
        LOCALES[self.0].tag
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        self.message("language-name")
    }

    pub fn message(self, key: &'static str) -> &'static str {
        let message = LOCALES[self.0].plain.get(key);
        debug_assert!(message.is_some(), "{} has no plain message {key}", self.tag());
        message.map_or(key, String::as_str)
    }

    pub fn format(self, key: &str, arguments: &FluentArgs) -> String {
        let message = LOCALES[self.0].format(key, Some(arguments));
        debug_assert!(message.is_some(), "{} has no message {key} for {arguments:?}", self.tag());
        message.unwrap_or_else(|| key.into())
    }
}

/// Of things that each have a language's tag, the one with `wanted`; or else the first in that language of any region.
pub(super) fn nearest<'a, T>(wanted: &str, tagged: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    let language = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
    let kindred = tagged.filter(|(tag, _)| language(tag) == language(wanted));
    kindred.min_by_key(|(tag, _)| !tag.eq_ignore_ascii_case(wanted)).map(|(_, thing)| thing)
}
