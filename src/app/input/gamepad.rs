//! A gamepad's buttons and sticks become single presses.

use std::collections::{HashMap, HashSet};

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;

use super::twin_pads::TwinPads;
use crate::app::platform::Seconds;

/// A stick has been pushed once it is this far out, and must come back within the dead zone before the next push.
const PUSHED: f32 = 0.6;
const DEAD_ZONE: f32 = 0.3;
/// How many times farther it must be along one axis than along the other. Nearer the diagonal it means nothing yet.
const CLEAR_LEAD: f32 = 1.4;

/// The settings store these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    // The pad, or the left stick.
    Up,
    Down,
    Left,
    Right,
    // The right stick.
    LookUp,
    LookDown,
    LookLeft,
    LookRight,
}

impl PadButton {
    const DIRECTIONS: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
    const LOOKS: [Self; 4] = [Self::LookUp, Self::LookDown, Self::LookLeft, Self::LookRight];

    fn of(button: GamepadButton) -> Option<Self> {
        Some(match button {
            GamepadButton::South => Self::South,
            GamepadButton::East => Self::East,
            GamepadButton::West => Self::West,
            GamepadButton::North => Self::North,
            GamepadButton::LeftTrigger => Self::LeftBumper,
            GamepadButton::RightTrigger => Self::RightBumper,
            GamepadButton::LeftTrigger2 => Self::LeftTrigger,
            GamepadButton::RightTrigger2 => Self::RightTrigger,
            GamepadButton::Select => Self::Select,
            GamepadButton::Start => Self::Start,
            GamepadButton::LeftThumb => Self::LeftStick,
            GamepadButton::RightThumb => Self::RightStick,
            GamepadButton::DPadUp => Self::Up,
            GamepadButton::DPadDown => Self::Down,
            GamepadButton::DPadLeft => Self::Left,
            GamepadButton::DPadRight => Self::Right,
            GamepadButton::C | GamepadButton::Z | GamepadButton::Mode | GamepadButton::Other(_) => return None,
        })
    }

    /// As most gamepads for computers have it. The rings keep the letters apart from the two people.
    pub fn symbol(self) -> &'static str {
        match self {
            Self::South => "Ⓐ",
            Self::East => "Ⓑ",
            Self::West => "Ⓧ",
            Self::North => "Ⓨ",
            Self::LeftBumper => "LB",
            Self::RightBumper => "RB",
            Self::LeftTrigger => "LT",
            Self::RightTrigger => "RT",
            Self::Select => "Select",
            Self::Start => "Start",
            Self::LeftStick => "L3",
            Self::RightStick => "R3",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::LookUp => "R↑",
            Self::LookDown => "R↓",
            Self::LookLeft => "R←",
            Self::LookRight => "R→",
        }
    }
}

#[derive(Default)]
struct Stick {
    tilt: Vec2,
    is_pushed: bool,
}

impl Stick {
    /// The one of up, down, left and right in which it has just been pushed.
    fn push(&mut self, [up, down, left, right]: [PadButton; 4]) -> Option<PadButton> {
        let extent = self.tilt.abs();
        if self.is_pushed || extent.length() < PUSHED || extent.max_element() < CLEAR_LEAD * extent.min_element() {
            return None;
        }
        self.is_pushed = true;
        Some(match (extent.x > extent.y, self.tilt.x > 0.0, self.tilt.y > 0.0) {
            (true, true, _) => right,
            (true, false, _) => left,
            (false, _, true) => up,
            (false, _, false) => down,
        })
    }
}

#[derive(Default)]
struct Pad {
    held: HashSet<PadButton>,
    left: Stick,
    right: Stick,
    /// The axes that have moved since the sticks were last judged.
    moved: HashSet<GamepadAxis>,
}

impl Pad {
    fn holds(&self, button: PadButton) -> bool {
        self.held.contains(&button)
            || (self.left.is_pushed && PadButton::DIRECTIONS.contains(&button))
            || (self.right.is_pushed && PadButton::LOOKS.contains(&button))
    }

    fn judge_sticks(&mut self, presses: &mut Vec<PadButton>) {
        self.moved.clear();
        presses.extend(self.left.push(PadButton::DIRECTIONS));
        presses.extend(self.right.push(PadButton::LOOKS));
    }

    /// The two axes of one reading come as two events, and the first alone would make a diagonal look straight.
    fn tilt(&mut self, axis: GamepadAxis, value: f32, presses: &mut Vec<PadButton>) {
        if self.moved.contains(&axis) {
            self.judge_sticks(presses);
        }
        self.moved.insert(axis);
        match axis {
            GamepadAxis::LeftStickX => self.left.tilt.x = value,
            GamepadAxis::LeftStickY => self.left.tilt.y = value,
            GamepadAxis::RightStickX => self.right.tilt.x = value,
            GamepadAxis::RightStickY => self.right.tilt.y = value,
            GamepadAxis::LeftZ | GamepadAxis::RightZ | GamepadAxis::Other(_) => {}
        }
        // At once, since one frame may hold both the way back and the next push.
        for stick in [&mut self.left, &mut self.right] {
            stick.is_pushed &= stick.tilt.length() > DEAD_ZONE;
        }
    }

    fn set_button(&mut self, button: PadButton, is_down: bool, presses: &mut Vec<PadButton>) {
        // A push that came before the button stays before it.
        self.judge_sticks(presses);
        // A thumb on one arm of the pad easily catches the next.
        let is_stray = PadButton::DIRECTIONS.contains(&button)
            && PadButton::DIRECTIONS.iter().any(|direction| self.held.contains(direction));
        if !is_down {
            self.held.remove(&button);
        } else if self.held.insert(button) && !is_stray {
            presses.push(button);
        }
    }
}

/// Every gamepad that is plugged in.
#[derive(Default)]
pub struct Pads {
    all: HashMap<Entity, Pad>,
    twins: TwinPads<PadButton>,
}

impl Pads {
    /// The presses that a frame's events make, in order.
    pub fn follow<'a>(&mut self, events: impl Iterator<Item = &'a GamepadEvent>, now: Seconds) -> Vec<PadButton> {
        let (mut presses, mut made) = (Vec::new(), Vec::new());
        for event in events {
            let entity = match event {
                GamepadEvent::Connection(event) => {
                    self.all.remove(&event.gamepad);
                    continue;
                }
                GamepadEvent::Axis(event) => {
                    self.all.entry(event.entity).or_default().tilt(event.axis, event.value, &mut made);
                    event.entity
                }
                GamepadEvent::Button(event) if let Some(button) = PadButton::of(event.button) => {
                    self.all.entry(event.entity).or_default().set_button(button, event.state.is_pressed(), &mut made);
                    event.entity
                }
                GamepadEvent::Button(_) => continue,
            };
            presses.extend(made.drain(..).map(|button| (entity, button)));
        }
        for (&entity, pad) in &mut self.all {
            pad.judge_sticks(&mut made);
            presses.extend(made.drain(..).map(|button| (entity, button)));
        }
        self.twins.originals(presses, now, |entity, button| self.all.get(&entity).is_some_and(|pad| pad.holds(button)))
    }
}
