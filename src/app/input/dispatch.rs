//! Handles actions one at a time, in the order in which they were made, however many a frame has.

use bevy::prelude::*;

use super::devices::DeviceQueue;
use super::queue::ActionQueue;
use super::routing::route_to_next_action;
use crate::app::platform::Waker;
use crate::app::schedule::{FrameSet, Pending, Resolve};
use crate::app::states;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, handle_actions.in_set(FrameSet::Input));
}

fn handle_actions(world: &mut World) -> Result {
    let waker = world.resource::<Waker>().clone();
    let wait_for_news = waker.waiter();
    while world.resource::<Messages<AppExit>>().is_empty() {
        let news_seen = waker.news();
        let pending = resolve(world);
        world.run_system_cached(route_to_next_action)?;
        if pending == Pending::Storage {
            break;
        }
        if pending == Pending::Work {
            let has_input = !(world.resource::<DeviceQueue>().is_empty() && world.resource::<ActionQueue>().is_empty());
            if has_input && wait_for_news(news_seen) {
                continue;
            }
            break;
        }
        let Some(trigger) = world.resource_mut::<ActionQueue>().pop() else { break };
        trigger(world);
        world.flush();
    }
    Ok(())
}

/// Lets everything happen that follows from the last action, as far as it needs no background work.
fn resolve(world: &mut World) -> Pending {
    loop {
        world.run_schedule(StateTransition);
        *world.resource_mut::<Pending>() = Pending::Nothing;
        world.run_schedule(Resolve);
        let pending = *world.resource::<Pending>();
        if pending != Pending::AnotherRun && !states::is_changing(world) {
            return pending;
        }
    }
}
