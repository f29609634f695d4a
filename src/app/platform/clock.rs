//! The time, and the two components by which anything waits for it. The game stays awake for those alone.

use bevy::platform::time::Instant;
use bevy::prelude::*;
use chrono::{NaiveDate, NaiveDateTime, TimeDelta, Timelike};

/// A time or a duration.
pub type Seconds = f64;

const DAY: Seconds = 86_400.0;

/// Bevy's own clock is read at the end of the frame before, which after a sleep may be minutes ago.
#[derive(Resource, Default)]
pub struct Clock {
    /// When this frame began, counted from the first.
    pub now: Seconds,
    /// The local time of the first frame, in place of the system's calendar.
    pub began: Option<NaiveDateTime>,
}

impl Clock {
    /// The local date.
    pub fn today(&self) -> NaiveDate {
        self.local_time().date()
    }

    /// It is rounded up, so that the date has changed by then.
    pub fn until_tomorrow(&self) -> Seconds {
        DAY + 1.0 - Seconds::from(self.local_time().num_seconds_from_midnight())
    }

    fn local_time(&self) -> NaiveDateTime {
        match self.began {
            Some(began) => began + TimeDelta::seconds(self.now as i64),
            None => chrono::Local::now().naive_local(),
        }
    }
}

pub fn read_system_clock(mut clock: ResMut<Clock>, mut launched: Local<Option<Instant>>) {
    clock.now = launched.get_or_insert_with(Instant::now).elapsed().as_secs_f64();
}

/// A span of time in which the picture changes, so that frames keep coming.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Animation {
    start: Seconds,
    length: Seconds,
    frame_interval: Seconds,
}

impl Animation {
    /// With as many frames as the screen shows.
    pub fn new(start: Seconds, length: Seconds) -> Self {
        Self { start, length, frame_interval: 0.0 }
    }

    pub fn at_rate(self, frames_a_second: f64) -> Self {
        Self { frame_interval: 1.0 / frames_a_second, ..self }
    }

    pub fn frame_interval(&self) -> Seconds {
        self.frame_interval
    }

    pub fn end(&self) -> Seconds {
        self.start + self.length
    }

    pub fn is_finished(&self, now: Seconds) -> bool {
        now >= self.end()
    }

    /// The time since the start, which goes on after the end.
    pub fn elapsed(&self, now: Seconds) -> Seconds {
        now - self.start
    }

    /// From 0 to 1.
    pub fn progress(&self, now: Seconds) -> f32 {
        if self.is_finished(now) { 1.0 } else { (self.elapsed(now) / self.length).max(0.0) as f32 }
    }
}

/// A moment at which something is due, so that there is a frame then.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Countdown(Seconds);

impl Countdown {
    pub fn new(now: Seconds, length: Seconds) -> Self {
        Self(now + length)
    }

    pub fn end(&self) -> Seconds {
        self.0
    }

    pub fn is_finished(&self, now: Seconds) -> bool {
        now >= self.0
    }
}
