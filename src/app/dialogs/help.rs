//! The rules, every tile, and the keys.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Ui};

use crate::app::gui::{self, Controls, Device, theme};
use crate::app::input::{Action, Bindings, Egui, Overlay, Tool};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, Screen};
use crate::design::edits::Turn;
use crate::level::{Heading, Tile};
use crate::picture::scene::emblem;

const RULES: [&str; 4] = [
    "Bring A and B to the same cell before the ghosts reach either of them.",
    "Each round the ghosts spread 2 cells, through walls. Then A walks up to 3 steps, and B up to 1. Some levels differ.",
    "Nobody may step on a haunted cell, and anyone who stands where the haunt spreads is caught.",
    "Par is the fewest rounds that can win. One star is for meeting, two without help, three without help at par.",
];

/// A tile's row: its name, the others that are shown beside it, and what it does.
fn about(tile: Tile) -> Option<(&'static str, &'static [Tile], &'static str)> {
    Some(match tile {
        Tile::Floor => ("Floor", &[], "Open to all."),
        Tile::Wall => ("Wall", &[], "Stops people, but not ghosts."),
        Tile::Water => ("Water", &[], "Stops people and ghosts."),
        Tile::Salt => ("Salt", &[], "Stops only ghosts."),
        Tile::Crawlspace => ("Crawlspace", &[], "Too low for A."),
        Tile::Plate1 => ("Plate", &[Tile::Plate2, Tile::Plate3], "Stand on it to open its doors."),
        Tile::Door1 => ("Door", &[Tile::Door2, Tile::Door3], "Shut doors do not stop ghosts."),
        Tile::Lamp => ("Lamp", &[], "Step on it: the haunt goes back 2 rounds."),
        Tile::Plank => ("Plank", &[], "Step off it, and it is water for good."),
        Tile::Plate2 | Tile::Plate3 | Tile::Door2 | Tile::Door3 | Tile::StartA | Tile::StartB | Tile::Ghost => {
            return None;
        }
    })
}

/// Actions whose main keys stand in one row, and what they do.
type KeyRow = (&'static [Action], &'static str);

const PLAY_KEYS: &[KeyRow] = &[
    (
        &[
            Action::Step(Heading::Up),
            Action::Step(Heading::Left),
            Action::Step(Heading::Down),
            Action::Step(Heading::Right),
        ],
        "Step; or WASD, or click a marked cell",
    ),
    (&[Action::EndTurn], "End the turn, which a right click does not"),
    (&[Action::Wait], "Wait a turn"),
    (&[Action::Undo, Action::Redo, Action::Restart], "Undo, redo, restart"),
    (&[Action::Hint, Action::ShowMe], "Hint, whose first is free; show me"),
    (&[Action::TogglePlan], "Show the partner's next move"),
    (&[Action::Rewind], "Rewind a lost game"),
    (&[Action::ToggleHauntRounds], "Show when each cell is haunted"),
    (&[Action::ZoomIn, Action::ZoomOut, Action::ZoomToFit], "Zoom in, out, to fit; or the wheel"),
    (&[Action::Pan(Heading::Left), Action::Pan(Heading::Right)], "Pan, or drag the board"),
    (&[Action::Pause], "Pause"),
];

const EDITOR_KEYS: &[KeyRow] = &[
    (
        &[Action::Use(Tool::Brush), Action::Use(Tool::Line), Action::Use(Tool::Rectangle), Action::Use(Tool::Fill)],
        "Brush, line, rectangle, fill",
    ),
    (&[Action::Use(Tool::Select), Action::Use(Tool::Eyedropper), Action::Use(Tool::Lock)], "Select, eyedropper, lock"),
    (&[Action::Undo, Action::Redo], "Undo, redo"),
    (&[Action::Turn(Turn::LeftToRight), Action::Turn(Turn::TopToBottom)], "Mirror the map or the selection"),
    (&[Action::EarlierRound, Action::LaterRound, Action::PlayRounds], "Go through the rounds"),
    (&[Action::Toggle(Overlay::HauntRounds)], "Show when each cell is haunted"),
    (&[Action::Suggest, Action::Cast, Action::Trim], "Suggest edits, find castings, trim"),
    (&[Action::ZoomToFit], "Fit. The wheel zooms, Space+drag pans"),
    (&[Action::Playtest, Action::PlaytestFromHere], "Playtest, and from here"),
    (&[Action::PreviousLevel, Action::NextLevel], "Go through the pack"),
    (&[Action::Save], "Save. The menus show every other key"),
];

const PLAY_GESTURES: [&str; 3] = [
    "Tap a marked cell to see the walk there, and tap it again to go.",
    "Tap any other cell to learn what it is, and when it is haunted.",
    "Pinch to zoom, and drag to move the view.",
];

const EDITOR_GESTURES: [&str; 3] = [
    "One finger paints, or carries a piece. Floor erases.",
    "Two fingers zoom and move the view.",
    "Tap a figure of the verdict to learn what it means.",
];

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, show.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::Help)));
}

fn show(egui: Res<Egui>, bindings: Res<Bindings>, screen: Res<State<Screen>>, mut controls: Controls) {
    let (screen, rows) =
        if *screen == Screen::Editor { (Screen::Editor, EDITOR_KEYS) } else { (Screen::Play, PLAY_KEYS) };
    let is_dismissed = gui::dialog(&egui, "How to play", 750.0, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        for rule in RULES {
            ui.label(gui::text(rule, 13.0, theme::TEXT));
        }
        ui.add_space(8.0);
        let device = Device::of(ui);
        let input =
            |ui: &mut Ui| if device.shows_keys() { keys(ui, rows, &bindings, screen) } else { gestures(ui, screen) };
        if device.is_phone {
            input(ui);
            ui.add_space(8.0);
            tiles(ui);
        } else {
            ui.columns_const(|[left, right]| {
                tiles(left);
                input(right);
            });
        }
        ui.add_space(6.0);
        controls.add(ui, controls.button(Action::CloseDialog).label("Done").main());
    });
    if is_dismissed {
        controls.write(Action::CloseDialog);
    }
}

fn tiles(ui: &mut Ui) {
    gui::section(ui, "Tiles");
    for tile in Tile::ALL {
        let Some((name, others, meaning)) = about(tile) else { continue };
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for &tile in [tile].iter().chain(others) {
                gui::icon(ui, emblem(tile), 28.0);
            }
            ui.label(gui::bold(name, 13.0, theme::TEXT));
            ui.add(Label::new(gui::text(meaning, 13.0, theme::MUTED)).wrap());
        });
    }
}

fn gestures(ui: &mut Ui, screen: Screen) {
    gui::section(ui, "Touch");
    for line in if screen == Screen::Editor { EDITOR_GESTURES } else { PLAY_GESTURES } {
        ui.label(gui::text(line, 13.0, theme::TEXT));
    }
}

fn keys(ui: &mut Ui, rows: &[KeyRow], bindings: &Bindings, screen: Screen) {
    gui::section(ui, if screen == Screen::Editor { "Keys in the editor" } else { "Keys" });
    for (actions, meaning) in rows {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for key in actions.iter().filter_map(|&action| bindings.keys(action, screen).next()) {
                gui::key_cap(ui, &key);
            }
            ui.label(gui::text(*meaning, 13.0, theme::MUTED));
        });
    }
}
