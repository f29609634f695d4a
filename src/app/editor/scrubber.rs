//! Which round the solver's view is shown at.

use bevy::prelude::*;

use super::analysis::{self, Analysis};
use super::document::DocumentReplaced;
use crate::app::input::Action;
use crate::app::platform::{Clock, Countdown, Seconds};
use crate::app::schedule::FrameSet;
use crate::app::states::Screen;
use crate::rules::Round;

const SECONDS_A_ROUND: Seconds = 0.5;
/// Many rounds play faster, so that they take no longer than this.
const LONGEST_PLAYING: Seconds = 12.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scrubber>().add_observer(obey.run_if(in_state(Screen::Editor))).add_observer(scrub);
    app.add_observer(|_: On<DocumentReplaced>, mut commands: Commands| commands.trigger(ScrubTo(0)));
    app.add_systems(Update, play.after(analysis::analyse).in_set(FrameSet::React));
}

/// The round is remembered through strokes that make the level shorter for a moment. 0 is the start.
#[derive(Resource, Default)]
pub struct Scrubber(Round);

impl Scrubber {
    pub fn round(&self, analysis: &Analysis) -> Round {
        self.0.min(last_round(analysis))
    }
}

pub fn last_round(analysis: &Analysis) -> Round {
    analysis.survey.as_ref().map_or(0, |survey| survey.last_round)
}

/// Goes to a round, and stops playing.
#[derive(Event)]
pub struct ScrubTo(pub Round);

/// Exists while the rounds are playing, with a [`Countdown`] to the next.
#[derive(Component)]
pub struct PlayingRounds {
    /// When round 0 was, or would have been.
    began: Seconds,
    interval: Seconds,
}

fn scrub(
    to: On<ScrubTo>,
    mut scrubber: ResMut<Scrubber>,
    playing: Option<Single<Entity, With<PlayingRounds>>>,
    mut commands: Commands,
) {
    scrubber.0 = to.0;
    if let Some(playing) = playing {
        commands.entity(*playing).despawn();
    }
}

fn obey(
    action: On<Action>,
    scrubber: Res<Scrubber>,
    analysis: Res<Analysis>,
    playing: Option<Single<&PlayingRounds>>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let (round, last) = (scrubber.round(&analysis), last_round(&analysis));
    match *action {
        Action::EarlierRound => commands.trigger(ScrubTo(round.saturating_sub(1))),
        Action::LaterRound => commands.trigger(ScrubTo((round + 1).min(last))),
        Action::PlayRounds if playing.is_some() => commands.trigger(ScrubTo(round)),
        Action::PlayRounds => {
            let interval = SECONDS_A_ROUND.min(LONGEST_PLAYING / Seconds::from(last.max(1)));
            let first = if round == last { 0 } else { round + 1 };
            let playing = PlayingRounds { began: clock.now - Seconds::from(first) * interval, interval };
            commands.spawn((Name::new("Playing the rounds"), playing, DespawnOnExit(Screen::Editor)));
        }
        _ => {}
    }
}

fn play(
    playing: Single<(Entity, &PlayingRounds)>,
    mut scrubber: ResMut<Scrubber>,
    analysis: Res<Analysis>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let (entity, &PlayingRounds { began, interval }) = *playing;
    scrubber.0 = ((clock.now - began) / interval + 1e-6) as Round;
    if scrubber.0 >= last_round(&analysis) {
        commands.trigger(ScrubTo(last_round(&analysis)));
    } else {
        commands.entity(entity).insert(Countdown::new(began, Seconds::from(scrubber.0 + 1) * interval));
    }
}
