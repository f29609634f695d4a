//! Runs egui once in each frame, with the systems of the [`Panels`] schedule.

use bevy::prelude::*;
use bevy_egui::egui::{self, InputOptions, RawInput, Ui, UiBuilder, ViewportId};
use bevy_egui::{EguiContext, EguiContextSettings, EguiFullOutput, PrimaryEguiContext};

use super::device::Device;
use super::{fonts, theme};
use crate::app::input::{DeviceQueue, Egui, InterfaceInput, LastUsed, TAP_DISTANCE};
use crate::app::platform::{Clock, Seconds, host};
use crate::app::schedule::{FrameSet, Panels};

const LEAST_ZOOM: f32 = 0.25;
/// A tablet gets the layouts of a desktop, so much larger if they fit.
const TABLET_ZOOM: f32 = 1.2;

pub fn plugin(app: &mut App) {
    let mut context = EguiContext::default();
    let ctx = context.get_mut().clone();
    theme::apply(&ctx);
    fonts::install(&ctx);
    app.insert_resource(Egui(ctx)).insert_resource(InterfaceScale(1.0)).init_resource::<RepaintDelay>();
    // egui runs here rather than in `bevy_egui`'s own late schedule, so that the camera has this frame's layout.
    let settings = EguiContextSettings { run_manually: true, ..default() };
    app.world_mut().spawn((Name::new("Camera"), Camera2d, Msaa::Off, context, PrimaryEguiContext, settings));
    app.add_systems(Update, gather_input.pipe(run_panels).in_set(FrameSet::Interface));
}

/// The whole window, less the room that panels have taken so far. It exists only while [`Panels`] runs.
#[derive(Resource, Deref, DerefMut)]
pub struct RootUi(Ui);

/// How large the player wants the interface. It grows only as far as the window has room for.
#[derive(Resource, PartialEq)]
pub struct InterfaceScale(pub f32);

/// How soon egui wants another pass, for a tooltip or an animation of its own.
#[derive(Resource, Default)]
pub struct RepaintDelay(pub Option<Seconds>);

fn gather_input(
    egui: Res<Egui>,
    window: Single<&Window>,
    scale: Res<InterfaceScale>,
    last_used: Res<LastUsed>,
    clock: Res<Clock>,
    devices: Res<DeviceQueue>,
    mut interface: ResMut<InterfaceInput>,
) -> RawInput {
    let device = Device::for_window(window.size(), *last_used);
    device.store(&egui);
    let wanted = if host::prefers_touch() && !device.is_phone { scale.0 * TABLET_ZOOM } else { scale.0 };
    let zoom = wanted.min((window.size() / device.least_room()).min_element()).max(LEAST_ZOOM);
    egui.options_mut(|options| {
        options.zoom_factor = zoom;
        options.input_options.max_click_dist =
            if device.is_touch { TAP_DISTANCE } else { InputOptions::default().max_click_dist };
    });
    let size = window.size().max(Vec2::ONE) / zoom;
    let (mut events, event_time) = interface.take_events();
    // Dragging scrolls egui's lists only if it has heard of a touch screen before the finger comes down.
    if !device.shows_keys() && !egui.input(|input| input.has_touch_screen()) {
        let (device_id, id, phase) = (egui::TouchDeviceId(0), egui::TouchId(0), egui::TouchPhase::Cancel);
        events.push(egui::Event::Touch { device_id, id, phase, pos: egui::Pos2::ZERO, force: None });
    }
    // While input is queued, egui's clock is that of the input, so that a double click stays one in slow frames.
    let time = event_time.or(devices.oldest()).unwrap_or(clock.now).max(egui.input(|input| input.time));
    let mut input = RawInput {
        screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y))),
        time: Some(time),
        // Otherwise egui shortens each delay by the time of a frame, and then asks for frames until it is over.
        predicted_dt: 1.0 / 120.0,
        focused: window.focused,
        events,
        ..default()
    };
    input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(window.scale_factor());
    input
}

pub(super) fn run_panels(In(input): In<RawInput>, world: &mut World, outputs: &mut QueryState<&mut EguiFullOutput>) {
    let ctx = world.resource::<Egui>().0.clone();
    let output = ctx.run_ui(input, |ui| {
        world.insert_resource(RootUi(ui.new_child(UiBuilder::new())));
        world.run_schedule(Panels);
        world.remove_resource::<RootUi>();
    });
    world.resource_mut::<InterfaceInput>().finish_pass(&ctx);
    let delay = output.viewport_output.get(&ViewportId::ROOT).map(|viewport| viewport.repaint_delay);
    world.resource_mut::<RepaintDelay>().0 =
        delay.filter(|&delay| delay < std::time::Duration::MAX).map(|delay| delay.as_secs_f64());
    if let Ok(mut slot) = outputs.single_mut(world) {
        slot.0 = Some(output);
    }
}
