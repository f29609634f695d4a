//! Drawing on the page's canvas.

use std::convert::Infallible;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

use super::{accessibility, fonts, js, page};
use crate::app::platform::engine;

/// The page has made sure of WebGL2 before it loaded the game.
pub type WindowError = Infallible;

/// Adds Bevy and egui. The page decides the size.
pub fn open(app: &mut App, _size: UVec2) -> Result<(), WindowError> {
    let window = Window {
        title: "Nightmaze".into(),
        // Bevy's usual size, times a dense phone's pixel ratio, is more than a texture can hold.
        resolution: UVec2::from_slice(&js::canvas_size()).max(UVec2::ONE).into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page decides key by key, since pasting needs the browser's own handling.
        prevent_default_event_handling: false,
        ..default()
    };
    // A plugin that is only disabled in `DefaultPlugins` would still be downloaded.
    app.add_plugins((
        bevy::app::PanicHandlerPlugin,
        LogPlugin { level: Level::ERROR, ..default() },
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
        bevy::winit::WinitPlugin::default(),
    ));
    app.add_plugins((
        bevy::render::RenderPlugin::default(),
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::core_pipeline::CorePipelinePlugin,
        bevy::sprite::SpritePlugin,
        bevy::sprite_render::SpriteRenderPlugin,
        bevy::state::app::StatesPlugin,
        bevy::gilrs::GilrsPlugin,
    ));
    app.add_plugins((engine::plugin, page::plugin, accessibility::plugin, fonts::plugin));
    Ok(())
}

/// Returns at once, and the browser then calls for each frame.
pub fn run(mut app: App) -> Result<(), WindowError> {
    app.run();
    Ok(())
}
