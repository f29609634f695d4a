//! An entity for each person, ghost, door, plate, lamp, plank and sack. They follow the map, and are moved, not remade.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::haunt::HauntLook;
use super::layers::Layer;
use super::look::{Look, visible_if};
use super::root::{Board, BoardSet};
use super::sacks::{SackPose, dress_as_sack, place_sacks};
use super::view::View;
use crate::app::platform::Seconds;
use crate::level::{Area, Cell, Grid, Kind, Person, Tile};
use crate::picture::scene::{self, Shade, UNTINTED, centre_of, emblem};
use crate::text::Language;

/// A map with more pieces than this has entities only for those in view.
const MOST_PIECES: usize = 512;
/// From afar, a larger crowd of ghosts would hide the map, and is left to its pixels.
const MOST_FAR_GHOSTS: usize = 32;
/// From afar, a figure is as large as for a cell of this many pixels, or it could not be found.
const FAR_FIGURE_SIDE: f32 = 24.0;
/// How far a ghost bobs, in cells.
const BOB_HEIGHT: f32 = 0.04;
const BOB_PERIOD: Seconds = 2.4;
/// How much smaller a plank looks with someone on it, and once it has fallen.
const LOADED_SHRINK: f32 = 0.08;
const FALLEN_SHRINK: f32 = 0.15;

pub fn plugin(app: &mut App) {
    app.register_required_components::<Board, PieceIndex>().register_required_components::<Board, Sway>();
    app.add_systems(
        Update,
        (follow_map, (place_figures, place_mechanisms, place_sacks, change_faces, haunt_mechanisms))
            .chain()
            .in_set(BoardSet::Lay),
    );
}

/// What a piece is on the map, and where. That is only where a person or a sack starts.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform, Visibility)]
pub struct Piece {
    pub tile: Tile,
    pub cell: Cell,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Character(pub Person);

#[derive(Component)]
pub struct Ghost;

#[derive(Component)]
pub struct Plate;

#[derive(Component)]
pub struct Door;

#[derive(Component)]
pub struct Lamp;

#[derive(Component)]
pub struct Plank;

/// The state of a plate, a door, a lamp or a plank. A child has the changed face, which shows as the first fades.
#[derive(Component, Debug, Default, PartialEq)]
pub struct Mechanism {
    /// From 0, to 1 for a door that is open, a lamp that is lit or a plank that has fallen.
    pub change: f32,
    /// From 0, to 1 with someone on it.
    pub load: f32,
}

/// How a person or a ghost stands.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// In cells.
    pub centre: [f32; 2],
    pub opacity: f32,
    /// The strength of the light around it, from 0 to 1.
    pub light: f32,
}

impl Pose {
    fn on(cell: Cell) -> Self {
        Self { centre: centre_of(cell), opacity: 1.0, light: 1.0 }
    }
}

/// The clock of the idle motion, which stops when nobody is watching.
#[derive(Component, Default)]
pub struct Sway(pub Seconds);

impl Sway {
    /// From -1 to 1.
    pub fn wave(&self, period: Seconds, phase: f32) -> f32 {
        (((self.0 / period).fract() as f32 + phase) * std::f32::consts::TAU).sin()
    }
}

/// Where the pieces are, so that a large map need not be searched at every stroke.
#[derive(Component, Default)]
struct PieceIndex {
    /// `None` if there are too many.
    cells: Option<Vec<Cell>>,
    /// In that case, the part of the map whose pieces have entities.
    shown: Option<Area>,
}

fn has_entity(tile: Tile) -> bool {
    tile.kind() != Kind::Ground
}

pub fn spawn_piece<'a>(commands: &'a mut Commands, board: Entity, piece: Piece) -> EntityCommands<'a> {
    let look = Look { art: emblem(piece.tile), opacity: 1.0, tint: UNTINTED };
    let mut entity =
        commands.spawn((Name::new(Language::ENGLISH.message(piece.tile.name_key())), piece, ChildOf(board)));
    match piece.tile.kind() {
        Kind::Start(who) => entity.insert((Character(who), look, Pose::on(piece.cell))),
        Kind::Ghost => entity.insert((Ghost, look, Pose::on(piece.cell))),
        Kind::Plate(_) => entity.insert((Plate, look, Mechanism::default())),
        Kind::Door(_) => entity.insert((Door, look, Mechanism::default())),
        Kind::Lamp => entity.insert((Lamp, look, Mechanism::default())),
        Kind::Plank => entity.insert((Plank, look, Mechanism::default())),
        Kind::Sack => dress_as_sack(&mut entity, piece.cell),
        Kind::Ground => &mut entity,
    };
    if let Some(art) = scene::changed_face(piece.tile) {
        entity.with_child((
            Name::new("Changed face"),
            Look { art, opacity: 0.0, tint: UNTINTED },
            Transform::from_xyz(0.0, 0.0, -0.1),
        ));
    }
    entity
}

impl PieceIndex {
    fn update(&mut self, map: &Grid<Tile>, changed: Area) {
        let is_unchanged = |cell: &Cell| map.size().area().contains(*cell) && !changed.contains(*cell);
        let cells: Vec<Cell> = match self.cells.take() {
            Some(old) if changed != map.size().area() => {
                let new = changed.cells().filter(|&cell| has_entity(map[cell]));
                old.into_iter().filter(is_unchanged).chain(new).take(MOST_PIECES + 1).collect()
            }
            _ => map.cells_where(has_entity).take(MOST_PIECES + 1).collect(),
        };
        self.cells = Some(cells).filter(|cells| cells.len() <= MOST_PIECES);
    }

