//! Queues what the window receives, in the order in which it came.

use std::collections::VecDeque;
use std::path::PathBuf;

use bevy::input::InputSystems;
use bevy::input::gamepad::GamepadEvent;
use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::egui::{self, ImeEvent, Modifiers, PointerButton, accesskit};

use super::chord::KeyPress;
use super::gamepad::{PadButton, Pads};
use super::modifiers::{Merged, is_modifier, merge};
use super::touch::{Fingers, Gesture};
use crate::app::platform::{Arrival, Clock, Interrupt, Seconds};

/// How far one notch of a wheel scrolls, in logical pixels.
const NOTCH: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<DeviceQueue>().add_message::<WindowEvent>().add_message::<GamepadEvent>();
    app.add_message::<RawWinitWindowEvent>();
    app.add_systems(PreUpdate, (read_devices, read_gamepads).chain().after(InputSystems));
}

/// Places and lengths are in the window's logical pixels.
#[derive(Clone, Debug)]
pub enum DeviceEvent {
    Key(KeyPress),
    Modifiers(Modifiers),
    Ime(ImeEvent),
    /// `None` when the pointer leaves the window.
    Moved(Option<Vec2>),
    Button {
        button: PointerButton,
        is_pressed: bool,
        space: bool,
    },
    Scrolled(Vec2),
    Pinched(f32),
    Touch(Gesture),
    Pad(PadButton),
    FileDropped(PathBuf),
    LinkFollowed(String),
    /// The page has been given the text that Paste asked for.
    Pasted,
    Back,
    /// From a screen reader.
    Request(accesskit::NodeId, accesskit::Action),
    CloseRequested,
    Interrupted,
}

#[derive(Resource, Default)]
pub struct DeviceQueue {
    /// Each with the time at which it came.
    pub(super) events: VecDeque<(DeviceEvent, Seconds)>,
    modifiers: Modifiers,
    holds_space: bool,
    fingers: Fingers,
    pads: Pads,
    /// Whether this frame brought one.
    pub had_pad_press: bool,
}

impl DeviceQueue {
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// When the oldest event that is still waiting came.
    pub fn oldest(&self) -> Option<Seconds> {
        self.events.front().map(|&(_, time)| time)
    }

    /// `scale` is the physical pixels in a logical one.
    fn translate(&mut self, event: &WindowEvent, scale: f32) -> Option<DeviceEvent> {
        match event {
            WindowEvent::KeyboardInput(input) => self.key(input),
            WindowEvent::KeyboardFocusLost(_) => {
                self.holds_space = false;
                None
            }
            WindowEvent::Ime(Ime::Commit { value, .. }) => Some(DeviceEvent::Ime(ImeEvent::Commit(value.clone()))),
            WindowEvent::Ime(Ime::Preedit { value, cursor, .. }) => Some(DeviceEvent::Ime(ImeEvent::Preedit {
                text: value.clone(),
                active_range_chars: cursor
                    .map(|(start, end)| characters_before(value, start)..characters_before(value, end)),
            })),
            WindowEvent::CursorMoved(moved) => Some(DeviceEvent::Moved(Some(moved.position))),
            WindowEvent::CursorLeft(_) => Some(DeviceEvent::Moved(None)),
            WindowEvent::MouseButtonInput(input) => match input.button {
                MouseButton::Left => Some(self.button(PointerButton::Primary, input.state.is_pressed())),
                MouseButton::Right => Some(self.button(PointerButton::Secondary, input.state.is_pressed())),
                MouseButton::Middle => Some(self.button(PointerButton::Middle, input.state.is_pressed())),
                MouseButton::Back | MouseButton::Forward | MouseButton::Other(_) => None,
            },
            WindowEvent::MouseWheel(wheel) => {
                let unit = if wheel.unit == MouseScrollUnit::Line { NOTCH } else { scale.recip() };
                Some(DeviceEvent::Scrolled(Vec2::new(wheel.x, wheel.y) * unit))
            }
            WindowEvent::PinchGesture(pinch) => Some(DeviceEvent::Pinched(pinch.0.exp())),
            WindowEvent::TouchInput(touch) => self.fingers.follow(touch).map(DeviceEvent::Touch),
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                Some(DeviceEvent::FileDropped(path_buf.clone()))
            }
            WindowEvent::WindowCloseRequested(_) => Some(DeviceEvent::CloseRequested),
            _ => None,
        }
    }

    fn key(&mut self, input: &KeyboardInput) -> Option<DeviceEvent> {
        if input.logical_key == LogicalKey::Space {
            self.holds_space = input.state.is_pressed();
        }
        // A held key repeats no faster than it is obeyed.
        let is_too_soon = input.repeat && self.events.iter().any(|(event, _)| matches!(event, DeviceEvent::Key(_)));
        (input.state.is_pressed() && !is_too_soon && !is_modifier(&input.logical_key)).then(|| {
            DeviceEvent::Key(KeyPress {
                logical: input.logical_key.clone(),
                position: input.key_code,
                text: input.text.as_ref().map(ToString::to_string),
                modifiers: self.modifiers,
                is_repeat: input.repeat,
            })
        })
    }

    fn button(&self, button: egui::PointerButton, is_pressed: bool) -> DeviceEvent {
        DeviceEvent::Button { button, is_pressed, space: self.holds_space }
    }
}

/// winit counts bytes, and egui characters.
fn characters_before(text: &str, byte: usize) -> usize {
    text.char_indices().take_while(|&(start, _)| start < byte).count()
}

fn read_gamepads(
    mut events: MessageReader<GamepadEvent>,
    mut queue: ResMut<DeviceQueue>,
    window: Single<&Window>,
    clock: Res<Clock>,
) {
    let mut presses = queue.pads.follow(events.read(), clock.now);
    // Unlike a keyboard, a gamepad speaks to every program at once.
    presses.retain(|_| window.focused);
    queue.had_pad_press = !presses.is_empty();
    queue.events.extend(presses.into_iter().map(|button| (DeviceEvent::Pad(button), clock.now)));
}

fn read_devices(
    mut window_events: MessageReader<WindowEvent>,
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    mut arrivals: MessageReader<Arrival>,
    window: Single<&Window>,
    mut queue: ResMut<DeviceQueue>,
    clock: Res<Clock>,
    interrupt: Res<Interrupt>,
) {
    for merged in merge(window_events.read(), raw_events.read()) {
        let event = match merged {
            Merged::Window(event) => queue.translate(event, window.scale_factor()),
            Merged::Modifiers(modifiers) => {
                queue.modifiers = modifiers;
                Some(DeviceEvent::Modifiers(modifiers))
            }
        };
        queue.events.extend(event.map(|event| (event, clock.now)));
    }
    for arrival in arrivals.read().cloned() {
        let event = match arrival {
            Arrival::File(path) => DeviceEvent::FileDropped(path),
            Arrival::Link(link) => DeviceEvent::LinkFollowed(link),
            Arrival::Pasted => DeviceEvent::Pasted,
            Arrival::Back => DeviceEvent::Back,
            Arrival::Request(control, action) => DeviceEvent::Request(control, action),
            Arrival::Copied(_) | Arrival::Shared(_) => continue,
        };
        queue.events.push_back((event, clock.now));
    }
    if interrupt.has_come() {
        queue.events.push_back((DeviceEvent::Interrupted, clock.now));
    }
}
