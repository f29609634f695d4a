//! The events that egui is to have in its next pass, and what its last pass showed of where input belongs.
//!
//! egui judges a whole pass's events against one layout and one focus. So it gets one click, or one key that can
//! change either, at a time, and later input waits until the outcome is known.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, ActionRequest, NodeId, TreeId};
use bevy_egui::egui::{self, Event, Id, Key, Modifiers, PointerButton, Pos2};

use super::chord::KeyPress;
use super::gamepad::PadButton;
use super::pointer::TAP_DISTANCE;
use crate::app::platform::Seconds;

/// One pass acts on an event, and the next lays out what came of it.
const PASSES_AFTER_EVENT: u8 = 2;
/// egui sizes a new dialog in one pass, lays it out in the next, and moves the focus into it in the third.
const PASSES_FOR_NEW_LAYOUT: u8 = 3;
const DOUBLE_CLICK_TIME: Seconds = 0.4;
/// In points.
const DOUBLE_CLICK_DISTANCE: f32 = 6.0;

/// egui's context.
#[derive(Resource, Deref)]
pub struct Egui(pub egui::Context);

struct Click {
    control: Id,
    at: Pos2,
    time: Seconds,
}

#[derive(Resource, Default)]
pub struct InterfaceInput {
    events: Vec<Event>,
    /// When the latest key or button among them was pressed or released.
    event_time: Option<Seconds>,
    /// Passes until the outcome of the last click or key is known.
    passes_to_react: u8,
    /// Passes until a new screen or dialog can take input.
    passes_to_lay_out: u8,
    last_click: Option<Click>,
    /// Whether a text field has the keyboard.
    pub is_typing: bool,
    /// Whether a menu is open.
    pub has_popup: bool,
}

impl InterfaceInput {
    /// The events for a pass, and the time of the latest key or button among them.
    pub fn take_events(&mut self) -> (Vec<Event>, Option<Seconds>) {
        (std::mem::take(&mut self.events), self.event_time.take())
    }

    /// Takes note of a pass that has just ended.
    pub fn finish_pass(&mut self, ctx: &egui::Context) {
        self.is_typing = ctx.text_edit_focused();
        self.has_popup = ctx.any_popup_open();
        self.passes_to_react = self.passes_to_react.saturating_sub(1);
        self.passes_to_lay_out = self.passes_to_lay_out.saturating_sub(1);
        if let Some(control) = ctx.interaction_snapshot(|snapshot| snapshot.clicked) {
            let (at, time) = ctx.input(|input| (input.pointer.interact_pos(), input.time));
            let is_click = ctx.input(|input| input.pointer.any_click());
            self.last_click = if is_click { at.map(|at| Click { control, at, time }) } else { None };
        }
    }

    pub(super) fn expect_new_layout(&mut self) {
        (self.is_typing, self.has_popup) = (false, false);
        (self.passes_to_react, self.passes_to_lay_out) = (0, PASSES_FOR_NEW_LAYOUT);
    }

    /// Whether it is known yet who has the keyboard.
    pub fn has_reacted(&self) -> bool {
        self.passes_to_react == 0
    }

    /// Whether it is known yet what is where.
    pub(super) fn is_settled(&self) -> bool {
        self.has_reacted() && self.passes_to_lay_out == 0
    }

    /// Whether a key or a button is waiting for the next pass.
    pub(super) fn has_unseen_input(&self) -> bool {
        self.event_time.is_some()
    }

    /// Whether a press is the second of a double click, on a control that the first has taken away or changed.
    pub(super) fn is_stray_second_click(&self, ctx: &egui::Context, at: Pos2, time: Seconds, is_touch: bool) -> bool {
        let reach = if is_touch { TAP_DISTANCE } else { DOUBLE_CLICK_DISTANCE };
        self.last_click.as_ref().is_some_and(|first| {
            time - first.time < DOUBLE_CLICK_TIME
                && at.distance(first.at) < reach
                && !ctx.interaction_snapshot(|snapshot| snapshot.hovered.contains(&first.control))
        })
    }

    pub(super) fn has_clicked_since(&self, time: Seconds) -> bool {
        self.last_click.as_ref().is_some_and(|click| click.time >= time)
    }

