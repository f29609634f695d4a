//! Makes the music up as it goes: a slow chord in each bar, and now and then a few notes like a far-off bell.

use rand::prelude::*;
use rand_pcg::Pcg32;

use super::note::Letter::{self, *};
use super::note::{Envelope, Note, Pitch};
use crate::app::board::Hour;

/// The tunes keep to these five notes, of which none clashes with any of the chords.
const TUNE_LETTERS: [Letter; 5] = [D, E, FSharp, A, B];
/// A chord lasts this much longer than its bar, so that the next has begun before it ends.
const OVERLAP: f32 = 1.35;
const CHORD_LOUDNESS: f32 = 0.03;
const TUNE_LOUDNESS: f32 = 0.055;
/// In seconds.
const BELL_LENGTH: f32 = 4.5;
/// How often a tune has the shape of the last one, which is what makes it sound meant.
const ECHO_CHANCE: f64 = 0.55;

/// A root, its fifth, and the third above those.
type Harmony = [Pitch; 3];

const D_MAJOR: Harmony = [(D, 3), (A, 3), (FSharp, 4)];
const E_MINOR: Harmony = [(E, 3), (B, 3), (G, 4)];
const G_MAJOR: Harmony = [(G, 2), (D, 3), (B, 3)];
const HIGH_G_MAJOR: Harmony = [(G, 3), (D, 4), (B, 4)];
const B_MINOR: Harmony = [(B, 2), (FSharp, 3), (D, 4)];
/// Its third would rub against the D of a tune, so it has the ninth instead.
const OPEN_A: Harmony = [(A, 2), (E, 3), (B, 3)];

/// What the music is like in a part of the night.
struct Mood {
    /// The hour at which it begins.
    from: f32,
    /// The first is home, and comes twice as often as each of the others.
    chords: [Harmony; 4],
    /// In seconds.
    bar: f32,
    beat: f32,
    /// The middle of the tunes' range, counted in [`TUNE_LETTERS`] from the D above middle C.
    middle: i8,
    /// The share of the bars that have a tune.
    tunes: f64,
}

const MOODS: [Mood; 5] = [
    // Dusk is warm.
    Mood { from: 0.0, chords: [D_MAJOR, G_MAJOR, B_MINOR, OPEN_A], bar: 11.0, beat: 0.8, middle: 4, tunes: 0.7 },
    // The evening cools.
    Mood { from: 0.2, chords: [G_MAJOR, E_MINOR, B_MINOR, D_MAJOR], bar: 12.5, beat: 0.95, middle: 3, tunes: 0.6 },
    // Midnight is slow and minor.
    Mood { from: 0.4, chords: [B_MINOR, G_MAJOR, E_MINOR, OPEN_A], bar: 14.0, beat: 1.15, middle: 2, tunes: 0.55 },
    // The small hours are lowest and emptiest.
    Mood { from: 0.65, chords: [E_MINOR, B_MINOR, OPEN_A, G_MAJOR], bar: 16.0, beat: 1.3, middle: 0, tunes: 0.45 },
    // Dawn is high and quick, like the first birds.
    Mood { from: 0.9, chords: [D_MAJOR, HIGH_G_MAJOR, OPEN_A, E_MINOR], bar: 9.5, beat: 0.55, middle: 6, tunes: 0.85 },
];

pub struct Bar {
    /// In seconds.
    pub length: f32,
    pub notes: Vec<Note>,
}

pub struct Composer {
    rng: Pcg32,
    last_chord: Option<Harmony>,
    /// For each note of the last tune: its beats after the note before, and its steps up from that.
    shape: Vec<(f32, i8)>,
    /// The step that it ended on. The next ends elsewhere, so that the same shape is not the same tune.
    ending: i8,
}

fn tune_pitch(step: i8) -> Pitch {
    (TUNE_LETTERS[step.rem_euclid(5) as usize], 4 + step.div_euclid(5))
}

impl Composer {
    pub fn new(seed: u64) -> Self {
        Self { rng: Pcg32::seed_from_u64(seed), last_chord: None, shape: Vec::new(), ending: 0 }
    }

