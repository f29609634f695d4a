//! The picture catching up with the game. It listens to what happened, and never changes the position.

use std::collections::VecDeque;

use bevy::math::curve::{Curve, EaseFunction};
use bevy::prelude::*;

use super::controllers::Walker;
use super::game::Game;
use super::round::Happened;
use crate::app::audio::Sound;
use crate::app::board::{Figure, Spread};
use crate::app::frame::{Pace, Seconds, Stage};
use crate::app::screen::Screen;
use crate::app::store::Settings;
use crate::level::{Cell, Person};
use crate::picture::scene::centre_of;
use crate::rules::{Phase, Position, Puzzle, Refusal};

const STEP: [Seconds; 2] = [0.11, 0.2];
const RING: Seconds = 0.18;
/// A faster haunt rolls its rings out faster.
const LONGEST_SPREAD: Seconds = 0.54;
/// An undo, and everything under reduced motion.
const GLIDE: Seconds = 0.08;
const HATCHING: Seconds = 0.12;
/// How long the moment of a win or a catch lasts.
const ENDING: Seconds = 1.0;
/// In cells.
const HOP: f32 = 0.08;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (listen, advance, pose_walkers).chain().in_set(Stage::React).run_if(in_state(Screen::Play)),
    );
}

/// The way from one position to the next.
#[derive(Clone, Copy)]
struct Beat {
    after: Position,
    duration: Seconds,
    sound: Option<Sound>,
}

#[derive(Resource)]
pub struct Motion {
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
    /// The last move that was refused, and when.
    pub refusal: Option<(Refusal, Seconds)>,
}

impl Motion {
    pub fn new(shown: Position) -> Self {
        Self {
            shown,
            beats: VecDeque::new(),
            began: None,
            progress: 0.0,
            ended: -ENDING,
            spread_ended: -ENDING,
            is_reduced: false,
            refusal: None,
        }
    }

    /// Skips to the end, as any input does.
    pub fn finish(&mut self) {
        self.shown = self.beats.back().map_or(self.shown, |last| last.after);
        self.beats.clear();
        (self.began, self.progress, self.refusal) = (None, 0.0, None);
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

    fn target(&self) -> Position {
        self.beats.front().map_or(self.shown, |beat| beat.after)
    }

    /// If the game on show ended in `phase`: how far the part of its moment from `start` for `length` has got.
    pub fn ending(&self, phase: Phase, now: Seconds, start: Seconds, length: Seconds) -> f32 {
        let (start, length) = if self.is_reduced { (0.0, GLIDE) } else { (start, length) };
        if self.shown.phase == phase { ((self.rest(now) - start) / length).clamp(0.0, 1.0) as f32 } else { 0.0 }
    }

    /// Where `who` is drawn, in cells.
    pub fn place(&self, who: Person) -> [f32; 2] {
        let [from, to] = [self.shown, self.target()].map(|position| {
            // Two who have met stand side by side.
            let aside = if position.phase == Phase::Met { [-0.28, 0.28][who as usize] } else { 0.0 };
            Vec2::from(centre_of(position.cell(who))) + Vec2::X * aside
        });
        let hop = if from == to || self.is_reduced { 0.0 } else { HOP * (self.progress * std::f32::consts::PI).sin() };
        (from.lerp(to, EaseFunction::QuadraticOut.sample_clamped(self.progress)) - Vec2::Y * hop).into()
    }

    pub fn openness(&self, puzzle: &Puzzle, door: Cell) -> f32 {
        let [from, to] = [self.shown, self.target()].map(|position| f32::from(puzzle.is_open(door, position.cells)));
        from.lerp(to, self.progress)
    }

    /// The haunt, which rolls out ring by ring into the cells that were hatched.
    pub fn spread<'a>(&self, puzzle: &'a Puzzle, now: Seconds) -> Spread<'a> {
        let (haunt, round) = (puzzle.haunt(), self.shown.haunted_round());
        let [from, to] = [round, self.target().haunted_round()].map(|round| haunt.radius(round) as f32);
        let radius = from.lerp(to, self.progress).ceil() as u32;
        let hatching_opacity = ((now - self.spread_ended) / HATCHING).clamp(0.0, 1.0) as f32;
        Spread { haunt, radius, next_radius: haunt.radius(round + 1), hatching_opacity }
    }
}

