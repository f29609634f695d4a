//! The window, its camera, and an event loop that sleeps when nothing is happening.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use bevy::asset::AssetEventSystems;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{RequestRedraw, WindowCloseRequested, WindowEvent, WindowMode};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use bevy_egui::{EguiContextSettings, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, PrimaryEguiContext};

use super::frame::{Pace, Seconds, Stage};
use super::job;
use super::screen::QuitRequested;
use super::store::Settings;

/// How long the game sleeps when nothing wakes it.
const DEEP_SLEEP: Duration = Duration::from_secs(600);
/// A click changes state after the panels were laid out, and egui sizes a new panel one frame late.
const FRAMES_TO_SETTLE: u8 = 3;
/// Shaders compile in the background and tell nobody when they are done, so frames keep coming for this long.
const WARM_UP: Seconds = 3.0;

static IS_STARTING: AtomicBool = AtomicBool::new(true);

pub fn plugin(app: &mut App) {
    explain_failure_to_start();
    let window = Window {
        title: "Nightmaze".into(),
        name: Some("nightmaze".into()),
        resolution: (1280, 720).into(),
        ..default()
    };
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
            .set(LogPlugin { level: bevy::log::Level::ERROR, filter: "wgpu_hal=off".into(), ..default() })
            // It would show each frame one frame late, which a game that sleeps between frames cannot afford.
            .disable::<PipelinedRenderingPlugin>(),
    );
    app.add_plugins(EguiPlugin::default());
    // Otherwise a letter that has not been drawn before reaches the graphics card a frame after its text.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    let sleep = UpdateMode::reactive_low_power(DEEP_SLEEP);
    app.insert_resource(WinitSettings { focused_mode: sleep, unfocused_mode: sleep });
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.add_systems(Startup, start).add_systems(First, read_clock).add_systems(Last, plan_sleep);
    app.add_systems(Update, (follow_window, pass_on_closing).in_set(Stage::Input));
}

/// Bevy panics when it finds no display or no graphics driver. Until the first frame, a panic says that instead.
fn explain_failure_to_start() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let is_about =
            |words: &[&str]| IS_STARTING.load(Ordering::Relaxed) && words.iter().any(|word| message.contains(word));
        if is_about(&["event loop", "could not be loaded"]) {
            eprintln!("error: cannot open a window: no display was found, or its libraries are missing");
        } else if is_about(&["GPU", "adapter", "surface"]) {
            eprintln!("error: cannot open a window: no graphics driver was found (Vulkan, Metal or DirectX 12)");
        } else {
            return usual(panic);
        }
        std::process::exit(2);
    }));
}

fn start(mut commands: Commands, proxy: Res<EventLoopProxyWrapper>) {
    IS_STARTING.store(false, Ordering::Relaxed);
    let proxy = proxy.clone();
    job::wake_with(move || _ = proxy.send_event(WinitUserEvent::WakeUp));
    let projection = OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    let egui = EguiContextSettings { run_manually: true, ..default() };
    commands.spawn((Camera2d, Projection::Orthographic(projection), Msaa::Off, PrimaryEguiContext, egui));
}

/// Bevy's own clock is read at the end of the frame before, which may be minutes ago.
fn read_clock(mut pace: ResMut<Pace>, mut launched: Local<Option<Instant>>) {
    pace.now = launched.get_or_insert_with(Instant::now).elapsed().as_secs_f64();
}

fn follow_window(
    mut window: Single<&mut Window>,
    mut projection: Single<&mut Projection>,
    settings: Res<Settings>,
    mut pace: ResMut<Pace>,
) {
    pace.is_focused = window.focused;
    let mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
    // One unit of the world is one physical pixel.
    if let Projection::Orthographic(projection) = &mut **projection {
        projection.scale = window.scale_factor();
    }
}

fn pass_on_closing(mut closing: MessageReader<WindowCloseRequested>, mut quit: MessageWriter<QuitRequested>) {
    quit.write_batch(closing.read().map(|_| QuitRequested));
}

/// Wakes the game after the delay that it was last given. Changing Bevy's own timeout would cost a frame each time.
struct Alarm(Sender<Duration>);

impl Default for Alarm {
    fn default() -> Self {
        let (sender, delays) = channel();
        std::thread::spawn(move || {
            let mut delay = DEEP_SLEEP;
            loop {
                delay = match delays.recv_timeout(delay) {
                    Ok(delay) => delay,
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        job::wake();
                        DEEP_SLEEP
                    }
                };
            }
        });
        Self(sender)
    }
}

fn plan_sleep(
    mut events: MessageReader<WindowEvent>,
    mut pace: ResMut<Pace>,
    alarm: Local<Alarm>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut frames_owed: Local<u8>,
) {
    if events.read().count() > 0 {
        (pace.last_input, *frames_owed) = (pace.now, FRAMES_TO_SETTLE);
    }
    if pace.now < WARM_UP {
        let soon = pace.now + 0.1;
        pace.wake_at(soon);
    }
    let delay = pace.take_delay().map_or(DEEP_SLEEP, Duration::from_secs_f64);
    if delay.is_zero() {
        *frames_owed = FRAMES_TO_SETTLE;
    }
    if let Some(fewer) = frames_owed.checked_sub(1) {
        *frames_owed = fewer;
        redraw.write(RequestRedraw);
    }
    let _ = alarm.0.send(delay);
}
