//! The rig's keyboard, mouse, fingers and gamepad.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
};
use bevy::input::keyboard::{Key as Label, KeyboardInput};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use egui_kittest::kittest::Queryable;
use winit::keyboard::ModifiersState;

use super::rig::Rig;
use crate::app::input::Egui;
use crate::level::Cell;

fn state(is_down: bool) -> ButtonState {
    if is_down { ButtonState::Pressed } else { ButtonState::Released }
}

impl Rig {
    /// Sends one key's going down or up, without running a frame.
    pub fn key(&mut self, key_code: KeyCode, logical_key: Label, is_down: bool, repeat: bool) {
        let text = match &logical_key {
            Label::Character(text) => Some(text.clone()),
            Label::Space => Some(" ".into()),
            _ => None,
        };
        let mut modifiers = self.modifiers;
        match logical_key {
            Label::Control => modifiers.set(ModifiersState::CONTROL, is_down),
            Label::Shift => modifiers.set(ModifiersState::SHIFT, is_down),
            Label::Alt => modifiers.set(ModifiersState::ALT, is_down),
            Label::Super => modifiers.set(ModifiersState::SUPER, is_down),
            _ => {}
        }
        self.send(KeyboardInput { key_code, logical_key, state: state(is_down), text, repeat, window: self.window });
        if modifiers != self.modifiers {
            self.set_modifiers(modifiers);
        }
    }

    /// Sends keys that go down one after another, and then come up.
    pub fn chord(&mut self, keys: &[(KeyCode, Label)]) {
        for (code, label) in keys {
            self.key(*code, label.clone(), true, false);
        }
        for (code, label) in keys.iter().rev() {
            self.key(*code, label.clone(), false, false);
        }
    }

    /// Sends chords such as `ctrl+z` that are set apart by spaces, all in one frame, from an American keyboard.
    pub fn queue(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            self.chord(&chord.split('+').map(named_key).collect::<Vec<_>>());
        }
    }

    /// Presses each chord in turn, at the pace of someone who is thinking.
    pub fn press(&mut self, chords: &str) {
        for chord in chords.split(' ') {
            self.queue(chord);
            self.pass(1.0);
        }
    }

    pub fn plug_in(&mut self) -> Entity {
        let pad = self.world().spawn_empty().id();
        let connection = GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        self.send_from_gamepad(GamepadConnectionEvent::new(pad, connection));
        self.settle();
        pad
    }

    /// Sends a button's going down or up, without running a frame.
    pub fn set_button(&mut self, pad: Entity, button: GamepadButton, is_down: bool) {
        self.send_from_gamepad(RawGamepadButtonChangedEvent::new(pad, button, f32::from(is_down)));
    }

    pub fn queue_button(&mut self, pad: Entity, button: GamepadButton) {
        self.set_button(pad, button, true);
        self.set_button(pad, button, false);
    }

    /// Holds each button for a tenth of a second, at the pace of someone who is thinking.
    pub fn push(&mut self, pad: Entity, buttons: &[GamepadButton]) {
        for &button in buttons {
            self.set_button(pad, button, true);
            self.pass(0.1);
            self.set_button(pad, button, false);
            self.pass(0.9);
        }
    }

    /// Sends one reading of the left stick, without running a frame.
    pub fn tilt(&mut self, pad: Entity, [x, y]: [f32; 2]) {
        self.send_from_gamepad(RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickX, x));
        self.send_from_gamepad(RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickY, y));
    }

    pub fn point(&self, (row, col): (usize, usize)) -> Pos2 {
        self.view().cell_rect(Cell::new(row, col)).center()
    }

    pub fn move_to(&mut self, point: Pos2) {
        let position = Vec2::new(point.x, point.y) * self.get::<Egui>().zoom_factor();
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn button(&mut self, button: MouseButton, is_down: bool) {
        self.send(MouseButtonInput { button, state: state(is_down), window: self.window });
    }

    pub fn scroll(&mut self, notches: f32) {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(MouseWheel { unit, x: 0.0, y: notches, window: self.window, phase });
    }

    /// Presses on the first point, moves through the others and releases, without running a frame.
    pub fn drag_points(&mut self, points: &[Pos2], button: MouseButton) {
        self.move_to(points[0]);
        self.button(button, true);
        for &point in &points[1..] {
            self.move_to(point);
        }
        self.button(button, false);
    }

    pub fn drag(&mut self, cells: &[(usize, usize)]) {
        self.drag_points(&cells.iter().map(|&cell| self.point(cell)).collect::<Vec<_>>(), MouseButton::Left);
        self.settle();
    }

    /// Sends what one finger does, without running a frame.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, point: Pos2) {
        let position = Vec2::new(point.x, point.y) * self.get::<Egui>().zoom_factor();
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    /// A tenth of a second long, with a little slip.
    pub fn tap_point(&mut self, point: Pos2) {
        self.finger(0, TouchPhase::Started, point);
        self.pass(0.1);
        for phase in [TouchPhase::Moved, TouchPhase::Ended] {
            self.finger(0, phase, point + bevy_egui::egui::vec2(3.0, 2.0));
        }
        self.pass(1.5);
    }

    /// Slides a finger, slowly enough that a list stops when it does.
    pub fn swipe(&mut self, from: Pos2, to: Pos2) {
        self.finger(0, TouchPhase::Started, from);
        for (phase, point) in
            [(TouchPhase::Moved, from.lerp(to, 0.3)), (TouchPhase::Moved, to), (TouchPhase::Ended, to)]
        {
            self.pass(0.5);
            self.finger(0, phase, point);
        }
        self.pass(1.0);
    }

    #[track_caller]
    pub fn tap(&mut self, label: &str) {
        self.until(|rig| rig.interface().query_by_label(label).is_some());
        self.pass(0.5);
        self.tap_point(self.interface().get_by_label(label).rect().center());
    }

    /// Rests the mouse on a control, once there is one with that label, and gives the place.
    #[track_caller]
    pub fn hover(&mut self, label: &str) -> Pos2 {
        self.until(|rig| rig.interface().query_by_label(label).is_some());
        self.pass(0.5);
        let point = self.interface().get_by_label(label).rect().center();
        self.move_to(point);
        self.settle();
        point
    }

    /// Picks the volume of the effects in Settings. That of the music, above it, has the same labels.
    #[track_caller]
    pub fn click_volume(&mut self, label: &str) {
        self.expect("Effects");
        self.pass(0.5);
        let point = self.interface().get_all_by_label(label).last().unwrap().rect().center();
        self.move_to(point);
        self.settle();
        self.drag_points(&[point], MouseButton::Left);
        self.settle();
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let point = self.hover(label);
        self.drag_points(&[point], MouseButton::Left);
        self.settle();
    }
}

