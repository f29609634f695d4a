//! Which modifiers are held, as the system reports it. Counting their keys would not do: a shortcut of the system's
//! own can swallow a key's coming up.
//!
//! Bevy passes the reports on only among winit's raw events, so they are merged back into its own at the same places.

use bevy::input::keyboard::Key as LogicalKey;
use bevy::window::WindowEvent;
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::egui::Modifiers;
use winit::event::WindowEvent as RawEvent;
use winit::keyboard::ModifiersState;

use crate::app::platform::host;

pub enum Merged<'a> {
    Window(&'a WindowEvent),
    Modifiers(Modifiers),
}

/// One frame's events, with each change of the modifiers where it happened.
pub fn merge<'a>(
    events: impl Iterator<Item = &'a WindowEvent>,
    mut raw_events: impl Iterator<Item = &'a RawWinitWindowEvent>,
) -> Vec<Merged<'a>> {
    let change = |raw: &RawWinitWindowEvent| match raw.event {
        RawEvent::ModifiersChanged(modifiers) => Some(Merged::Modifiers(for_egui(modifiers.state()))),
        _ => None,
    };
    let mut merged = Vec::new();
    for event in events {
        if has_raw_twin(event) {
            merged.extend(raw_events.by_ref().take_while(|raw| !is_raw_twin(&raw.event)).filter_map(change));
        }
        merged.push(Merged::Window(event));
    }
    merged.extend(raw_events.filter_map(change));
    merged
}

/// The events that modifiers matter to. Each is in both streams once, unlike a key's coming up, which Bevy may invent.
pub fn has_raw_twin(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::KeyboardInput(input) => input.state.is_pressed(),
        WindowEvent::MouseButtonInput(_) | WindowEvent::MouseWheel(_) | WindowEvent::CursorMoved(_) => true,
        _ => false,
    }
}

fn is_raw_twin(event: &RawEvent) -> bool {
    match event {
        RawEvent::KeyboardInput { event, is_synthetic, .. } => event.state.is_pressed() && !is_synthetic,
        RawEvent::MouseInput { .. } | RawEvent::MouseWheel { .. } | RawEvent::CursorMoved { .. } => true,
        _ => false,
    }
}

fn for_egui(state: ModifiersState) -> Modifiers {
    let (ctrl, mac_cmd) = (state.control_key(), state.super_key());
    let command = if host::is_apple() { mac_cmd } else { ctrl };
    Modifiers { alt: state.alt_key(), shift: state.shift_key(), ctrl, mac_cmd, command }
}

pub fn is_modifier(key: &LogicalKey) -> bool {
    use LogicalKey::{Alt, AltGraph, Control, Meta, Shift, Super};
    matches!(key, Alt | AltGraph | Control | Meta | Shift | Super)
}
