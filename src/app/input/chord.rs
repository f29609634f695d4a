//! Keys as they are pressed and as they are bound, on any keyboard layout.

use std::fmt;

use bevy::input::keyboard::{Key as LogicalKey, KeyCode};
use bevy_egui::egui::{Key, Modifiers};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};

use crate::app::platform::host;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BoundKey {
    /// The key that is labelled so, wherever it is.
    Label(Key),
    /// The key at this place, however it is labelled.
    Position(KeyCode),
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
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ctrl = if host::is_apple() { "Cmd+" } else { "Ctrl+" };
        let key = match self.key {
            BoundKey::Label(key) => Some(key),
            BoundKey::Position(position) => bevy_to_egui_physical_key(&position),
        };
        let name = match key {
            Some(Key::Escape) => "Esc",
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
        write!(f, "{}{}{name}", if self.ctrl { ctrl } else { "" }, if self.shift { "Shift+" } else { "" })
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
        let label = self.key().map(|key| match key {
            // Whether `+` needs Shift depends on the layout.
            Key::Plus | Key::Equals => Chord { key: BoundKey::Label(Key::Plus), ctrl, shift: false },
            key => Chord { key: BoundKey::Label(key), ctrl, shift },
        });
        // French and Czech keyboards have their digits on Shift, and `-` or `+` on the digit row.
        let digit = self.digit_by_position().map(|key| Chord { key: BoundKey::Label(key), ctrl, shift });
        let by_label = if ctrl { [label, digit] } else { [digit, label] };
        [Chord { key: BoundKey::Position(self.position), ctrl, shift }]
            .into_iter()
            .chain(by_label.into_iter().flatten())
            .collect()
    }

    fn digit_by_position(&self) -> Option<Key> {
        let is_on_digit_row = (KeyCode::Digit0..=KeyCode::Digit9).contains(&self.position);
        bevy_to_egui_physical_key(&self.position).filter(|_| is_on_digit_row)
    }
}
