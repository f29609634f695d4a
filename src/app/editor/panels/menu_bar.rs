//! The menus, and the level's title.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Margin, Panel, Popup, Response, Ui};
use strum::VariantArray;

use crate::app::editor::document::Document;
use crate::app::editor::pack::{Neighbour, neighbour};
use crate::app::editor::poses::Overlays;
use crate::app::editor::tools::Toolbox;
use crate::app::gui::{self, Button, Controls, RootUi, Tone, theme};
use crate::app::input::{Action, Export, Overlay, Subject, Tool};
use crate::app::library::Settings;
use crate::app::platform::files::file_name;
use crate::design::edits::Reorientation;
use crate::format::Format;
use crate::level::InLanguage;
use crate::picture::Sprite;
use crate::text::{one_line, t};

const HEIGHT: f32 = 40.0;
const MENU_WIDTH: f32 = 250.0;

/// Each menu's title, and its actions in groups.
fn menus() -> [(&'static str, Vec<Vec<Action>>); 6] {
    let exports = Export::VARIANTS.iter().copied().map(Action::Export).collect();
    let tools = Tool::VARIANTS.iter().copied().map(Action::Use).collect();
    let overlays = Overlay::VARIANTS.iter().copied().map(Action::Toggle).collect();
    let turns = [
        Reorientation::Clockwise,
        Reorientation::Anticlockwise,
        Reorientation::LeftToRight,
        Reorientation::TopToBottom,
    ]
    .map(Action::Reorient)
    .into();
    let (new, saving) = (
        vec![Action::New, Action::RandomLevel, Action::OpenFile, Action::OpenRecent(0)],
        vec![Action::Save, Action::SaveAs],
    );
    let clipboard = vec![Action::Cut, Action::Copy, Action::Paste, Action::Delete, Action::SelectAll];
    let zooms = vec![Action::ZoomIn, Action::ZoomOut, Action::ZoomToFit];
    [
        (
            t!("menu-bar-file"),
            vec![
                new,
                saving,
                vec![Action::PreviousLevel, Action::NextLevel],
                vec![Action::Share(Subject::Level), Action::ShareAs(Subject::Level)],
                exports,
                vec![Action::Leave, Action::Quit],
            ],
        ),
        (t!("menu-bar-edit"), vec![vec![Action::Undo, Action::Redo], clipboard, vec![Action::CopyLevel]]),
        (t!("menu-bar-tools"), vec![tools, vec![Action::UnlockAll]]),
        (
            t!("menu-bar-view"),
            vec![overlays, zooms, vec![Action::EarlierRound, Action::LaterRound, Action::PlayRounds]],
        ),
        (
            t!("menu-bar-level"),
            vec![
                vec![Action::Playtest, Action::PlaytestFromHere],
                vec![Action::Resize],
                turns,
                vec![Action::Suggest, Action::FindStarts, Action::Trim],
            ],
        ),
        (t!("menu-bar-help"), vec![vec![Action::Help, Action::Settings]]),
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
        let menus = menus().map(|(title, groups)| (left.button(title), groups));
        follow_mouse(menus.iter().map(|(title, _)| title));
        for (title, groups) in menus {
            Popup::menu(&title).show(|ui| gui::menu(ui, MENU_WIDTH, |ui| editor.menu(ui, groups)));
        }
        let (mut right, controls) = (gui::row_from_right(ui, bar), &mut editor.controls);
        let back = controls.button(Action::Leave).key(controls.key(Action::Escape));
        controls.add(&mut right, back.tone(Tone::Quiet).height(30.0));
        controls.add(&mut right, Button::new(t!("share-short")).action(Action::ShareAs(Subject::Level)).height(26.0));
        editor.pack_steps(&mut right);
        let start = (left.min_rect().right() + 24.0).max(bar.center().x - 120.0);
        let mut middle = gui::row(ui, bar.with_min_x(start).with_max_x(right.min_rect().left() - 70.0));
        gui::truncated(&mut middle, gui::bold(editor.document.title(), 14.0, theme::TEXT));
        let mut rest =
            gui::row(ui, bar.with_min_x(middle.min_rect().right() + 10.0).with_max_x(right.min_rect().left()));
        gui::truncated(&mut rest, gui::text(state(&editor.document), 12.0, theme::MUTED));
    });
}

/// While one menu is open, the mouse opens whichever title it comes to.
fn follow_mouse<'a>(mut titles: impl Iterator<Item = &'a Response> + Clone) {
    let is_open = |title: &Response| Popup::is_id_open(&title.ctx, Popup::default_response_id(title));
    if titles.clone().any(is_open)
        && let Some(title) = titles.find(|title| {
            title.hovered()
                && !is_open(title)
                && !title.ctx.input(|input| input.pointer.any_down() || input.pointer.any_released())
        })
    {
        Popup::open_id(&title.ctx, Popup::default_response_id(title));
    }
}

fn state(document: &Document) -> String {
    match &document.file {
        _ if document.is_unsaved() => t!("edited").into(),
        Some(file) if file.format == Format::Contest => {
            t!("file-and-case", file = file_name(&file.path), case = file.case)
        }
        Some(file) => file_name(&file.path),
        None => document.in_pack.as_ref().map_or(String::new(), |at| at.pack().details.shown_name().into()),
    }
}

impl Menus<'_> {
    /// From the right: the way to the next level of the pack, this one's number, and the way back.
    fn pack_steps(&mut self, ui: &mut Ui) {
        let Some(at) = &self.document.in_pack else { return };
        let step = |arrow, action| {
            Button::new(arrow).action(action).height(26.0).enabled(neighbour(&self.document, action).is_some())
        };
        let adds = matches!(neighbour(&self.document, Action::NextLevel), Some(Neighbour::NewLevel(_)));
        let (next, previous) =
            (step(if adds { t!("add-short") } else { "›" }, Action::NextLevel), step("‹", Action::PreviousLevel));
        let number = t!("number-in-pack", number = at.index() + 1, total = at.pack().levels.len().max(at.index() + 1));
        self.controls.add(ui, next.width(26.0));
        ui.label(gui::text(number, 13.0, theme::MUTED)).on_hover_text(one_line(at.pack().details.shown_name()));
        self.controls.add(ui, previous.width(26.0));
    }

    fn menu(&mut self, ui: &mut Ui, groups: Vec<Vec<Action>>) {
        for (index, group) in groups.into_iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for action in group {
                match action {
                    _ if !self.controls.has(action) => {}
                    Action::OpenRecent(_) => self.recent_files(ui),
                    _ => self.item(ui, action, self.controls.label(action)),
                }
            }
        }
    }

    fn recent_files(&mut self, ui: &mut Ui) {
        let names: Vec<String> = self.settings.recent_files.iter().map(|path| one_line(&file_name(path))).collect();
        ui.add_enabled_ui(!names.is_empty(), |ui| {
            gui::submenu(ui, t!("open-recent"), |ui| {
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
            Action::PreviousLevel | Action::NextLevel => (neighbour(&self.document, action).is_some(), false),
            Action::UnlockAll => (!self.document.locks().is_empty(), false),
            Action::Toggle(overlay) => (true, self.overlays.shows(overlay)),
            Action::Use(tool) => (true, tool == self.toolbox.tool),
            _ => (true, false),
        };
        let key = match self.controls.key(action) {
            None if action == Action::Leave => self.controls.key(Action::Escape),
            key => key,
        };
        let button = egui::Button::new(if is_on { format!("{label}  ✓") } else { label.into() });
        if ui.add_enabled(is_possible, button.shortcut_text(key.unwrap_or_default())).clicked() {
            self.controls.write(action);
        }
    }
}
