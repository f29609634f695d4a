//! The rules, every tile, and the keys.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Ui};

use crate::app::gui::{self, Controls, Device, theme};
use crate::app::input::{Action, Bindings, Egui, Overlay, Tool};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, Screen};
use crate::design::edits::Reorientation;
use crate::level::{Heading, Tile};
use crate::picture::scene::emblem;
use crate::text::{Translate, sentences, t};

/// The height of the buttons under the text, with the gap above them.
const BUTTONS_ROOM: f32 = 46.0;

/// A tile's row: its name, the others that are shown beside it, and what it does.
fn about(tile: Tile) -> Option<(&'static str, &'static [Tile], &'static str)> {
    Some(match tile {
        Tile::Floor => (t!("tile-floor"), &[], t!("help-floor")),
        Tile::Wall => (t!("tile-wall"), &[], t!("help-wall")),
        Tile::Water => (t!("tile-water"), &[], t!("help-water")),
        Tile::Salt => (t!("tile-salt"), &[], t!("help-salt")),
        Tile::Crawlspace => (t!("tile-crawlspace"), &[], t!("help-crawlspace")),
        Tile::Plate1 => (t!("help-plate"), &[Tile::Plate2, Tile::Plate3], t!("help-plate-text")),
        Tile::Door1 => (t!("help-door"), &[Tile::Door2, Tile::Door3], t!("help-door-text")),
        Tile::Lamp => (t!("tile-lamp"), &[], t!("help-lamp")),
        Tile::Plank => (t!("tile-plank"), &[], t!("help-plank")),
        Tile::Sack => (t!("tile-sack"), &[], t!("help-sack")),
        Tile::Plate2 | Tile::Plate3 | Tile::Door2 | Tile::Door3 | Tile::StartA | Tile::StartB | Tile::Ghost => {
            return None;
        }
    })
}

/// Actions whose main keys stand in one row, and what they do.
type KeyRow = (&'static [Action], &'static str);

fn play_keys(is_gamepad: bool) -> Vec<KeyRow> {
    vec![
        (&Action::STEPS, if is_gamepad { t!("help-step-gamepad") } else { t!("help-step") }),
        (&[Action::EndTurn], if is_gamepad { t!("help-end-turn-gamepad") } else { t!("help-end-turn") }),
        (&[Action::Wait], t!("help-wait")),
        (&[Action::Undo, Action::Redo, Action::Restart], t!("help-history")),
        (&[Action::Hint, Action::ShowMe], t!("help-hint")),
        (&[Action::TogglePlan], t!("help-plan")),
        (&[Action::Rewind], t!("help-rewind")),
        (&[Action::PlayOut], t!("help-play-out")),
        (&[Action::Look], t!("help-look")),
        (&[Action::Describe, Action::ReadRow, Action::ReadColumn], t!("help-describe")),
        (&[Action::ReadRowAbove, Action::ReadRowBelow], t!("help-read-rows")),
        (
            &[Action::ZoomIn, Action::ZoomOut, Action::ZoomToFit],
            if is_gamepad { t!("help-zoom-gamepad") } else { t!("help-zoom") },
        ),
        (
            &[Action::Pan(Heading::Left), Action::Pan(Heading::Right)],
            if is_gamepad { t!("help-pan-gamepad") } else { t!("help-pan") },
        ),
        (&[Action::ToggleMute], t!("help-mute")),
        (&[Action::Pause], t!("help-pause")),
    ]
}

fn editor_keys() -> Vec<KeyRow> {
    vec![
        (
            &[Action::Use(Tool::Brush), Action::Use(Tool::Line), Action::Use(Tool::Rectangle), Action::Use(Tool::Fill)],
            t!("help-painting"),
        ),
        (&[Action::Use(Tool::Select), Action::Use(Tool::Eyedropper), Action::Use(Tool::Lock)], t!("help-picking")),
        (&[Action::Undo, Action::Redo], t!("help-undo-redo")),
        (
            &[Action::Reorient(Reorientation::LeftToRight), Action::Reorient(Reorientation::TopToBottom)],
            t!("help-mirror"),
        ),
        (&[Action::EarlierRound, Action::LaterRound, Action::PlayRounds], t!("help-rounds")),
        (&[Action::Toggle(Overlay::HauntRounds)], t!("help-haunt-rounds")),
        (&[Action::Suggest, Action::FindStarts, Action::Trim], t!("help-searches")),
        (&[Action::ZoomToFit], t!("help-fit")),
        (&[Action::Playtest, Action::PlaytestFromHere], t!("help-playtest")),
        (&[Action::PreviousLevel, Action::NextLevel], t!("help-pack")),
        (&[Action::Save], t!("help-save")),
    ]
}

