//! Opening the window.

use std::panic::{AssertUnwindSafe, catch_unwind, set_hook, take_hook};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::ecs::system::NonSendMarker;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{OnMonitor, WindowCreated};
use bevy::winit::{DisplayHandleWrapper, WINIT_WINDOWS, WinitPlugin};
use winit::window::Icon;

use super::{accessibility, fonts, frame_time, gamepads, graphics};
use crate::app::platform::engine;
use crate::app::platform::interrupt::Interrupt;
use crate::app::platform::waker::Waker;
use crate::picture::Sprite as Art;

/// rodio would log every retry of an audio device that has gone, and wgpu every driver that it tries.
pub const LOG_FILTER: &str = "wgpu_hal=off,rodio=off";
/// In pixels.
const ICON_SIDE: u32 = 128;
/// What a shell reports for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("cannot open a window: no display was found, or its libraries are missing")]
    NoDisplay,
    #[error("cannot open a window: no graphics driver was found (Vulkan, Metal, DirectX 12 or OpenGL)")]
    NoDriver,
    #[error("the window closed after a fault in the graphics driver")]
    DriverFault,
}

/// Adds Bevy and egui, with a window of `size`.
pub fn open(app: &mut App, size: UVec2) -> Result<(), WindowError> {
    #[cfg(windows)]
    super::console::close_if_unshared();
    connect_to_display(app)?;
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    let render_creation = graphics::find_driver(display).ok_or(WindowError::NoDriver)?;
    let window =
        Window { title: "Nightmaze".into(), name: Some("nightmaze".into()), resolution: size.into(), ..default() };
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
            .set(LogPlugin { level: Level::ERROR, filter: LOG_FILTER.into(), ..default() })
            .set(RenderPlugin { render_creation, ..default() })
            .disable::<WinitPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>()
            // It would show each frame one frame late, which a game that sleeps between frames cannot afford.
            .disable::<PipelinedRenderingPlugin>(),
    );
    app.add_plugins((engine::plugin, hear_interrupts, gamepads::plugin, fonts::plugin, frame_time::plugin));
    app.add_plugins(accessibility::plugin);
    app.add_observer(outlive_monitor).add_systems(Update, set_icon);
    Ok(())
}

/// Returns when the window is closed.
pub fn run(mut app: App) -> Result<(), WindowError> {
    if app.run().is_success() { Ok(()) } else { Err(WindowError::DriverFault) }
}

/// A process gets one try at this, and Bevy panics if it fails. So a panic here, whatever its words, means no display.
fn connect_to_display(app: &mut App) -> Result<(), WindowError> {
    let usual_hook = take_hook();
    set_hook(Box::new(|_| {}));
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(WinitPlugin::default());
    }));
    set_hook(usual_hook);
    outcome.map_err(|_| WindowError::NoDisplay)
}

/// Bevy's own handler does not wake a sleeping game.
fn hear_interrupts(app: &mut App) {
    let (interrupt, waker) = (app.world().resource::<Interrupt>().clone(), app.world().resource::<Waker>().clone());
    // Without a handler the signal simply ends the program.
    let _ = ctrlc::set_handler(move || {
        if interrupt.raise(&waker) {
            std::process::exit(INTERRUPTED);
        }
    });
}

/// Bevy despawns a window with its monitor, so that shutting a laptop's lid would end the game.
pub fn outlive_monitor(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for created in created.read() {
        let icon = Icon::from_rgba(Art::Ghost.rasterise(ICON_SIDE).take_demultiplied(), ICON_SIDE, ICON_SIDE);
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon.ok());
            }
        });
    }
}
