//! What the board shows in this frame, as plain data.

use bevy::prelude::*;

use super::View;
use crate::level::{Area, Cell, Grid, Tile};
use crate::picture::Sprite;
use crate::picture::scene::{self, Shade, Stamp, Tint, plain_colour};
use crate::rules::Haunt;

/// From afar, a larger crowd of ghosts would hide the map, and is left to its pixels.
const MOST_FAR_FIGURES: usize = 32;

/// A person or a ghost on the board.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub piece: Tile,
    /// In cells.
    pub centre: [f32; 2],
    pub opacity: f32,
    /// The strength of the light around it, from 0 to 1.
    pub light: f32,
}

impl Figure {
    pub fn on(piece: Tile, cell: Cell) -> Self {
        Self { piece, centre: scene::centre_of(cell), opacity: 1.0, light: 1.0 }
    }
}

/// How much of a haunt to show.
#[derive(Clone, Copy)]
pub struct Spread<'a> {
    pub haunt: &'a Haunt,
    pub radius: u32,
    /// Cells up to this far are hatched.
    pub next_radius: u32,
    pub hatching_opacity: f32,
}

/// A screen's description of its board.
pub struct Depiction<'a> {
    pub map: &'a Grid<Tile>,
    /// Changes whenever the map or its haunt does.
    pub edition: u64,
    pub spread: Option<Spread<'a>>,
    /// From 0 for a shut door to 1 for an open one.
    pub openness: &'a dyn Fn(Cell) -> f32,
    /// Whether A and B stand on their starts. In play they are entities of their own.
    pub shows_starts: bool,
    /// Under the plates and doors.
    pub washes: Vec<Stamp>,
    /// Over the plates and doors, and under the figures.
    pub marks: Vec<Stamp>,
    /// Over the figures.
    pub crowns: Vec<Stamp>,
}

/// The meshes of the board, from back to front.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Frame,
    Ground,
    Haunt,
    Glows,
    Marks,
    Crowns,
}

impl Layer {
    pub const ALL: [Self; 6] = [Self::Frame, Self::Ground, Self::Haunt, Self::Glows, Self::Marks, Self::Crowns];
}

/// One pixel for each cell in view, when cells are too small for sprites.
pub struct Overview {
    pub key: OverviewKey,
    pub pixels: Vec<Tint>,
}

impl Overview {
    /// One pixel for each square of four cells. Walls and corridors blend, where picking among them would make bands.
    pub fn halved(&self) -> Vec<Tint> {
        let (_, area, _) = self.key;
        let (cols, mut halved) = (area.size.cols, Vec::with_capacity(self.pixels.len() / 3));
        for rows in self.pixels.chunks(2 * cols) {
            // An odd last row or column counts twice.
            for (upper, lower) in rows[..cols].chunks(2).zip(rows[rows.len() - cols..].chunks(2)) {
                let square = [upper[0], upper[upper.len() - 1], lower[0], lower[lower.len() - 1]];
                let quarters = square.map(|pixel| u32::from_ne_bytes(pixel) >> 2 & 0x3f3f_3f3f);
                let [red, green, blue, _] = (quarters[0] + quarters[1] + quarters[2] + quarters[3]).to_ne_bytes();
                halved.push([red, green, blue, 255]);
            }
        }
        halved
    }
}

/// What an overview was made from: the map's edition, the cells in view, and the radii of the haunt.
pub type OverviewKey = (u64, Area, Option<(u32, u32)>);

#[derive(Resource, Default)]
pub struct Scenery {
    /// `None` on a screen without a board.
    pub view: Option<View>,
    pub layers: [Vec<Stamp>; Layer::ALL.len()],
    pub overview: Option<Overview>,
    /// The pieces in view that do not move.
    pub still_figures: Vec<Figure>,
}

