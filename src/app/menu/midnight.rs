//! Moving on to the next Daily, when the level select is left open over midnight.

use bevy::prelude::*;

use crate::app::library::Catalog;
use crate::app::platform::{Clock, Countdown};
use crate::app::schedule::FrameSet;
use crate::app::states::Screen;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), |mut commands: Commands| {
        commands.spawn((Name::new("Midnight"), Midnight, DespawnOnExit(Screen::Menu)));
    });
    // Before input, so that the key that wakes the game finds today's Daily.
    app.add_systems(Update, follow_date.before(FrameSet::Input));
}

#[derive(Component)]
struct Midnight;

/// The countdown only wakes the game, and is set anew in each frame: a computer that sleeps or travels skips hours.
fn follow_date(
    midnight: Single<Entity, With<Midnight>>,
    catalog: Res<Catalog>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    commands.entity(*midnight).insert(Countdown::new(clock.now, clock.until_tomorrow()));
    if catalog.today != clock.today() {
        commands.run_system_cached(Catalog::refresh);
    }
}
