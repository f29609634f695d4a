//! The pointer, as far as it is the board's and not a panel's. Places are in egui's points.

use bevy::prelude::*;
use bevy_egui::egui::{self, PointerButton, Pos2};

/// A finger that moves no farther than this has tapped.
pub const TAP_DISTANCE: f32 = 14.0;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PointerInput {
    Pressed {
        at: Pos2,
        button: PointerButton,
        shift: bool,
        space: bool,
        is_touch: bool,
    },
    Dragged {
        at: Pos2,
        shift: bool,
    },
    Released,
    /// The drag ended with the button still down, because a dialog opened or the screen changed.
    Interrupted,
    /// The finger turned out to be half of a pinch.
    Abandoned,
    Scrolled {
        sideways: f32,
    },
    Zoomed {
        at: Pos2,
        factor: f32,
        /// How far the fingers of a pinch have moved together.
        moved: egui::Vec2,
    },
}

#[derive(Resource)]
pub struct BoardPointer {
    /// The room that the panels have left.
    pub room: egui::Rect,
    /// Where the pointer is, if it is in that room with nothing over it.
    pub hover: Option<Pos2>,
}

impl Default for BoardPointer {
    fn default() -> Self {
        Self { room: egui::Rect::NOTHING, hover: None }
    }
}
