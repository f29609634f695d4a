//! The one place that decides when the next frame is needed. Until then the game sleeps.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::board::Incomplete;
use super::gui::RepaintDelay;
use super::input::{ActionQueue, DeviceQueue};
use super::platform::{Animation, Clock, Countdown, NextFrame, Seconds, Waker};
use super::schedule::Pending;

/// A panel's action is handled in the next frame, and egui sizes a new panel one frame late.
const FRAMES_TO_SETTLE: u8 = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, plan_next_frame);
}

/// Everything from which state can change.
#[derive(SystemParam)]
struct Activity<'w, 's> {
    window_events: MessageReader<'w, 's, WindowEvent>,
    devices: Res<'w, DeviceQueue>,
    actions: Res<'w, ActionQueue>,
    pending: Res<'w, Pending>,
    waker: Res<'w, Waker>,
    news_seen: Local<'s, u64>,
    incomplete: Query<'w, 's, (), With<Incomplete>>,
}

impl Activity<'_, '_> {
    fn take_any(&mut self) -> bool {
        // A gamepad's press may have been handled already, and its stick trembles without any.
        let had_input = self.window_events.read().count() > 0 || self.devices.had_pad_press;
        let news = self.waker.news();
        let had_news = news != *self.news_seen;
        *self.news_seen = news;
        // Input that waits for background work is woken with that work's result.
        let is_waiting = matches!(*self.pending, Pending::Work | Pending::Storage);
        let has_input = !(self.devices.is_empty() && self.actions.is_empty());
        let has_backlog = has_input && !is_waiting;
        had_input || had_news || has_backlog
    }
}

fn plan_next_frame(
    clock: Res<Clock>,
    mut activity: Activity,
    animations: Query<&Animation>,
    countdowns: Query<&Countdown>,
    repaint: Res<RepaintDelay>,
    mut next_frame: ResMut<NextFrame>,
) {
    let has_time_run_out = next_frame.deadline.is_some_and(|deadline| deadline <= clock.now);
    next_frame.owed = if activity.take_any() || has_time_run_out {
        FRAMES_TO_SETTLE
    } else {
        // The ground of a large map is laid over several frames.
        next_frame.owed.saturating_sub(1).max(u8::from(!activity.incomplete.is_empty()))
    };
    let running = animations.iter().filter(|animation| !animation.is_finished(clock.now));
    let ends = running.clone().map(Animation::end).chain(countdowns.iter().map(Countdown::end));
    next_frame.deadline = ends.filter(|&end| end > clock.now).reduce(Seconds::min);
    let frames = running.map(Animation::frame_interval).chain(repaint.0).map(|delay| clock.now + delay);
    next_frame.due = frames.chain(next_frame.deadline).reduce(Seconds::min);
}
