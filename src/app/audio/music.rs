//! The music as an endless stream of samples. It needs no frames, so the game can sleep while it plays.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::prelude::*;

use super::composer::Composer;
use super::note::{Voice, sample_count};
use crate::app::board::Hour;

/// No sample of the music is farther from silence.
pub const MUSIC_PEAK: f32 = 0.25;

/// The game's [`Hour`], where the music can read it between frames.
#[derive(Resource, Clone, Default)]
pub struct SharedHour(Arc<AtomicU32>);

impl SharedHour {
    pub fn set(&self, hour: Hour) {
        self.0.store(hour.0.to_bits(), Ordering::Relaxed);
    }

    fn get(&self) -> Hour {
        Hour(f32::from_bits(self.0.load(Ordering::Relaxed)))
    }
}

pub struct Music {
    composer: Composer,
    hour: SharedHour,
    voices: Vec<Voice>,
    /// In samples.
    left_of_bar: u32,
}

impl Music {
    pub fn new(seed: u64, hour: SharedHour) -> Self {
        Self { composer: Composer::new(seed), hour, voices: Vec::new(), left_of_bar: 0 }
    }
}

impl Iterator for Music {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.left_of_bar == 0 {
            let bar = self.composer.next_bar(self.hour.get());
            self.voices.retain(|voice| !voice.is_over());
            self.voices.extend(bar.notes.into_iter().map(Voice::new));
            self.left_of_bar = sample_count(bar.length);
        }
        self.left_of_bar -= 1;
        Some(self.voices.iter_mut().filter_map(Voice::next).sum())
    }
}

#[cfg(test)]
mod tests {
    use super::super::effects::peak;
    use super::*;

    #[test]
    fn from_dusk_to_dawn_it_is_quiet_and_smooth_and_never_stops() {
        let hour = SharedHour::default();
        let mut music = Music::new(1, hour.clone());
        let mut samples = Vec::new();
        for chapter in 0..=12 {
            hour.set(Hour::after_chapters(chapter, 12));
            samples.extend(music.by_ref().take(sample_count(20.0) as usize));
        }
        let mut moments = samples[sample_count(3.0) as usize..].chunks(sample_count(0.05) as usize);
        assert!(moments.all(|moment| (0.002..MUSIC_PEAK).contains(&peak(moment))));
        assert!(samples.array_windows().all(|[before, now, after]| (before - 2.0 * now + after).abs() < 0.01));
    }
}
