//! The panel on the left: tools and tiles.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align2, Color32, Margin, Panel, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};
use strum::VariantArray;

use crate::app::editor::document::Document;
use crate::app::editor::tools::Toolbox;
use crate::app::gui::{self, Controls, RootUi, fonts, theme};
use crate::app::input::{Action, Tool};
use crate::level::{Scenery, Tile};
use crate::picture::Sprite;
use crate::picture::scene::emblem_in;
use crate::text::t;

const TOOL_WIDTH: f32 = 40.0;

pub fn show(mut ui: ResMut<RootUi>, toolbox: Res<Toolbox>, document: Res<Document>, mut controls: Controls) {
    gui::bar(&mut ui, Panel::left("tools"), TOOL_WIDTH + 13.0, Margin::symmetric(6, 10), |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        for &tool in Tool::VARIANTS {
            tool_button(ui, tool, tool == toolbox.tool, &mut controls);
        }
        ui.separator();
        let history = [
            controls.symbol(Sprite::IconUndo, Action::Undo).enabled(document.revisions().can_undo()),
            controls.symbol(Sprite::IconRedo, Action::Redo).enabled(document.revisions().can_redo()),
        ];
        controls.add_all(ui, history.map(|button| button.height(TOOL_WIDTH)));
    });
    gui::bar(&mut ui, Panel::left("tiles"), 132.0, Margin::symmetric(5, 10), |ui| {
        tiles(ui, toolbox.tile, document.scenery(), &mut controls)
    });
}

pub fn icon(tool: Tool) -> Sprite {
    match tool {
        Tool::Brush => Sprite::IconBrush,
        Tool::Line => Sprite::IconLine,
        Tool::Rectangle => Sprite::IconRectangle,
        Tool::Fill => Sprite::IconFill,
        Tool::Select => Sprite::IconSelect,
        Tool::Eyedropper => Sprite::IconEyedropper,
        Tool::Lock => Sprite::IconLock,
        Tool::Pin => Sprite::IconPin,
    }
}

fn tool_button(ui: &mut Ui, tool: Tool, is_chosen: bool, controls: &mut Controls) {
    let name = controls.label(Action::Use(tool));
    let (rect, response) = ui.allocate_exact_size(vec2(TOOL_WIDTH, 48.0), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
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
        icon(tool),
        Rect::from_center_size(rect.center() - vec2(0.0, 8.0), vec2(22.0, 22.0)),
        ink,
    );
    let key_ink = if is_chosen { theme::INK } else { theme::MUTED };
    ui.painter().text(
        rect.center() + vec2(0.0, 14.0),
        Align2::CENTER_CENTER,
        controls.key(Action::Use(tool)).unwrap_or_default(),
        fonts::bold(12.0),
        key_ink,
    );
    if response.on_hover_text(name).clicked() {
        controls.write(Action::Use(tool));
    }
}

pub fn short_name(tile: Tile, controls: &Controls) -> &'static str {
    if tile == Tile::Crawlspace { t!("palette-crawlspace") } else { controls.label(Action::Paint(tile)) }
}

fn tiles(ui: &mut Ui, chosen: Tile, scenery: Scenery, controls: &mut Controls) {
    let height = ((ui.available_height() - 72.0) / Tile::ALL.len() as f32).clamp(24.0, 39.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    for tile in Tile::ALL {
        let headings = [
            (Tile::Floor, t!("palette-terrain")),
            (Tile::Plate1, t!("palette-moving-parts")),
            (Tile::StartA, t!("palette-pieces")),
        ];
        if let Some((_, heading)) = headings.into_iter().find(|&(first, _)| first == tile) {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
            gui::section(&mut gui::row(ui, rect.shrink2(vec2(5.0, 0.0))), heading);
        }
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
        let name = short_name(tile, controls);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, t!("palette-paint", name)));
        if tile == chosen || response.hovered() {
            let outline = if tile == chosen { Stroke::new(2.0, theme::AMBER) } else { Stroke::NONE };
            ui.painter().rect(rect.shrink(1.0), 8, theme::RAISED, outline, StrokeKind::Inside);
        }
        let picture = Rect::from_center_size(
            rect.left_center() + vec2(20.0, 0.0),
            bevy_egui::egui::Vec2::splat((height - 10.0).min(28.0)),
        );
        gui::paint_icon(ui.painter(), emblem_in(scenery, tile), picture, Color32::WHITE);
        let mut right = gui::row_from_right(ui, rect.shrink2(vec2(6.0, 0.0)));
        if let Some(key) = controls.key(Action::Paint(tile)) {
            gui::key_cap(&mut right, &key);
        }
        let room = rect.with_min_x(rect.left() + 41.0).with_max_x(right.min_rect().left());
        gui::paint_line(ui.painter(), room, name, fonts::regular(13.0));
        if response.clicked() {
            controls.write(Action::Paint(tile));
        }
    }
}
