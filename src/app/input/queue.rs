//! The actions that have been asked for and not yet handled.

use std::collections::VecDeque;

use bevy::ecs::event::Event;
use bevy::prelude::*;

use crate::app::platform::Seconds;

type Trigger = Box<dyn FnOnce(&mut World) + Send + Sync>;

/// Holds an [`super::Action`], or any other event for what needs data, such as the level that was clicked.
#[derive(Resource, Default)]
pub struct ActionQueue {
    queue: VecDeque<Trigger>,
    /// When the latest input was made. That may be well before it is handled.
    pub made_at: Seconds,
}

impl ActionQueue {
    pub fn push<E: for<'a> Event<Trigger<'a>: Default>>(&mut self, event: E) {
        self.queue.push_back(Box::new(move |world| world.trigger(event)));
    }

    pub(super) fn pop(&mut self) -> Option<Trigger> {
        self.queue.pop_front()
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }
}
