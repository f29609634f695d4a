//! Which sprites make up a board, and how its tiles join. The window and the pictures both draw from this.

use super::Sprite;
use super::scenery::ScenerySprites;
use crate::level::{Area, Cell, Circuit, Grid, Heading, Kind, Person, Sack, Scenery, Tile};

/// Red, green, blue and opacity.
pub type Tint = [u8; 4];

pub const UNTINTED: Tint = [255; 4];

/// Of a plate, a door or a lamp that the haunt has reached. Its symbol can still be read.
const HAUNTED_TINT: Tint = [0xb4, 0x8c, 0xff, 225];
/// Cells of fewer pixels than this are drawn in plain colours.
pub const LEAST_SPRITE_SIDE: u32 = 10;

/// In cells.
pub const FIGURE_HEIGHT: f32 = 1.3;

/// One sprite, put down somewhere. Lengths are in cells, from the top left of the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    pub sprite: Sprite,
    pub centre: [f32; 2],
    /// The width and height of the whole sprite.
    pub span: [f32; 2],
    /// If only a quarter is drawn: whether it is on the right, and whether at the bottom.
    pub quarter: Option<[bool; 2]>,
    /// Where the top of the sprite points.
    pub facing: Heading,
    pub is_mirrored: bool,
    pub tint: Tint,
}

impl Stamp {
    pub fn at(sprite: Sprite, centre: [f32; 2], span: f32) -> Self {
        Self { sprite, centre, span: [span; 2], quarter: None, facing: Heading::Up, is_mirrored: false, tint: UNTINTED }
    }

    /// A sprite that fills `cell`.
    pub fn on(sprite: Sprite, cell: Cell) -> Self {
        Self::at(sprite, centre_of(cell), 1.0)
    }

    /// The sine and cosine of its turn, clockwise.
    pub fn sin_cos(self) -> (f32, f32) {
        match self.facing {
            Heading::Up => (0.0, 1.0),
            Heading::Right => (1.0, 0.0),
            Heading::Down => (0.0, -1.0),
            Heading::Left => (-1.0, 0.0),
        }
    }

    /// The same, with its opacity scaled.
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.tint;
        Self { tint: [red, green, blue, (f32::from(alpha) * opacity) as u8], ..self }
    }
}

pub fn centre_of(cell: Cell) -> [f32; 2] {
    [cell.col as f32 + 0.5, cell.row as f32 + 0.5]
}

/// How far to the right of the middle of their cell someone stands, once the two have met.
pub fn aside(who: Person) -> f32 {
    match who {
        Person::A => -0.28,
        Person::B => 0.28,
    }
}

/// A number that looks random but is fixed by position, for scattering ornaments.
fn scatter(cell: Cell) -> u32 {
    ((cell.row as u32).wrapping_mul(0x9e37_79b1) ^ (cell.col as u32 + 7).wrapping_mul(0x85eb_ca6b))
        .wrapping_mul(0xc2b2_ae35)
        >> 16
}

/// What lies on the floor: the sprites that join with those of like neighbours, and a sprite that lies on one such
/// cell in so many.
fn layers(tile: Tile, look: &ScenerySprites) -> (Option<&'static [Sprite; 5]>, Option<(Sprite, u32)>) {
    use Sprite::*;

    const POND: &[Sprite; 5] = &[Water, WaterH, WaterV, WaterInner, WaterSolid];
    match tile {
        Tile::Floor => (None, Some(look.on_floor)),
        Tile::Wall => (Some(look.walls), Some(look.on_wall)),
        Tile::Crawlspace => (Some(look.walls), Some((Crawlspace, 1))),
        Tile::Water | Tile::Plank => (Some(POND), None),
        Tile::Salt => (None, Some((Salt, 1))),
        Tile::Plate1 | Tile::Plate2 | Tile::Plate3 | Tile::Door1 | Tile::Door2 | Tile::Door3 | Tile::Lamp => {
            (None, None)
        }
        Tile::Sack | Tile::StartA | Tile::StartB | Tile::Ghost => (None, None),
    }
}

/// Floor, walls, water, salt and crawlspaces.
pub fn ground(map: &Grid<Tile>, area: Area, scenery: Scenery) -> Vec<Stamp> {
    let (look, mut stamps) = (ScenerySprites::of(scenery), Vec::new());
    for cell in area.cells() {
        stamps.push(Stamp::on(look.floors[(cell.row + cell.col) % 2], cell));
        let (bed, topping) = layers(map[cell], &look);
        if let Some(sprites) = bed {
            stamps.extend(joined(map, cell, |tile| layers(tile, &look).0 == bed, *sprites));
        }
        let Some((topping, _)) = topping.filter(|&(_, one_in)| scatter(cell).is_multiple_of(one_in)) else { continue };
        stamps.push(Stamp::on(topping, cell));
    }
    stamps
}

