//! Drawing a position into pixels.

use std::collections::HashMap;

use resvg::tiny_skia::{FilterQuality, Paint, Pattern, Pixmap, Rect, SpreadMode, Transform};

use super::Sprite;
use super::scene::{self, LEAST_SPRITE_SIDE, Shade, Stamp, Tint, centre_of, plain_colour};
use crate::level::{Area, Cell, Draft, Person, Scenery, Tile};
use crate::rules::{Haunt, Phase, Position, Puzzle};

const NIGHT: Tint = [0x0d, 0x10, 0x22, 0xff];

/// Draws one level at one size, any number of times.
pub struct Canvas<'a> {
    draft: &'a Draft,
    scenery: Scenery,
    /// The side of a cell, in pixels.
    side: u32,
    sprites: HashMap<(Sprite, u32, Tint), Pixmap>,
    /// What never changes, once it has been drawn.
    ground: Option<Pixmap>,
}

impl<'a> Canvas<'a> {
    /// Cells are `best_side` pixels, or fewer if the picture would be more than `longest` pixels long.
    pub fn new(draft: &'a Draft, scenery: Scenery, best_side: u32, longest: u32) -> Self {
        let side = (longest / draft.map.size().longest_side() as u32).clamp(1, best_side);
        // Quarters of a cell must be whole pixels.
        let side = if side < LEAST_SPRITE_SIDE { side } else { side & !1 };
        Self { draft, scenery, side, sprites: HashMap::new(), ground: None }
    }

    /// The level before play begins, which needs no people.
    pub fn draft(&mut self) -> Pixmap {
        let (map, haunt) = (&self.draft.map, Haunt::new(self.draft));
        let pieces = map.cells_where(Tile::is_piece).map(|cell| (map[cell], cell)).collect();
        let sacks = map.cells_where(|tile| tile == Tile::Sack).map(|cell| Stamp::on(Sprite::Sack, cell)).collect();
        self.draw(pieces, sacks, |cell| Shade::at(haunt.distance(cell), 0, haunt.radius(1)), |_| false, None)
    }

    pub fn position(&mut self, puzzle: &Puzzle, position: Position) -> Pixmap {
        let (haunt, round) = (puzzle.haunt(position.changes), position.haunted_round());
        let ghosts = self.draft.map.cells_where(|tile| tile == Tile::Ghost).map(|cell| (Tile::Ghost, cell));
        let pieces = ghosts.chain(Person::BOTH.map(|who| (Tile::start_of(who), position.cell(who)))).collect();
        let shade = |cell| Shade::at(haunt.distance(cell), haunt.radius(round), haunt.radius(round + 1));
        let meeting = (position.phase == Phase::Met).then_some(position.cells[0]);
        let mut sacks = Vec::new();
        for sack in puzzle.level().sacks(position.changes) {
            // A sunk sack goes first, since another may lie on top of it.
            sacks.insert(if sack.is_sunk { 0 } else { sacks.len() }, scene::sack(sack));
            let frost = |facing| Stamp { facing, ..Stamp::on(Sprite::SackFrost, sack.cell) };
            sacks.extend(puzzle.pinning_sides(sack, position.changes, round).map(frost));
        }
        self.draw(pieces, sacks, shade, |cell| puzzle.is_changed(cell, position), meeting)
    }

    fn draw(
        &mut self,
        mut pieces: Vec<(Tile, Cell)>,
        sacks: Vec<Stamp>,
        shade: impl Fn(Cell) -> Shade,
        is_changed: impl Fn(Cell) -> bool,
        meeting: Option<Cell>,
    ) -> Pixmap {
        let (map, area) = (&self.draft.map, self.draft.map.size().area());
        if self.side < LEAST_SPRITE_SIDE {
            return self.draw_plain(&pieces, &sacks, shade);
        }
        let mut pixmap = self.ground.clone().unwrap_or_else(|| {
            let mut pixmap = self.blank(self.side / 2);
            scene::ground(map, area, self.scenery).into_iter().for_each(|stamp| self.stamp(&mut pixmap, stamp));
            self.ground.insert(pixmap).clone()
        });
        pieces.sort_by_key(|&(_, cell)| cell);
        let (glows, figures): (Vec<Stamp>, Vec<Stamp>) = (pieces.into_iter())
            .map(|(piece, cell)| {
                let [x, y] = centre_of(cell);
                let aside = if meeting.is_some() { piece.person().map_or(0.0, scene::aside) } else { 0.0 };
                scene::figure(piece, [x + aside, y]).into()
            })
            .unzip();
        let heart = meeting.map(centre_of).map(|[x, y]| Stamp::at(Sprite::Meeting, [x, y - 0.7], 0.6));
        let lit_lamps = map.cells_where(|tile| tile == Tile::Lamp).filter(|&lamp| is_changed(lamp));
        let glows = glows.into_iter().chain(lit_lamps.map(scene::lamplight)).collect();
        // A plank fills its cell, and would hide the haunt.
        let is_plank = |stamp: &Stamp| matches!(stamp.sprite, Sprite::Plank | Sprite::PlankFallen);
        let (planks, mechanisms) = scene::mechanisms(map, is_changed, &shade).into_iter().partition(is_plank);
        for stamp in [planks, scene::haunt(map, area, shade), glows, mechanisms, sacks, figures]
            .into_iter()
            .flatten()
            .chain(heart)
        {
            self.stamp(&mut pixmap, stamp);
        }
        pixmap
    }

