//! Which part of a map is on the screen, and how large.

use bevy::prelude::Component;
use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::level::{Area, Cell, Heading, Size};
use crate::picture::scene::LEAST_SPRITE_SIDE;

/// The largest cell that fitting gives, and the largest that zooming does, in points.
const LARGEST_FIT: f32 = 84.0;
const LARGEST_ZOOM: f32 = 128.0;
/// Cells of fewer pixels than this are blended with their neighbours.
pub const LEAST_SHARP_SIDE: f32 = 2.0;
/// How much one press of a key zooms.
const ZOOM_STEP: f32 = 1.3;

/// How the user has zoomed and panned. By default the whole map fits.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens {
    /// The side of a cell in points, once zoomed in.
    pub zoom: Option<f32>,
    /// The spot on the map, in cells, that is in the middle of the viewport.
    pub centre: Vec2,
}

impl Lens {
    /// Lays a map of `size` out in `viewport`, and stops the lens from wandering off it.
    pub(super) fn view(&mut self, window: Rect, viewport: Rect, size: Size, scale: f32) -> View {
        let (cells, room) = (vec2(size.cols as f32, size.rows as f32), viewport.size().max(Vec2::splat(8.0)));
        let fit = (room / cells).min_elem().min(LARGEST_FIT);
        self.zoom = self.zoom.filter(|&zoom| zoom > fit).map(|zoom| zoom.min(LARGEST_ZOOM));
        let pixels = self.zoom.unwrap_or(fit) * scale;
        // Sprites need an even number of pixels, so that the quarters of a cell meet without seams. Plain cells need
        // a whole number, or a regular maze shows bands.
        let side = match pixels {
            _ if pixels >= LEAST_SPRITE_SIDE as f32 => (pixels / 2.0).floor() * 2.0,
            LEAST_SHARP_SIDE.. => pixels.floor(),
            _ => pixels,
        } / scale;
        let slack = ((cells - room / side) / 2.0).max(Vec2::ZERO);
        self.centre = self.centre.clamp(cells / 2.0 - slack, cells / 2.0 + slack);
        let origin = ((viewport.center() - self.centre * side) * scale).round() / scale;
        View { viewport, window, size, origin, side, fit, scale }
    }

    /// Zooms so that the spot under `pointer` stays there.
    pub(super) fn zoom_at(&mut self, view: &View, pointer: Pos2, factor: f32) {
        let (old, from_middle) = (self.zoom.unwrap_or(view.fit), pointer - view.viewport.center());
        let new = (old * factor).min(LARGEST_ZOOM);
        self.centre += from_middle / old - from_middle / new;
        self.zoom = Some(new);
    }

    /// Zooms in by a number of steps, or out if that is negative.
    pub(super) fn step_zoom(&mut self, view: &View, steps: i32) {
        self.zoom = Some(self.zoom.unwrap_or(view.side) * ZOOM_STEP.powi(steps));
    }

    /// Pans by a quarter of the view.
    pub(super) fn pan(&mut self, view: &View, heading: Heading) {
        let (down, right) = heading.offset();
        self.centre += vec2(right as f32, down as f32) * view.viewport.size() / view.side / 4.0;
    }

    /// Pans just enough to keep `spot` well inside the view.
    pub(super) fn follow(&mut self, view: &View, spot: [f32; 2]) {
        let (spot, leeway) = (Vec2::from(spot), view.viewport.size().max(Vec2::ZERO) / view.side * 0.2);
        self.centre = self.centre.clamp(spot - leeway, spot + leeway);
    }
}

/// Where a map lies on the screen in this frame. Lengths are in egui's points.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The room between the panels.
    pub viewport: Rect,
    window: Rect,
    pub size: Size,
    /// The top left corner of the map.
    pub origin: Pos2,
    pub side: f32,
    /// The side with which the map just fits, before it is rounded to pixels.
    fit: f32,
    /// Pixels in a point.
    pub scale: f32,
}

impl Default for View {
    fn default() -> Self {
        Lens::default().view(Rect::ZERO, Rect::ZERO, Size { rows: 1, cols: 1 }, 1.0)
    }
}

impl View {
    /// The side of a cell in pixels, if that is enough for sprites.
    pub fn sprite_side(&self) -> Option<u32> {
        Some((self.side * self.scale + 0.01) as u32).filter(|&side| side >= LEAST_SPRITE_SIDE)
    }

    /// The place on the screen of a spot that is given in cells.
    pub fn point(&self, [x, y]: [f32; 2]) -> Pos2 {
        self.origin + vec2(x, y) * self.side
    }

    pub fn rect(&self, area: Area) -> Rect {
        let corner = self.point([area.corner.col as f32, area.corner.row as f32]);
        Rect::from_min_size(corner, vec2(area.size.cols as f32, area.size.rows as f32) * self.side)
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        self.rect(Area::between(cell, cell))
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        self.rect(self.size.area()).contains(point).then(|| self.nearest_cell(point))
    }

    pub fn nearest_cell(&self, point: Pos2) -> Cell {
        let spot = (point - self.origin) / self.side;
        Cell::new((spot.y as usize).min(self.size.rows - 1), (spot.x as usize).min(self.size.cols - 1))
    }

    /// The cells that can show in the window, beside and under the panels too.
    pub fn visible(&self) -> Area {
        Area::between(
            self.nearest_cell(self.window.min),
            self.nearest_cell(pos2(self.window.max.x, self.window.max.y + self.side)),
        )
    }
}