    fn wanted(&self, map: &Grid<Tile>) -> Vec<Cell> {
        self.cells.clone().unwrap_or_else(|| {
            let in_view = self.shown.into_iter().flat_map(Area::cells).filter(|&cell| has_entity(map[cell]));
            in_view.chain(map.cells_where(|tile| matches!(tile, Tile::StartA | Tile::StartB))).collect()
        })
    }
}

fn follow_map(
    mut commands: Commands,
    board: Single<(Entity, &Board, &View, &mut PieceIndex)>,
    mut pieces: Query<(Entity, &mut Piece, Option<&mut Pose>, Option<&mut SackPose>)>,
) {
    let (root, board, view, mut index) = board.into_inner();
    if let Some(changed) = board.changed() {
        index.update(board.map(), changed);
    }
    let shown = (index.cells.is_none() && view.sprite_side().is_some()).then(|| view.visible());
    if std::mem::replace(&mut index.shown, shown) == shown && board.changed().is_none() {
        return;
    }
    let mut missing: BTreeMap<(Tile, Cell), Piece> = BTreeMap::new();
    for cell in index.wanted(board.map()) {
        missing.insert((board.map()[cell], cell), Piece { tile: board.map()[cell], cell });
    }
    let spare: Vec<_> =
        pieces.iter_mut().filter(|(_, piece, ..)| missing.remove(&(piece.tile, piece.cell)).is_none()).collect();
    for (entity, mut piece, pose, sack_pose) in spare {
        let alike = missing.range((piece.tile, Cell::default())..).next().filter(|(key, _)| key.0 == piece.tile);
        let Some((&key, &moved)) = alike else {
            commands.entity(entity).despawn();
            continue;
        };
        missing.remove(&key);
        *piece = moved;
        if let Some(mut pose) = pose {
            *pose = Pose::on(moved.cell);
        }
        if let Some(mut pose) = sack_pose {
            *pose = SackPose::on(moved.cell);
        }
    }
    for piece in missing.into_values() {
        spawn_piece(&mut commands, root, piece);
    }
}

fn place_figures(
    board: Single<(&View, &Sway)>,
    mut figures: Query<(&Piece, &Pose, Has<Ghost>, &mut Look, &mut Transform, &mut Visibility)>,
) {
    let (view, sway) = *board;
    let (pixels, is_near) = (view.side * view.scale, view.sprite_side().is_some());
    let shows_ghosts = is_near || figures.iter().filter(|(_, _, is_ghost, ..)| *is_ghost).count() <= MOST_FAR_GHOSTS;
    for (piece, &Pose { centre: [x, y], opacity, .. }, is_ghost, mut look, mut transform, mut visibility) in
        &mut figures
    {
        let bob = if is_ghost { BOB_HEIGHT * sway.wave(BOB_PERIOD, 0.37 * x + 0.21 * y) } else { 0.0 };
        let [_, body] = scene::figure(piece.tile, [x, y + bob]);
        // Whole pixels keep a standing figure sharp.
        let side = (body.span[0] * if is_near { pixels } else { FAR_FIGURE_SIDE }).round();
        let centre = ((Vec2::from(body.centre) * pixels - side / 2.0).round() + side / 2.0) / pixels;
        // Upper rows are drawn first.
        let depth = Layer::Figures.depth() + 0.8 * (y + 2.0) / (view.size.rows as f32 + 4.0);
        let scale = Vec3::new(side / pixels, side / pixels, 1.0);
        transform.set_if_neq(Transform::from_xyz(centre.x, -centre.y, depth).with_scale(scale));
        visibility.set_if_neq(visible_if(shows_ghosts || !is_ghost));
        look.set_if_neq(Look { opacity, ..*look });
    }
}

fn place_mechanisms(
    board: Single<(&Board, &View)>,
    mut mechanisms: Query<(&Piece, &Mechanism, Has<Plank>, &mut Transform, &mut Visibility)>,
) {
    let (board, view) = *board;
    for (piece, mechanism, is_plank, mut transform, mut visibility) in &mut mechanisms {
        let [x, y] = centre_of(piece.cell);
        let turn = Quat::from_rotation_z(-FRAC_PI_2 * f32::from(scene::facing(board.map(), piece.cell) as u8));
        let size = if is_plank { 1.0 - LOADED_SHRINK * mechanism.load - FALLEN_SHRINK * mechanism.change } else { 1.0 };
        let place = Transform::from_xyz(x, -y, if is_plank { Layer::Planks } else { Layer::Mechanisms }.depth());
        transform.set_if_neq(place.with_rotation(turn).with_scale(Vec3::new(size, size, 1.0)));
        visibility.set_if_neq(visible_if(view.sprite_side().is_some()));
    }
}

fn change_faces(
    mechanisms: Query<(Entity, &Mechanism, &Children), Changed<Mechanism>>,
    mut looks: Query<&mut Look>,
) -> Result {
    for (entity, mechanism, children) in &mechanisms {
        looks.get_mut(entity)?.opacity = 1.0 - mechanism.change;
        for &changed_face in children {
            looks.get_mut(changed_face)?.opacity = mechanism.change;
        }
    }
    Ok(())
}

fn haunt_mechanisms(
    haunt: Option<Single<&HauntLook>>,
    mechanisms: Query<(Entity, &Piece, Option<&Children>), With<Mechanism>>,
    mut looks: Query<&mut Look>,
) -> Result {
    for (entity, piece, changed_face) in &mechanisms {
        let haunt = haunt.as_ref().filter(|look| look.haunt.size().area().contains(piece.cell));
        let tint = scene::tint_under(haunt.map_or(Shade::Clear, |look| look.shade(piece.cell)), piece.tile);
        for &face in changed_face.into_iter().flatten().chain([&entity]) {
            looks.get_mut(face)?.map_unchanged(|look| &mut look.tint).set_if_neq(tint);
        }
    }
    Ok(())
}