    fn draw_plain(&self, pieces: &[(Tile, Cell)], sacks: &[Stamp], shade: impl Fn(Cell) -> Shade) -> Pixmap {
        let (map, size, side) = (&self.draft.map, self.draft.map.size(), self.side as usize);
        let mut pixmap = self.blank(0);
        let mut fill = |cell: Cell, colour: Tint| {
            for row in cell.row * side..(cell.row + 1) * side {
                let start = 4 * side * (row * size.cols + cell.col);
                pixmap.data_mut()[start..start + 4 * side].as_chunks_mut().0.fill(colour);
            }
        };
        for cell in size.cells() {
            let top_sack = sacks.iter().rfind(|stamp| stamp.centre == centre_of(cell));
            let tile = match top_sack.map(|stamp| stamp.sprite) {
                Some(Sprite::SackSunk) => Tile::Salt,
                Some(_) => Tile::Sack,
                None if map[cell].person().is_some() || map[cell] == Tile::Sack => Tile::Floor,
                None => map[cell],
            };
            fill(cell, plain_colour(tile, shade(cell)));
        }
        for &(piece, cell) in pieces {
            // A person of one pixel could not be found.
            let margin = if piece.person().is_some() { 4 / side } else { 0 };
            size.around(Area::between(cell, cell), margin)
                .cells()
                .for_each(|cell| fill(cell, plain_colour(piece, Shade::Clear)));
        }
        pixmap
    }

    fn blank(&self, margin: u32) -> Pixmap {
        let size = self.draft.map.size();
        let [width, height] = [size.cols, size.rows].map(|cells| cells as u32 * self.side + 2 * margin);
        let mut pixmap = Pixmap::new(width, height).expect("a map has cells, and its picture is kept small");
        pixmap.data_mut().as_chunks_mut().0.fill(NIGHT);
        pixmap
    }

    /// Draws inside a margin of half a cell, which is room for the figures of the top row.
    fn stamp(&mut self, pixmap: &mut Pixmap, stamp: Stamp) {
        let cell = self.side as f32;
        let side = (stamp.span[0] * cell / 2.0).round() * 2.0;
        let sprite =
            self.sprites.entry((stamp.sprite, side as u32, stamp.tint)).or_insert_with(|| tinted(stamp, side as u32));
        let [x, y] = stamp.centre.map(|centre| ((centre + 0.5) * cell).round());
        let half = side / 2.0;
        let (sin, cos) = stamp.sin_cos();
        let place = Transform::from_row(cos, sin, -sin, cos, x, y)
            .pre_scale(if stamp.is_mirrored { -1.0 } else { 1.0 }, 1.0)
            .pre_translate(-half, -half);
        let shader = Pattern::new(sprite.as_ref(), SpreadMode::Pad, FilterQuality::Nearest, 1.0, place);
        let rect = match stamp.quarter.map(|quarter| quarter.map(|is_far| if is_far { 0.0 } else { half })) {
            Some([left, up]) => Rect::from_xywh(x - left, y - up, half, half),
            None => Rect::from_xywh(x - half, y - half, side, side),
        };
        if let Some(rect) = rect {
            pixmap.fill_rect(
                rect,
                &Paint { shader, anti_alias: false, ..Paint::default() },
                Transform::identity(),
                None,
            );
        }
    }
}

fn tinted(stamp: Stamp, side: u32) -> Pixmap {
    let mut pixmap = stamp.sprite.rasterise(side);
    let [red, green, blue, alpha] = stamp.tint.map(u32::from);
    for (byte, channel) in pixmap.data_mut().iter_mut().zip([red, green, blue, 255].into_iter().cycle()) {
        *byte = (u32::from(*byte) * channel * alpha / (255 * 255)) as u8;
    }
    pixmap
}
