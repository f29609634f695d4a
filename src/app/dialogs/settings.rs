//! The settings.

use bevy::prelude::*;
use bevy_egui::egui::{Grid, Ui};

use super::Dialog;
use crate::app::audio::Sound;
use crate::app::gui::{self, Button, theme};
use crate::app::store::{Settings, Store};

const VOLUMES: [(u8, &str); 6] = [(0, "Off"), (20, "20"), (40, "40"), (60, "60"), (80, "80"), (100, "100")];
const SCALES: [(u16, &str); 5] = [(75, "75%"), (100, "100%"), (125, "125%"), (150, "150%"), (200, "200%")];

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut settings: ResMut<Settings>,
    store: Res<Store>,
    mut dialog: ResMut<Dialog>,
    mut sounds: MessageWriter<Sound>,
) {
    let mut wanted = settings.clone();
    let mut is_done = false;
    is_done |= gui::dialog(ui.ctx(), "Settings", 440.0, |ui| is_done = fields(ui, &mut wanted));
    if wanted.volume != settings.volume {
        sounds.write(Sound::Hint);
    }
    if wanted != *settings {
        store.update(&mut *settings, move |settings| {
            let recent_files = std::mem::take(&mut settings.recent_files);
            *settings = wanted.clone();
            settings.recent_files = recent_files;
        });
    }
    if is_done {
        *dialog = Dialog::None;
    }
}

/// Says whether the player is done.
fn fields(ui: &mut Ui, settings: &mut Settings) -> bool {
    Grid::new("settings").spacing([12.0, 10.0]).show(ui, |ui| {
        gui::field(ui, "Volume", |ui| _ = gui::choice(ui, 340.0, &mut settings.volume, &VOLUMES));
        gui::field(ui, "Interface", |ui| _ = gui::choice(ui, 340.0, &mut settings.scale, &SCALES));
    });
    ui.label(gui::text("The interface grows only as far as the window has room for.", 12.0, theme::MUTED));
    ui.add_space(4.0);
    gui::tick_box(ui, &mut settings.fullscreen, "Fullscreen (F11)");
    gui::tick_box(ui, &mut settings.reduced_motion, "Reduced motion");
    gui::tick_box(ui, &mut settings.warn_when_lost, "Warn me as soon as a move loses");
    ui.add_space(4.0);
    Button::main("Done").key("Esc").clicked(ui)
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;

    #[test]
    fn each_control_changes_its_setting() {
        let mut harness = gui::harness(Settings::default(), |ui, settings| _ = fields(ui, settings));
        for label in ["Off", "150%", "Fullscreen (F11)", "Reduced motion", "Warn me as soon as a move loses"] {
            harness.get_by_label(label).click();
            harness.run();
        }
        let found = harness.state();
        assert_eq!((found.volume, found.scale), (0, 150));
        assert!(found.fullscreen && found.reduced_motion && found.warn_when_lost);
    }
}
