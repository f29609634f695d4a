//! Filling in messages.

use std::io::{self, ErrorKind};

use fluent_bundle::FluentValue;

use super::words::capitalised;

/// A message in the current language: a `&'static str`, or a `String` if it takes arguments.
macro_rules! t {
    ($key:literal) => {
        $crate::text::Language::current().message($key)
    };
    ($key:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $crate::text::t!(@argument $name $($value)?));)+
        $crate::text::Language::current().format($key, &arguments)
    }};
    (@argument $name:ident) => {
        $crate::text::Translate::to_argument(&$name)
    };
    (@argument $name:ident $value:expr) => {
        $crate::text::Translate::to_argument(&$value)
    };
}
pub(crate) use t;

/// A thing in the words of the current language. Where it has a `Display` too, that gives the same words.
pub trait Translate {
    fn translated(&self) -> String;

    fn to_argument(&self) -> FluentValue<'static> {
        self.translated().into()
    }
}

/// Text is either translated already, or a user's own.
impl Translate for str {
    fn translated(&self) -> String {
        self.into()
    }
}

impl Translate for String {
    fn translated(&self) -> String {
        self.clone()
    }
}

impl<T: Translate + ?Sized> Translate for &T {
    fn translated(&self) -> String {
        (**self).translated()
    }

    fn to_argument(&self) -> FluentValue<'static> {
        (**self).to_argument()
    }
}

/// Fluent gets these as numbers, so that it can choose a plural.
macro_rules! translate_numbers {
    ($($number:ty),+) => {$(
        impl Translate for $number {
            fn translated(&self) -> String {
                self.to_string()
            }

            fn to_argument(&self) -> FluentValue<'static> {
                self.into()
            }
        }
    )+};
}
translate_numbers!(u8, u32, u64, usize);

/// Without its year.
#[cfg(feature = "gui")]
impl Translate for chrono::NaiveDate {
    fn translated(&self) -> String {
        use chrono::Datelike;
        t!("date", weekday = self.weekday().number_from_monday(), day = self.day(), month = self.month())
    }
}

impl Translate for io::Error {
    fn translated(&self) -> String {
        match self.kind() {
            ErrorKind::NotFound => t!("io-not-found").into(),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => t!("io-permission-denied").into(),
            ErrorKind::StorageFull if cfg!(target_family = "wasm") => t!("browser-storage-full").into(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!("io-storage-full").into(),
            ErrorKind::ResourceBusy => t!("io-busy").into(),
            ErrorKind::IsADirectory => t!("io-is-a-folder").into(),
            ErrorKind::InvalidInput => t!("io-not-a-file").into(),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => t!("io-file-in-the-way").into(),
            ErrorKind::InvalidFilename => t!("io-invalid-name").into(),
            // The system's own words are all that there is.
            _ => self.to_string(),
        }
    }
}

/// What went wrong, in the player's words. `?` makes one of any error that can be translated.
#[derive(Debug)]
pub struct Problem(pub String);

impl<T: Translate> From<T> for Problem {
    fn from(error: T) -> Self {
        Self(error.translated())
    }
}

/// With a capital and a full stop.
pub fn sentence(words: impl Translate) -> String {
    t!("sentence", words = capitalised(words.translated()))
}

/// One after another, each with a full stop unless it has an end already. Empty ones are left out.
pub fn sentences(parts: impl IntoIterator<Item = impl Translate>) -> String {
    let ended =
        |part: String| if part.ends_with(['.', '!', '?', '…', '。', '！', '？']) { part } else { sentence(part) };
    let parts = parts.into_iter().map(|part| part.translated()).filter(|part| !part.is_empty());
    parts.map(ended).reduce(|first, second| t!("two-sentences", first, second)).unwrap_or_default()
}

/// Set apart by commas.
pub fn listed(items: impl IntoIterator<Item = impl Translate>) -> String {
    items.into_iter().map(|item| item.translated()).reduce(|list, item| t!("list", list, item)).unwrap_or_default()
}
