//! One note, and its samples. Effects and music are both made of these, so all is in one key.

use std::f64::consts::TAU;

use crate::app::platform::SAMPLE_RATE;

/// A struck note rises in this many seconds, so that it does not click.
const ATTACK: f32 = 0.005;
/// How loud the octave is that sounds with each note.
const OVERTONE: f32 = 0.25;

/// The seven notes of D major, each with its semitones above C.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Letter {
    CSharp = 1,
    D = 2,
    E = 4,
    FSharp = 6,
    G = 7,
    A = 9,
    B = 11,
}

/// With its octave. Middle C begins the fourth.
pub type Pitch = (Letter, i8);

pub fn hertz((letter, octave): Pitch) -> f64 {
    let above_a4 = 12 * (octave - 4) + letter as i8 - Letter::A as i8;
    440.0 * (f64::from(above_a4) / 12.0).exp2()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Envelope {
    /// It starts at once and dies away, like a bell.
    Struck,
    /// It grows and fades, like a breath.
    Swelling,
}

/// Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: f32,
    pub length: f32,
    pub pitch: Pitch,
    pub loudness: f32,
    pub envelope: Envelope,
}

pub fn sample_count(seconds: f32) -> u32 {
    (seconds * SAMPLE_RATE as f32) as u32
}

/// The samples of a note, after silence until its start. The first and the last are zero.
pub struct Voice {
    note: Note,
    wait: u32,
    played: u32,
    length: u32,
    /// The sine and cosine of the wave's angle, and of its step. Turning one by the other is far cheaper than `sin`.
    angle: (f64, f64),
    step: (f64, f64),
}

impl Voice {
    pub fn new(note: Note) -> Self {
        let step = (TAU * hertz(note.pitch) / f64::from(SAMPLE_RATE)).sin_cos();
        let (wait, length) = (sample_count(note.start), sample_count(note.length));
        Self { note, wait, played: 0, length, angle: (0.0, 1.0), step }
    }

    pub fn is_over(&self) -> bool {
        self.played == self.length
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.wait > 0 {
            self.wait -= 1;
            return Some(0.0);
        } else if self.is_over() {
            return None;
        }
        let part = self.played as f32 / self.length as f32;
        let strength = match self.note.envelope {
            Envelope::Struck => (part * self.note.length / ATTACK).min(1.0) * (1.0 - part).powi(3),
            Envelope::Swelling => (4.0 * part * (1.0 - part)).powi(2),
        };
        let ((sin, cos), (step_sin, step_cos)) = (self.angle, self.step);
        self.angle = (sin * step_cos + cos * step_sin, cos * step_cos - sin * step_sin);
        self.played += 1;
        let octave = 2.0 * sin * cos;
        Some(self.note.loudness * strength * (sin as f32 + OVERTONE * octave as f32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_has_its_pitch() {
        for (pitch, expected) in [((Letter::A, 4), 440), ((Letter::D, 4), 294), ((Letter::CSharp, 6), 1109)] {
            let note = Note { start: 0.0, length: 1.0, pitch, loudness: 0.1, envelope: Envelope::Swelling };
            let samples: Vec<f32> = Voice::new(note).collect();
            let cycles = samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
            assert!(cycles.abs_diff(expected) <= 1, "{pitch:?}: {cycles}");
        }
    }
}
