//! The tool and the tiles on a phone, as one grid.

use bevy_egui::egui::{
    Align2, Color32, Popup, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use strum::VariantArray;

use super::palette::{icon, short_name};
use crate::app::editor::document::Document;
use crate::app::editor::tools::Toolbox;
use crate::app::gui::{self, Controls, fonts, theme};
use crate::app::input::{Action, Tool};
use crate::design::edits::Reorientation;
use crate::level::Tile;
use crate::picture::Sprite;
use crate::picture::scene::emblem_in;
use crate::text::t;

const COLUMNS: usize = 6;
/// The tool takes the first place.
pub const ROWS: usize = (Tile::ALL.len() + 1).div_ceil(COLUMNS);
const GAP: f32 = 4.0;
const TOOL_WIDTH: f32 = 136.0;

pub fn show(ui: &mut Ui, room: Rect, toolbox: &Toolbox, document: &Document, controls: &mut Controls) {
    let size = room.size() / vec2(COLUMNS as f32, ROWS as f32);
    let place = |index: usize, label: String| {
        let corner = room.min + size * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        let response = ui.interact(Rect::from_min_size(corner, size), ui.id().with(index), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &label));
        response
    };
    let name = controls.label(Action::Use(toolbox.tool));
    let tool = place(0, t!("palette-tool", name));
    ui.painter().rect_filled(tool.rect.shrink(1.0), 8, theme::AMBER);
    paint_face(ui, &tool, (icon(toolbox.tool), theme::INK), (&format!("{name} ▼"), theme::INK));
    Popup::menu(&tool).show(|ui| tools(ui, document, controls));

    if toolbox.tool == Tool::Select {
        return selection_buttons(ui, room, toolbox, controls);
    }
    for (index, tile) in Tile::ALL.into_iter().enumerate() {
        let name = short_name(tile, controls);
        let button = place(index + 1, t!("palette-paint", name));
        let is_chosen = tile == toolbox.tile && toolbox.paints();
        let outline = if is_chosen { Stroke::new(2.0, theme::AMBER) } else { Stroke::NONE };
        ui.painter().rect(button.rect.shrink(1.0), 8, theme::WELL, outline, StrokeKind::Inside);
        let ink = if is_chosen { theme::TEXT } else { theme::MUTED };
        paint_face(ui, &button, (emblem_in(document.scenery(), tile), Color32::WHITE), (name, ink));
        if button.clicked() {
            controls.write(Action::Paint(tile));
        }
    }
}

/// The Select tool has no use for tiles, and a finger has no shortcuts.
fn selection_buttons(ui: &mut Ui, room: Rect, toolbox: &Toolbox, controls: &mut Controls) {
    let rows: [&[Action]; ROWS] = [
        &[Action::Cut, Action::Copy, Action::Paste],
        &[Action::SelectAll, Action::Delete],
        &[Action::Reorient(Reorientation::Clockwise), Action::Reorient(Reorientation::LeftToRight)],
    ];
    let height = room.height() / ROWS as f32;
    for (index, actions) in rows.into_iter().enumerate() {
        let indent = if index == 0 { room.width() / COLUMNS as f32 + GAP } else { 0.0 };
        let rect =
            Rect::from_min_size(room.min + vec2(indent, height * index as f32), vec2(room.width() - indent, height));
        let mut row = gui::row(ui, rect);
        row.spacing_mut().item_spacing.x = GAP;
        for &action in actions {
            let is_possible = toolbox.selection.is_some() || matches!(action, Action::Paste | Action::SelectAll);
            let width = (rect.width() + GAP) / actions.len() as f32 - GAP;
            controls.add(&mut row, controls.button(action).enabled(is_possible).exact_width(width));
        }
    }
}

fn paint_face(ui: &Ui, button: &Response, (picture, tint): (Sprite, Color32), (name, ink): (&str, Color32)) {
    let rect = button.rect.shrink(3.0);
    let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - 14.0);
    gui::paint_icon(
        ui.painter(),
        picture,
        Rect::from_center_size(above.center(), Vec2::splat(above.height() - 2.0)),
        tint,
    );
    let font = gui::fitting(ui, name, below.width(), [11.0, 9.0].map(fonts::regular));
    ui.painter_at(button.rect).text(below.center(), Align2::CENTER_CENTER, name, font, ink);
}

fn tools(ui: &mut Ui, document: &Document, controls: &mut Controls) {
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    ui.set_width(2.0 * TOOL_WIDTH + GAP);
    let tools = Tool::VARIANTS.iter().map(|&tool| controls.button(Action::Use(tool)).icon(icon(tool)));
    let unlock = (!document.locks().is_empty()).then(|| controls.button(Action::UnlockAll));
    let buttons: Vec<_> = tools.chain(unlock).map(|button| button.exact_width(TOOL_WIDTH)).collect();
    ui.horizontal_wrapped(|ui| controls.add_all(ui, buttons));
}
