//! Routes, numbers and pointers, painted over the board.

use bevy_egui::egui::{Align2, Color32, Context, LayerId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::view::View;
use crate::app::gui::{fonts, paint_icon, theme};
use crate::level::{Cell, Person, Tile};
use crate::picture::Sprite;
use crate::picture::scene::centre_of;
use crate::rules::{Haunt, Round};

/// Numbers are left out of cells smaller than this, in points.
pub const LEAST_NUMBERED_SIDE: f32 = 18.0;

/// A painter for the board's `room`, under every panel that floats.
pub fn painter(ctx: &Context, room: Rect) -> Painter {
    Painter::new(ctx.clone(), LayerId::background(), room)
}

#[derive(Clone, Copy, PartialEq)]
pub enum RouteStyle {
    Best,
    /// Thin and pale, and off the middle so that it can lie beside the best.
    Intended,
    /// A line other than the best, edged with the colour of a warning.
    Other,
    /// Thin and grey: the part that cannot be walked.
    Barred,
    /// Thin, and in the colour of a warning.
    Mistake,
}

/// Whether a mark in the middle of this tile hides nothing that has to be read.
pub fn is_plain(tile: Tile) -> bool {
    matches!(tile, Tile::Floor | Tile::Salt)
}

/// The middle of a cell, or its corner if `tile` must stay in sight.
pub fn free_spot(view: &View, cell: Cell, tile: Tile) -> Pos2 {
    view.point(centre_of(cell)) + if is_plain(tile) { Vec2::ZERO } else { vec2(0.38, -0.38) * view.side }
}

/// A walk through `cells`: solid for A and dotted for B. It stops short of whatever it would hide.
pub fn route(
    painter: &Painter,
    view: &View,
    tile_at: impl Fn(Cell) -> Tile,
    who: Person,
    cells: &[Cell],
    style: RouteStyle,
) {
    let (width, colour) = ((view.side / 11.0).clamp(1.5, 8.0), theme::colour_of(who));
    let (aside, width, colour, edge) = match style {
        RouteStyle::Best => (0.0, width, colour, theme::INK),
        RouteStyle::Intended => (0.24, width * 0.6, colour.lerp_to_gamma(Color32::WHITE, 0.6), theme::INK),
        RouteStyle::Other => (0.0, width, colour, theme::DANGER),
        RouteStyle::Barred => (0.0, width * 0.5, theme::DISABLED, theme::INK),
        RouteStyle::Mistake => (0.0, width * 0.6, theme::DANGER, theme::INK),
    };
    let point = |cell: Cell| view.point(centre_of(cell)) + Vec2::splat(aside * view.side);
    // How much of the step between `cell` and `other` is left out at the end of the first.
    let gap = |cell: Cell, other: Cell| match tile_at(cell) {
        _ if view.side < LEAST_NUMBERED_SIDE => 0.0,
        // A figure is taller than its cell.
        tile if tile.is_piece() || Some(&cell) == cells.first() => {
            if other.row < cell.row {
                0.7
            } else {
                0.45
            }
        }
        tile => {
            if is_plain(tile) {
                0.0
            } else {
                0.42
            }
        }
    };
    // Steps that are less than a point long cannot be told apart.
    let mut passed: Vec<Cell> =
        cells.iter().step_by((1.5 / view.side).ceil() as usize).chain(cells.last()).copied().collect();
    passed.dedup();
    let room = painter.clip_rect().expand(view.side);
    for (width, colour) in [(2.0 * width, edge), (width, colour)] {
        for &[from, to] in passed.array_windows().filter(|[from, _]| room.contains(point(*from))) {
            let (first, last) = (gap(from, to), 1.0 - gap(to, from));
            let at = |part: f32| point(from).lerp(point(to), part);
            if who == Person::B && view.side >= LEAST_NUMBERED_SIDE {
                for part in [0.25, 0.5, 0.75, 1.0].into_iter().filter(|part| (first..=last).contains(part)) {
                    painter.circle_filled(at(part), width / 2.0 + 0.5, colour);
                }
            } else if first < last {
                painter.line_segment([at(first), at(last)], Stroke::new(width, colour));
                painter.circle_filled(at(first), width / 2.0, colour);
                painter.circle_filled(at(last), width / 2.0, colour);
            }
        }
    }
}

/// A small picture in one `corner` of a cell, with a rim of `colour`.
pub fn badge(painter: &Painter, view: &View, cell: Cell, corner: Align2, picture: Sprite, colour: Color32) {
    let rect = corner.align_size_within_rect(Vec2::splat((view.side * 0.42).max(3.0)), view.cell_rect(cell));
    painter.circle(rect.center(), rect.width() / 2.0, theme::NIGHT, Stroke::new(1.5, colour));
    paint_icon(painter, picture, rect.shrink(rect.width() * 0.18), Color32::WHITE);
}

/// A numbered stop on a route: round for A and square for B. It moves to the corner of a `tile` that it would hide.
pub fn stop(painter: &Painter, view: &View, who: Person, (cell, tile): (Cell, Tile), label: &str, emphasis: f32) {
    let (centre, radius) = (free_spot(view, cell, tile), (view.side * 0.2).clamp(8.0, 15.0) * emphasis);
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
    if view.side < LEAST_NUMBERED_SIDE {
        return;
    }
    let font = fonts::bold((view.side * 0.28).clamp(9.0, 15.0).round());
    for cell in view.visible().cells().filter(|&cell| is_numbered(cell)) {
        if let Some(round) = haunt.arrival(cell).filter(|&round| round > 0) {
            let galley = painter.layout_no_wrap(round.to_string(), font.clone(), theme::VIOLET);
            let rect = Align2::RIGHT_BOTTOM
                .anchor_size(view.cell_rect(cell).max - Vec2::splat(1.0), galley.size() + vec2(5.0, 0.0));
            painter.rect_filled(rect, 4, theme::INK);
            painter.galley(rect.min + vec2(2.5, 0.0), galley, theme::VIOLET);
        }
    }
}

/// A tag above a cell, with some pictures and a number in its colour beside each.
pub fn tag(painter: &Painter, view: &View, cell: Cell, parts: &[(Sprite, Color32, Round)]) {
    let lay_out = |&(face, colour, number): &(Sprite, Color32, Round)| {
        (face, painter.layout_no_wrap(number.to_string(), fonts::bold(15.0), colour))
    };
    let parts: Vec<_> = parts.iter().map(lay_out).collect();
    let size = vec2(parts.iter().map(|(_, words)| words.size().x + 32.0).sum::<f32>() + 4.0, 30.0);
    let (room, target) = (painter.clip_rect().shrink(2.0), view.cell_rect(cell));
    let top =
        if target.top() - size.y - 4.0 < room.top() { target.bottom() + 4.0 } else { target.top() - size.y - 4.0 };
    let mut left = (target.center().x - size.x / 2.0).min(room.right() - size.x).max(room.left());
    let tag = Rect::from_min_size(Pos2::new(left, top), size);
    painter.rect(tag, 8, theme::NIGHT, Stroke::new(1.0, theme::DISABLED), StrokeKind::Inside);
    for (face, words) in parts {
        let (picture, width) =
            (Rect::from_min_size(Pos2::new(left + 3.0, top + 3.0), Vec2::splat(24.0)), words.size().x);
        paint_icon(painter, face, picture, Color32::WHITE);
        painter.galley(picture.right_center() + vec2(1.0, -words.size().y / 2.0), words, theme::TEXT);
        left += width + 32.0;
    }
}

/// A ring that draws the eye to a cell, however small the cell is.
pub fn ring(painter: &Painter, view: &View, cell: Cell, colour: Color32) {
    let rect = Rect::from_center_size(view.point(centre_of(cell)), Vec2::splat(view.side.max(14.0)));
    for stroke in [Stroke::new(6.0, theme::INK), Stroke::new(3.0, colour)] {
        painter.rect_stroke(rect, rect.width() / 5.0, stroke, StrokeKind::Middle);
    }
}

/// A few words on a small plate of `colour`, with their `anchor` at `point`. They stay within the painter's room.
pub fn label(painter: &Painter, view: &View, (anchor, point): (Align2, Pos2), words: String, colour: Color32) {
    let galley = painter.layout_no_wrap(words, fonts::bold((view.side * 0.2).clamp(11.0, 15.0).round()), theme::INK);
    let rect = anchor.anchor_size(point, galley.size() + vec2(10.0, 3.0));
    let rect = rect.translate(painter.clip_rect().shrink2(rect.size() / 2.0).clamp(rect.center()) - rect.center());
    painter.rect(rect, 7, colour, Stroke::new(2.0, theme::INK), StrokeKind::Outside);
    painter.galley(rect.center() - galley.size() / 2.0, galley, theme::INK);
}

/// The ghosts' way through `cells`, as a row of arrowheads that leaves the middles of cells free.
pub fn ghosts_way(painter: &Painter, view: &View, cells: &[Cell], emphasis: f32) {
    let (reach, width) = ((view.side * 0.075).max(2.0) * emphasis, (view.side / 32.0).clamp(1.2, 3.0) * emphasis);
    let room = painter.clip_rect().expand(view.side);
    for &[from, to] in cells.array_windows().step_by((8.0 / view.side).ceil() as usize) {
        let [from, to] = [from, to].map(|cell| view.point(centre_of(cell)));
        let ahead = (to - from).normalized() * reach;
        let parts: &[f32] = if view.side < 2.0 * LEAST_NUMBERED_SIDE { &[0.5] } else { &[0.36, 0.64] };
        for middle in parts.iter().map(|&part| from.lerp(to, part)).filter(|&middle| room.contains(middle)) {
            let [left, right] = [1.0, -1.0].map(|side| middle - ahead / 2.0 + side * ahead.rot90());
            let head = vec![left, middle + ahead / 2.0, right];
            painter.line(head.clone(), Stroke::new(width + 2.5, theme::INK.gamma_multiply(0.6)));
            painter.line(head, Stroke::new(width, theme::VIOLET));
        }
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