    pub fn next_bar(&mut self, hour: Hour) -> Bar {
        let mood = MOODS.iter().rfind(|mood| mood.from <= hour.0).unwrap_or(&MOODS[0]);
        let home = mood.chords[0];
        let others = mood.chords.into_iter().chain([home]).filter(|&chord| Some(chord) != self.last_chord);
        let chord = others.choose(&mut self.rng).unwrap_or(home);
        self.last_chord = Some(chord);

        let length = mood.bar * self.rng.random_range(0.9..1.15);
        // The higher notes come in later and softer.
        let swell = |(pitch, (late, share)): (Pitch, (f32, f32))| Note {
            start: late * length,
            length: (OVERLAP - late) * length,
            pitch,
            loudness: share * CHORD_LOUDNESS,
            envelope: Envelope::Swelling,
        };
        let mut notes: Vec<Note> = chord.into_iter().zip([(0.0, 1.0), (0.1, 0.7), (0.3, 0.4)]).map(swell).collect();
        if self.rng.random_bool(mood.tunes) {
            notes.extend(self.tune(mood, chord));
        }
        Bar { length, notes }
    }

    /// It is laid out backwards, from a last note that belongs to the chord.
    fn tune(&mut self, mood: &Mood, chord: Harmony) -> Vec<Note> {
        if self.shape.is_empty() || !self.rng.random_bool(ECHO_CHANCE) {
            let count = self.rng.random_range(2..=5);
            self.shape = (0..count).map(|_| self.next_move()).collect();
        }
        let is_in_chord = |&step: &i8| chord.iter().any(|&(letter, _)| letter == tune_pitch(step).0);
        let endings = (mood.middle - 2..=mood.middle + 2).filter(is_in_chord).filter(|&step| step != self.ending);
        let mut step = endings.choose(&mut self.rng).unwrap_or(self.ending);
        self.ending = step;
        let beats: f32 = self.shape.iter().skip(1).map(|(beats, _)| beats).sum();
        let mut start = (beats + self.rng.random_range(2.0..4.0)) * mood.beat;
        let mut notes = Vec::new();
        for &(beats, rise) in self.shape.iter().rev() {
            let loudness = TUNE_LOUDNESS * self.rng.random_range(0.6..1.0);
            let pitch = tune_pitch(step);
            notes.push(Note { start, length: BELL_LENGTH, pitch, loudness, envelope: Envelope::Struck });
            (start, step) = (start - beats * mood.beat, (step - rise).clamp(mood.middle - 3, mood.middle + 4));
        }
        notes
    }

    /// Mostly to the next note up or down, and a little more often down.
    fn next_move(&mut self) -> (f32, i8) {
        const BEATS: [f32; 6] = [0.5, 1.0, 1.0, 1.0, 1.5, 2.0];
        const RISES: [i8; 7] = [-2, -1, -1, -1, 1, 1, 2];
        (BEATS[self.rng.random_range(..BEATS.len())], RISES[self.rng.random_range(..RISES.len())])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::super::note::hertz;
    use super::*;

    fn an_hour_at(hour: f32) -> Vec<Bar> {
        let (mut composer, mut bars) = (Composer::new(1), Vec::<Bar>::new());
        while bars.iter().map(|bar| bar.length).sum::<f32>() < 3600.0 {
            bars.push(composer.next_bar(Hour(hour)));
        }
        bars
    }

    #[test]
    fn in_an_hour_no_eight_bars_have_the_same_pitches_as_eight_before() {
        for mood in &MOODS {
            let pitches = |bar: &Bar| bar.notes.iter().map(|note| note.pitch).collect::<Vec<_>>();
            let bars: Vec<_> = an_hour_at(mood.from).iter().map(pitches).collect();
            assert_eq!(bars.windows(8).collect::<HashSet<_>>().len(), bars.len() - 7, "{}", mood.from);
        }
    }

    #[test]
    fn the_tunes_are_sparse_and_sink_through_the_night_until_dawn_lifts_them() {
        let tunes = MOODS.map(|mood| {
            let notes = an_hour_at(mood.from).into_iter().flat_map(|bar| bar.notes);
            let pitches: Vec<_> =
                notes.filter(|note| note.envelope == Envelope::Struck).map(|note| note.pitch).collect();
            (pitches.len() / 60, pitches.iter().map(|&pitch| hertz(pitch)).sum::<f64>() / pitches.len() as f64)
        });
        assert!(tunes.iter().all(|(in_a_minute, _)| (4..=20).contains(in_a_minute)), "{tunes:?}");
        assert!(tunes[..4].is_sorted_by(|earlier, later| earlier.0 > later.0 && earlier.1 > later.1), "{tunes:?}");
        assert!(tunes[4].0 > tunes[0].0 && tunes[4].1 > tunes[0].1, "{tunes:?}");
    }
}