/// The four quarters of a cell. Each takes its sprite from which of its three neighbours it `joins`.
fn joined(map: &Grid<Tile>, cell: Cell, joins: impl Fn(Tile) -> bool, sprites: [Sprite; 5]) -> [Stamp; 4] {
    let [alone, horizontal, vertical, inner, solid] = sprites;
    [[false, false], [true, false], [false, true], [true, true]].map(|quarter| {
        let [across, down] = quarter.map(|is_far| if is_far { 1 } else { -1 });
        let joins = |offset| map.size().offset(cell, offset).is_some_and(|other| joins(map[other]));
        let sprite = match (joins((0, across)), joins((down, 0))) {
            (false, false) => alone,
            (true, false) => horizontal,
            (false, true) => vertical,
            (true, true) if joins((down, across)) => solid,
            (true, true) => inner,
        };
        Stamp { quarter: Some(quarter), ..Stamp::on(sprite, cell) }
    })
}

/// How far the ghosts have got at one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Clear,
    HauntedNext,
    Haunted,
}

impl Shade {
    /// The shade at `distance` from the ghosts, when they have spread `radius` steps and will next reach `next_radius`.
    pub fn at(distance: u32, radius: u32, next_radius: u32) -> Self {
        match distance {
            _ if distance <= radius => Self::Haunted,
            _ if distance <= next_radius => Self::HauntedNext,
            _ => Self::Clear,
        }
    }
}

/// The haunt with its bright edge, and the hatching of what it takes next.
pub fn haunt(map: &Grid<Tile>, area: Area, shade: impl Fn(Cell) -> Shade) -> Vec<Stamp> {
    let mut stamps = Vec::new();
    for cell in area.cells() {
        match shade(cell) {
            Shade::Clear => {}
            Shade::HauntedNext => stamps.push(Stamp::on(Sprite::Threat, cell)),
            Shade::Haunted => {
                stamps.push(Stamp { is_mirrored: scatter(cell).is_multiple_of(2), ..Stamp::on(Sprite::Haunt, cell) });
                let is_edge =
                    |side: &Heading| map.size().step(cell, *side).is_some_and(|next| shade(next) != Shade::Haunted);
                // Round a ghost's own cell the edge would look like a box that it stands on.
                let edges = Heading::ALL.into_iter().filter(|side| map[cell] != Tile::Ghost && is_edge(side));
                stamps.extend(edges.map(|facing| Stamp { facing, ..Stamp::on(Sprite::HauntEdge, cell) }));
            }
        }
    }
    stamps
}

/// Plates, doors, lamps and planks, each as it starts or with its [`changed_face`].
pub fn mechanisms(map: &Grid<Tile>, is_changed: impl Fn(Cell) -> bool, shade: impl Fn(Cell) -> Shade) -> Vec<Stamp> {
    let stamp = |cell: Cell| {
        let sprite = match changed_face(map[cell]) {
            Some(face) if is_changed(cell) => face,
            _ => emblem(map[cell]),
        };
        Stamp { facing: facing(map, cell), tint: tint_under(shade(cell), map[cell]), ..Stamp::on(sprite, cell) }
    };
    map.cells_where(|tile| !matches!(tile.kind(), Kind::Ground | Kind::Sack) && !tile.is_piece()).map(stamp).collect()
}

/// A plank lies under the haunt, and the other mechanisms on top of it.
pub fn tint_under(shade: Shade, mechanism: Tile) -> Tint {
    if shade == Shade::Haunted && mechanism != Tile::Plank { HAUNTED_TINT } else { UNTINTED }
}

/// The sprite of a door that is open, a lamp that is lit or a plank that has fallen.
pub fn changed_face(tile: Tile) -> Option<Sprite> {
    match tile.kind() {
        Kind::Door(Circuit::One) => Some(Sprite::Door1Open),
        Kind::Door(Circuit::Two) => Some(Sprite::Door2Open),
        Kind::Door(Circuit::Three) => Some(Sprite::Door3Open),
        Kind::Lamp => Some(Sprite::LampLit),
        Kind::Plank => Some(Sprite::PlankFallen),
        Kind::Ground | Kind::Plate(_) | Kind::Sack | Kind::Start(_) | Kind::Ghost => None,
    }
}

/// A plank is laid the way that it is crossed. All else stands upright.
pub fn facing(map: &Grid<Tile>, cell: Cell) -> Heading {
    let is_bank = |heading: &Heading| map.size().step(cell, *heading).is_some_and(|next| map[next].admits(Person::B));
    let banks = |ends: [Heading; 2]| ends.into_iter().filter(is_bank).count();
    let is_across =
        map[cell] == Tile::Plank && banks([Heading::Left, Heading::Right]) > banks([Heading::Up, Heading::Down]);
    if is_across { Heading::Right } else { Heading::Up }
}

