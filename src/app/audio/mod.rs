//! Effects and music. Both are synthesised here, and the platform's [`Speaker`] plays them.

mod composer;
mod effects;
mod music;
mod note;

use bevy::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

pub use self::effects::Sound;
use self::effects::peak;
use self::music::{MUSIC_PEAK, Music, SharedHour};
use super::board::Hour;
use super::library::Settings;
use super::platform::{Clock, SAMPLE_RATE, Seconds, Speaker, Volumes, host};
use super::schedule::FrameSet;

/// The same sound does not start again sooner than this. Several at once would only be louder.
const LEAST_GAP: Seconds = 0.03;

pub fn plugin(app: &mut App) {
    let hour = SharedHour::default();
    let speaker = Speaker::new(app, Music::new(xxh3_64(host::random_seed().as_bytes()), hour.clone()));
    app.insert_resource(speaker).insert_resource(hour).init_resource::<Volumes>();
    let share_hour = |hour: Res<Hour>, shared: Res<SharedHour>| shared.set(*hour);
    app.add_systems(Update, (share_hour, set_volumes, play_effects).chain().in_set(FrameSet::Draw));
}

fn set_volumes(settings: Res<Settings>, window: Single<&Window>, speaker: Res<Speaker>, mut volumes: ResMut<Volumes>) {
    // A page watches its own focus, since a hidden one gets no frames.
    let is_silent = settings.muted || (host::OWNS_WINDOW && !window.focused);
    let gain = |percent: u8| if is_silent { 0.0 } else { (f32::from(percent.min(100)) / 100.0).powi(2) };
    if volumes.set_if_neq(Volumes { music: gain(settings.music), effects: gain(settings.volume) }) {
        speaker.set_volumes(*volumes);
    }
}

struct Playing {
    sound: Sound,
    began: Seconds,
    ends: Seconds,
    peak: f32,
}

/// The effects that have not died away yet.
#[derive(Default)]
struct Sounding(Vec<Playing>);

impl Sounding {
    /// Gives the samples of `sound`, unless it has only just begun, or it could clip together with the others.
    fn admit(&mut self, sound: Sound, now: Seconds, volumes: Volumes) -> Option<Vec<f32>> {
        self.0.retain(|playing| playing.ends > now);
        if volumes.effects == 0.0 || self.0.iter().any(|other| other.sound == sound && now - other.began < LEAST_GAP) {
            return None;
        }
        let samples = sound.samples();
        let ends = now + samples.len() as Seconds / Seconds::from(SAMPLE_RATE);
        let playing = Playing { sound, began: now, ends, peak: peak(&samples) };
        let together = playing.peak + self.0.iter().map(|other| other.peak).sum::<f32>();
        if together * volumes.effects + MUSIC_PEAK * volumes.music >= 1.0 {
            return None;
        }
        self.0.push(playing);
        Some(samples)
    }
}

fn play_effects(
    mut sounds: MessageReader<Sound>,
    volumes: Res<Volumes>,
    speaker: Res<Speaker>,
    clock: Res<Clock>,
    mut sounding: Local<Sounding>,
) {
    for samples in sounds.read().filter_map(|&sound| sounding.admit(sound, clock.now, *volumes)) {
        speaker.play(samples);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_effects_at_full_volume_leaves_room_for_the_music() {
        let (mut sounding, mut mixed) = (Sounding::default(), vec![0.0; 4 * SAMPLE_RATE as usize]);
        for start in (0..SAMPLE_RATE).step_by(450) {
            for sound in [Sound::Bump, Sound::Bump, Sound::Met, Sound::Sink, Sound::Caught, Sound::Push] {
                let now = Seconds::from(start) / Seconds::from(SAMPLE_RATE);
                let samples = sounding.admit(sound, now, Volumes { music: 1.0, effects: 1.0 }).unwrap_or_default();
                for (sum, sample) in mixed[start as usize..].iter_mut().zip(samples) {
                    *sum += sample;
                }
            }
        }
        assert!((0.3..1.0 - MUSIC_PEAK).contains(&peak(&mixed)), "{}", peak(&mixed));
    }
}
