//! The keys of this frame, in the order in which they were pressed, on any keyboard layout.

use bevy::input::InputSystems;
use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::egui::Key;
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};

pub fn plugin(app: &mut App) {
    app.init_resource::<Keys>().add_systems(PreUpdate, gather.after(InputSystems));
}

/// A key together with the modifiers that are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    /// Control, or Command on a Mac.
    pub ctrl: bool,
    pub shift: bool,
}

impl Chord {
    pub const fn plain(key: Key) -> Self {
        Self { key, ctrl: false, shift: false }
    }

    pub const fn ctrl(key: Key) -> Self {
        Self { key, ctrl: true, shift: false }
    }

    pub const fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }
}

impl std::fmt::Display for Chord {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let ctrl = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
        let name = match self.key {
            Key::Escape => "Esc",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            key => key.symbol_or_name(),
        };
        write!(f, "{}{}{name}", if self.ctrl { ctrl } else { "" }, if self.shift { "Shift+" } else { "" })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    /// By the key's label; or by its position, if the label is not in the Latin alphabet.
    pub chord: Chord,
    /// The label that this key has on an American keyboard.
    pub position: Option<Key>,
    /// Whether the key is only being held.
    pub is_repeat: bool,
}

#[derive(Resource, Default)]
pub struct Keys {
    presses: Vec<Press>,
    /// Whether a dialog or a menu has the keyboard.
    pub are_captured: bool,
    /// Whether a text field has the keyboard.
    pub is_typing: bool,
    /// Followed key by key, since a quick chord can be pressed and released within one slow frame.
    modifiers: Vec<KeyCode>,
}

impl Keys {
    /// The presses that are meant for the screen itself.
    pub fn presses(&self) -> impl Iterator<Item = Press> {
        self.presses.iter().copied().filter(|_| !self.are_captured)
    }

    /// Whether `chord` was newly pressed for the screen itself.
    pub fn pressed(&self, chord: Chord) -> bool {
        !self.is_typing && self.presses().any(|press| press.chord == chord && !press.is_repeat)
    }

    /// Every press of this frame, whoever it is for.
    pub fn all(&self) -> &[Press] {
        &self.presses
    }

    #[cfg(test)]
    pub fn in_dialog(presses: Vec<Press>) -> Self {
        Self { presses, are_captured: true, ..default() }
    }

    fn holds(&self, modifiers: &[KeyCode]) -> bool {
        modifiers.iter().any(|modifier| self.modifiers.contains(modifier))
    }
}

fn gather(
    mut inputs: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut keys: ResMut<Keys>,
) {
    use KeyCode::*;
    const CTRL: [KeyCode; 4] = [ControlLeft, ControlRight, SuperLeft, SuperRight];
    const SHIFT: [KeyCode; 2] = [ShiftLeft, ShiftRight];
    keys.presses.clear();
    for input in inputs.read() {
        let code = input.key_code;
        if CTRL.contains(&code) || SHIFT.contains(&code) || code == AltLeft {
            keys.modifiers.retain(|&held| held != code);
            keys.modifiers.extend(input.state.is_pressed().then_some(code));
        } else if input.state.is_pressed() && !keys.holds(&[AltLeft]) {
            let position = bevy_to_egui_physical_key(&code);
            // Some layouts have their digits on Shift, so the digit row goes by position.
            let digit = position.filter(|key| (Key::Num0..=Key::Num9).contains(key) && !keys.holds(&SHIFT));
            if let Some(key) = digit.or(bevy_to_egui_key(&input.logical_key)).or(position) {
                // Whether `+` needs Shift depends on the layout.
                let (key, shift) =
                    if matches!(key, Key::Plus | Key::Equals) { (Key::Plus, false) } else { (key, keys.holds(&SHIFT)) };
                let chord = Chord { key, ctrl: keys.holds(&CTRL), shift };
                keys.presses.push(Press { chord, position, is_repeat: input.repeat });
            }
        }
    }
    if focus_lost.read().count() > 0 {
        keys.modifiers.clear();
    }
}
