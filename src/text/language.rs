//! The languages that there are, and the one in use.

use std::cell::Cell;

use fluent_bundle::FluentArgs;
use serde::{Deserialize, Serialize};

use super::locale::{LOCALES, Locale, or_english};

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.get().len()).map(Self)
    }

    /// The first that suits one of `tags`, which are in the order of preference.
    pub fn best_for(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let suiting = |tag: &str| nearest(tag, Self::all().map(|language| (language.tag(), language)));
        tags.into_iter().find_map(|tag| suiting(tag.as_ref())).unwrap_or(Self::ENGLISH)
    }

    /// That of this thread, which is English unless the window has chosen another. A job takes it along.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Such as `zh-CN`.
    pub fn tag(self) -> &'static str {
        self.find("tag", |locale| Some(locale.tag)).unwrap_or_default()
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        self.message("language-name")
    }

    pub fn message(self, key: &'static str) -> &'static str {
        self.find(key, |locale| locale.plain(key)).unwrap_or(key)
    }

    pub fn format(self, key: &str, arguments: &FluentArgs) -> String {
        self.find(key, |locale| locale.format(key, None, Some(arguments))).unwrap_or_else(|| key.into())
    }

    /// A name as it is written in the middle of a sentence, which in English is without its capital.
    pub fn in_sentence(self, key: &str) -> String {
        self.find(key, |locale| locale.format(key, Some("in-sentence"), None)).unwrap_or_else(|| key.into())
    }

    fn find<T>(self, key: &str, find: impl Fn(&'static Locale) -> Option<T>) -> Option<T> {
        let found = or_english(LOCALES.get(), self.0, find);
        // In a development build the files may be half written.
        debug_assert!(found.is_some() || cfg!(feature = "dev"), "no message {key} takes these arguments");
        found
    }
}

/// Of things that each have a language's tag, the one with `wanted`; or else the first in that language of any region.
pub fn nearest<'a, T>(wanted: &str, tagged: impl Iterator<Item = (&'a str, T)>) -> Option<T> {
    let language = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
    let kindred = tagged.filter(|(tag, _)| language(tag) == language(wanted));
    kindred.min_by_key(|(tag, _)| !tag.eq_ignore_ascii_case(wanted)).map(|(_, thing)| thing)
}
