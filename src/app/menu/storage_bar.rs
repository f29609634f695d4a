//! Says so where a browser will not keep the player's data, or has not brought it along, and offers the way round.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Frame, Label, Layout, Margin, Panel};

use crate::app::gui::{self, Button, Controls, Notice, RootUi, theme};
use crate::app::input::Action;
use crate::app::library::Progress;
use crate::app::platform::host;
use crate::app::states::PlayMode;
use crate::text::t;

pub fn plugin(app: &mut App) {
    // Someone who came by a link may never see the level select.
    let tell = |mut commands: Commands| commands.trigger(Notice::lasting(t!("browser-forgets-win")));
    app.add_systems(OnEnter(PlayMode::Won), tell.run_if(host::forgets_on_closing.and_then(run_once)));
}

pub fn show(mut ui: ResMut<RootUi>, progress: Res<Progress>, mut controls: Controls) {
    let is_new = *progress == Progress::default();
    let import = Button::new(t!("settings-import")).action(Action::OpenFile);
    let (words, button) = if host::forgets_on_closing() || !host::keeps_files() {
        (t!("browser-forgets"), controls.button(Action::ExportData))
    } else if host::is_on_home_screen() && is_new {
        (t!("home-screen-is-empty"), import)
    } else {
        return;
    };
    let frame = Frame::new().fill(theme::WELL).inner_margin(Margin::symmetric(12, 6));
    Panel::bottom("storage").resizable(false).frame(frame).show(&mut ui, |ui| {
        gui::announce_contents(ui);
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            controls.add(ui, button);
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.add(Label::new(gui::text(words, 13.0, theme::AMBER)).wrap());
            });
        });
    });
}
