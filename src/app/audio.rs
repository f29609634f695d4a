//! Short, quiet sounds, made from a few decaying notes each.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::audio::{AddAudioSource, ChannelCount, SampleRate, Source, Volume};
use bevy::prelude::*;

use super::library::Settings;
use super::platform::{Clock, Countdown, Seconds};
use super::schedule::FrameSet;
use crate::level::Person;

const SAMPLE_RATE: SampleRate = SampleRate::new(44_100).expect("the rate is not zero");
/// No sound lasts this long.
const LONGEST: Seconds = 2.0;

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Sound>().add_systems(Update, (play, sweep_up).in_set(FrameSet::Draw));
}

#[derive(Message, Asset, TypePath, Clone, Copy, Debug)]
pub enum Sound {
    Step(Person),
    Bump,
    Spread,
    Door,
    Lamp,
    Splash,
    Push,
    Sink,
    Undo,
    Hint,
    Met,
    Caught,
    Chapter,
    Dawn,
}

/// When it starts and how long it lasts, in seconds; its pitch in hertz; and its loudness.
type Note = (f32, f32, f32, f32);

impl Sound {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Step(Person::A) => &[(0.0, 0.07, 294.0, 0.16)],
            Self::Step(Person::B) => &[(0.0, 0.09, 440.0, 0.12)],
            Self::Bump => &[(0.0, 0.09, 98.0, 0.22)],
            Self::Spread => &[(0.0, 0.35, 147.0, 0.07), (0.0, 0.35, 156.0, 0.06), (0.18, 0.4, 139.0, 0.07)],
            Self::Door => &[(0.0, 0.06, 196.0, 0.16), (0.06, 0.14, 587.0, 0.08)],
            Self::Lamp => &[(0.0, 0.08, 330.0, 0.08), (0.05, 0.5, 659.0, 0.1), (0.14, 0.6, 988.0, 0.08)],
            // A crack, a plunge, and the drops that fall back.
            Self::Splash => &[
                (0.0, 0.04, 233.0, 0.16),
                (0.05, 0.25, 110.0, 0.18),
                (0.2, 0.06, 1047.0, 0.04),
                (0.28, 0.06, 1319.0, 0.03),
            ],
            // Low notes that beat against each other, like cloth dragged over the ground.
            Self::Push => &[(0.0, 0.18, 123.0, 0.13), (0.0, 0.18, 137.0, 0.11), (0.05, 0.16, 165.0, 0.08)],
            // A heavy plunge, and bubbles that rise.
            Self::Sink => &[
                (0.0, 0.35, 87.0, 0.22),
                (0.14, 0.08, 392.0, 0.06),
                (0.24, 0.08, 494.0, 0.05),
                (0.33, 0.1, 659.0, 0.04),
            ],
            Self::Undo => &[(0.0, 0.05, 392.0, 0.08), (0.04, 0.07, 294.0, 0.08)],
            Self::Hint => &[(0.0, 0.25, 880.0, 0.07), (0.07, 0.3, 1175.0, 0.05)],
            Self::Met => {
                &[(0.0, 0.5, 587.0, 0.12), (0.12, 0.5, 740.0, 0.12), (0.24, 0.5, 880.0, 0.12), (0.36, 0.9, 1175.0, 0.1)]
            }
            // A bell strikes the hour.
            Self::Chapter => {
                &[(0.0, 1.2, 392.0, 0.12), (0.0, 0.8, 988.0, 0.04), (0.6, 1.3, 294.0, 0.13), (0.6, 0.9, 740.0, 0.04)]
            }
            // A chord opens, and a bird answers.
            Self::Dawn => &[
                (0.0, 1.6, 294.0, 0.08),
                (0.2, 1.5, 440.0, 0.08),
                (0.4, 1.4, 587.0, 0.08),
                (0.6, 1.3, 740.0, 0.08),
                (1.1, 0.1, 1760.0, 0.04),
                (1.25, 0.2, 2349.0, 0.04),
            ],
            Self::Caught => &[(0.0, 0.4, 220.0, 0.14), (0.2, 0.4, 208.0, 0.14), (0.4, 0.8, 147.0, 0.16)],
        }
    }
}

/// The samples of one playing of a sound.
pub struct Samples(std::vec::IntoIter<f32>);

impl Decodable for Sound {
    type Decoder = Samples;

    fn decoder(&self) -> Samples {
        let rate = SAMPLE_RATE.get() as f32;
        let length = self.notes().iter().map(|(start, length, ..)| start + length).fold(0.0, f32::max);
        let note_at = |time: f32, &(start, length, pitch, loudness): &Note| {
            let time = (time - start).clamp(0.0, length);
            // It rises in 5 ms and dies away to nothing, so that it never clicks.
            let envelope = (time / 0.005).min(1.0) * (1.0 - time / length).powi(3);
            loudness * envelope * ((TAU * pitch * time).sin() + 0.25 * (2.0 * TAU * pitch * time).sin())
        };
        let sample = |index| self.notes().iter().map(|note| note_at(index as f32 / rate, note)).sum();
        Samples((0..(length * rate) as usize).map(sample).collect::<Vec<f32>>().into_iter())
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

fn play(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    mut assets: ResMut<Assets<Sound>>,
    settings: Res<Settings>,
    clock: Res<Clock>,
) {
    if settings.volume == 0 {
        sounds.clear();
    }
    let volume = Volume::Linear((f32::from(settings.volume.min(100)) / 100.0).powi(2));
    for &sound in sounds.read() {
        let playback = PlaybackSettings::ONCE.with_volume(volume);
        commands.spawn((
            Name::new("Sound"),
            AudioPlayer(assets.add(sound)),
            playback,
            Countdown::new(clock.now, LONGEST),
        ));
    }
}

/// With no audio device a sound never ends by itself.
fn sweep_up(mut commands: Commands, sounds: Query<(Entity, &Countdown), With<AudioPlayer<Sound>>>, clock: Res<Clock>) {
    for (entity, _) in sounds.iter().filter(|(_, countdown)| countdown.is_finished(clock.now)) {
        commands.entity(entity).despawn();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_short_and_quiet_and_do_not_click() {
        use Sound::*;
        for sound in
            [Step(Person::A), Step(Person::B), Bump, Spread, Door, Lamp, Splash, Undo, Hint, Met, Caught, Chapter, Dawn]
        {
            let samples: Vec<f32> = sound.decoder().map(f32::abs).collect();
            assert!((0.03..0.4).contains(&samples.iter().copied().fold(0.0, f32::max)), "{sound:?}");
            assert!(samples[0] + samples[samples.len() - 1] < 0.001, "{sound:?}");
            assert!((samples.len() as Seconds) < LONGEST * Seconds::from(SAMPLE_RATE.get()), "{sound:?}");
        }
    }
}
