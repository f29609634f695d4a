//! The dialog that resizes the map from any side.

use bevy::prelude::*;
use bevy_egui::egui::{self, DragValue, Key, Ui};

use super::action::Action;
use super::document::Document;
use super::tools::Bench;
use crate::app::gui::{self, Button, theme};
use crate::app::keys::Keys;
use crate::app::level_file::MAX_SIDE;
use crate::design::edits::resized;
use crate::level::{Grid, Heading, Size, Tile};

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

impl Form {
    fn apply(&self, map: &Grid<Tile>) -> Grid<Tile> {
        let old = map.size();
        let axes = [
            (self.size.cols, old.cols, self.across, Heading::Left),
            (self.size.rows, old.rows, self.down, Heading::Up),
        ];
        axes.into_iter().filter(|(new, old, ..)| new != old).fold(map.clone(), |map, (new, old, end, first_side)| {
            let change = new as isize - old as isize;
            let at_first = [change, change / 2, 0][end as usize];
            resized(&resized(&map, first_side, at_first), first_side.reversed(), change - at_first)
        })
    }
}

#[derive(Resource, Default)]
pub struct Resizing(Option<Form>);

pub fn show(
    InMut(ui): InMut<Ui>,
    mut resizing: ResMut<Resizing>,
    mut document: ResMut<Document>,
    mut bench: ResMut<Bench>,
    keys: Res<Keys>,
    mut actions: MessageReader<Action>,
) {
    let old = document.map().size();
    if actions.read().filter(|&&action| action == Action::Resize).count() > 0 {
        resizing.0 = Some(Form { size: old, across: End::Last, down: End::Last });
    }
    let Some(form) = &mut resizing.0 else { return };
    let mut answer = None;
    // Enter in a number means "that is the size", and not only "I have stopped typing".
    let confirms = keys.is_typing && ui.input(|input| input.key_pressed(Key::Enter));
    let dismissed = gui::dialog(ui.ctx(), "Resize the map", 400.0, |ui| {
        egui::Grid::new("size").spacing([10.0, 10.0]).show(ui, |ui| {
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
        let map = form.apply(document.map());
        let count = |map: &Grid<Tile>, piece| map.values().iter().filter(|&&tile| tile == piece).count();
        let pieces = [(Tile::StartA, "A"), (Tile::StartB, "B"), (Tile::Ghost, "a ghost")].into_iter();
        let lost: Vec<&str> = pieces
            .filter(|&(piece, _)| count(&map, piece) < count(document.map(), piece))
            .map(|(_, name)| name)
            .collect();
        let warning = if lost.is_empty() { String::new() } else { format!("This cuts off {}.", lost.join(" and ")) };
        ui.label(gui::text(warning, 13.0, theme::AMBER));
        answer = gui::answers(ui, [(Button::main("Resize"), true), (Button::new("Cancel"), false)])
            .or(confirms.then_some(true));
    });
    if answer == Some(true) {
        bench.clear();
        document.change(|draft| draft.map = form.apply(&draft.map));
    }
    resizing.0.take_if(|_| dismissed || answer.is_some());
}
