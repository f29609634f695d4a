//! Runs egui once in each frame, and gives its root to the current screen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use bevy_egui::{EguiContext, EguiFullOutput, EguiInput};

use super::board::Scenery;
use super::frame::{Pace, Stage};
use super::gui::{self, Inbox, fonts, theme};
use super::keys::Keys;
use super::screen::Screen;
use super::store::Settings;
use super::{dialogs, editor, job, menu, notices, play};

/// The layouts need this much room, in points. In a smaller window the interface shrinks to fit.
const LEAST_ROOM: egui::Vec2 = egui::vec2(800.0, 600.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (dress, run_egui).chain().in_set(Stage::Interface));
}

fn dress(
    mut context: Single<&mut EguiContext>,
    window: Single<&Window>,
    settings: Res<Settings>,
    mut is_dressed: Local<bool>,
) {
    let ctx = context.get_mut().clone();
    let fitting = (egui::vec2(window.width(), window.height()) / LEAST_ROOM).min_elem().max(0.25);
    let wanted = f32::from(settings.scale.clamp(*Settings::SCALES.start(), *Settings::SCALES.end())) / 100.0;
    ctx.set_zoom_factor(wanted.min(fitting));
    if !std::mem::replace(&mut *is_dressed, true) {
        theme::apply(&ctx);
        fonts::install(&ctx);
        std::thread::spawn(move || {
            fonts::add_system_fallbacks(&ctx);
            job::wake();
        });
    }
}

/// Here rather than in `bevy_egui`'s own late schedule, so that the board is drawn from this frame's layout.
fn run_egui(
    world: &mut World,
    contexts: &mut QueryState<(&mut EguiContext, &mut EguiInput, &mut EguiFullOutput)>,
    mut inbox: Local<Inbox>,
) -> Result {
    let Ok((mut context, mut input, _)) = contexts.single_mut(world) else { return Ok(()) };
    let (ctx, mut input) = (context.get_mut().clone(), input.take());
    input.events = inbox.sift(input.events, world.resource());
    if inbox.has_backlog() {
        world.resource_mut::<Pace>().keep_going();
    }
    let mut outcome = Ok(());
    let output = ctx.run_ui(input, |ui| outcome = show(world, ui));
    contexts.single_mut(world)?.2.0 = Some(output);
    outcome
}

pub fn show(world: &mut World, ui: &mut Ui) -> Result {
    world.resource_mut::<Scenery>().view = None;
    match world.resource::<State<Screen>>().get() {
        Screen::Starting => {}
        Screen::Menu => menu::show(world, ui)?,
        Screen::Play => play::show(world, ui)?,
        Screen::Editor => editor::show(world, ui)?,
    }
    dialogs::show(world, ui)?;
    world.run_system_cached_with(notices::show, &mut *ui)?;

    let mut keys = world.resource_mut::<Keys>();
    keys.are_captured = gui::has_dialog(ui.ctx()) || ui.ctx().any_popup_open();
    keys.is_typing = ui.ctx().text_edit_focused();
    Ok(())
}
