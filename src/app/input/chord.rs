//! Keys as they are pressed and as they are bound, on any keyboard layout.

use bevy::input::keyboard::{Key as LogicalKey, KeyCode};
use bevy_egui::egui::{Key, Modifiers};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};

use crate::app::platform::host;
use crate::text::{Translate, t};

/// With [`KEYPAD`], the only keys that are bound by position.
const WASD: [KeyCode; 4] = [KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD];
const KEYPAD: [KeyCode; 10] = {
    use KeyCode::*;
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};
const POSITION_PREFIX: &str = "At:";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BoundKey {
    /// The key that is labelled so, wherever it is.
    Label(Key),
    /// The key at this place, however it is labelled.
    Position(KeyCode),
}

impl BoundKey {
    /// As on an American keyboard.
    fn label(self) -> Option<Key> {
        match self {
            Self::Label(key) => Some(key),
            Self::Position(position) => bevy_to_egui_physical_key(&position),
        }
    }
}

/// A key together with the modifiers that are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    key: BoundKey,
    /// Control, or Command on a Mac.
    ctrl: bool,
    shift: bool,
}

impl Chord {
    pub const fn plain(key: Key) -> Self {
        Self { key: BoundKey::Label(key), ctrl: false, shift: false }
    }

    pub const fn ctrl(key: Key) -> Self {
        Self { ctrl: true, ..Self::plain(key) }
    }

    pub const fn at(position: KeyCode) -> Self {
        Self { key: BoundKey::Position(position), ctrl: false, shift: false }
    }

    pub const fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }

    /// `+` and `=` count as one key, with or without Shift, since layouts differ in which of them needs it.
    fn labelled(key: Key, ctrl: bool, shift: bool) -> Self {
        match key {
            Key::Plus | Key::Equals => Self { key: BoundKey::Label(Key::Plus), ctrl, shift: false },
            key => Self { key: BoundKey::Label(key), ctrl, shift },
        }
    }

    /// Whether some browser acts on it and does not let a page, or the page leaves it to the browser.
    pub fn is_kept_by_browsers(self) -> bool {
        let key = self.key.label();
        match key {
            Some(Key::F11 | Key::F12) => true,
            Some(Key::L | Key::N | Key::Q | Key::T | Key::W) => self.ctrl,
            Some(Key::Tab | Key::PageUp | Key::PageDown | Key::F4) => self.ctrl,
            Some(Key::I | Key::P) => self.ctrl && self.shift,
            Some(Key::H | Key::M | Key::Backtick) => self.ctrl && host::is_apple(),
            _ => false,
        }
    }

    fn with_modifiers(self, ctrl: &str, name: &str) -> String {
        format!("{}{}{name}", if self.ctrl { ctrl } else { "" }, if self.shift { "Shift+" } else { "" })
    }

    pub fn to_stored(self) -> String {
        match self.key {
            BoundKey::Label(key) => self.with_modifiers("Ctrl+", key.name()),
            BoundKey::Position(position) => self.with_modifiers("Ctrl+", &format!("{POSITION_PREFIX}{position:?}")),
        }
    }

    pub fn from_stored(text: &str) -> Option<Self> {
        let (ctrl, text) = text.strip_prefix("Ctrl+").map_or((false, text), |rest| (true, rest));
        let (shift, text) = text.strip_prefix("Shift+").map_or((false, text), |rest| (true, rest));
        let Some(name) = text.strip_prefix(POSITION_PREFIX) else {
            return Some(Self::labelled(Key::from_name(text)?, ctrl, shift));
        };
        let position = WASD.into_iter().chain(KEYPAD).find(|position| format!("{position:?}") == name)?;
        Some(Self { key: BoundKey::Position(position), ctrl, shift })
    }
}

impl Translate for Chord {
    fn translated(&self) -> String {
        let key = self.key.label();
        let name = match key {
            Some(Key::Escape) => "Esc",
            Some(Key::Space) => t!("key-space"),
            Some(Key::Delete) => "Del",
            Some(Key::PageUp) => "PgUp",
            Some(Key::PageDown) => "PgDn",
            Some(Key::ArrowUp) => "↑",
            Some(Key::ArrowDown) => "↓",
            Some(Key::ArrowLeft) => "←",
            Some(Key::ArrowRight) => "→",
            Some(key) => key.symbol_or_name(),
            None => "?",
        };
        let is_on_keypad = matches!(self.key, BoundKey::Position(position) if KEYPAD.contains(&position));
        let name = if is_on_keypad { t!("key-keypad", key = name) } else { name.into() };
        self.with_modifiers(if host::is_apple() { "Cmd+" } else { "Ctrl+" }, &name)
    }
}

#[derive(Clone, Debug)]
pub struct KeyPress {
    pub logical: LogicalKey,
    pub position: KeyCode,
    /// What it types.
    pub text: Option<String>,
    pub modifiers: Modifiers,
    /// Whether the key is only being held.
    pub is_repeat: bool,
}

impl KeyPress {
    /// By the key's label; or by its position, if the label is not in the Latin alphabet.
    pub fn key(&self) -> Option<Key> {
        bevy_to_egui_key(&self.logical).or(bevy_to_egui_physical_key(&self.position))
    }

    /// The chords that this press may stand for, likeliest first.
    pub fn chords(&self) -> Vec<Chord> {
        let Modifiers { alt, ctrl, mac_cmd, shift, .. } = self.modifiers;
        if alt {
            return Vec::new();
        }
        let ctrl = ctrl || mac_cmd;
        let label = self.key().map(|key| Chord::labelled(key, ctrl, shift));
        // French and Czech keyboards have their digits on Shift, and `-` or `+` on the digit row.
        let digit = self.digit_by_position().map(|key| Chord::labelled(key, ctrl, shift));
        let by_label = if ctrl { [label, digit] } else { [digit, label] };
        [Chord { key: BoundKey::Position(self.position), ctrl, shift }]
            .into_iter()
            .chain(by_label.into_iter().flatten())
            .collect()
    }

    /// The chord that binds this press, and all those that it would take the place of.
    pub fn to_bind(&self) -> Option<(Chord, Vec<Chord>)> {
        let chords = self.chords();
        // The keypad goes by position, so that it differs from the digit row whether or not Num Lock is on.
        if KEYPAD.contains(&self.position) {
            chords.first().map(|&by_position| (by_position, vec![by_position]))
        } else {
            Some((*chords.get(1)?, chords))
        }
    }

    /// Whether a text field would do nothing with it.
    pub fn is_idle_in_text(&self) -> bool {
        let is_function_key = (KeyCode::F1..=KeyCode::F35).contains(&self.position);
        self.modifiers.ctrl
            || self.modifiers.mac_cmd
            || is_function_key
            || matches!(self.key(), Some(Key::PageUp | Key::PageDown))
    }

    fn digit_by_position(&self) -> Option<Key> {
        let is_on_digit_row = (KeyCode::Digit0..=KeyCode::Digit9).contains(&self.position);
        if is_on_digit_row { bevy_to_egui_physical_key(&self.position) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plus_is_read_as_it_is_pressed_however_it_is_stored() {
        for text in ["Plus", "Shift+Plus", "Equals", "="] {
            assert_eq!(Chord::from_stored(text), Some(Chord::plain(Key::Plus)), "{text}");
        }
    }
}
