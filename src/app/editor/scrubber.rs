//! The moment at which the solver's view is shown, and the line that it follows.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::analysis::{self, Analysis, Preview};
use super::document::DocumentReplaced;
use super::pasted_line::{self, PastedLine};
use super::trace::{Trace, TracedWay};
use crate::app::input::Action;
use crate::app::library::Settings;
use crate::app::platform::{Animation, Clock, Countdown, Seconds};
use crate::app::schedule::FrameSet;
use crate::app::states::Screen;
use crate::design::Approach;
use crate::level::Changes;
use crate::rules::{Line, Position, Round};

const SECONDS_A_ROUND: Seconds = 0.8;
/// Many rounds play faster, so that they take no longer than this.
const LONGEST_PLAYING: Seconds = 12.0;
/// How long the people take to walk from one mark of the scrubber to another.
const GLIDE: Seconds = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scrubber>().add_observer(obey.run_if(in_state(Screen::Editor))).add_observer(scrub);
    app.add_observer(|followed: On<ScrubbedLine>, mut scrubber: ResMut<Scrubber>| scrubber.followed = *followed);
    app.add_observer(|_: On<DocumentReplaced>, mut commands: Commands| {
        commands.trigger(ScrubbedLine::Best);
        commands.trigger(ScrubTo(0));
    });
    app.add_systems(
        Update,
        (play, glide)
            .chain()
            .after(analysis::analyse)
            .after(pasted_line::review)
            .in_set(FrameSet::React)
            .run_if(in_state(Screen::Editor)),
    );
}

/// Which line the scrubber plays. Trigger one to choose it.
#[derive(Event, Clone, Copy, Default, PartialEq)]
pub enum ScrubbedLine {
    #[default]
    Best,
    Intended,
    /// While the draft has no such line, the best is played.
    Other(Approach),
}

/// Its marks are 0 for the start, then the beginning of each round, and last the end of the line if there is one.
#[derive(Resource, Default)]
pub struct Scrubber {
    /// It is remembered through strokes that make the level shorter for a moment.
    mark: Round,
    pub followed: ScrubbedLine,
    /// The frame of the line that is on show, which trails the mark while the people walk.
    frame: f32,
}

/// What the board shows.
pub struct Moment {
    pub round: Round,
    pub changes: Changes,
    /// If there is a line: the positions that it is between, and how far from the first to the second.
    pub between: Option<(Position, Position, f32)>,
}

/// Every line that the scrubber can follow.
#[derive(SystemParam)]
pub struct Lines<'w> {
    pub analysis: Res<'w, Analysis>,
    pasted: Res<'w, PastedLine>,
    preview: Res<'w, Preview>,
}

impl Lines<'_> {
    /// The pasted line first. They are all of the draft, so there are none while a find is shown in its place.
    pub fn ways(&self) -> impl Iterator<Item = &TracedWay> {
        let pasted = if self.preview.0.is_none() { self.pasted.review.as_ref() } else { None };
        pasted.into_iter().chain(&self.analysis.ways)
    }

    pub fn way(&self, approach: Approach) -> Option<&TracedWay> {
        self.ways().find(|traced| traced.way.approach == approach)
    }
}

impl Scrubber {
    /// The other way that it follows, if the survey has caught up with that.
    pub fn way<'a>(&self, lines: &'a Lines) -> Option<&'a TracedWay> {
        let ScrubbedLine::Other(approach) = self.followed else { return None };
        let surveyed = lines.analysis.survey.as_ref()?.puzzle.as_ref()?.level().map();
        lines.way(approach).filter(|way| way.puzzle.level().map() == surveyed)
    }

    pub fn trace<'a>(&self, lines: &'a Lines) -> Option<&'a Trace> {
        let survey = lines.analysis.survey.as_ref()?;
        match (self.way(lines), &survey.intended) {
            (Some(way), _) => Some(&way.trace),
            (None, Some(intended)) if self.followed == ScrubbedLine::Intended => Some(intended),
            _ => survey.best.as_ref(),
        }
    }

    pub fn last_round(&self, lines: &Lines) -> Round {
        let without_line = || lines.analysis.survey.as_ref().map_or(0, |survey| survey.last_round);
        self.trace(lines).map_or_else(without_line, |trace| trace.end().round)
    }

    pub fn last_mark(&self, lines: &Lines) -> Round {
        self.last_round(lines) + Round::from(self.trace(lines).is_some())
    }

    pub fn mark(&self, lines: &Lines) -> Round {
        self.mark.min(self.last_mark(lines))
    }

    pub fn round(&self, lines: &Lines) -> Round {
        self.mark.min(self.last_round(lines))
    }

    /// The moves that lead to the round of the mark.
    pub fn opening(&self, lines: &Lines) -> Line {
        self.trace(lines).map(|trace| trace.opening(self.round(lines))).unwrap_or_default()
    }

    pub fn moment(&self, lines: &Lines) -> Moment {
        let Some(trace) = self.trace(lines) else {
            return Moment { round: self.round(lines), changes: Changes::NONE, between: None };
        };
        let at = |frame: f32| trace.frames.get(frame as usize).copied().unwrap_or(trace.end());
        let Position { round, changes, .. } = at(self.frame.round());
        Moment { round, changes, between: Some((at(self.frame.floor()), at(self.frame.ceil()), self.frame.fract())) }
    }
}

