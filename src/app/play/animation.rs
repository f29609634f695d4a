//! The picture catching up with the game. It listens to what happened, and never changes the position.

use std::collections::VecDeque;

use bevy::math::curve::{Curve, EaseFunction};
use bevy::prelude::*;

use super::game::{Game, GameEvent, GameSetup};
use crate::app::audio::Sound;
use crate::app::library::Settings;
use crate::app::platform::{Animation, Clock, Countdown, Seconds};
use crate::app::schedule::{FrameSet, Resolve, ResolveSet};
use crate::app::states::{Screen, StateScopedResources};
use crate::level::{Person, Sack, Usable};
use crate::picture::scene::{self, centre_of};
use crate::rules::{Phase, Position, Puzzle, Refusal};

/// A card waits this long, so that the moment on the board is seen and a last key does not dismiss it.
pub const CARD_DELAY: Seconds = 0.45;
const REFUSAL_SHOWN: Seconds = 2.0;
const RING: Seconds = 0.18;
/// A faster haunt rolls its rings out faster.
const LONGEST_SPREAD: Seconds = 0.54;
/// An undo, and everything under reduced motion.
const GLIDE: Seconds = 0.08;
/// A lamp's lighting, a plank's fall, or a sack's sinking.
const CHANGE: Seconds = 0.5;
/// A step that pushes a sack, which is heavy going for either of them.
const PUSH: Seconds = 0.22;
const HATCHING: Seconds = 0.12;
/// How long the moment of a win or a catch lasts.
const ENDING: Seconds = 1.0;
/// In cells.
const HOP: f32 = 0.08;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), begin.after(GameSetup)).remove_resource_on_exit::<Playback>(Screen::Play);
    app.add_systems(Resolve, listen.in_set(ResolveSet::Follow).run_if(in_state(Screen::Play)));
    app.add_systems(Update, (advance, forget_refusal).chain().in_set(FrameSet::React).run_if(in_state(Screen::Play)));
}

/// The last move that was refused, for as long as that is worth saying.
#[derive(Component)]
pub struct Refused(pub Refusal);

/// On the entity whose [`Animation`] lasts as long as the playback moves.
#[derive(Component)]
pub struct PlaybackTime;

/// The way from one position to the next.
#[derive(Clone, Copy)]
struct Beat {
    after: Position,
    duration: Seconds,
    sound: Option<Sound>,
}

#[derive(Resource)]
pub struct Playback {
    /// The last position that was fully on show.
    shown: Position,
    beats: VecDeque<Beat>,
    /// When the first beat began, once it has.
    began: Option<Seconds>,
    /// How far the first beat has got, from 0 to 1.
    progress: f32,
    /// When the last beat ended.
    ended: Seconds,
    /// When the last spread ended.
    spread_ended: Seconds,
    is_reduced: bool,
}

impl Playback {
    fn new(shown: Position) -> Self {
        Self {
            shown,
            beats: VecDeque::new(),
            began: None,
            progress: 0.0,
            ended: -ENDING,
            spread_ended: -ENDING,
            is_reduced: false,
        }
    }

    /// Skips to the end.
    fn finish(&mut self) {
        self.shown = self.beats.back().map_or(self.shown, |last| last.after);
        self.beats.clear();
        (self.began, self.progress) = (None, 0.0);
    }

    pub fn is_still(&self) -> bool {
        self.beats.is_empty()
    }

    /// How long everything has been at rest.
    pub fn rest(&self, now: Seconds) -> Seconds {
        if self.is_still() { now - self.ended } else { 0.0 }
    }

    pub fn shown(&self) -> Position {
        self.shown
    }

    pub fn target(&self) -> Position {
        self.beats.front().map_or(self.shown, |beat| beat.after)
    }

    /// Whether the player's turn is on show. Marks wait for the partner and the ghosts to be seen moving.
    pub fn shows_turn_of_player(&self, game: &Game) -> bool {
        game.awaited().is_some() && self.shown.walker() == game.awaited() && self.shown.round == game.position().round
    }

    /// A measure of the position, on its way from the last that was shown to the next.
    pub fn blend(&self, measure: impl Fn(Position) -> f32) -> f32 {
        let (from, to) = (measure(self.shown), measure(self.target()));
        from + (to - from) * self.progress
    }

    /// The new hatching fades in after each spread.
    pub fn hatching_opacity(&self, now: Seconds) -> f32 {
        ((now - self.spread_ended) / HATCHING).clamp(0.0, 1.0) as f32
    }

    /// If the game on show ended in `phase`: how far the part of its moment from `start` for `length` has got.
    pub fn ending(&self, phase: Phase, now: Seconds, start: Seconds, length: Seconds) -> f32 {
        let (start, length) = if self.is_reduced { (0.0, GLIDE) } else { (start, length) };
        if self.shown.phase == phase { ((self.rest(now) - start) / length).clamp(0.0, 1.0) as f32 } else { 0.0 }
    }

    /// How far a step has got, which starts fast and ends slowly.
    pub fn eased_progress(&self) -> f32 {
        EaseFunction::QuadraticOut.sample_clamped(self.progress)
    }

    /// Where `who` is drawn, in cells.
    pub fn place(&self, who: Person) -> [f32; 2] {
        let [from, to] = [self.shown, self.target()].map(|position| {
            // Two who have met stand side by side.
            let aside = if position.phase == Phase::Met { scene::aside(who) } else { 0.0 };
            Vec2::from(centre_of(position.cell(who))) + Vec2::X * aside
        });
        let hop = if from == to || self.is_reduced { 0.0 } else { HOP * (self.progress * std::f32::consts::PI).sin() };
        (from.lerp(to, self.eased_progress()) - Vec2::Y * hop).into()
    }
}

