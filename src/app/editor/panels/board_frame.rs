//! What lies around the editor's board: its rulers, and the line above it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Rect, Ui, pos2, vec2};

use crate::app::board::{BoardRoom, Hovered, View};
use crate::app::editor::phone_page::PhonePage;
use crate::app::editor::poses::Overlays;
use crate::app::editor::tools::Toolbox;
use crate::app::editor::trim::Trimming;
use crate::app::gui::{self, Button, Controls, Device, RootUi, fonts, theme};
use crate::app::input::{Action, BoardPointer, Overlay, Tool};
use crate::level::Cell;
use crate::picture::scene::centre_of;
use crate::text::{Translate, capitalised, t};

const HEADER: f32 = 40.0;
const RULER: f32 = 26.0;
const BOARD_MARGIN: f32 = 14.0;
const PHONE_HEADER: f32 = 24.0;
const PHONE_RULER: f32 = 22.0;
const PHONE_MARGIN: f32 = 8.0;

pub fn leave_room(ui: Res<RootUi>, overlays: Res<Overlays>, page: Res<PhonePage>, mut board: BoardRoom) {
    let whole = ui.available_rect_before_wrap();
    let (header, ruler, margin) = match *page {
        _ if !Device::of(&ui).is_phone => (HEADER, vec2(RULER, RULER * 0.8), BOARD_MARGIN),
        PhonePage::Palette => (PHONE_HEADER, vec2(PHONE_RULER, PHONE_RULER * 0.8), PHONE_MARGIN),
        PhonePage::Verdict | PhonePage::Tab => (0.0, vec2(PHONE_RULER, PHONE_RULER * 0.8), PHONE_MARGIN),
    };
    let rulers = if overlays.shows(Overlay::Rulers) { ruler } else { vec2(0.0, 0.0) };
    let room = Rect::from_min_max(whole.min + rulers + vec2(0.0, header), whole.max);
    board.leave(room, room.shrink(margin));
}

pub fn show(
    mut ui: ResMut<RootUi>,
    board: Single<(&View, &Hovered)>,
    pointer: Res<BoardPointer>,
    (toolbox, page): (Res<Toolbox>, Res<PhonePage>),
    trimming: Option<Res<Trimming>>,
    overlays: Res<Overlays>,
    mut controls: Controls,
) {
    let ((view, &Hovered(hovered)), whole, room) = (*board, ui.available_rect_before_wrap(), pointer.room);
    // A zoomed board runs on under the header and the rulers.
    for strip in [whole.with_max_y(room.top()), whole.with_max_x(room.left())] {
        ui.painter().rect_filled(strip, 0, theme::NIGHT);
    }
    if overlays.shows(Overlay::Rulers) {
        paint_rulers(&ui.painter_at(whole), room, view, hovered);
    }
    if Device::of(&ui).is_phone {
        let mut line = gui::row(&mut ui, whole.with_max_y(whole.top() + PHONE_HEADER).shrink2(vec2(8.0, 0.0)));
        if trimming.is_some() {
            line.label(gui::bold(t!("trimming"), 12.0, theme::AMBER).background_color(theme::NIGHT));
        } else if *page == PhonePage::Palette {
            let advice = advice(&line, &toolbox);
            gui::truncated(&mut line, gui::text(advice, 12.0, theme::MUTED));
        }
        return;
    }
    let header = whole.with_max_y(whole.top() + HEADER).shrink2(vec2(16.0, 0.0));
    let mut right = gui::row_from_right(&mut ui, header);
    let size = right.add(Button::new(view.size.translated()).height(26.0));
    if size.on_hover_text(controls.with_key(t!("resize"), Action::Resize)).clicked() {
        controls.write(Action::Resize);
    }
    if trimming.is_some() {
        right.label(gui::bold(t!("trimming"), 13.0, theme::AMBER));
    } else if let Some(cell) = hovered
        && header.width() > 400.0
    {
        right.label(gui::text(capitalised(cell.translated()), 13.0, theme::MUTED));
    }
    describe_tool(&mut gui::row(&mut ui, header.with_max_x(right.min_rect().left() - 8.0)), &toolbox, &controls);
}

fn describe_tool(ui: &mut Ui, toolbox: &Toolbox, controls: &Controls) {
    let name = controls.label(Action::Use(toolbox.tool));
    let title = if toolbox.paints() { t!("tool-with-tile", tool = name, tile = toolbox.tile) } else { name.into() };
    ui.label(gui::bold(title, 13.0, theme::TEXT));
    gui::truncated(ui, gui::text(advice(ui, toolbox), 13.0, theme::MUTED));
}

fn advice(ui: &Ui, toolbox: &Toolbox) -> &'static str {
    let is_touch = Device::of(ui).is_touch;
    match toolbox.tool {
        Tool::Eyedropper if is_touch => t!("advice-eyedropper-touch"),
        Tool::Lock if is_touch => t!("advice-lock-touch"),
        Tool::Select => t!("advice-select"),
        Tool::Eyedropper => t!("advice-eyedropper"),
        Tool::Lock => t!("advice-lock"),
        Tool::Pin => t!("advice-pin"),
        _ if toolbox.tile.is_piece() && is_touch => t!("advice-piece-touch"),
        _ if toolbox.tile.is_piece() => t!("advice-piece"),
        Tool::Brush if is_touch => t!("advice-brush-touch"),
        Tool::Rectangle if is_touch => t!("advice-rectangle-touch"),
        Tool::Fill if is_touch => t!("advice-fill-touch"),
        Tool::Brush => t!("advice-brush"),
        Tool::Line => t!("advice-line"),
        Tool::Rectangle => t!("advice-rectangle"),
        Tool::Fill => t!("advice-fill"),
    }
}

fn paint_rulers(painter: &Painter, room: Rect, view: &View, hovered: Option<Cell>) {
    let board = view.rect(view.size.area());
    // On large cells the head of someone in the top row would reach the numbers.
    let headroom = (view.side * 0.33 - 12.0).max(0.0);
    let top = (board.top() - headroom).max(room.top() + 8.0) - 19.0;
    let left = board.left().max(room.left() + 8.0) - 21.0;
    let gap = if view.size.longest_side() < 100 { 18.0 } else { 30.0 };
    let every =
        [1, 2, 5, 10, 20, 50, 100, 200, 500].into_iter().find(|&every| every as f32 * view.side >= gap).unwrap_or(1000);
    let label = |cell: Cell, is_column: bool, is_lit: bool| {
        let centre = view.point(centre_of(cell));
        let (index, spot) = if is_column { (cell.col, pos2(centre.x, top)) } else { (cell.row, pos2(left, centre.y)) };
        let is_in_view = if is_column { room.x_range().contains(centre.x) } else { room.y_range().contains(centre.y) };
        if is_in_view && is_lit {
            painter.rect_filled(Rect::from_center_size(spot, vec2(gap.max(22.0), 18.0)), 4, theme::TEXT);
        }
        if is_in_view && (is_lit || (index + 1) % every == 0) {
            let (font, ink) =
                if is_lit { (fonts::bold(12.0), theme::INK) } else { (fonts::regular(12.0), theme::MUTED) };
            painter.text(spot, Align2::CENTER_CENTER, index + 1, font, ink);
        }
    };
    let (first, last) = (view.visible().corner, view.visible().last());
    for col in first.col..=last.col {
        label(Cell::new(0, col), true, false);
    }
    for row in first.row..=last.row {
        label(Cell::new(row, 0), false, false);
    }
    if let Some(cell) = hovered {
        label(cell, true, true);
        label(cell, false, true);
    }
}
