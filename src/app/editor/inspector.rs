//! The panel on the right: the verdict, the level's fields, the overlays and the ideas.

use bevy::prelude::*;
use bevy_egui::egui::{DragValue, Event, Grid, Key, Margin, Panel, ScrollArea, TextEdit, Ui, UiBuilder};

use super::action::Action;
use super::document::Document;
use super::ideas::Ideas;
use super::ideas_panel::{self, Request};
use super::insight::Insight;
use super::overlays::{Overlay, Overlays};
use super::tools::Bench;
use super::verdict_card;
use crate::app::frame::Pace;
use crate::app::gui::{self, Button, theme};
use crate::level::{Details, Speeds};
use crate::picture::Sprite;

const WIDTH: f32 = 296.0;
const FIELD: f32 = 208.0;

pub fn show(
    InMut(ui): InMut<Ui>,
    mut document: ResMut<Document>,
    mut bench: ResMut<Bench>,
    mut insight: ResMut<Insight>,
    mut ideas: ResMut<Ideas>,
    mut overlays: ResMut<Overlays>,
    mut pace: ResMut<Pace>,
    mut actions: MessageWriter<Action>,
) {
    // The draft's history covers its fields, so a field must not undo as well.
    let is_undo = |event: &Event| matches!(event, Event::Key { key: Key::Z | Key::Y, .. });
    ui.input_mut(|input| input.events.retain(|event| !is_undo(event)));
    let mut details = document.draft().details.clone();
    let mut request = None;
    gui::bar(ui, Panel::right("inspector"), WIDTH, Margin::symmetric(14, 10), |ui| {
        let room = ui.max_rect();
        let playtest =
            Button::main("Playtest").icon(Sprite::IconPlay).key(Action::Playtest.chord()).width(room.width());
        if playtest.clicked(&mut gui::row(ui, room.with_min_y(room.bottom() - 40.0))) {
            request = Some(Request::Action(Action::Playtest));
        }
        let mut ui = gui::column(ui, room.with_max_y(room.bottom() - 48.0));
        ui.spacing_mut().item_spacing.y = 6.0;
        verdict_card::show(&mut ui, &insight);
        // egui numbers controls in order, so a warning that a preview brings up would otherwise end the hover.
        let mut ui = ui.new_child(UiBuilder::new().id("below the verdict".into()));
        ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
            if fields(ui, &mut details) {
                document.commit();
            }
            ui.separator();
            ui.columns_const(|columns: &mut [Ui; 2]| {
                for (index, overlay) in Overlay::ALL.into_iter().enumerate() {
                    columns[index % 2].spacing_mut().item_spacing.y = 3.0;
                    gui::tick_box(&mut columns[index % 2], overlays.switch(overlay), overlay.name());
                }
            });
            ui.separator();
            request = request.take().or(ideas_panel::show(ui, &mut ideas, document.draft()));
        });
    });
    if details != document.draft().details {
        document.revise().edit().details = details;
        pace.keep_going();
    }
    insight.preview = None;
    match request {
        Some(Request::Action(action)) => _ = actions.write(action),
        Some(Request::Preview(map)) => insight.preview = Some(map),
        Some(Request::Apply(map)) => {
            bench.clear();
            document.change(|draft| draft.map = map);
        }
        None => {}
    }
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
