//! Steam and some drivers show one gamepad as two, so that each press comes twice. Only the first counts.

use bevy::prelude::*;

use crate::app::platform::Seconds;

/// How much later the copy of a press may come. Two people who take turns are slower than this.
const LAG: Seconds = 0.15;
/// The same while the first is still held. The two may scale a stick differently, and so disagree on a slow push.
const LAG_WHILE_HELD: Seconds = 0.5;

struct RecentPress<B> {
    button: B,
    time: Seconds,
    /// The gamepad that made it, and then those that have copied it.
    pads: Vec<Entity>,
}

/// The presses of which a copy may still come.
pub struct TwinPads<B> {
    recent: Vec<RecentPress<B>>,
    last_frame: Seconds,
}

impl<B> Default for TwinPads<B> {
    fn default() -> Self {
        Self { recent: Vec::new(), last_frame: 0.0 }
    }
}

impl<B: Copy + PartialEq> TwinPads<B> {
    /// Those of a frame's `presses` that are not copies.
    pub fn originals(
        &mut self,
        presses: Vec<(Entity, B)>,
        now: Seconds,
        is_held: impl Fn(Entity, B) -> bool,
    ) -> Vec<B> {
        let last_frame = std::mem::replace(&mut self.last_frame, now);
        self.recent.retain(|press| {
            let lag = if is_held(press.pads[0], press.button) { LAG_WHILE_HELD } else { LAG };
            // However long a frame takes, a copy can just miss it.
            now - press.time <= lag || press.time == last_frame
        });
        let mut originals = Vec::new();
        for (pad, button) in presses {
            match self.recent.iter_mut().find(|press| press.button == button && !press.pads.contains(&pad)) {
                Some(original) => original.pads.push(pad),
                None => {
                    self.recent.push(RecentPress { button, time: now, pads: vec![pad] });
                    originals.push(button);
                }
            }
        }
        originals
    }
}
