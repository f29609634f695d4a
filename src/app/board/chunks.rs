//! The ground and the haunt, batched in squares. Only those in view exist, and only those that change are made again.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::haunt::HauntLook;
use super::layers::Stamps;
use super::root::{Board, BoardSet, Ground};
use super::view::View;
use crate::level::{Area, Cell};
use crate::picture::Sprite as Art;
use crate::picture::scene::{self, Stamp};

/// In cells.
const CHUNK_SIDE: usize = 16;
/// Of one layer. Zooming in on a large map brings over fifty into view, which is too much for one frame.
const MOST_NEW_IN_A_FRAME: usize = 12;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (lay_ground, lay_haunt).in_set(BoardSet::Lay));
}

#[derive(Component)]
struct Chunk {
    area: Area,
    is_stale: bool,
}

/// On a layer that needs another frame before all of it that is in view is there.
#[derive(Component)]
pub struct Incomplete;

#[derive(SystemParam)]
struct Chunks<'w, 's> {
    commands: Commands<'w, 's>,
    view: Single<'w, 's, &'static View>,
    chunks: Query<'w, 's, (Entity, &'static ChildOf, &'static mut Chunk, &'static mut Stamps)>,
}

impl Chunks<'_, '_> {
    /// Gives `layer` the chunks that are in view, and makes those again that touch `changed`.
    fn lay(&mut self, layer: Entity, changed: Option<Area>, stamps_for: impl Fn(Area) -> Vec<Stamp>) {
        // From afar the overview covers them.
        let is_near = self.view.sprite_side().is_some();
        let mut missing = if is_near { in_view(&self.view) } else { Vec::new() };
        for (entity, _, mut chunk, mut stamps) in self.chunks.iter_mut().filter(|(_, of, ..)| of.parent() == layer) {
            // A hedge's shape depends on its neighbours.
            chunk.is_stale |= changed.is_some_and(|changed| overlap(self.view.size.around(changed, 1), chunk.area));
            if let Some(index) = missing.iter().position(|&area| area == chunk.area) {
                missing.remove(index);
                if std::mem::take(&mut chunk.is_stale) {
                    stamps.set_if_neq(Stamps(stamps_for(chunk.area)));
                }
            } else if is_near || !self.view.size.area().contains(chunk.area.last()) {
                self.commands.entity(entity).despawn();
            }
        }
        for &area in missing.iter().take(MOST_NEW_IN_A_FRAME) {
            let name = Name::new(format!("Chunk at {}", area.corner));
            self.commands.spawn((name, Chunk { area, is_stale: false }, Stamps(stamps_for(area)), ChildOf(layer)));
        }
        if missing.len() > MOST_NEW_IN_A_FRAME {
            self.commands.entity(layer).insert(Incomplete);
        } else {
            self.commands.entity(layer).remove::<Incomplete>();
        }
    }
}

fn overlap(one: Area, other: Area) -> bool {
    let reaches = |from: Area, to: Area| from.last().row >= to.corner.row && from.last().col >= to.corner.col;
    reaches(one, other) && reaches(other, one)
}

fn in_view(view: &View) -> Vec<Area> {
    let (visible, edge) = (view.visible(), view.size.area().last());
    let index = |cell: Cell| Cell::new(cell.row / CHUNK_SIDE, cell.col / CHUNK_SIDE);
    let area = |index: Cell| {
        let first = Cell::new(index.row * CHUNK_SIDE, index.col * CHUNK_SIDE);
        let last = Cell::new((first.row + CHUNK_SIDE - 1).min(edge.row), (first.col + CHUNK_SIDE - 1).min(edge.col));
        Area::between(first, last)
    };
    Area::between(index(visible.corner), index(visible.last())).cells().map(area).collect()
}

fn lay_ground(board: Single<&Board>, ground: Single<Entity, With<Ground>>, mut chunks: Chunks) {
    chunks.lay(*ground, board.changed(), |area| scene::ground(board.map(), area, board.scenery()));
}

fn lay_haunt(board: Single<&Board>, haunt: Single<(Entity, Ref<HauntLook>)>, mut chunks: Chunks) {
    let (entity, look) = haunt.into_inner();
    let (map, has_moved) = (board.map(), look.is_changed());
    let fade = |stamp: Stamp| if stamp.sprite == Art::Threat { stamp.faded(look.hatching_opacity) } else { stamp };
    chunks.lay(entity, if has_moved { Some(map.size().area()) } else { board.changed() }, |area| {
        scene::haunt(map, area, |cell| look.shade(cell)).into_iter().map(fade).collect()
    });
}