/// A sack, or the mound that it leaves once it has sunk.
pub fn sack(sack: Sack) -> Stamp {
    Stamp::on(if sack.is_sunk { Sprite::SackSunk } else { Sprite::Sack }, sack.cell)
}

/// The light of a lit lamp, which is the widest on the board.
pub fn lamplight(cell: Cell) -> Stamp {
    Stamp { tint: [0xff, 0xdc, 0x8c, 130], ..Stamp::at(Sprite::Glow, centre_of(cell), 7.5) }
}

/// The light around a piece, and then its figure, when it stands at `centre`.
pub fn figure(piece: Tile, [x, y]: [f32; 2]) -> [Stamp; 2] {
    let (span, tint) = match piece.person() {
        Some(Person::A) => (5.5, [0xff, 0xa6, 0x3c, 100]),
        Some(Person::B) => (3.2, [0x4f, 0xdc, 0xcb, 92]),
        None => (3.6, [0xcd, 0xb4, 0xff, 110]),
    };
    // The feet are at 92% of the cell's height.
    [
        Stamp { tint, ..Stamp::at(Sprite::Glow, [x, y], span) },
        Stamp::at(emblem(piece), [x, y + 0.42 - FIGURE_HEIGHT / 2.0], FIGURE_HEIGHT),
    ]
}

/// The one sprite that stands for a tile.
pub fn emblem(tile: Tile) -> Sprite {
    match tile {
        Tile::Floor => Sprite::Floor2,
        Tile::Wall => Sprite::Wall,
        Tile::Water => Sprite::Water,
        Tile::Salt => Sprite::Salt,
        Tile::Crawlspace => Sprite::Crawlspace,
        Tile::Plate1 => Sprite::Plate1,
        Tile::Door1 => Sprite::Door1Closed,
        Tile::Plate2 => Sprite::Plate2,
        Tile::Door2 => Sprite::Door2Closed,
        Tile::Plate3 => Sprite::Plate3,
        Tile::Door3 => Sprite::Door3Closed,
        Tile::Lamp => Sprite::Lamp,
        Tile::Plank => Sprite::Plank,
        Tile::Sack => Sprite::Sack,
        Tile::StartA => Sprite::RunnerA,
        Tile::StartB => Sprite::WalkerB,
        Tile::Ghost => Sprite::Ghost,
    }
}

/// The same, as it looks in a pack with this scenery.
pub fn emblem_in(scenery: Scenery, tile: Tile) -> Sprite {
    match tile {
        Tile::Floor => ScenerySprites::of(scenery).floors[1],
        Tile::Wall => ScenerySprites::of(scenery).walls[0],
        _ => emblem(tile),
    }
}

/// The colour of a cell that is too small for sprites.
pub fn plain_colour(tile: Tile, shade: Shade) -> Tint {
    const HAUNT: [u8; 3] = [0x8a, 0x55, 0xf0];
    let colour: u32 = match tile {
        Tile::Floor => 0x29304d,
        Tile::Wall => 0x4b8462,
        Tile::Water => 0x1c5590,
        Tile::Salt => 0xc9d0e3,
        Tile::Crawlspace => 0xb98d62,
        Tile::Plate1 | Tile::Door1 => 0xf78fb9,
        Tile::Plate2 | Tile::Door2 => 0x74b6ff,
        Tile::Plate3 | Tile::Door3 => 0xd3e65e,
        Tile::Lamp => 0xffe9a8,
        Tile::Plank => 0xa9784e,
        Tile::Sack => 0xe6d3a8,
        Tile::StartA => 0xffb84a,
        Tile::StartB => 0x4fdccb,
        Tile::Ghost => 0xf6f0ff,
    };
    let eighths = match shade {
        _ if tile.is_piece() => 0,
        Shade::Clear => 0,
        Shade::HauntedNext => 2,
        Shade::Haunted => 5,
    };
    let mix = |channel: usize| {
        ((u32::from(colour.to_be_bytes()[channel + 1]) * (8 - eighths) + u32::from(HAUNT[channel]) * eighths) / 8) as u8
    };
    [mix(0), mix(1), mix(2), 255]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::map;

    #[test]
    fn each_quarter_of_a_wall_joins_its_own_neighbours() {
        let quarters = |rows: &str| {
            let centre = Cell::new(1, 1);
            let stamps = ground(&map(rows), Area::between(centre, centre), Scenery::Hedge).into_iter();
            stamps.filter(|stamp| stamp.quarter.is_some()).map(|stamp| stamp.sprite).collect::<Vec<_>>()
        };
        use Sprite::*;
        assert_eq!(quarters("##./##=/.D."), [WallSolid, WallInner, WallH, WallH]);
        assert_eq!(quarters(".../~#./.#."), [Wall, Wall, WallV, WallV]);
    }
}
