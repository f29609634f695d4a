//! The rules, every tile, and the keys.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::Dialog;
use crate::app::gui::{self, Button, theme};
use crate::level::Tile;
use crate::picture::scene::emblem;

const RULES: [&str; 4] = [
    "Bring A and B to the same cell before the ghosts reach either of them.",
    "Each round the ghosts spread 2 cells, through walls. Then A walks up to 3 steps, and B up to 1. Some levels differ.",
    "Nobody may step on a haunted cell, and anyone who stands where the haunt spreads is caught.",
    "Par is the fewest rounds that can win. One star is for meeting, two without hints, three without hints at par.",
];

const TILES: [(&[Tile], &str, &str); 7] = [
    (&[Tile::Floor], "Floor", "Open to all."),
    (&[Tile::Wall], "Wall", "Stops people, but not ghosts."),
    (&[Tile::Water], "Water", "Stops people and ghosts."),
    (&[Tile::Salt], "Salt", "Stops only ghosts."),
    (&[Tile::Crawlspace], "Crawlspace", "Too low for A."),
    (&[Tile::Plate1, Tile::Plate2, Tile::Plate3], "Plate", "Stand on it to open its doors."),
    (&[Tile::Door1, Tile::Door2, Tile::Door3], "Door", "Shut doors do not stop ghosts."),
];

const KEYS: [(&[&str], &str); 10] = [
    (&["Arrows", "WASD"], "Step, or click a marked cell"),
    (&["Space", "Enter"], "End the turn"),
    (&["."], "Wait a turn"),
    (&["Z", "Y", "R"], "Undo, redo, restart"),
    (&["H", "M"], "Hint, show me"),
    (&["B"], "Rewind a lost game"),
    (&["T"], "Show when each cell is haunted"),
    (&["+", "−", "0"], "Zoom in, out, to fit; or the wheel"),
    (&["Shift+Arrows"], "Pan, or drag the board"),
    (&["Space+drag"], "Pan in the editor; see its menus for more"),
];

pub(super) fn show(InMut(ui): InMut<Ui>, mut dialog: ResMut<Dialog>) {
    let mut is_done = false;
    is_done |= gui::dialog(ui.ctx(), "How to play", 750.0, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        for rule in RULES {
            ui.label(gui::text(rule, 13.0, theme::TEXT));
        }
        ui.add_space(8.0);
        ui.columns_const(|[left, right]| {
            gui::section(left, "Tiles");
            for (tiles, name, meaning) in TILES {
                left.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 5.0;
                    tiles.iter().for_each(|&tile| _ = gui::icon(ui, emblem(tile), 32.0));
                    ui.label(gui::bold(name, 13.0, theme::TEXT));
                    ui.label(gui::text(meaning, 13.0, theme::MUTED));
                });
            }
            gui::section(right, "Keys");
            for (keys, meaning) in KEYS {
                right.horizontal(|ui| {
                    keys.iter().for_each(|key| gui::key_cap(ui, key));
                    ui.label(gui::text(meaning, 13.0, theme::MUTED));
                });
            }
        });
        ui.add_space(6.0);
        is_done = Button::main("Done").key("Esc").clicked(ui);
    });
    if is_done {
        *dialog = Dialog::None;
    }
}
