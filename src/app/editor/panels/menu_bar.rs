//! The menus, and the level's title.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Margin, Panel, Popup, Response, Ui};

use super::menus::{MenuState, menus, saving_state};
use crate::app::editor::pack::{Neighbour, neighbour};
use crate::app::gui::{self, Button, Controls, RootUi, Tone, theme};
use crate::app::input::{Action, Subject};
use crate::app::library::Settings;
use crate::app::platform::files::file_name;
use crate::level::InLanguage;
use crate::picture::Sprite;
use crate::text::{one_line, t};

const HEIGHT: f32 = 40.0;
const MENU_WIDTH: f32 = 250.0;
/// In a narrower bar the way back is only an arrow, which leaves the title room.
const WIDE: f32 = 1040.0;
const TITLE_WIDTH: f32 = 240.0;
const STATE_WIDTH: f32 = 60.0;

#[derive(SystemParam)]
pub struct Menus<'w> {
    state: MenuState<'w>,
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
        let back = if bar.width() < WIDE { controls.symbol(Sprite::IconBack, Action::Leave) } else { back };
        controls.add(&mut right, back.tone(Tone::Quiet).height(30.0));
        controls.add(&mut right, Button::new(t!("share-short")).action(Action::ShareAs(Subject::Level)).height(26.0));
        editor.pack_steps(&mut right);
        let (free_from, end) = (left.min_rect().right() + 16.0, right.min_rect().left() - STATE_WIDTH);
        let start = (bar.center().x - 120.0).min(end - TITLE_WIDTH).max(free_from);
        let mut middle = gui::row(ui, bar.with_min_x(start).with_max_x(end));
        gui::truncated(&mut middle, gui::bold(editor.state.document.title(), 14.0, theme::TEXT));
        let mut rest =
            gui::row(ui, bar.with_min_x(middle.min_rect().right() + 10.0).with_max_x(right.min_rect().left()));
        gui::truncated(&mut rest, gui::text(saving_state(&editor.state.document), 12.0, theme::MUTED));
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

impl Menus<'_> {
    /// From the right: the way to the next level of the pack, this one's number, and the way back.
    fn pack_steps(&mut self, ui: &mut Ui) {
        let Some(at) = &self.state.document.in_pack else { return };
        let step = |arrow, action| {
            Button::new(arrow).action(action).height(26.0).enabled(neighbour(&self.state.document, action).is_some())
        };
        let adds = matches!(neighbour(&self.state.document, Action::NextLevel), Some(Neighbour::NewLevel(_)));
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
        let key = match self.controls.key(action) {
            None if action == Action::Leave => self.controls.key(Action::Escape),
            key => key,
        };
        let button = egui::Button::new(self.state.ticked(action, label));
        if ui.add_enabled(self.state.is_possible(action), button.shortcut_text(key.unwrap_or_default())).clicked() {
            self.controls.write(action);
        }
    }
}