impl Scenery {
    pub fn compose(&mut self, view: View, depiction: Depiction) {
        let Depiction { map, edition, spread, openness, shows_starts, washes, marks, crowns } = depiction;
        let area = view.visible();
        let shade = |cell| {
            spread.map_or(Shade::Clear, |spread| {
                Shade::at(spread.haunt.distance(cell), spread.radius, spread.next_radius)
            })
        };
        let is_shown = |tile: Tile| tile == Tile::Ghost || (shows_starts && tile.is_piece());
        let figures = area.cells().filter(|&cell| is_shown(map[cell])).map(|cell| Figure::on(map[cell], cell));
        self.view = Some(view);
        if view.sprite_side().is_some() {
            let hatching = spread.map_or(1.0, |spread| spread.hatching_opacity);
            let fade = |stamp: Stamp| if stamp.sprite == Sprite::Threat { stamp.faded(hatching) } else { stamp };
            let haunt = scene::haunt(map, area, shade).into_iter().map(fade).collect();
            let marks = [washes, scene::mechanisms(map, area, openness), marks].concat();
            self.layers = [frame(&view), scene::ground(map, area), haunt, Vec::new(), marks, crowns];
            self.still_figures = figures.collect();
            self.overview = None;
            return;
        }
        self.layers = [frame(&view), Vec::new(), Vec::new(), Vec::new(), marks, crowns];
        let key = (edition, area, spread.map(|spread| (spread.radius, spread.next_radius)));
        if self.overview.as_ref().is_none_or(|overview| overview.key != key) {
            let colours = [Shade::Clear, Shade::HauntedNext, Shade::Haunted].map(|shade| {
                let mut by_glyph = [[0; 4]; 128];
                for tile in Tile::ALL {
                    by_glyph[tile as usize] =
                        plain_colour(if tile.person().is_some() { Tile::Floor } else { tile }, shade);
                }
                by_glyph
            });
            let pixels = area.cells().map(|cell| colours[shade(cell) as usize][map[cell] as usize]).collect();
            self.overview = Some(Overview { key, pixels });
            // The pieces are still drawn as figures, larger than life, or they could not be found.
            self.still_figures = figures.collect();
            if self.still_figures.len() > MOST_FAR_FIGURES {
                self.still_figures.retain(|figure| figure.piece != Tile::Ghost);
            }
        }
    }
}

/// A rounded rim around the map, and its shadow.
fn frame(view: &View) -> Vec<Stamp> {
    let [width, height] = [view.size.cols, view.size.rows].map(|cells| cells as f32);
    let rounded = |margin: f32, drop: f32, tint: Tint| {
        let (margin, drop) = (margin / view.side, drop / view.side);
        let centre = [width / 2.0, height / 2.0 + drop];
        let slab = move |span| Stamp { span, tint, ..Stamp::at(Sprite::Solid, centre, 1.0) };
        let corners = [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]];
        let corners = corners.map(|[x, y]| Stamp { tint, ..Stamp::at(Sprite::Disc, [x, y + drop], 2.0 * margin) });
        [slab([width + 2.0 * margin, height]), slab([width, height + 2.0 * margin])].into_iter().chain(corners)
    };
    let rims =
        [(7.0, 7.0, [0x22, 0x27, 0x44, 255]), (7.0, 0.0, [0x45, 0x4e, 0x78, 255]), (2.0, 0.0, [0x1d, 0x22, 0x39, 255])];
    rims.into_iter().flat_map(|(margin, drop, tint)| rounded(margin, drop, tint)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Size;

    #[test]
    fn halving_blends_squares_of_four_and_keeps_an_odd_rim() {
        let grey = |value: u8| [value, value, value, 255];
        let pixels = [0, 40, 80, 40, 80, 120, 200, 200, 240].map(grey).into();
        let overview = Overview { key: (0, Size { rows: 3, cols: 3 }.area(), None), pixels };
        assert_eq!(overview.halved(), [40, 100, 200, 240].map(grey));
    }
}
