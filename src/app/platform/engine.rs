//! How Bevy and egui are set up, once there is a window or a canvas.

use bevy::asset::AssetEventSystems;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy_egui::{EguiGlobalSettings, EguiInputSet, EguiPlugin, EguiPostUpdateSet};

use super::sleep;

pub fn plugin(app: &mut App) {
    app.add_plugins((egui_plugin, sleep::plugin));
    app.sub_app_mut(RenderApp).edit_schedule(ExtractSchedule, |schedule| {
        // As in the game's own schedules, other threads would cost more than they save. The renderer applies its commands.
        schedule.set_executor(SingleThreadedExecutor::new()).set_apply_final_deferred(false);
    });
}

fn egui_plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    // egui gets its events from `input/`, in order and only when they are meant for it.
    app.configure_sets(
        PreUpdate,
        (EguiInputSet::FocusContext, EguiInputSet::ReadBevyMessages, EguiInputSet::WriteEguiEvents).run_if(|| false),
    );
    // Otherwise a letter that has not been drawn before reaches the graphics card a frame after its text.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}
