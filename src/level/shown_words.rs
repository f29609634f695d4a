//! The words that a level or a pack brings along, in the player's language if it has that.

use super::{Details, PackDetails, Translation, Translations};
use crate::text::{Language, nearest};

/// What the window shows of a level or a pack. Where there is no translation, that is the original.
pub trait InLanguage {
    fn translations(&self) -> &Translations;

    /// The name, the note and the hint.
    fn originals(&self) -> [&str; 3];

    /// That of the translation which is shown.
    fn shown_tag(&self) -> Option<&String> {
        nearest(Language::current().tag(), self.translations().keys().map(|tag| (tag.as_str(), tag)))
    }

    fn shown_words(&self) -> [&str; 3] {
        let mut words = self.originals();
        if let Some(Translation { name, note, hint }) = self.shown_tag().map(|tag| &self.translations()[tag]) {
            for (word, translated) in words.iter_mut().zip([name, note, hint]) {
                if !translated.is_empty() {
                    *word = translated;
                }
            }
        }
        words
    }

    fn shown_name(&self) -> &str {
        self.shown_words()[0]
    }

    fn shown_note(&self) -> &str {
        self.shown_words()[1]
    }

    fn shown_hint(&self) -> &str {
        self.shown_words()[2]
    }

    /// The name and the note that are shown, to change them.
    fn shown_mut(&mut self) -> [&mut String; 2];
}

fn shown_mut<'a>(originals: [&'a mut String; 2], translation: Option<&'a mut Translation>) -> [&'a mut String; 2] {
    let Some(Translation { name, note, .. }) = translation else { return originals };
    let [own_name, own_note] = originals;
    [if name.is_empty() { own_name } else { name }, if note.is_empty() { own_note } else { note }]
}

impl InLanguage for Details {
    fn translations(&self) -> &Translations {
        &self.translations
    }

    fn originals(&self) -> [&str; 3] {
        [&self.name, &self.note, &self.hint]
    }

    fn shown_mut(&mut self) -> [&mut String; 2] {
        let translation = self.shown_tag().cloned().and_then(|tag| self.translations.get_mut(&tag));
        shown_mut([&mut self.name, &mut self.note], translation)
    }
}

impl InLanguage for PackDetails {
    fn translations(&self) -> &Translations {
        &self.translations
    }

    fn originals(&self) -> [&str; 3] {
        [&self.name, &self.note, ""]
    }

    fn shown_mut(&mut self) -> [&mut String; 2] {
        let translation = self.shown_tag().cloned().and_then(|tag| self.translations.get_mut(&tag));
        shown_mut([&mut self.name, &mut self.note], translation)
    }
}