fn beat(puzzle: &Puzzle, before: Position, after: Position) -> Beat {
    let rings = puzzle.haunt().radius(after.haunted_round()) - puzzle.haunt().radius(before.haunted_round());
    let (duration, sound) = match before.walker().filter(|_| before.cells != after.cells) {
        Some(who) if puzzle.level().map()[after.cell(who)].plate().is_some() => (STEP[who as usize], Some(Sound::Door)),
        Some(who) => (STEP[who as usize], Some(Sound::Step(who))),
        None => ((RING * Seconds::from(rings)).min(LONGEST_SPREAD), (rings > 0).then_some(Sound::Spread)),
    };
    Beat { after, duration, sound }
}

fn listen(
    mut happened: MessageReader<Happened>,
    game: Res<Game>,
    mut motion: ResMut<Motion>,
    mut pace: ResMut<Pace>,
    mut sounds: MessageWriter<Sound>,
) {
    for &event in happened.read() {
        pace.keep_going();
        match event {
            Happened::Transition { before, after } => motion.beats.push_back(beat(&game.puzzle, before, after)),
            Happened::Refused(refusal) => {
                motion.refusal = Some((refusal, pace.now));
                sounds.write(Sound::Bump);
            }
        }
    }
    // Undo and its kin jump to a position without anything happening on the way.
    if motion.beats.back().map_or(motion.shown, |last| last.after) != game.position() {
        motion.beats.push_back(Beat { after: game.position(), duration: GLIDE, sound: None });
    }
}

fn advance(
    mut motion: ResMut<Motion>,
    settings: Res<Settings>,
    mut pace: ResMut<Pace>,
    mut sounds: MessageWriter<Sound>,
) {
    let (motion, now) = (&mut *motion, pace.now);
    motion.is_reduced = settings.reduced_motion;
    let mut start = now;
    while let Some(&Beat { after, duration, sound }) = motion.beats.front() {
        sounds.write_batch(sound.filter(|_| motion.began.is_none()));
        let began = *motion.began.get_or_insert(start);
        let duration = if motion.is_reduced { duration.min(GLIDE) } else { duration };
        if now < began + duration {
            motion.progress = ((now - began) / duration) as f32;
            break;
        }
        start = began + duration;
        if motion.shown.phase == Phase::Ghosts {
            motion.spread_ended = start;
        }
        sounds.write_batch(match after.phase {
            Phase::Met => Some(Sound::Met),
            Phase::Caught => Some(Sound::Caught),
            _ => None,
        });
        motion.beats.pop_front();
        (motion.shown, motion.began, motion.progress, motion.ended) = (after, None, 0.0, start);
    }
    let afterglow = if matches!(motion.shown.phase, Phase::Met | Phase::Caught) { ENDING } else { HATCHING };
    if motion.rest(now) < afterglow {
        pace.keep_going();
    }
}

fn pose_walkers(game: Res<Game>, motion: Res<Motion>, pace: Res<Pace>, mut walkers: Query<(&Walker, &mut Figure)>) {
    for (&Walker(who), mut figure) in &mut walkers {
        let is_caught = game.puzzle.haunt().covers(motion.shown.cell(who), motion.shown.round);
        let guttered = if is_caught { motion.ending(Phase::Caught, pace.now, 0.0, 0.25) } else { 0.0 };
        *figure = Figure { centre: motion.place(who), light: 1.0 - guttered, opacity: 1.0 - 0.6 * guttered, ..*figure };
    }
}
