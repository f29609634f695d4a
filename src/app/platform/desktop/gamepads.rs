//! Waking the game when a gamepad is used. Bevy reads gamepads only in a frame.

use std::collections::HashMap;

use bevy::prelude::*;
use gilrs::{EventType, GilrsBuilder};

use crate::app::platform::waker::Waker;

/// Axes are watched in steps of this much, so that a worn stick that trembles does not keep the game awake.
const STEP: f32 = 0.1;

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    std::thread::spawn(move || {
        // Bevy's own reader says why, if there can be no gamepads.
        let Ok(mut gamepads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        let mut last_values = HashMap::new();
        loop {
            let Some(event) = gamepads.next_event_blocking(None) else { continue };
            if let EventType::AxisChanged(_, value, code) | EventType::ButtonChanged(_, value, code) = event.event {
                let last = last_values.entry((event.id, code)).or_insert(0.0);
                if (value - *last).abs() < STEP {
                    continue;
                }
                *last = value;
            } else if matches!(event.event, EventType::Disconnected) {
                // It may have gone in mid-push, and the same push must count when it is back.
                last_values.retain(|&(id, _), _| id != event.id);
            }
            waker.wake();
        }
    });
}
