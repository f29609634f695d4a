//! The entity that all the others of a board are under, and the map that it shows.

use bevy::prelude::*;

use super::layers::{BoardMarks, Layer, layer};
use super::view::{Lens, View};
use crate::app::schedule::FrameSet;
use crate::level::{Area, Cell, Grid, Scenery, Tile};
use crate::picture::Sprite as Art;
use crate::picture::scene::{Stamp, Tint};

/// The rim from back to front: how far each part reaches and how far it is dropped, in points, and its colour.
const RIM: [(f32, f32, Tint); 3] =
    [(7.0, 7.0, [0x22, 0x27, 0x44, 255]), (7.0, 0.0, [0x45, 0x4e, 0x78, 255]), (2.0, 0.0, [0x1d, 0x22, 0x39, 255])];

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (BoardSet::Mark, BoardSet::Lay, BoardSet::Render).chain().in_set(FrameSet::Draw));
    app.add_systems(Update, (draw_rim.in_set(BoardSet::Mark), forget_changes.in_set(BoardSet::Render)));
}

/// The parts of [`FrameSet::Draw`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardSet {
    /// The screens say what is marked.
    Mark,
    /// The ground and the pieces follow the map and the view.
    Lay,
    /// They get their meshes and sprites.
    Render,
}

#[derive(Component)]
#[require(Transform, Visibility, View)]
pub struct Board {
    map: Grid<Tile>,
    scenery: Scenery,
    /// Goes up with each change of the map.
    edition: u64,
    /// The cells that have changed in this frame lie in here.
    changed: Option<Area>,
}

/// The part of a board that holds the ground's chunks.
#[derive(Component)]
pub struct Ground;

pub fn board(map: Grid<Tile>, scenery: Scenery, lens: Lens) -> impl Bundle {
    let parts = children![
        layer("Rim", Layer::Rim),
        (Name::new("Ground"), Ground, Layer::Ground.transform(), Visibility::default()),
        layer("Lights", Layer::Lights),
        layer("Tints", Layer::Tints),
        layer("Marks", Layer::Marks),
        layer("Marks over figures", Layer::MarksOverFigures),
    ];
    (Name::new("Board"), Board { changed: Some(map.size().area()), edition: 0, map, scenery }, lens, parts)
}

impl Board {
    pub fn map(&self) -> &Grid<Tile> {
        &self.map
    }

    pub(super) fn scenery(&self) -> Scenery {
        self.scenery
    }

    pub fn set_scenery(&mut self, scenery: Scenery) {
        if std::mem::replace(&mut self.scenery, scenery) != scenery {
            self.changed = Some(self.map.size().area());
        }
    }

    pub(super) fn edition(&self) -> u64 {
        self.edition
    }

    pub(super) fn changed(&self) -> Option<Area> {
        self.changed
    }

    /// Changes over to `map`. Only what differs is laid again.
    pub fn show(&mut self, map: &Grid<Tile>) {
        if self.map == *map {
            return;
        }
        self.changed = if self.map.size() == map.size() {
            let earlier = self.changed.into_iter().flat_map(|area| [area.corner, area.last()]);
            bounds(self.map.differences(map).chain(earlier))
        } else {
            Some(map.size().area())
        };
        self.map.clone_from(map);
        self.edition += 1;
    }
}

/// The smallest rectangle that holds all of `cells`.
fn bounds(cells: impl Iterator<Item = Cell>) -> Option<Area> {
    let corners = cells.map(|cell| (cell, cell)).reduce(|(first, last), (cell, _)| {
        (
            Cell::new(first.row.min(cell.row), first.col.min(cell.col)),
            Cell::new(last.row.max(cell.row), last.col.max(cell.col)),
        )
    });
    corners.map(|(first, last)| Area::between(first, last))
}

fn forget_changes(mut board: Single<&mut Board>) {
    board.bypass_change_detection().changed = None;
}

/// A rounded rim around the map, and its shadow.
fn draw_rim(view: Single<&View, Changed<View>>, mut marks: BoardMarks) {
    let (width, height) = (view.size.cols as f32, view.size.rows as f32);
    let mut stamps = Vec::new();
    for (margin, drop, tint) in RIM {
        let (margin, drop) = (margin / view.side, drop / view.side);
        for span in [[width + 2.0 * margin, height], [width, height + 2.0 * margin]] {
            stamps.push(Stamp { span, tint, ..Stamp::at(Art::Solid, [width / 2.0, height / 2.0 + drop], 1.0) });
        }
        for [x, y] in [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]] {
            stamps.push(Stamp { tint, ..Stamp::at(Art::Disc, [x, y + drop], 2.0 * margin) });
        }
    }
    marks.set(Layer::Rim, stamps);
}
