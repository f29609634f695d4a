//! What an action can be bound to.

use bevy::prelude::*;
use bevy_egui::egui::Key;
use serde::{Deserialize, Serialize};

use super::chord::{Chord, KeyPress};
use super::gamepad::PadButton;
use crate::app::platform::host;
use crate::text::{Translate, t};

const PAD_PREFIX: &str = "Pad:";

/// It is stored as text: `Ctrl+Shift+Z`, `At:KeyW` or `Pad:South`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Shortcut {
    Key(Chord),
    Button(PadButton),
}

impl Shortcut {
    pub fn is_on_gamepad(self) -> bool {
        matches!(self, Self::Button(_))
    }

    /// Whether pressing it here would work the browser, and not the game.
    pub fn is_out_of_reach(self) -> bool {
        !host::OWNS_WINDOW && matches!(self, Self::Key(chord) if chord.is_kept_by_browsers())
    }
}

/// While this exists, a key or a button does nothing but trigger [`ShortcutPressed`].
#[derive(Resource)]
pub struct WaitsForShortcut;

#[derive(Event)]
pub enum ShortcutPressed {
    Usable {
        shortcut: Shortcut,
        /// All that the same press may stand for on this keyboard.
        readings: Vec<Shortcut>,
    },
    Unusable,
    /// Esc or Start, which no action can be given.
    Cancel,
}

impl From<&KeyPress> for ShortcutPressed {
    fn from(press: &KeyPress) -> Self {
        match press.to_bind() {
            _ if press.key() == Some(Key::Escape) => Self::Cancel,
            None => Self::Unusable,
            Some((chord, readings)) => Self::Usable {
                shortcut: Shortcut::Key(chord),
                readings: readings.into_iter().map(Shortcut::Key).collect(),
            },
        }
    }
}

impl From<PadButton> for ShortcutPressed {
    fn from(button: PadButton) -> Self {
        let shortcut = Shortcut::Button(button);
        if button == PadButton::Start { Self::Cancel } else { Self::Usable { shortcut, readings: vec![shortcut] } }
    }
}

/// What its key cap says.
impl Translate for Shortcut {
    fn translated(&self) -> String {
        match self {
            Self::Key(chord) => chord.translated(),
            Self::Button(button) => button.symbol().into(),
        }
    }
}

impl From<Shortcut> for String {
    fn from(shortcut: Shortcut) -> Self {
        match shortcut {
            Shortcut::Key(chord) => chord.to_stored(),
            Shortcut::Button(button) => format!("{PAD_PREFIX}{}", <&str>::from(button)),
        }
    }
}

impl TryFrom<String> for Shortcut {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let shortcut = match text.strip_prefix(PAD_PREFIX) {
            Some(name) => name.parse().ok().map(Self::Button),
            None => Chord::from_stored(&text).map(Self::Key),
        };
        shortcut.ok_or_else(|| t!("no-such-shortcut", text))
    }
}
