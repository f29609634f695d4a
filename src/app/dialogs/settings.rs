//! The settings.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::share::site_field;
use crate::app::audio::Sound;
use crate::app::gui::{self, Button, Controls, Notice, theme};
use crate::app::input::{Action, Egui};
use crate::app::library::{Change, Setting, Settings};
use crate::app::platform::host;
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::Dialog;
use crate::text::{Language, t};

const SCALES: [(u16, &str); 5] = [(75, "75%"), (100, "100%"), (125, "125%"), (150, "150%"), (200, "200%")];

pub fn plugin(app: &mut App) {
    app.add_observer(sound_volume).add_observer(toggle_mute);
    app.add_systems(Panels, show.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::Settings)));
}

fn sound_volume(change: On<Change>, mut sounds: MessageWriter<Sound>) {
    if let Change::Setting(Setting::Volume(_)) = *change {
        sounds.write(Sound::Hint);
    }
}

fn toggle_mute(action: On<Action>, settings: Res<Settings>, controls: Controls, mut commands: Commands) {
    if *action != Action::ToggleMute {
        return;
    }
    commands.trigger(Change::Setting(Setting::Muted(!settings.muted)));
    commands.trigger(Notice::news(match controls.key(Action::ToggleMute) {
        _ if settings.muted && settings.music == 0 && settings.volume == 0 => t!("unmuted-but-silent").into(),
        _ if settings.muted => t!("unmuted").into(),
        Some(key) => t!("muted-with-key", key),
        None => t!("muted").into(),
    }));
}

fn show(egui: Res<Egui>, settings: Res<Settings>, mut controls: Controls) {
    let mut wanted = settings.clone();
    let is_dismissed = gui::dialog(&egui, t!("settings-title"), 440.0, |ui| fields(ui, &mut wanted, &mut controls));
    for setting in settings.changes_to(&wanted) {
        controls.write(Change::Setting(setting));
    }
    if is_dismissed {
        controls.write(Action::CloseDialog);
    }
}

/// An empty `tag` follows the system.
fn language(ui: &mut Ui, tag: &mut String) {
    let languages = Language::all().map(|language| (Some(language), language.name()));
    let options: Vec<_> = [(None, t!("settings-language-auto"))].into_iter().chain(languages).collect();
    let mut chosen = (!tag.is_empty()).then(|| Language::best_for([&*tag]));
    if gui::choice(ui, 340.0, &mut chosen, &options) {
        *tag = chosen.map_or("", Language::tag).into();
    }
}

fn fields(ui: &mut Ui, settings: &mut Settings, controls: &mut Controls) {
    let volumes = [(0, t!("settings-volume-off")), (20, "20"), (40, "40"), (60, "60"), (80, "80"), (100, "100")];
    gui::form(ui, "settings", |ui| {
        gui::field(ui, t!("settings-language"), |ui| language(ui, &mut settings.language));
        gui::field(ui, t!("settings-music"), |ui| _ = gui::choice(ui, 340.0, &mut settings.music, &volumes));
        gui::field(ui, t!("settings-effects"), |ui| _ = gui::choice(ui, 340.0, &mut settings.volume, &volumes));
        let mute = controls.with_key(t!("settings-mute"), Action::ToggleMute);
        gui::field(ui, "", |ui| _ = gui::tick_box(ui, &mut settings.muted, &mute));
        gui::field(ui, t!("settings-scale"), |ui| _ = gui::choice(ui, 340.0, &mut settings.scale, &SCALES));
    });
    ui.label(gui::text(t!("settings-scale-text"), 12.0, theme::MUTED));
    ui.add_space(4.0);
    if controls.has(Action::ToggleFullscreen) {
        gui::tick_box(
            ui,
            &mut settings.fullscreen,
            &controls.with_key(t!("settings-fullscreen"), Action::ToggleFullscreen),
        );
    }
    gui::tick_box(ui, &mut settings.reduced_motion, t!("settings-reduced-motion"));
    gui::tick_box(ui, &mut settings.warn_when_lost, t!("settings-warn"));
    if host::site_address().is_none() {
        ui.label(gui::text(t!("settings-site"), 13.0, theme::MUTED));
        site_field(ui, &mut settings.site);
    }
    ui.label(gui::text(t!("settings-data"), 13.0, theme::MUTED));
    let import = Button::new(t!("settings-import")).action(Action::OpenFile);
    ui.horizontal(|ui| controls.add_all(ui, [controls.button(Action::ExportData), import]));
    ui.add_space(4.0);
    let done = controls.button(Action::CloseDialog).label(t!("done")).main();
    let others = [Action::Controls, Action::Credits].map(|action| controls.button(action).height(40.0));
    gui::flow(ui, |ui| controls.add_all(ui, [done].into_iter().chain(others)));
}
