//! Routes, numbers and pointers, painted over the board.

use bevy_egui::egui::{Align2, Color32, Context, LayerId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::view::View;
use crate::app::gui::{fonts, paint_icon, theme};
use crate::level::{Cell, Person, Tile};
use crate::picture::Sprite;
use crate::picture::scene::centre_of;
use crate::rules::Haunt;

/// Numbers are left out of cells smaller than this, in points.
const LEAST_NUMBERED_SIDE: f32 = 18.0;

/// A painter for the board's `room`, under every panel that floats.
pub fn painter(ctx: &Context, room: Rect) -> Painter {
    Painter::new(ctx.clone(), LayerId::background(), room)
}

/// A walk through `cells`: solid for A and dotted for B. It starts at the edge of the figure on the first.
pub fn route(painter: &Painter, view: &View, who: Person, cells: &[Cell]) {
    let mut points: Vec<Pos2> = cells.iter().map(|&cell| view.point(centre_of(cell))).collect();
    if let [first, second, ..] = points[..] {
        // A figure is taller than its cell.
        points[0] = first.lerp(second, if second.y < first.y { 0.85 } else { 0.45 });
    }
    let (width, colour) = ((view.side / 11.0).clamp(1.5, 5.0), theme::colour_of(who));
    let room = painter.clip_rect().expand(view.side);
    // Steps that are less than a point long cannot be told apart.
    let mut points: Vec<Pos2> =
        points.iter().step_by((1.5 / view.side).ceil() as usize).chain(points.last()).copied().collect();
    points.dedup();
    for (width, colour) in [(2.0 * width, theme::INK), (width, colour)] {
        for pair in points.windows(2).filter(|pair| room.contains(pair[0])) {
            if who == Person::A || view.side < LEAST_NUMBERED_SIDE {
                painter.line_segment([pair[0], pair[1]], Stroke::new(width, colour));
                painter.circle_filled(pair[1], width / 2.0, colour);
            } else {
                for dot in 1..=4 {
                    painter.circle_filled(pair[0].lerp(pair[1], dot as f32 / 4.0), width / 2.0 + 0.5, colour);
                }
            }
        }
    }
}

/// A numbered stop on a route: round for A and square for B. It moves to the corner of a `tile` that it would hide.
pub fn stop(painter: &Painter, view: &View, who: Person, (cell, tile): (Cell, Tile), label: &str, emphasis: f32) {
    let aside = if matches!(tile, Tile::Floor | Tile::Salt) { Vec2::ZERO } else { vec2(0.38, -0.38) * view.side };
    let (centre, radius) = (view.point(centre_of(cell)) + aside, (view.side * 0.2).clamp(8.0, 12.0) * emphasis);
    if view.side >= LEAST_NUMBERED_SIDE && painter.clip_rect().contains(centre) {
        let galley = painter.layout_no_wrap(label.into(), fonts::bold((radius * 1.2).round()), theme::INK);
        let rect = Rect::from_center_size(centre, vec2((galley.size().x + 6.0).max(2.0 * radius), 2.0 * radius));
        let rounding = if who == Person::A { radius } else { 4.0 };
        painter.rect(rect, rounding, theme::colour_of(who), Stroke::new(2.0, theme::INK), StrokeKind::Outside);
        painter.galley(centre - galley.size() / 2.0, galley, theme::INK);
    }
}

/// In the corner of each cell that `is_numbered`, the round in which it becomes haunted.
pub fn haunt_rounds(painter: &Painter, view: &View, haunt: &Haunt, is_numbered: impl Fn(Cell) -> bool) {
    let font = fonts::bold((view.side * 0.28).clamp(9.0, 15.0).round());
    for cell in
        view.visible().cells().take_while(|_| view.side >= LEAST_NUMBERED_SIDE).filter(|&cell| is_numbered(cell))
    {
        if let Some(round) = haunt.arrival(cell).filter(|&round| round > 0) {
            let galley = painter.layout_no_wrap(round.to_string(), font.clone(), theme::VIOLET);
            let rect = Align2::RIGHT_BOTTOM
                .anchor_size(view.cell_rect(cell).max - Vec2::splat(1.0), galley.size() + vec2(5.0, 0.0));
            painter.rect_filled(rect, 4, theme::INK);
            painter.galley(rect.min + vec2(2.5, 0.0), galley, theme::VIOLET);
        }
    }
}

/// A ring that draws the eye to a cell, however small the cell is.
pub fn ring(painter: &Painter, view: &View, cell: Cell, colour: Color32) {
    let rect = Rect::from_center_size(view.point(centre_of(cell)), Vec2::splat(view.side.max(14.0)));
    for stroke in [Stroke::new(6.0, theme::INK), Stroke::new(3.0, colour)] {
        painter.rect_stroke(rect, rect.width() / 5.0, stroke, StrokeKind::Middle);
    }
}

/// A badge at the edge of the viewport that points to `cell`, if that is out of sight.
pub fn pointer(painter: &Painter, view: &View, face: Sprite, colour: Color32, cell: Cell) {
    let (target, room) = (view.point(centre_of(cell)), view.viewport.shrink(26.0));
    if view.viewport.contains(target) || !room.is_positive() {
        return;
    }
    let towards = (target - room.center()).normalized();
    let centre = room.center() + towards * (room.size() / 2.0 / towards.abs()).min_elem();
    let tip = vec![
        centre + towards * 32.0,
        centre + towards * 14.0 + towards.rot90() * 12.0,
        centre + towards * 14.0 - towards.rot90() * 12.0,
    ];
    painter.add(Shape::convex_polygon(tip, colour, Stroke::new(2.0, theme::INK)));
    painter.circle(centre, 19.0, theme::PANEL, Stroke::new(2.0, colour));
    paint_icon(painter, face, Rect::from_center_size(centre, Vec2::splat(30.0)), Color32::WHITE);
}
