//! The inspector's tab for the level's words and speeds, and for the overlays.

use bevy_egui::egui::{DragValue, Grid, Ui};
use strum::VariantArray;

use crate::app::editor::editing::FinishField;
use crate::app::editor::poses::Overlays;
use crate::app::gui::{self, Controls, theme};
use crate::app::input::{Action, Overlay};
use crate::level::{Details, Speeds};

const FIELD: f32 = 208.0;

pub fn show(ui: &mut Ui, details: &mut Details, overlays: &Overlays, controls: &mut Controls) {
    Grid::new("details").num_columns(2).spacing([8.0, 4.0]).show(ui, |ui| {
        text_field(ui, "Name", &mut details.name, "Untitled", controls);
        text_field(ui, "Author", &mut details.author, "", controls);
        text_field(ui, "Note", &mut details.note, "One line under the board", controls);
        text_field(ui, "Hint", &mut details.hint, "A nudge, for whoever asks", controls);
        gui::field(ui, "Play as", |ui| _ = gui::choice(ui, FIELD, &mut details.play_as, &gui::ROLES));
        gui::field(ui, "Steps", |ui| speeds(ui, &mut details.speeds));
    });
    ui.add_space(4.0);
    gui::section(ui, "Show on the board");
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (index, &overlay) in Overlay::VARIANTS.iter().enumerate() {
            let (column, action) = (&mut columns[index % 2], Action::Toggle(overlay));
            column.spacing_mut().item_spacing.y = 3.0;
            if gui::tick_box(column, &mut overlays.shows(overlay), controls.label(action)).changed() {
                controls.write(action);
            }
        }
    });
}

/// One row of a grid.
pub fn text_field(ui: &mut Ui, name: &str, text: &mut String, hint: &str, controls: &mut Controls) {
    let label = ui.label(gui::text(name, 13.0, theme::MUTED));
    let field = gui::text_edit(ui, text, FIELD)
        .hint_text(gui::text(hint, 13.0, theme::DISABLED))
        .font(gui::fonts::regular(13.0));
    if ui.add(field).labelled_by(label.id).lost_focus() {
        controls.write(FinishField);
    }
    ui.end_row();
}

fn speeds(ui: &mut Ui, Speeds { a, b, ghosts }: &mut Speeds) {
    ui.spacing_mut().item_spacing.x = 5.0;
    ui.spacing_mut().interact_size.x = 34.0;
    for (name, colour, speed) in [("A", theme::AMBER, a), ("B", theme::TEAL, b), ("Ghosts", theme::VIOLET, ghosts)] {
        ui.label(gui::bold(name, 13.0, colour));
        ui.add(DragValue::new(speed).range(0..=Speeds::MAX).speed(0.05));
    }
}
