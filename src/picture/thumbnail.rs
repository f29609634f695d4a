//! A level in a few strokes, small enough for a card.

use std::cell::LazyCell;

use resvg::tiny_skia::{FillRule, LineCap, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke, Transform};

use super::canvas::Canvas;
use super::scene::{Shade, Tint, centre_of, emblem, plain_colour};
use super::scenery::ScenerySprites;
use crate::level::{Draft, Heading, Scenery, Tile};
use crate::rules::Haunt;

/// In pixels, which is about twice the size of a card's picture.
const LONGEST: u32 = 280;
const TALLEST: u32 = 130;

fn paint([red, green, blue, alpha]: Tint) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

/// A level drawn with its sprites, `side` pixels to a cell.
pub fn illustration(draft: &Draft, scenery: Scenery, side: u32) -> Pixmap {
    Canvas::new(draft, scenery, side, 2 * LONGEST).draft()
}

pub fn thumbnail(draft: &Draft, scenery: Scenery) -> Pixmap {
    let (map, size) = (&draft.map, draft.map.size());
    let side = (LONGEST / size.cols as u32).min(TALLEST / size.rows as u32);
    let mut pixmap = match Pixmap::new(side * size.cols as u32, side * size.rows as u32) {
        Some(pixmap) if side >= 4 => pixmap,
        _ => return Canvas::new(draft, scenery, 3, LONGEST).draft(),
    };
    let (haunt, scale) = (Haunt::new(draft), Transform::from_scale(side as f32, side as f32));
    for cell in size.cells() {
        let shade = if haunt.covers(cell, 1) { Shade::Haunted } else { Shade::Clear };
        let colour = plain_colour(Tile::Floor, shade)
            .map(|channel| channel.saturating_add(5 * ((cell.row + cell.col) % 2) as u8));
        if let Some(square) = Rect::from_xywh(cell.col as f32, cell.row as f32, 1.0, 1.0) {
            pixmap.fill_rect(square, &paint(colour), scale, None);
        }
    }
    // Walls and water are thick lines between neighbours, which rounds their ends.
    let (water, wall) = (plain_colour(Tile::Water, Shade::Clear), ScenerySprites::of(scenery).wall_colour);
    for (tile, width, colour) in [(Tile::Water, 0.94, water), (Tile::Wall, 0.78, wall)] {
        let mut lines = PathBuilder::new();
        let is_part = |found| found == tile || (tile, found) == (Tile::Water, Tile::Plank);
        for cell in map.cells_where(is_part) {
            let [x, y] = centre_of(cell);
            let joins = |offset| size.offset(cell, offset).is_some_and(|next| is_part(map[next]));
            let [right, down] = [Heading::Right, Heading::Down].map(|heading| joins(heading.offset()));
            for (is_joined, [across, along]) in [
                (true, [0.01, 0.0]),
                (right, [1.0, 0.0]),
                (down, [0.0, 1.0]),
                (right && down && joins((1, 1)), [1.0, 1.0]),
            ] {
                if is_joined {
                    lines.move_to(x, y);
                    lines.line_to(x + across, y + along);
                }
            }
        }
        let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
        if let Some(lines) = lines.finish() {
            pixmap.stroke_path(&lines, &paint(colour), &stroke, scale, None);
        }
    }
    for cell in
        map.cells_where(|tile| !matches!(tile, Tile::Floor | Tile::Wall | Tile::Water | Tile::Sack | Tile::Ghost))
    {
        let ([x, y], tile) = (centre_of(cell), map[cell]);
        let radius = if tile.is_piece() {
            0.62
        } else if tile.plate().is_some() {
            0.3
        } else {
            0.42
        };
        for (radius, colour) in [(radius + 0.14, [0x14, 0x12, 0x2b, 255]), (radius, plain_colour(tile, Shade::Clear))] {
            let shape = match tile == Tile::StartB || tile == Tile::Plank || tile.door().is_some() {
                true => Rect::from_xywh(x - 0.85 * radius, y - 0.85 * radius, 1.7 * radius, 1.7 * radius)
                    .map(PathBuilder::from_rect),
                false => PathBuilder::from_circle(x, y, radius),
            };
            if let Some(shape) = shape {
                pixmap.fill_path(&shape, &paint(colour), FillRule::Winding, scale, None);
            }
        }
    }
    // A spot of colour would not tell these from the rest.
    for (tile, span) in [(Tile::Sack, 5 * side / 4), (Tile::Ghost, (3 * side / 2).max(26))] {
        let sprite = LazyCell::new(|| emblem(tile).rasterise(span));
        for cell in map.cells_where(|found| found == tile) {
            let [x, y] = centre_of(cell).map(|centre| (centre * side as f32) as i32 - span as i32 / 2);
            let inside = |corner: i32, room: u32| corner.min(room as i32 - span as i32).max(0);
            let (x, y) = (inside(x, pixmap.width()), inside(y, pixmap.height()));
            pixmap.draw_pixmap(x, y, sprite.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        }
    }
    pixmap
}