fn step_time(who: Person) -> Seconds {
    match who {
        Person::A => 0.11,
        Person::B => 0.2,
    }
}

fn beat(puzzle: &Puzzle, before: Position, after: Position) -> Beat {
    let haunt = puzzle.haunt(before.changes);
    let rings = haunt.radius(after.haunted_round()) - haunt.radius(before.haunted_round());
    let stepper = if before.cells == after.cells { None } else { before.walker() };
    let level = puzzle.level();
    let (duration, sound) = match stepper {
        Some(_) if let Some(sack) = level.moved_sacks(before.changes, after.changes).next() => {
            let is_on_plate = level.map()[sack.cell].plate().is_some();
            (PUSH, Some(if is_on_plate { Sound::Door } else { Sound::Push }))
        }
        Some(who) if level.map()[after.cell(who)].plate().is_some() => (step_time(who), Some(Sound::Door)),
        Some(who) => (step_time(who), Some(Sound::Step(who))),
        None => ((RING * Seconds::from(rings)).min(LONGEST_SPREAD), (rings > 0).then_some(Sound::Spread)),
    };
    Beat { after, duration, sound }
}

/// A step is shown first, and then what it has lit, dropped or sunk.
fn beats(puzzle: &Puzzle, before: Position, after: Position) -> Vec<Beat> {
    let (level, newly_used) = (puzzle.level(), after.changes.used - before.changes.used);
    let sinking = level.moved_sacks(before.changes, after.changes).find(|sack| sack.is_sunk);
    let sound = match Usable::ALL.into_iter().find(|&kind| newly_used.overlaps(level.usables_of(kind))) {
        _ if after.phase == Phase::Met => return vec![beat(puzzle, before, after)],
        _ if sinking.is_some() => Sound::Sink,
        Some(Usable::Lamp) => Sound::Lamp,
        Some(Usable::Plank) => Sound::Splash,
        None => return vec![beat(puzzle, before, after)],
    };
    let mut changes = after.changes.with_used(before.changes.used);
    if let Some(sack) = sinking {
        changes = level.with_sack(changes, Sack { is_sunk: false, ..sack });
    }
    vec![beat(puzzle, before, Position { changes, ..after }), Beat { after, duration: CHANGE, sound: Some(sound) }]
}

fn begin(mut commands: Commands, game: Res<Game>) {
    commands.insert_resource(Playback::new(game.position()));
    commands.spawn((Name::new("Playback"), PlaybackTime, Animation::default(), DespawnOnExit(Screen::Play)));
}

fn listen(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    mut playback: ResMut<Playback>,
    refusals: Query<Entity, With<Refused>>,
    clock: Res<Clock>,
    mut sounds: MessageWriter<Sound>,
) {
    for &event in events.read() {
        for old in &refusals {
            commands.entity(old).try_despawn();
        }
        match event {
            GameEvent::Advanced { before, after } => playback.beats.extend(beats(&game.puzzle, before, after)),
            GameEvent::Refused(refusal) => {
                let countdown = Countdown::new(clock.now, REFUSAL_SHOWN);
                commands.spawn((Name::new("Refusal"), Refused(refusal), countdown, DespawnOnExit(Screen::Play)));
                sounds.write(Sound::Bump);
            }
            GameEvent::Jumped(after) => {
                playback.finish();
                playback.beats.push_back(Beat { after, duration: GLIDE, sound: Some(Sound::Undo) });
            }
            GameEvent::Cut(position) => *playback = Playback::new(position),
            GameEvent::Hurried => playback.finish(),
        }
    }
}

fn forget_refusal(mut commands: Commands, refusal: Single<(Entity, &Countdown), With<Refused>>, clock: Res<Clock>) {
    if refusal.1.is_finished(clock.now) {
        commands.entity(refusal.0).despawn();
    }
}

pub fn advance(
    mut playback: ResMut<Playback>,
    mut animation: Single<&mut Animation, With<PlaybackTime>>,
    settings: Res<Settings>,
    clock: Res<Clock>,
    mut sounds: MessageWriter<Sound>,
) {
    let (playback, now) = (&mut *playback, clock.now);
    playback.is_reduced = settings.reduced_motion;
    let mut start = now;
    while let Some(&Beat { after, duration, sound }) = playback.beats.front() {
        if playback.began.is_none() {
            sounds.write_batch(sound);
        }
        let began = *playback.began.get_or_insert(start);
        **animation = Animation::new(began, if playback.is_reduced { duration.min(GLIDE) } else { duration });
        if !animation.is_finished(now) {
            playback.progress = animation.progress(now);
            return;
        }
        start = animation.end();
        if playback.shown.phase == Phase::Ghosts {
            playback.spread_ended = start;
        }
        sounds.write_batch(match after.phase {
            Phase::Met => Some(Sound::Met),
            Phase::Caught => Some(Sound::Caught),
            Phase::Ghosts | Phase::Walk { .. } => None,
        });
        playback.beats.pop_front();
        (playback.shown, playback.began, playback.progress, playback.ended) = (after, None, 0.0, start);
    }
    let afterglow = if matches!(playback.shown.phase, Phase::Met | Phase::Caught) { ENDING } else { HATCHING };
    **animation = Animation::new(playback.ended, afterglow);
}