    pub(super) fn send(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Sends something typed or pasted.
    pub(super) fn send_text(&mut self, event: Event, time: Seconds) {
        self.events.push(event);
        self.event_time = Some(time);
    }

    pub(super) fn send_button(
        &mut self,
        pos: Pos2,
        button: PointerButton,
        pressed: bool,
        modifiers: Modifiers,
        time: Seconds,
    ) {
        self.events.push(Event::PointerButton { pos, button, pressed, modifiers });
        (self.event_time, self.passes_to_react) = (Some(time), PASSES_AFTER_EVENT);
    }

    /// Sends a key's going down and up. `clipboard` is asked only for a paste.
    pub(super) fn send_key(&mut self, press: &KeyPress, time: Seconds, clipboard: impl FnOnce() -> String) {
        let (key, modifiers) = (press.key(), press.modifiers);
        let text = press.text.clone().filter(|text| !text.contains(char::is_control));
        self.event_time = Some(time);
        match key {
            // A letter made with Option, or with Ctrl and Alt as Windows has AltGr, is no shortcut.
            _ if modifiers.alt && text.is_some() && !modifiers.mac_cmd => {
                return self.events.extend(text.map(Event::Text));
            }
            Some(Key::C) if modifiers.command => self.send(Event::Copy),
            Some(Key::X) if modifiers.command => self.send(Event::Cut),
            // Every field has one line.
            Some(Key::V) if modifiers.command => self.send(Event::Paste(crate::text::one_line(clipboard().trim()))),
            _ if modifiers.command || modifiers.mac_cmd => {}
            _ => self.events.extend(text.map(Event::Text)),
        }
        if let Some(key) = key {
            self.tap(key, modifiers);
        }
    }

    /// Sends what a screen reader asks of a control.
    pub(super) fn send_request(&mut self, target_node: NodeId, action: accesskit::Action, time: Seconds) {
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
        self.events.push(Event::AccessKitActionRequest(request));
        (self.event_time, self.passes_to_react) = (Some(time), PASSES_AFTER_EVENT);
    }

    pub(super) fn send_escape(&mut self, time: Seconds) {
        self.event_time = Some(time);
        self.tap(Key::Escape, Modifiers::NONE);
    }

    /// Sends the key that does in a dialog what a gamepad's button should.
    pub(super) fn send_pad_button(&mut self, button: PadButton, time: Seconds) {
        let (key, modifiers) = match (button, self.is_typing) {
            (PadButton::South, _) => (Key::Enter, Modifiers::NONE),
            (PadButton::East | PadButton::Start, _) => (Key::Escape, Modifiers::NONE),
            // A field keeps the arrows for itself, and in a number they count up and down.
            (PadButton::LeftBumper, _) | (PadButton::Up, true) => (Key::Tab, Modifiers::SHIFT),
            (PadButton::RightBumper, _) | (PadButton::Down, true) => (Key::Tab, Modifiers::NONE),
            (PadButton::Up, false) | (PadButton::Right, true) => (Key::ArrowUp, Modifiers::NONE),
            (PadButton::Down, false) | (PadButton::Left, true) => (Key::ArrowDown, Modifiers::NONE),
            (PadButton::Left, false) => (Key::ArrowLeft, Modifiers::NONE),
            (PadButton::Right, false) => (Key::ArrowRight, Modifiers::NONE),
            (PadButton::LookUp | PadButton::LeftTrigger, _) => (Key::PageUp, Modifiers::NONE),
            (PadButton::LookDown | PadButton::RightTrigger, _) => (Key::PageDown, Modifiers::NONE),
            _ => return,
        };
        self.event_time = Some(time);
        self.tap(key, modifiers);
    }

    fn tap(&mut self, key: Key, modifiers: Modifiers) {
        for pressed in [true, false] {
            self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
        let moves_focus = matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight | Key::Space);
        if matches!(key, Key::Tab | Key::Enter | Key::Escape) || (moves_focus && !self.is_typing) {
            self.passes_to_react = PASSES_AFTER_EVENT;
        }
    }
}
