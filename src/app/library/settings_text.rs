//! Reading settings that a person may have edited, so that a mistake costs only its own entry.

use std::collections::BTreeMap;
use std::fmt;

use ron::error::SpannedResult;
use ron::value::RawValue;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::app::input::{Bindings, Rebindings, Shortcut};

/// The name and the text of each field, whatever those are.
#[derive(Default)]
pub struct SettingEntries(Vec<(String, Box<RawValue>)>);

impl<'de> Deserialize<'de> for SettingEntries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Settings", &[], Self::default())
    }
}

impl<'de> Visitor<'de> for SettingEntries {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("settings")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some(field) = fields.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

impl SettingEntries {
    pub fn read(text: &str) -> SpannedResult<Self> {
        ron::from_str(text)
    }

    /// Of a text that is not even RON: the lines that are entries by themselves.
    pub fn of_lines(text: &str) -> Self {
        let entries = text.lines().filter_map(|line| Self::read(&format!("({line}\n)")).ok());
        let rows = text.lines().filter(|line| line.trim_start().starts_with('"'));
        let shortcuts = rows.filter_map(|row| Self::read(&format!("(shortcuts: {{{row}\n}})")).ok());
        Self(entries.chain(shortcuts).flat_map(|entries| entries.0).collect())
    }

    pub fn has(&self, wanted: &str) -> bool {
        self.0.iter().any(|(name, _)| name == wanted)
    }

    /// Gives a `T` of the entries that it accepts, the shortcuts apart, and the names of the rest.
    pub fn sort<T: DeserializeOwned + Default>(self) -> (T, Rebindings, Vec<String>) {
        let (mut value, mut shortcuts, mut bad) = (T::default(), Rebindings::new(), Vec::new());
        let mut good = String::new();
        for (name, text) in self.0 {
            if let ("shortcuts", Ok(rows)) = (name.as_str(), text.into_rust()) {
                shortcuts.extend(sort_shortcuts(rows, &mut bad));
                continue;
            }
            // The text may end in a comment.
            let more = format!("{good}{name}: {text}\n,");
            match ron::from_str(&format!("({more})")) {
                Ok(read) => (value, good) = (read, more),
                Err(_) => bad.push(name),
            }
        }
        (value, shortcuts, bad)
    }
}

fn sort_shortcuts(rows: BTreeMap<String, Box<RawValue>>, bad: &mut Vec<String>) -> Rebindings {
    let mut rebindings = Rebindings::new();
    for (id, names) in rows {
        let (true, Ok(names)) = (Bindings::knows(&id), names.into_rust::<Vec<String>>()) else {
            bad.push(id);
            continue;
        };
        let read = |name: &String| Shortcut::try_from(name.clone()).inspect_err(|_| bad.push(format!("{id}: {name}")));
        let shortcuts: Vec<Shortcut> = names.iter().flat_map(read).collect();
        // An action whose only key is misspelt keeps its usual ones.
        if names.is_empty() || !shortcuts.is_empty() {
            rebindings.insert(id, shortcuts);
        }
    }
    rebindings
}
