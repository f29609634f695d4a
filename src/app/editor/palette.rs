//! The panel on the left: tools and tiles.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, Color32, Margin, Panel, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};

use super::action::Action;
use super::document::Document;
use super::tools::{Bench, Tool};
use crate::app::gui::{self, Button, fonts, theme};
use crate::level::Tile;
use crate::picture::Sprite;
use crate::picture::scene::emblem;

const TOOL_WIDTH: f32 = 40.0;

pub fn show(InMut(ui): InMut<Ui>, bench: Res<Bench>, document: Res<Document>, mut actions: MessageWriter<Action>) {
    let from_tools = gui::bar(ui, Panel::left("tools"), TOOL_WIDTH + 13.0, Margin::symmetric(6, 10), |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        let chosen =
            Tool::ALL.into_iter().filter(|&tool| tool_button(ui, tool, tool == bench.tool)).last().map(Action::Use);
        ui.separator();
        let history = [
            (Sprite::IconUndo, Action::Undo, document.revisions().can_undo()),
            (Sprite::IconRedo, Action::Redo, document.revisions().can_redo()),
        ];
        let button = |(icon, action, is_possible): (Sprite, Action, bool)| {
            (
                Button::symbol(icon, format!("{} ({})", action.label(), action.chord()))
                    .height(TOOL_WIDTH)
                    .enabled(is_possible),
                action,
            )
        };
        gui::clicked_among(ui, history.map(button)).or(chosen)
    });
    let from_tiles = gui::bar(ui, Panel::left("tiles"), 132.0, Margin::symmetric(5, 10), |ui| tiles(ui, bench.tile));
    actions.write_batch(from_tools.into_iter().chain(from_tiles.map(Action::Paint)));
}

fn tool_button(ui: &mut Ui, tool: Tool, is_chosen: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(TOOL_WIDTH, 54.0), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, tool.name()));
    let (fill, ink) = if is_chosen {
        (theme::AMBER, theme::INK)
    } else if response.hovered() {
        (theme::HOVERED, theme::TEXT)
    } else {
        (theme::RAISED, theme::TEXT)
    };
    ui.painter().rect_filled(rect, 8, fill);
    gui::paint_icon(
        ui.painter(),
        tool.icon(),
        Rect::from_center_size(rect.center() - vec2(0.0, 8.0), vec2(22.0, 22.0)),
        ink,
    );
    let key_ink = if is_chosen { theme::INK } else { theme::MUTED };
    ui.painter().text(
        rect.center() + vec2(0.0, 15.0),
        Align2::CENTER_CENTER,
        Action::Use(tool).chord(),
        fonts::bold(12.0),
        key_ink,
    );
    response.on_hover_text(tool.name()).clicked()
}

fn tiles(ui: &mut Ui, chosen: Tile) -> Option<Tile> {
    let height = ((ui.available_height() - 72.0) / Tile::ALL.len() as f32).clamp(24.0, 39.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut clicked = None;
    for tile in Tile::ALL {
        let headings = [(Tile::Floor, "Terrain"), (Tile::Plate1, "Mechanisms"), (Tile::StartA, "Cast")];
        if let Some((_, heading)) = headings.into_iter().find(|&(first, _)| first == tile) {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
            gui::section(&mut gui::row(ui, rect.shrink2(vec2(5.0, 0.0))), heading);
        }
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
        let name = if tile == Tile::Crawlspace { "Crawl" } else { tile.name() };
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Paint {name}")));
        if tile == chosen || response.hovered() {
            let outline = if tile == chosen { Stroke::new(2.0, theme::AMBER) } else { Stroke::NONE };
            ui.painter().rect(rect.shrink(1.0), 8, theme::RAISED, outline, StrokeKind::Inside);
        }
        let picture = Rect::from_center_size(
            rect.left_center() + vec2(20.0, 0.0),
            bevy_egui::egui::Vec2::splat((height - 10.0).min(28.0)),
        );
        gui::paint_icon(ui.painter(), emblem(tile), picture, Color32::WHITE);
        ui.painter().text(
            rect.left_center() + vec2(41.0, 0.0),
            Align2::LEFT_CENTER,
            name,
            fonts::regular(13.0),
            theme::TEXT,
        );
        gui::key_cap(
            &mut gui::row_from_right(ui, rect.shrink2(vec2(6.0, 0.0))),
            &Action::Paint(tile).chord().to_string(),
        );
        clicked = clicked.or(response.clicked().then_some(tile));
    }
    clicked
}
