//! What a screen reader says in play. It only listens to the game, as the animation does.

mod advice;
mod events;
mod exploring;

use bevy::prelude::*;

use crate::app::platform::is_listened_to;
use crate::app::schedule::{FrameSet, Resolve, ResolveSet};
use crate::app::states::{Screen, StateScopedResources};

pub fn plugin(app: &mut App) {
    let is_heard = || in_state(Screen::Play).and_then(is_listened_to);
    app.init_resource_in::<events::Narrated>(Screen::Play).init_resource_in::<advice::Advised>(Screen::Play);
    app.init_resource_in::<exploring::Explored>(Screen::Play);
    app.add_observer(exploring::describe.run_if(in_state(Screen::Play)));
    // After each action, so that nothing is left out of a frame that has several.
    let following = (events::introduce, advice::tell_of_replay, events::narrate, exploring::follow_cursor).chain();
    app.add_systems(Resolve, following.in_set(ResolveSet::Follow).run_if(is_heard()));
    // These need the frame's previews.
    let advising = (exploring::tell_of_walk, advice::pass_on).chain();
    app.add_systems(Update, advising.after(FrameSet::React).before(FrameSet::Interface).run_if(is_heard()));
}
