//! What really comes out, recorded from a sound server that has no loudspeaker.

use std::fs::File;
use std::ops::Range;
use std::process::Stdio;

use crate::desktop::{Desktop, Process, eventually};

const RATE: usize = 44_100;
/// The third difference of samples stays below this in every note. A jump of a hundredth of full scale passes it.
const CLICK: f32 = 0.01;

struct Recorder<'a> {
    desktop: &'a Desktop,
    _processes: [Process; 2],
}

impl<'a> Recorder<'a> {
    fn new(desktop: &'a Desktop) -> Self {
        std::fs::write(desktop.path("alsa.conf"), "pcm.default { type pulse }").unwrap();
        let socket = format!("module-native-protocol-unix auth-anonymous=1 socket={}", desktop.path("sound").display());
        let mut server = desktop.command("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1", "-L", "module-null-sink format=float32le rate=44100", "-L", &socket]);
        server.env("HOME", desktop.path("")).stderr(Stdio::null());
        let server = Process(server.spawn().expect("PulseAudio is needed: run scripts/test"));
        eventually("the sound server", || desktop.path("sound").exists());
        let mut recorder = desktop.command("parec");
        recorder.args([
            "--device=null.monitor",
            "--format=float32le",
            "--rate=44100",
            "--channels=1",
            "--latency-msec=100",
        ]);
        let recorder = Process(recorder.stdout(File::create(desktop.path("tape")).unwrap()).spawn().unwrap());
        Self { desktop, _processes: [recorder, server] }
    }

    /// In samples.
    fn now(&self) -> usize {
        self.desktop.path("tape").metadata().unwrap().len() as usize / size_of::<f32>()
    }

    fn samples(&self, range: Range<usize>) -> Vec<f32> {
        eventually("the recording", || self.now() >= range.end);
        let tape = std::fs::read(self.desktop.path("tape")).unwrap();
        tape.as_chunks().0[range].iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
    }

    fn next_seconds(&self, seconds: usize) -> Vec<f32> {
        let now = self.now();
        self.samples(now..now + seconds * RATE)
    }

    #[track_caller]
    fn expect_music(&self, is_there: bool) {
        eventually(&format!("music to be {is_there}"), || {
            let second = self.next_seconds(1);
            if is_there { second.chunks(RATE / 10).all(|part| peak(part) > 0.001) } else { peak(&second) == 0.0 }
        });
    }

    /// Records what `play` does, and finds no fault. A busy machine can starve the server itself, so it has three tries.
    #[track_caller]
    fn expect_no(&self, fault_in: fn(&[f32]) -> Option<&'static str>, play: impl Fn()) -> Vec<f32> {
        let mut faults = Vec::new();
        while faults.len() < 3 {
            let start = self.now();
            play();
            let samples = self.samples(start..self.now() + RATE);
            match fault_in(&samples) {
                Some(fault) => faults.push(fault),
                None => return samples,
            }
        }
        panic!("{faults:?}");
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn fault_in(samples: &[f32]) -> Option<&'static str> {
    if peak(samples) >= 1.0 {
        Some("it clips")
    } else if samples.chunks(RATE / 200).any(|part| part.len() > 8 && peak(part) == 0.0) {
        Some("it has a gap")
    } else {
        click_in(samples)
    }
}

fn click_in(samples: &[f32]) -> Option<&'static str> {
    samples.array_windows().any(|[a, b, c, d]| (a - 3.0 * b + 3.0 * c - d).abs() > CLICK).then_some("it clicks")
}

fn at_full_volume() -> Desktop {
    let desktop = Desktop::new();
    std::fs::create_dir(desktop.path("home")).unwrap();
    std::fs::write(desktop.path("home/settings.ron"), "(version: 4, volume: 100, music: 100)").unwrap();
    desktop
}

#[test]
fn music_and_effects_never_clip_or_click_and_fade_out_when_muted_or_unfocused() {
    let desktop = at_full_volume();
    std::fs::write(desktop.path("level.ron"), include_str!("../data/door-and-sack.ron")).unwrap();
    let recorder = Recorder::new(&desktop);
    let _game = desktop.open("play level.ron");
    recorder.expect_music(true);
    let played = recorder.expect_no(fault_in, || {
        desktop.xdotool("key r key --delay 5 --repeat 40 Up key --delay 300 Right h Down Right Right Right Right");
        desktop.xdotool("key --delay 300 Right Right Right sleep 2");
    });
    assert!(peak(&played) > 0.2, "the effects are louder than the music");

    // The faults that it looks for are found when they are there.
    let middle = played.iter().position(|sample| sample.abs() > 0.02).unwrap();
    let spoilt = |length: usize, value: f32| [&played[..middle], &vec![value; length], &played[middle..]].concat();
    let found = [spoilt(1, 1.0), spoilt(RATE / 50, 0.0), spoilt(1, 0.0)].map(|samples| fault_in(&samples));
    assert_eq!(found, ["it clips", "it has a gap", "it clicks"].map(Some));

    let root = String::from_utf8(desktop.output("xdotool", "search --maxdepth 0 --name .*")).unwrap();
    let (unfocus, focus) = (format!("windowfocus {root}"), "search --name Nightmaze windowfocus");
    for (off, on) in [("key F8", "key F8"), (&unfocus, focus)] {
        recorder.expect_no(click_in, || {
            desktop.xdotool(off);
            recorder.expect_music(false);
            desktop.xdotool(on);
            recorder.expect_music(true);
        });
    }
}

#[test]
fn the_music_has_no_gap_while_the_solver_works() {
    let desktop = at_full_volume();
    std::fs::write(desktop.path("level.ron"), include_str!("../data/slow-to-solve.ron")).unwrap();
    let recorder = Recorder::new(&desktop);
    let game = desktop.open("edit level.ron");
    recorder.expect_music(true);
    recorder.expect_no(fault_in, || {
        let enough = game.ticks_of_threads("Async Compute") + 500;
        eventually("five seconds of solving", || {
            // The mirrored map is solved anew.
            desktop.xdotool("key x sleep 1");
            game.ticks_of_threads("Async Compute") > enough
        });
    });
}
