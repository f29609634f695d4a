//! The menus, and the level's title.

use bevy::prelude::*;
use bevy_egui::egui::{self, Margin, Panel, Ui};

use super::action::{Action, menus};
use super::document::Document;
use super::overlays::Overlays;
use super::tools::Bench;
use crate::app::gui::{self, Button, Tone, theme};
use crate::app::level_file::file_name;
use crate::app::store::Settings;
use crate::format::Format;
use crate::picture::Sprite;

pub fn show(
    InMut(ui): InMut<Ui>,
    document: Res<Document>,
    bench: Res<Bench>,
    overlays: Res<Overlays>,
    settings: Res<Settings>,
    mut actions: MessageWriter<Action>,
) {
    let mut item = |ui: &mut Ui, action: Action, label: String| {
        let is_possible = match action {
            Action::Undo => document.revisions().can_undo(),
            Action::Redo => document.revisions().can_redo(),
            Action::Cut | Action::Delete => bench.selection.is_some(),
            _ => true,
        };
        let is_on =
            matches!(action, Action::Toggle(overlay) if overlays.shows(overlay)) || action == Action::Use(bench.tool);
        let button = egui::Button::new(if is_on { format!("{label}  ✓") } else { label })
            .shortcut_text(action.chord().to_string());
        if ui.add_enabled(is_possible, button).clicked() {
            actions.write(action);
        }
    };
    let leaves = gui::bar(ui, Panel::top("menus"), 40.0, Margin::symmetric(10, 0), |ui| {
        let bar = ui.max_rect();
        let mut left = gui::row(ui, bar);
        gui::icon(&mut left, Sprite::Ghost, 26.0);
        egui::containers::menu::menu_style(left.style_mut());
        left.spacing_mut().button_padding.x = 8.0;
        left.spacing_mut().item_spacing.x = 2.0;
        for (title, groups) in menus() {
            left.menu_button(title, |ui| {
                ui.set_min_width(250.0);
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.spacing_mut().button_padding.x = 8.0;
                for (index, group) in groups.into_iter().enumerate() {
                    if let [Action::OpenRecent(_), ..] = group[..] {
                        let recent = group.iter().zip(&settings.recent_files);
                        ui.add_enabled_ui(!settings.recent_files.is_empty(), |ui| {
                            ui.menu_button(group[0].label(), |ui| {
                                recent.for_each(|(&action, path)| item(ui, action, file_name(path)))
                            });
                        });
                        continue;
                    }
                    if index > 0 {
                        ui.separator();
                    }
                    group.into_iter().for_each(|action| item(ui, action, action.label().into()));
                }
            });
        }
        let mut right = gui::row_from_right(ui, bar);
        let leaves = Button::new(Action::Leave.label())
            .key(Action::Leave.chord())
            .tone(Tone::Quiet)
            .height(30.0)
            .clicked(&mut right);

        let mut middle = gui::row(
            ui,
            bar.with_min_x((left.min_rect().right() + 24.0).max(bar.center().x - 120.0))
                .with_max_x(right.min_rect().left() - 70.0),
        );
        gui::truncated(&mut middle, gui::bold(document.title(), 14.0, theme::TEXT));
        let state = if document.is_unsaved() {
            "Edited".into()
        } else {
            document.file.as_ref().map_or(String::new(), |file| match file.format {
                Format::Contest => format!("{}, case {}", file_name(&file.path), file.case),
                _ => file_name(&file.path),
            })
        };
        let mut rest =
            gui::row(ui, bar.with_min_x(middle.min_rect().right() + 10.0).with_max_x(right.min_rect().left()));
        gui::truncated(&mut rest, gui::text(state, 12.0, theme::MUTED));
        leaves
    });
    actions.write_batch(leaves.then_some(Action::Leave));
}
