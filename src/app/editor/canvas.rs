//! The board in the editor: the pointer on it, its rulers, and the line above it.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, Event, Key, Painter, PointerButton, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2,
};

use super::action::Action;
use super::document::Document;
use super::ideas::Ideas;
use super::insight::Insight;
use super::overlays::{Overlay, Overlays, mark_changes};
use super::timeline::Scrubber;
use super::tools::{Bench, Pointer, Tool};
use crate::app::board::{Depiction, Lens, Scenery, View};
use crate::app::frame::Pace;
use crate::app::gui::{self, Button, Tone, fonts, theme};
use crate::app::keys::Keys;
use crate::level::Cell;
use crate::picture::Sprite;
use crate::picture::scene::{Stamp, centre_of, emblem};

const HEADER: f32 = 40.0;
const RULER: f32 = 26.0;

/// How the designer is looking at the board.
#[derive(Resource, Default)]
pub struct Easel {
    pub lens: Lens,
    pub hovered: Option<Cell>,
    /// Where the pointer last was during a drag.
    last_pointer: Option<Pointer>,
}

pub fn show(
    InMut(ui): InMut<Ui>,
    mut document: ResMut<Document>,
    mut bench: ResMut<Bench>,
    mut easel: ResMut<Easel>,
    mut scenery: ResMut<Scenery>,
    overlays: Res<Overlays>,
    insight: Res<Insight>,
    ideas: Res<Ideas>,
    scrubber: Res<Scrubber>,
    keys: Res<Keys>,
    mut pace: ResMut<Pace>,
    mut actions: ParamSet<(MessageReader<Action>, MessageWriter<Action>)>,
) {
    let whole = ui.available_rect_before_wrap();
    let ruler = if overlays.shows(Overlay::Rulers) { RULER } else { 0.0 };
    let room = Rect::from_min_max(whole.min + vec2(ruler, HEADER + ruler * 0.8), whole.max);
    let response = ui.interact(room, "board".into(), Sense::CLICK | Sense::DRAG);
    let (viewport, size) = (room.shrink(14.0), document.map().size());

    let view = easel.lens.view(ui, viewport, size);
    let is_panning = ui.input(|input| input.pointer.middle_down() || (input.key_down(Key::Space) && !keys.is_typing));
    easel.lens.steer(ui, &response, &view, if is_panning { response.drag_delta() } else { egui::Vec2::ZERO });
    for action in actions.p0().read() {
        match action {
            Action::ZoomIn => easel.lens.step_zoom(&view, 1),
            Action::ZoomOut => easel.lens.step_zoom(&view, -1),
            Action::ZoomToFit => easel.lens.zoom = None,
            _ => {}
        }
    }
    let view = easel.lens.view(ui, viewport, size);
    easel.hovered =
        ui.pointer_hover_pos().filter(|_| response.contains_pointer()).and_then(|pointer| view.cell_at(pointer));
    let edition = document.edition();
    easel.follow_pointer(ui, room, &view, !keys.are_captured && !is_panning, &mut bench, &mut document);
    if document.edition() != edition {
        pace.keep_going();
    }

    let painter = ui.painter_at(room);
    let preview = insight.preview.as_ref().filter(|preview| preview.size() == size);
    let mut depiction = Depiction {
        map: preview.unwrap_or(document.map()),
        edition: egui::Id::new((document.edition(), insight.edition, preview.map(|preview| preview.values()))).value(),
        spread: None,
        openness: &|_| 0.0,
        shows_starts: true,
        washes: Vec::new(),
        marks: Vec::new(),
        crowns: Vec::new(),
    };
    if let Some(survey) = insight.survey.as_ref().filter(|survey| survey.size == size) {
        overlays.depict(&painter, &view, survey, &ideas, scrubber.round(survey), &mut depiction);
    }
    if let Some(preview) = preview {
        mark_changes(&painter, &view, document.map(), preview);
    }
    if let Some(cell) = easel.hovered {
        let shows_tile = !matches!(bench.tool, Tool::Select | Tool::Eyedropper)
            && !bench.is_dragging()
            && !document.map()[cell].is_piece();
        depiction.crowns.extend(shows_tile.then(|| Stamp::on(emblem(bench.tile), cell).faded(0.3)));
        depiction.crowns.push(Stamp::at(Sprite::Cursor, centre_of(cell), 1.08));
    }
    scenery.compose(view, depiction);
    if let Some(selection) = &bench.selection {
        let stroke = Stroke::new(2.0, theme::AMBER);
        painter.rect(view.rect(selection.area), 2, theme::AMBER.gamma_multiply(0.06), stroke, StrokeKind::Middle);
    }

    // A zoomed board runs on under the header and the rulers.
    for strip in [whole.with_max_y(room.top()), whole.with_max_x(room.left())] {
        ui.painter().rect_filled(strip, 0, theme::NIGHT);
    }
    if ruler > 0.0 {
        paint_rulers(&ui.painter_at(whole), room, &view, easel.hovered);
    }
    if header(ui, whole.with_max_y(whole.top() + HEADER).shrink2(vec2(16.0, 0.0)), &bench, &view, easel.hovered) {
        actions.p1().write(Action::Resize);
    }
}

