//! What is seen for a moment: a splash, the heart of a meeting, the ghost of a catch.

use bevy::math::curve::{Curve, EaseFunction};

use super::stamps::Marks;
use crate::app::platform::Clock;
use crate::app::play::animation::Playback;
use crate::app::play::game::Game;
use crate::level::{Person, Usable};
use crate::picture::Sprite;
use crate::picture::scene::{Stamp, centre_of};
use crate::rules::Phase;

impl Marks {
    /// What is seen of a change while it happens, besides the thing itself.
    pub fn add_changes(&mut self, game: &Game, playback: &Playback) {
        let (level, before, after) = (game.level(), playback.shown().changes, playback.target().changes);
        let spread = playback.blend(|position| f32::from(position.changes == after));
        let mut splash = |cell| {
            let splash = Stamp::at(Sprite::Splash, centre_of(cell), 0.5 + spread);
            self.under_figures.push(splash.faded(1.0 - spread * spread));
        };
        for (cell, kind) in level.used_things(after.used - before.used) {
            match kind {
                Usable::Lamp => {}
                Usable::Plank => splash(cell),
            }
        }
        level.moved_sacks(before, after).filter(|sack| sack.is_sunk).for_each(|sack| splash(sack.cell));
    }

    /// The heart that pops over a meeting, or the ghost that rises on whoever is caught.
    pub fn add_ending(&mut self, game: &Game, playback: &Playback, clock: &Clock) {
        let (shown, part) = (playback.shown(), |phase, start| playback.ending(phase, clock.now, start, 0.3));
        let [x, y] = centre_of(shown.cell(Person::A));
        let (merged, popped) = (part(Phase::Met, 0.0), EaseFunction::BackOut.sample_clamped(part(Phase::Met, 0.15)));
        if merged > 0.0 {
            let glow = Stamp::at(Sprite::Glow, [x, y], 6.0 * merged);
            self.under_figures.push(Stamp { tint: [0xff, 0xe2, 0xb0, 150], ..glow });
            self.over_figures.push(Stamp::at(Sprite::Meeting, [x, y - 0.95], 0.75 * popped));
        }
        let risen = part(Phase::Caught, 0.25);
        if risen > 0.0 {
            for who in game.caught(shown) {
                let [x, y] = centre_of(shown.cell(who));
                self.over_figures.push(Stamp::at(Sprite::Ghost, [x, y - 0.55 * risen], 1.3).faded(risen));
            }
        }
    }
}
