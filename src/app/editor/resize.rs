//! The dialog that resizes the map from any side.

use bevy::prelude::*;
use bevy_egui::egui::{DragValue, Grid, Ui};

use super::action::Action;
use super::document::Document;
use super::tools::Bench;
use crate::app::gui::{self, Button};
use crate::app::level_file::MAX_SIDE;
use crate::design::edits::resized;
use crate::level::{Heading, Size};

/// Which end of a row or a column gains or loses cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    First,
    Both,
    Last,
}

#[derive(Clone, Copy)]
struct Form {
    size: Size,
    across: End,
    down: End,
}

#[derive(Resource, Default)]
pub struct Resizing(Option<Form>);

pub fn show(
    InMut(ui): InMut<Ui>,
    mut resizing: ResMut<Resizing>,
    mut document: ResMut<Document>,
    mut bench: ResMut<Bench>,
    mut actions: MessageReader<Action>,
) {
    let old = document.map().size();
    if actions.read().filter(|&&action| action == Action::Resize).count() > 0 {
        resizing.0 = Some(Form { size: old, across: End::Last, down: End::Last });
    }
    let Some(form) = &mut resizing.0 else { return };
    let mut answer = None;
    let dismissed = gui::dialog(ui.ctx(), "Resize the map", 400.0, |ui| {
        Grid::new("size").spacing([10.0, 10.0]).show(ui, |ui| {
            let axes = [
                ("Columns", &mut form.size.cols, &mut form.across, ["Left", "Right"]),
                ("Rows", &mut form.size.rows, &mut form.down, ["Top", "Bottom"]),
            ];
            for (name, length, end, [first, last]) in axes {
                gui::field(ui, name, |ui| {
                    ui.add_sized([56.0, 28.0], DragValue::new(length).range(1..=MAX_SIDE).speed(0.1));
                    ui.label("at the");
                    gui::choice(ui, 210.0, end, &[(End::First, first), (End::Both, "Both"), (End::Last, last)]);
                });
            }
        });
        answer = gui::answers(ui, [(Button::main("Resize"), true), (Button::new("Cancel"), false)]);
    });
    if answer == Some(true) {
        let axes = [
            (form.size.cols, old.cols, form.across, Heading::Left),
            (form.size.rows, old.rows, form.down, Heading::Up),
        ];
        bench.clear();
        document.change(|draft| {
            for (new, old, end, first_side) in axes {
                let change = new as isize - old as isize;
                let at_first = [change, change / 2, 0][end as usize];
                draft.map =
                    resized(&resized(&draft.map, first_side, at_first), first_side.reversed(), change - at_first);
            }
        });
    }
    resizing.0.take_if(|_| dismissed || answer.is_some());
}