fn named_key(name: &str) -> (KeyCode, Label) {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR,
        KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    const DIGITS: [KeyCode; 10] = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    match (name, name.as_bytes()) {
        ("ctrl", _) => (ControlLeft, Label::Control),
        ("cmd", _) => (SuperLeft, Label::Super),
        ("alt", _) => (AltLeft, Label::Alt),
        ("shift", _) => (ShiftLeft, Label::Shift),
        ("up", _) => (ArrowUp, Label::ArrowUp),
        ("down", _) => (ArrowDown, Label::ArrowDown),
        ("left", _) => (ArrowLeft, Label::ArrowLeft),
        ("right", _) => (ArrowRight, Label::ArrowRight),
        ("space", _) => (Space, Label::Space),
        ("enter", _) => (Enter, Label::Enter),
        ("tab", _) => (Tab, Label::Tab),
        ("esc", _) => (Escape, Label::Escape),
        ("del", _) => (Delete, Label::Delete),
        ("end", _) => (End, Label::End),
        ("home", _) => (Home, Label::Home),
        ("f1", _) => (F1, Label::F1),
        ("f2", _) => (F2, Label::F2),
        ("pgup", _) => (PageUp, Label::PageUp),
        ("pgdn", _) => (PageDown, Label::PageDown),
        ("f8", _) => (F8, Label::F8),
        ("f5", _) => (F5, Label::F5),
        (".", _) => (Period, Label::Character(name.into())),
        ("=", _) => (Equal, Label::Character(name.into())),
        (_, &[digit @ b'0'..=b'9']) => (DIGITS[usize::from(digit - b'0')], Label::Character(name.into())),
        (_, &[letter]) => (LETTERS[usize::from(letter - b'a')], Label::Character(name.into())),
        _ => panic!("no key is called {name}"),
    }
}
