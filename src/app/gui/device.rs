//! What the interface is laid out for.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Id};

use crate::app::input::{Egui, LastUsed};

/// A window that is narrower or lower than this, in logical pixels, is laid out as a phone.
const LARGEST_PHONE: Vec2 = Vec2::new(600.0, 480.0);
/// The least height and width of a control on a phone, in points.
pub const TARGET: f32 = 44.0;

/// A condition for panels.
pub fn on_phone(egui: Res<Egui>) -> bool {
    Device::of(&egui).is_phone
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Device {
    pub is_phone: bool,
    /// Whether the window is higher than it is wide.
    pub is_upright: bool,
    /// Whether the player's last input was a finger.
    pub is_touch: bool,
    /// Whether it was a gamepad's.
    pub is_gamepad: bool,
}

impl Device {
    pub fn for_window(size: Vec2, last_used: LastUsed) -> Self {
        Self {
            is_phone: size.cmplt(LARGEST_PHONE).any(),
            is_upright: size.y > size.x,
            is_touch: last_used == LastUsed::Touch,
            is_gamepad: last_used == LastUsed::Gamepad,
        }
    }

    /// That of the pass that is running, or ran last.
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    pub(super) fn store(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    pub fn shows_keys(self) -> bool {
        !(self.is_phone || self.is_touch)
    }

    /// The height or width of a control that is `usual` under a mouse.
    pub fn target(self, usual: f32) -> f32 {
        if self.is_phone { usual.max(TARGET) } else { usual }
    }

    /// The layouts need this much room, in points. In a smaller window the interface shrinks to fit.
    pub(super) fn least_room(self) -> Vec2 {
        match (self.is_phone, self.is_upright) {
            (false, _) => Vec2::new(800.0, 600.0),
            (true, true) => Vec2::new(320.0, 440.0),
            (true, false) => Vec2::new(560.0, 260.0),
        }
    }
}
