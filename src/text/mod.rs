//! Every message, for the window and the commands alike, from the Fluent files in `assets/locales/`.
//!
//! `t!("key")` takes the place of a string literal, and `t!("key", name = value)` that of `format!`. A value is
//! anything that can [`Translate`] itself. The tests hold every key and every name to the files.

mod language;
mod locale;
mod translate;
mod words;

pub use self::language::{Language, nearest};
#[cfg(any(test, feature = "dev"))]
pub use self::locale::LOCALES;
#[cfg(test)]
pub use self::locale::keys;
pub(crate) use self::translate::t;
pub use self::translate::{Problem, Translate, listed, sentence, sentences};
pub use self::words::{capitalised, count, one_line};