/// Goes to a mark, and stops playing.
#[derive(Event)]
pub struct ScrubTo(pub Round);

/// Exists while the rounds are playing, with a [`Countdown`] to the next.
#[derive(Component)]
pub struct PlayingRounds {
    /// When the first mark was, or would have been.
    began: Seconds,
    interval: Seconds,
}

/// Exists while the people walk to the mark, with an [`Animation`].
#[derive(Component)]
struct Glide {
    from: f32,
}

fn scrub(
    to: On<ScrubTo>,
    mut scrubber: ResMut<Scrubber>,
    playing: Option<Single<Entity, With<PlayingRounds>>>,
    mut commands: Commands,
) {
    scrubber.mark = to.0;
    if let Some(playing) = playing {
        commands.entity(*playing).despawn();
    }
}

fn obey(
    action: On<Action>,
    scrubber: Res<Scrubber>,
    lines: Lines,
    playing: Option<Single<&PlayingRounds>>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let (mark, last) = (scrubber.mark(&lines), scrubber.last_mark(&lines));
    match *action {
        Action::EarlierRound => commands.trigger(ScrubTo(mark.saturating_sub(1))),
        Action::LaterRound => commands.trigger(ScrubTo((mark + 1).min(last))),
        Action::PlayRounds if playing.is_some() => commands.trigger(ScrubTo(mark)),
        Action::PlayRounds => {
            let interval = SECONDS_A_ROUND.min(LONGEST_PLAYING / Seconds::from(last.max(1)));
            let first = if mark == last { 0 } else { mark + 1 };
            let playing = PlayingRounds { began: clock.now - Seconds::from(first) * interval, interval };
            commands.spawn((Name::new("Playing the rounds"), playing, DespawnOnExit(Screen::Editor)));
        }
        _ => {}
    }
}

fn play(
    playing: Single<(Entity, &PlayingRounds)>,
    mut scrubber: ResMut<Scrubber>,
    lines: Lines,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let (entity, &PlayingRounds { began, interval }) = *playing;
    scrubber.mark = ((clock.now - began) / interval + 1e-6) as Round;
    if scrubber.mark >= scrubber.last_mark(&lines) {
        commands.trigger(ScrubTo(scrubber.last_mark(&lines)));
    } else {
        commands.entity(entity).insert(Countdown::new(began, Seconds::from(scrubber.mark + 1) * interval));
    }
}

/// Only a move of the mark is animated. When the line changes under it, the people are simply there.
fn glide(
    mut scrubber: ResMut<Scrubber>,
    lines: Lines,
    gliding: Option<Single<(Entity, &Glide, &Animation)>>,
    (clock, settings): (Res<Clock>, Res<Settings>),
    mut last_mark: Local<Round>,
    mut commands: Commands,
) {
    let target = scrubber.trace(&lines).map_or(0, |trace| trace.frame_of(scrubber.mark)) as f32;
    let has_moved = std::mem::replace(&mut *last_mark, scrubber.mark) != scrubber.mark;
    let gliding = gliding.map(Single::into_inner);
    if let Some((entity, ..)) = gliding.filter(|(.., animation)| has_moved || animation.is_finished(clock.now)) {
        commands.entity(entity).despawn();
    }
    match gliding {
        _ if settings.reduced_motion || scrubber.mark == 0 => scrubber.frame = target,
        _ if has_moved => {
            let glide = (Glide { from: scrubber.frame }, Animation::new(clock.now, GLIDE));
            commands.spawn((Name::new("Walking to the mark"), glide, DespawnOnExit(Screen::Editor)));
        }
        Some((_, glide, animation)) => scrubber.frame = glide.from.lerp(target, animation.progress(clock.now)),
        None => scrubber.frame = target,
    }
}