fn play_gestures() -> [&'static str; 3] {
    [t!("touch-walk"), t!("touch-cell"), t!("touch-view")]
}

fn editor_gestures() -> [&'static str; 3] {
    [t!("touch-paint"), t!("touch-editor-view"), t!("touch-figure")]
}

pub fn plugin(app: &mut App) {
    app.add_systems(Panels, show.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::Help)));
}

fn show(egui: Res<Egui>, bindings: Res<Bindings>, screen: Res<State<Screen>>, mut controls: Controls) {
    let device = Device::of(&egui);
    let screen = if *screen == Screen::Editor { Screen::Editor } else { Screen::Play };
    let is_dismissed = gui::dialog(&egui, t!("help-title"), 758.0, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        let input = |ui: &mut Ui| {
            if device.shows_keys() || device.is_gamepad { keys(ui, &bindings, screen) } else { gestures(ui, screen) }
        };
        // A phone has no room to keep the buttons in sight, and has the dialog's cross instead.
        if device.is_phone {
            rules(ui);
            ui.scope(input);
            ui.add_space(8.0);
            ui.scope(tiles);
            ui.add_space(6.0);
        } else {
            gui::scrolling(ui, ui.available_height() - BUTTONS_ROOM, |ui| {
                rules(ui);
                ui.columns_const(|[left, right]| {
                    tiles(left);
                    input(right);
                });
            });
        }
        ui.horizontal(|ui| {
            controls.add(ui, controls.button(Action::CloseDialog).label(t!("done")).main());
            if controls.has(Action::Legend) {
                controls.add(ui, controls.button(Action::Legend).key(None).height(40.0));
            }
        });
    });
    if is_dismissed {
        controls.write(Action::CloseDialog);
    }
}

fn rules(ui: &mut Ui) {
    for rule in [t!("rule-goal"), t!("rule-round"), t!("rule-haunt"), t!("rule-par")] {
        ui.label(gui::text(rule, 13.0, theme::TEXT));
    }
    ui.add_space(8.0);
}

fn tiles(ui: &mut Ui) {
    gui::read_as_one(ui);
    gui::section(ui, t!("tiles"));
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
    gui::section(ui, t!("help-touch"));
    for line in if screen == Screen::Editor { editor_gestures() } else { play_gestures() } {
        ui.label(gui::text(line, 13.0, theme::TEXT));
    }
}

fn keys(ui: &mut Ui, bindings: &Bindings, screen: Screen) {
    let (title, rows, is_gamepad) = match screen {
        Screen::Editor => (t!("help-editor-keys"), editor_keys(), false),
        _ if Device::of(ui).is_gamepad => (t!("gamepad"), play_keys(true), true),
        _ => (t!("help-keys"), play_keys(false), false),
    };
    // By ear, a row of keys and then a row of meanings is hard to pair up.
    let spoken = |&action: &Action| {
        let key = bindings.shortcuts(action, screen, is_gamepad).next()?;
        Some(t!("with-key", words = bindings.label(action, screen), key))
    };
    let actions = rows.iter().flat_map(|(actions, _)| actions.iter().filter_map(spoken));
    gui::read_as(ui, sentences([title.into()].into_iter().chain(actions)));
    gui::section(ui, title);
    for (actions, meaning) in rows {
        // The steps have a second set of keys, which is as well known as the first.
        let sets = if actions == Action::STEPS { 2 } else { 1 };
        let set =
            |index| actions.iter().filter_map(move |&action| bindings.shortcuts(action, screen, is_gamepad).nth(index));
        let shortcuts: Vec<_> = (0..sets).flat_map(set).collect();
        if shortcuts.is_empty() {
            continue;
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for shortcut in shortcuts {
                gui::key_cap(ui, &shortcut.translated());
            }
            ui.label(gui::text(meaning, 13.0, theme::MUTED));
        });
    }
}
