//! The menus, and the level's title.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Margin, Panel, Ui};
use strum::VariantArray;

use crate::app::editor::document::Document;
use crate::app::editor::overlays::Overlays;
use crate::app::editor::tools::Toolbox;
use crate::app::gui::{self, Controls, RootUi, Tone, theme};
use crate::app::input::{Action, Export, Overlay, Tool};
use crate::app::library::Settings;
use crate::app::platform::files::file_name;
use crate::design::edits::Turn;
use crate::format::Format;
use crate::picture::Sprite;
use crate::words::one_line;

const HEIGHT: f32 = 40.0;
const MENU_WIDTH: f32 = 250.0;

/// Each menu's title, and its actions in groups.
fn menus() -> [(&'static str, Vec<Vec<Action>>); 6] {
    let exports = Export::VARIANTS.iter().copied().map(Action::Export).collect();
    let tools = Tool::VARIANTS.iter().copied().map(Action::Use).collect();
    let overlays = Overlay::VARIANTS.iter().copied().map(Action::Toggle).collect();
    let turns = [Turn::Clockwise, Turn::Anticlockwise, Turn::LeftToRight, Turn::TopToBottom].map(Action::Turn).into();
    let (new, saving) = (
        vec![Action::New, Action::RandomLevel, Action::OpenFile, Action::OpenRecent(0)],
        vec![Action::Save, Action::SaveAs],
    );
    let clipboard = vec![Action::Cut, Action::Copy, Action::Paste, Action::Delete, Action::SelectAll];
    let zooms = vec![Action::ZoomIn, Action::ZoomOut, Action::ZoomToFit];
    [
        ("File", vec![new, saving, exports, vec![Action::Leave, Action::Quit]]),
        ("Edit", vec![vec![Action::Undo, Action::Redo], clipboard, vec![Action::CopyLevel]]),
        ("Tools", vec![tools]),
        ("View", vec![overlays, zooms, vec![Action::EarlierRound, Action::LaterRound, Action::PlayRounds]]),
        ("Level", vec![vec![Action::Playtest], vec![Action::Resize], turns, vec![Action::Suggest, Action::Cast]]),
        ("Help", vec![vec![Action::Help, Action::Settings]]),
    ]
}

#[derive(SystemParam)]
pub struct Menus<'w> {
    document: Res<'w, Document>,
    toolbox: Res<'w, Toolbox>,
    overlays: Res<'w, Overlays>,
    settings: Res<'w, Settings>,
    controls: Controls<'w>,
}

pub fn show(mut ui: ResMut<RootUi>, mut editor: Menus) {
    gui::bar(&mut ui, Panel::top("menus"), HEIGHT, Margin::symmetric(10, 0), |ui| {
        let bar = ui.max_rect();
        let mut left = gui::row(ui, bar);
        gui::icon(&mut left, Sprite::Ghost, 26.0);
        egui::containers::menu::menu_style(left.style_mut());
        left.spacing_mut().button_padding.x = 8.0;
        left.spacing_mut().item_spacing.x = 2.0;
        for (title, groups) in menus() {
            left.menu_button(title, |ui| editor.menu(ui, groups));
        }
        let (mut right, controls) = (gui::row_from_right(ui, bar), &mut editor.controls);
        controls.add(&mut right, controls.button(Action::Escape).action(Action::Leave).tone(Tone::Quiet).height(30.0));

        let start = (left.min_rect().right() + 24.0).max(bar.center().x - 120.0);
        let mut middle = gui::row(ui, bar.with_min_x(start).with_max_x(right.min_rect().left() - 70.0));
        gui::truncated(&mut middle, gui::bold(editor.document.title(), 14.0, theme::TEXT));
        let mut rest =
            gui::row(ui, bar.with_min_x(middle.min_rect().right() + 10.0).with_max_x(right.min_rect().left()));
        gui::truncated(&mut rest, gui::text(state(&editor.document), 12.0, theme::MUTED));
    });
}

fn state(document: &Document) -> String {
    match &document.file {
        _ if document.is_unsaved() => "Edited".into(),
        Some(file) if file.format == Format::Contest => format!("{}, case {}", file_name(&file.path), file.case),
        Some(file) => file_name(&file.path),
        None => String::new(),
    }
}

impl Menus<'_> {
    fn menu(&mut self, ui: &mut Ui, groups: Vec<Vec<Action>>) {
        ui.set_min_width(MENU_WIDTH);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().button_padding.x = 8.0;
        for (index, group) in groups.into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for action in group {
                match action {
                    Action::OpenRecent(_) => self.recent_files(ui, self.controls.label(action)),
                    _ => self.item(ui, action, self.controls.label(action)),
                }
            }
        }
    }

    fn recent_files(&mut self, ui: &mut Ui, title: &str) {
        let names: Vec<String> = self.settings.recent_files.iter().map(|path| one_line(&file_name(path))).collect();
        ui.add_enabled_ui(!names.is_empty(), |ui| {
            ui.menu_button(title, |ui| {
                for (index, name) in names.iter().enumerate() {
                    self.item(ui, Action::OpenRecent(index), name);
                }
            });
        });
    }

    fn item(&mut self, ui: &mut Ui, action: Action, label: &str) {
        let (is_possible, is_on) = match action {
            Action::Undo => (self.document.revisions().can_undo(), false),
            Action::Redo => (self.document.revisions().can_redo(), false),
            Action::Cut | Action::Delete => (self.toolbox.selection.is_some(), false),
            Action::Toggle(overlay) => (true, self.overlays.shows(overlay)),
            Action::Use(tool) => (true, tool == self.toolbox.tool),
            _ => (true, false),
        };
        let key = self.controls.key(if action == Action::Leave { Action::Escape } else { action });
        let button = egui::Button::new(if is_on { format!("{label}  ✓") } else { label.into() });
        if ui.add_enabled(is_possible, button.shortcut_text(key.unwrap_or_default())).clicked() {
            self.controls.write(action);
        }
    }
}
