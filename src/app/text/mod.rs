//! The window's words, from the Fluent files in `assets/locales/`.
//!
//! `t!("key")` takes the place of a string literal, and `t!("key", name = value)` that of `format!`. A value is
//! anything that can [`Translate`] itself. The tests hold every key and every name to the files.

mod errors;
mod language;
mod level_words;
mod puzzle;
#[cfg(test)]
mod tests;
mod translate;

pub use self::language::Language;
pub use self::level_words::{InLanguage, translate_generated_name};
pub use self::puzzle::tile_key;
pub(crate) use self::translate::t;
pub use self::translate::{Problem, Translate, listed, sentence};
