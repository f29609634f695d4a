//! Lets the event loop sleep until the next frame is due.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings};

#[cfg(target_family = "wasm")]
use super::browser::alarm::Alarm;
use super::clock::{Animation, Clock, Seconds, read_system_clock};
#[cfg(not(target_family = "wasm"))]
use super::desktop::alarm::Alarm;
use super::waker::Waker;

/// How long the game sleeps when nothing wakes it.
const DEEP_SLEEP: Duration = Duration::from_secs(600);
/// Shaders compile in the background and tell nobody when they are done, so frames keep coming for this long.
const WARM_UP: Seconds = 3.0;

/// When the game needs its next frame, unless input or background work wakes it sooner.
#[derive(Resource, Default)]
pub struct NextFrame {
    /// How many frames are needed at once, for a change to work its way through to the screen.
    pub owed: u8,
    /// When the next frame is needed after those.
    pub due: Option<Seconds>,
    /// When the next animation or countdown ends, which may change state.
    pub deadline: Option<Seconds>,
}

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    waker.attach((**app.world().resource::<EventLoopProxyWrapper>()).clone());
    let sleep = UpdateMode::reactive_low_power(DEEP_SLEEP);
    app.insert_resource(WinitSettings { focused_mode: sleep, unfocused_mode: sleep });
    app.insert_resource(Alarm::new(waker));
    app.world_mut().spawn((Name::new("Warm-up"), Animation::new(0.0, WARM_UP).at_rate(10.0)));
    app.add_systems(First, read_system_clock).add_systems(Last, go_to_sleep);
}

fn go_to_sleep(
    next_frame: Res<NextFrame>,
    clock: Res<Clock>,
    alarm: Res<Alarm>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
) {
    // `bevy_egui` asks for a frame at once even when egui wants one much later.
    redraws.clear();
    let delay = next_frame.due.map_or(DEEP_SLEEP, |due| Duration::from_secs_f64((due - clock.now).max(0.0)));
    if next_frame.owed > 0 || delay.is_zero() {
        redraws.write(RequestRedraw);
    }
    alarm.set(delay);
}
