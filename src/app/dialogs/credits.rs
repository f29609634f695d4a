//! The credits, and the licences of the fonts.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Ui};

use crate::app::gui::fonts::{self, LICENCES};
use crate::app::gui::{self, Button, Controls, Tone, theme};
use crate::app::input::{Action, Egui};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::Dialog;
use crate::text::{listed, t};

/// Of the names of the parts, beside who made them.
const PART_WIDTH: f32 = 120.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, show.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::Credits)));
}

pub fn list_credits(ui: &mut Ui) {
    let credits = [
        (t!("credits-origin"), t!("credits-problem").into()),
        (t!("credits-work"), t!("credits-team").into()),
        (t!("credits-built-on"), listed(["Rust", "Bevy", "egui"])),
        (t!("credits-type"), listed(LICENCES.iter().map(|(name, _)| name))),
    ];
    for (part, who) in credits {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(PART_WIDTH);
                ui.label(gui::text(part, 13.0, theme::MUTED));
            });
            ui.add(Label::new(gui::text(who, 13.0, theme::TEXT)).wrap());
        });
    }
}

/// `shown` is the index of the licence that is open.
fn show(egui: Res<Egui>, mut shown: Local<Option<usize>>, mut controls: Controls) {
    let mut is_done = false;
    let is_dismissed = gui::dialog(&egui, t!("credits-title"), 600.0, |ui| {
        list_credits(ui);
        gui::section(ui, t!("credits-licences"));
        ui.horizontal_wrapped(|ui| {
            for (index, (name, _)) in LICENCES.iter().enumerate() {
                let tone = if *shown == Some(index) { Tone::Bright(theme::TEXT) } else { Tone::Plain };
                if Button::new(*name).tone(tone).height(28.0).clicked(ui) {
                    *shown = if *shown == Some(index) { None } else { Some(index) };
                }
            }
        });
        if let Some(index) = *shown {
            ui.label(RichText::new(LICENCES[index].1.trim()).font(fonts::regular(12.0)).color(theme::MUTED));
        }
        is_done = controls.button(Action::CloseDialog).label(t!("done")).main().clicked(ui);
    });
    if is_done || is_dismissed {
        *shown = None;
        controls.write(Action::Settings);
    }
}
