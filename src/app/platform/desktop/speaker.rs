//! Sound goes to Bevy as one endless source. Bevy's own volumes would jump, and so click.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Duration;

use bevy::audio::{AddAudioSource, ChannelCount, SampleRate, Source};
use bevy::prelude::*;

use crate::app::platform::volumes::{SAMPLE_RATE, Volumes};

/// How far a volume moves in one sample. From full to silent takes a fifth of a second.
const FADE: f32 = 5.0 / SAMPLE_RATE as f32;
/// The mixer looks for cues once in so many samples.
const BLOCK: u32 = 256;
/// Without an audio device nothing takes the cues, and those after so many are dropped.
const MOST_CUES: usize = 64;

enum Cue {
    Play(Vec<f32>),
    Fade(Volumes),
}

#[derive(Resource)]
pub struct Speaker(SyncSender<Cue>);

impl Speaker {
    /// It is silent until it has volumes.
    pub fn new(app: &mut App, music: impl Iterator<Item = f32> + Send + 'static) -> Self {
        let (sender, cues) = sync_channel(MOST_CUES);
        let (now, wanted) = default();
        let mixer = Mixer { cues, music: Box::new(music), effects: Vec::new(), now, wanted, left_of_block: 0 };
        let world = app.add_audio_source::<Mix>().world_mut();
        let mix = world.add_asset::<Mix>(Mix(Mutex::new(Some(mixer))));
        world.spawn((Name::new("Speaker"), AudioPlayer(mix)));
        Self(sender)
    }

    pub fn play(&self, effect: Vec<f32>) {
        let _ = self.0.try_send(Cue::Play(effect));
    }

    pub fn set_volumes(&self, volumes: Volumes) {
        let _ = self.0.try_send(Cue::Fade(volumes));
    }
}

/// Holds the mixer until Bevy takes it to the audio thread.
#[derive(Asset, TypePath)]
struct Mix(Mutex<Option<Mixer>>);

impl Decodable for Mix {
    type Decoder = Mixer;

    fn decoder(&self) -> Mixer {
        self.0.lock().ok().and_then(|mut mixer| mixer.take()).expect("one entity plays it, once")
    }
}

struct Mixer {
    cues: Receiver<Cue>,
    music: Box<dyn Iterator<Item = f32> + Send>,
    effects: Vec<std::vec::IntoIter<f32>>,
    now: Volumes,
    wanted: Volumes,
    left_of_block: u32,
}

impl Iterator for Mixer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.left_of_block == 0 {
            self.left_of_block = BLOCK;
            self.effects.retain(|effect| effect.len() > 0);
            for cue in self.cues.try_iter() {
                match cue {
                    Cue::Play(effect) => self.effects.push(effect.into_iter()),
                    Cue::Fade(volumes) => self.wanted = volumes,
                }
            }
        }
        self.left_of_block -= 1;
        self.now.music += (self.wanted.music - self.now.music).clamp(-FADE, FADE);
        self.now.effects += (self.wanted.effects - self.now.effects).clamp(-FADE, FADE);
        // Silent music waits where it is.
        let music = if self.now.music > 0.0 { self.music.next()? } else { 0.0 };
        let effects: f32 = self.effects.iter_mut().filter_map(Iterator::next).sum();
        Some(self.now.music * music + self.now.effects * effects)
    }
}

impl Source for Mixer {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).expect("the rate is not zero") }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
