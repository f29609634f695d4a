//! The panel on the right: the verdict, the level's fields, the overlays and the ideas.

use bevy::prelude::*;
use bevy_egui::egui::{DragValue, Grid, Margin, Panel, ScrollArea, TextEdit, Ui, UiBuilder};
use strum::VariantArray;

use super::{idea_lists, verdict_card};
use crate::app::editor::analysis::{Analysis, Preview, SetPreview};
use crate::app::editor::document::Document;
use crate::app::editor::editing::{FinishField, SetDetails};
use crate::app::editor::ideas::{Ideas, Tab};
use crate::app::editor::overlays::Overlays;
use crate::app::gui::{self, Controls, RootUi, theme};
use crate::app::input::{Action, Overlay};
use crate::level::{Details, Speeds};
use crate::picture::Sprite;

const WIDTH: f32 = 296.0;
const FIELD: f32 = 208.0;

pub fn show(
    mut ui: ResMut<RootUi>,
    document: Res<Document>,
    analysis: Res<Analysis>,
    preview: Res<Preview>,
    ideas: Res<Ideas>,
    overlays: Res<Overlays>,
    mut controls: Controls,
) {
    gui::bar(&mut ui, Panel::right("inspector"), WIDTH, Margin::symmetric(14, 10), |ui| {
        let room = ui.max_rect();
        let playtest = controls.button(Action::Playtest).main().icon(Sprite::IconPlay).width(room.width());
        controls.add(&mut gui::row(ui, room.with_min_y(room.bottom() - 40.0)), playtest);
        let mut ui = gui::column(ui, room.with_max_y(room.bottom() - 48.0));
        ui.spacing_mut().item_spacing.y = 6.0;
        verdict_card::show(&mut ui, &analysis);
        // egui numbers controls in order, so a warning that a preview brings up would otherwise end the hover.
        let mut ui = ui.new_child(UiBuilder::new().id("below the verdict".into()));
        ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
            let mut details = document.draft().details.clone();
            let was_left = fields(ui, &mut details);
            if details != document.draft().details {
                controls.write(SetDetails(details));
            }
            if was_left {
                controls.write(FinishField);
            }
            ui.separator();
            idea_lists::tabs(ui, &ideas, &mut controls);
            let hovered = if ideas.tab == Tab::Overlays {
                overlay_boxes(ui, &overlays, &mut controls);
                None
            } else {
                idea_lists::show(ui, &ideas, document.draft(), &mut controls)
            };
            if hovered != preview.0 {
                controls.write(SetPreview(hovered));
            }
        });
    });
}

fn overlay_boxes(ui: &mut Ui, overlays: &Overlays, controls: &mut Controls) {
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

/// Says whether a text field was just left.
fn fields(ui: &mut Ui, details: &mut Details) -> bool {
    let mut was_left = false;
    Grid::new("details").spacing([8.0, 4.0]).show(ui, |ui| {
        let texts = [
            ("Name", &mut details.name, "Untitled"),
            ("Author", &mut details.author, ""),
            ("Note", &mut details.note, "One line under the board"),
        ];
        for (name, text, hint) in texts {
            let label = ui.label(gui::text(name, 13.0, theme::MUTED));
            let field = TextEdit::singleline(text)
                .hint_text(gui::text(hint, 13.0, theme::DISABLED))
                .font(gui::fonts::regular(13.0));
            was_left |= ui.add(field.desired_width(FIELD).margin(gui::FIELD_MARGIN)).labelled_by(label.id).lost_focus();
            ui.end_row();
        }
        gui::field(ui, "Play as", |ui| _ = gui::choice(ui, FIELD, &mut details.play_as, &gui::ROLES));
        gui::field(ui, "Steps", |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.spacing_mut().interact_size.x = 34.0;
            let Speeds { a, b, ghosts } = &mut details.speeds;
            for (name, colour, speed) in
                [("A", theme::AMBER, a), ("B", theme::TEAL, b), ("Ghosts", theme::VIOLET, ghosts)]
            {
                ui.label(gui::bold(name, 13.0, colour));
                ui.add(DragValue::new(speed).range(0..=Speeds::MAX).speed(0.05));
            }
        });
    });
    was_left
}
