//! The level select.

mod catalogue;
mod grid;
mod sidebar;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Margin, Panel, Ui};

use self::catalogue::{Catalogue, Slot};
use super::dialogs::{Dialog, OpenLevel};
use super::editor;
use super::frame::Pace;
use super::gui::{self, Button, Clipboard, theme};
use super::keys::{Chord, Keys};
use super::level_file::Opened;
use super::screen::{Booking, QuitRequested, StartEditing};
use crate::level::PlayAs;

pub fn plugin(app: &mut App) {
    app.init_resource::<Choices>().add_plugins(catalogue::plugin);
}

pub fn show(world: &mut World, ui: &mut Ui) -> Result {
    world.run_system_cached_with(show_levels, &mut *ui)?;
    Ok(world.run_system_cached_with(editor::offer_recovery, ui)?)
}

/// What the player has picked out, but not yet started.
#[derive(Resource, Default)]
struct Choices {
    /// In place of each level's own role.
    play_as: Option<PlayAs>,
}

#[derive(Clone)]
enum Action {
    Open(Slot),
    Edit(Slot),
    Editor,
    Show(Dialog),
    Paste,
    NextRole,
    Quit,
}

const ROLES: [(Option<PlayAs>, &str); 4] =
    [(None, "Auto"), (Some(PlayAs::A), "A"), (Some(PlayAs::B), "B"), (Some(PlayAs::Both), "Both")];

fn show_levels(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    mut catalogue: ResMut<Catalogue>,
    mut choices: ResMut<Choices>,
    keys: Res<Keys>,
    mut dialog: ResMut<Dialog>,
    mut clipboard: Clipboard,
    mut pace: ResMut<Pace>,
) {
    catalogue.upload_pictures(ui.ctx());
    let from_bar = gui::bar(ui, Panel::bottom("menu bar"), theme::BAR_HEIGHT, Margin::symmetric(16, 0), |ui| {
        bar(ui, &catalogue, &mut choices)
    });
    let room = ui.available_rect_before_wrap();
    let (side, rest) = room.split_left_right_at_x(room.left() + if room.width() >= 1100.0 { 308.0 } else { 264.0 });
    let from_side = sidebar::show(&mut gui::column(ui, side.shrink2([20.0, 16.0].into())), &catalogue);
    let from_grid = grid::show(&mut gui::column(ui, rest), &mut catalogue, &keys);
    let shortcuts = [
        (Chord::plain(Key::Enter), Action::Open(catalogue.selected.clone())),
        (Chord::plain(Key::Space), Action::Open(catalogue.selected.clone())),
        (Chord::plain(Key::E).shifted(), Action::Edit(catalogue.selected.clone())),
        (Chord::plain(Key::E), Action::Editor),
        (Chord::plain(Key::C), Action::Open(Slot::Unfinished)),
        (Chord::plain(Key::D), Action::Open(Slot::Daily)),
        (Chord::plain(Key::R), Action::Show(Dialog::RandomLevel)),
        (Chord::plain(Key::S), Action::Show(Dialog::Settings)),
        (Chord::plain(Key::P), Action::NextRole),
        (Chord::plain(Key::Q), Action::Quit),
        (Chord::ctrl(Key::Q), Action::Quit),
        (Chord::ctrl(Key::O), Action::Open(Slot::Import)),
        (Chord::ctrl(Key::V), Action::Paste),
    ];
    let from_keys = shortcuts.into_iter().find(|(chord, _)| keys.pressed(*chord)).map(|(_, action)| action);
    let Some(action) = from_bar.or(from_side).or(from_grid).or(from_keys) else { return };

    let opened = |slot: &Slot| catalogue.entry(slot)?.opened.clone();
    match action {
        Action::Open(Slot::New) | Action::Edit(Slot::New) => _ = commands.write_message(StartEditing::New(None)),
        Action::Open(Slot::Import) | Action::Edit(Slot::Import) => _ = commands.write_message(OpenLevel::Browse),
        // The file is read again, which is also what says why a level is broken or cannot be won.
        Action::Open(Slot::Own(path)) => _ = commands.write_message(OpenLevel::File(path, choices.play_as)),
        Action::Open(slot) => {
            let book = |opened: Opened| Booking {
                play_as: choices.play_as.filter(|_| slot != Slot::Unfinished),
                resumes: true,
                ..Booking::new(opened)
            };
            opened(&slot).into_iter().for_each(|opened| _ = commands.write_message(book(opened)));
        }
        Action::Edit(slot) => {
            opened(&slot).into_iter().for_each(|opened| _ = commands.write_message(StartEditing::Open(opened)))
        }
        Action::Editor => _ = commands.write_message(StartEditing::Resume),
        Action::Show(which) => *dialog = which,
        Action::Paste => _ = commands.write_message(OpenLevel::Text(clipboard.text().unwrap_or_default())),
        Action::NextRole => {
            choices.play_as = ROLES
                .into_iter()
                .cycle()
                .skip_while(|(role, _)| *role != choices.play_as)
                .nth(1)
                .and_then(|(role, _)| role)
        }
        Action::Quit => _ = commands.write_message(QuitRequested),
    }
    pace.keep_going();
}

fn bar(ui: &mut Ui, catalogue: &Catalogue, choices: &mut Choices) -> Option<Action> {
    let (room, selected) = (ui.max_rect(), &catalogue.selected);
    let is_wide = room.width() >= 1100.0;
    let button = |label: &str, key: &str| if is_wide { Button::new(label).key(key) } else { Button::new(label) };
    let mut left = gui::row(ui, room);
    let buttons = [
        (button("Editor", "E"), Action::Editor),
        (button("Settings", "S"), Action::Show(Dialog::Settings)),
        (button("Help", "F1"), Action::Show(Dialog::Help)),
        (button("Quit", "Q"), Action::Quit),
    ];
    let action = gui::clicked_among(&mut left, buttons);

    let mut right = gui::row_from_right(ui, room.with_min_x(left.min_rect().right() + 16.0));
    let entry = catalogue.entry(selected);
    let buttons = [
        (
            Button::main(if entry.is_some() { "Play" } else { "Open" }).key("Enter").width(if is_wide {
                150.0
            } else {
                0.0
            }),
            Action::Open(selected.clone()),
        ),
        (
            button("Edit", "Shift+E").enabled(entry.is_some_and(|entry| entry.opened.is_some())),
            Action::Edit(selected.clone()),
        ),
    ];
    let action = gui::clicked_among(&mut right, buttons).or(action);
    gui::choice(&mut right, 190.0, &mut choices.play_as, &ROLES);
    if is_wide {
        gui::key_cap(&mut right, "P");
    }
    right.label(gui::text("Play as", 13.0, theme::MUTED));
    if let Some(entry) = entry.filter(|_| is_wide) {
        right.add_space(8.0);
        gui::truncated(&mut right, gui::bold(&entry.name, 14.0, theme::TEXT));
    }
    action
}
