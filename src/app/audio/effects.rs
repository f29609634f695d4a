//! Short, quiet sounds, made from a few struck notes each.

use bevy::prelude::*;

use super::note::Letter::*;
use super::note::{Envelope, Note, Pitch, Voice};
use crate::level::Person;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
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

impl Sound {
    /// Of each note: when it starts and how long it lasts, in seconds; its pitch; and its loudness.
    fn notes(self) -> &'static [(f32, f32, Pitch, f32)] {
        match self {
            Self::Step(Person::A) => &[(0.0, 0.07, (D, 4), 0.16)],
            Self::Step(Person::B) => &[(0.0, 0.09, (A, 4), 0.12)],
            Self::Bump => &[(0.0, 0.09, (G, 2), 0.22)],
            Self::Spread => &[(0.0, 0.35, (D, 3), 0.07), (0.0, 0.35, (CSharp, 3), 0.06), (0.18, 0.4, (B, 2), 0.07)],
            Self::Door => &[(0.0, 0.06, (G, 3), 0.16), (0.06, 0.14, (D, 5), 0.08)],
            Self::Lamp => &[(0.0, 0.08, (E, 4), 0.08), (0.05, 0.5, (E, 5), 0.1), (0.14, 0.6, (B, 5), 0.08)],
            // A crack, a plunge, and the drops that fall back.
            Self::Splash => &[
                (0.0, 0.04, (B, 3), 0.16),
                (0.05, 0.25, (A, 2), 0.18),
                (0.2, 0.06, (CSharp, 6), 0.04),
                (0.28, 0.06, (E, 6), 0.03),
            ],
            // Low notes that beat against each other, like cloth dragged over the ground.
            Self::Push => &[(0.0, 0.18, (B, 2), 0.13), (0.0, 0.18, (CSharp, 3), 0.11), (0.05, 0.16, (E, 3), 0.08)],
            // A heavy plunge, and bubbles that rise.
            Self::Sink => &[
                (0.0, 0.35, (FSharp, 2), 0.22),
                (0.14, 0.08, (G, 4), 0.06),
                (0.24, 0.08, (B, 4), 0.05),
                (0.33, 0.1, (E, 5), 0.04),
            ],
            Self::Undo => &[(0.0, 0.05, (G, 4), 0.08), (0.04, 0.07, (D, 4), 0.08)],
            Self::Hint => &[(0.0, 0.25, (A, 5), 0.07), (0.07, 0.3, (D, 6), 0.05)],
            Self::Met => &[
                (0.0, 0.5, (D, 5), 0.12),
                (0.12, 0.5, (FSharp, 5), 0.12),
                (0.24, 0.5, (A, 5), 0.12),
                (0.36, 0.9, (D, 6), 0.1),
            ],
            // A bell strikes the hour.
            Self::Chapter => &[
                (0.0, 1.2, (G, 4), 0.12),
                (0.0, 0.8, (B, 5), 0.04),
                (0.6, 1.3, (D, 4), 0.13),
                (0.6, 0.9, (FSharp, 5), 0.04),
            ],
            // A chord opens, and a bird answers.
            Self::Dawn => &[
                (0.0, 1.6, (D, 4), 0.08),
                (0.2, 1.5, (A, 4), 0.08),
                (0.4, 1.4, (D, 5), 0.08),
                (0.6, 1.3, (FSharp, 5), 0.08),
                (1.1, 0.1, (A, 6), 0.04),
                (1.25, 0.2, (D, 7), 0.04),
            ],
            Self::Caught => &[(0.0, 0.4, (A, 3), 0.14), (0.2, 0.4, (G, 3), 0.14), (0.4, 0.8, (CSharp, 3), 0.16)],
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let mut samples = Vec::new();
        for &(start, length, pitch, loudness) in self.notes() {
            let voice = Voice::new(Note { start, length, pitch, loudness, envelope: Envelope::Struck });
            for (index, sample) in voice.enumerate() {
                match samples.get_mut(index) {
                    Some(sum) => *sum += sample,
                    None => samples.push(sample),
                }
            }
        }
        samples
    }
}

/// The farthest that any sample is from silence. At 1 the sound clips.
pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;
    use crate::app::platform::SAMPLE_RATE;

    #[test]
    fn sounds_are_short_and_quiet_and_do_not_click() {
        let others = [Bump, Spread, Door, Lamp, Splash, Push, Sink, Undo, Hint, Met, Caught, Chapter, Dawn];
        for sound in others.into_iter().chain(Person::BOTH.map(Step)) {
            let samples = sound.samples();
            assert!((0.03..0.4).contains(&peak(&samples)), "{sound:?}");
            assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001, "{sound:?}");
            assert!(samples.len() < 2 * SAMPLE_RATE as usize, "{sound:?}");
        }
    }
}