impl Easel {
    /// Goes through the pointer's events one by one, since a slow frame can hold a whole stroke.
    fn follow_pointer(
        &mut self,
        ui: &Ui,
        room: Rect,
        view: &View,
        may_begin: bool,
        bench: &mut Bench,
        document: &mut Document,
    ) {
        let (events, shift, is_down) =
            ui.input(|input| (input.events.clone(), input.modifiers.shift, input.pointer.any_down()));
        let at = |point| Pointer {
            cell: view.nearest_cell(point),
            is_on_map: view.cell_at(point).is_some() && room.contains(point),
            shift,
        };
        for event in events {
            match event {
                Event::PointerButton {
                    pos,
                    button: button @ (PointerButton::Primary | PointerButton::Secondary),
                    pressed: true,
                    ..
                } if may_begin
                    && at(pos).is_on_map
                    && ui.layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id()) =>
                {
                    ui.memory_mut(egui::Memory::stop_text_input);
                    bench.press(document, at(pos), button == PointerButton::Secondary);
                    self.last_pointer = Some(at(pos));
                }
                Event::PointerMoved(pos)
                    if bench.is_dragging() && self.last_pointer.replace(at(pos)) != Some(at(pos)) =>
                {
                    bench.drag(document, at(pos))
                }
                Event::PointerButton { pressed: false, .. } if bench.is_dragging() => bench.release(document),
                _ => {}
            }
        }
        // Typing in a field, or dragging a number, is one step for as long as it lasts.
        if !is_down && !ui.text_edit_focused() {
            bench.release(document);
        }
    }
}

/// Says whether the size was clicked.
fn header(ui: &mut Ui, rect: Rect, bench: &Bench, view: &View, hovered: Option<Cell>) -> bool {
    let mut right = gui::row_from_right(ui, rect);
    let resizes = right
        .add(Button::new(view.size.to_string()).tone(Tone::Plain).height(26.0))
        .on_hover_text("Resize (Ctrl+R)")
        .clicked();
    if let Some(cell) = hovered.filter(|_| rect.width() > 400.0) {
        right.label(gui::text(crate::words::capitalised(cell), 13.0, theme::MUTED));
    }
    let mut left = gui::row(ui, rect.with_max_x(right.min_rect().left() - 8.0));
    let paints = !matches!(bench.tool, Tool::Select | Tool::Eyedropper);
    left.label(gui::bold(
        if paints { format!("{}: {}", bench.tool.name(), bench.tile.name()) } else { bench.tool.name().into() },
        13.0,
        theme::TEXT,
    ));
    let advice =
        if paints && bench.tile.is_piece() { "Click to place; any piece can be dragged" } else { bench.tool.advice() };
    gui::truncated(&mut left, gui::text(advice, 13.0, theme::MUTED));
    resizes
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
    (first.col..=last.col).for_each(|col| label(Cell::new(0, col), true, false));
    (first.row..=last.row).for_each(|row| label(Cell::new(row, 0), false, false));
    hovered.into_iter().for_each(|cell| [true, false].into_iter().for_each(|is_column| label(cell, is_column, true)));
}
