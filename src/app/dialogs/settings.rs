//! The settings.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::share::site_field;
use crate::app::audio::Sound;
use crate::app::gui::{self, Button, Controls, theme};
use crate::app::input::{Action, Egui};
use crate::app::library::Settings;
use crate::app::platform::{Storage, host};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::Dialog;

const VOLUMES: [(u8, &str); 6] = [(0, "Off"), (20, "20"), (40, "40"), (60, "60"), (80, "80"), (100, "100")];
const SCALES: [(u16, &str); 5] = [(75, "75%"), (100, "100%"), (125, "125%"), (150, "150%"), (200, "200%")];

pub fn plugin(app: &mut App) {
    app.add_observer(change).add_systems(Panels, show.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::Settings)));
}

#[derive(Event)]
struct ChangeSettings(Settings);

fn change(
    wanted: On<ChangeSettings>,
    mut settings: ResMut<Settings>,
    storage: Res<Storage>,
    mut sounds: MessageWriter<Sound>,
) {
    let wanted = wanted.0.clone();
    if wanted.volume != settings.volume {
        sounds.write(Sound::Hint);
    }
    storage.update(&mut *settings, move |settings| {
        let recent_files = std::mem::take(&mut settings.recent_files);
        *settings = wanted.clone();
        settings.recent_files = recent_files;
    });
}

fn show(egui: Res<Egui>, settings: Res<Settings>, mut controls: Controls) {
    let mut wanted = settings.clone();
    let is_dismissed = gui::dialog(&egui, "Settings", 440.0, |ui| fields(ui, &mut wanted, &mut controls));
    if wanted != *settings {
        controls.write(ChangeSettings(wanted));
    }
    if is_dismissed {
        controls.write(Action::CloseDialog);
    }
}

fn fields(ui: &mut Ui, settings: &mut Settings, controls: &mut Controls) {
    gui::form(ui, "settings", |ui| {
        gui::field(ui, "Volume", |ui| _ = gui::choice(ui, 340.0, &mut settings.volume, &VOLUMES));
        gui::field(ui, "Interface", |ui| _ = gui::choice(ui, 340.0, &mut settings.scale, &SCALES));
    });
    ui.label(gui::text("The interface grows only as far as the window has room for.", 12.0, theme::MUTED));
    ui.add_space(4.0);
    if controls.has(Action::ToggleFullscreen) {
        gui::tick_box(ui, &mut settings.fullscreen, &controls.with_key("Fullscreen", Action::ToggleFullscreen));
    }
    gui::tick_box(ui, &mut settings.reduced_motion, "Reduced motion");
    gui::tick_box(ui, &mut settings.warn_when_lost, "Warn me as soon as a move loses");
    if host::site_address().is_none() {
        ui.label(gui::text("The address of the browser version, for links", 13.0, theme::MUTED));
        site_field(ui, &mut settings.site);
    }
    ui.label(gui::text("Your stars, levels and settings, as one file", 13.0, theme::MUTED));
    let import = Button::new("Import…").action(Action::OpenFile);
    ui.horizontal(|ui| controls.add_all(ui, [controls.button(Action::ExportData), import]));
    ui.add_space(4.0);
    controls.add(ui, controls.button(Action::CloseDialog).label("Done").main());
}
