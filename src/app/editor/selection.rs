//! A rectangle of the map that can be moved, turned, copied and pasted.

use super::document::Document;
use crate::design::edits::{self, Reorientation};
use crate::level::{Area, Cell, Grid, Size, Tile};

#[derive(Clone)]
pub struct Selection {
    pub area: Area,
    /// Once it has been moved, it floats: moving it on uncovers what it was put down on.
    floating: Option<Floating>,
}

#[derive(Clone)]
struct Floating {
    clip: Grid<Tile>,
    beneath: Grid<Tile>,
    /// The edition of the document in which it was put down. Any other edit fixes it in place.
    edition: u64,
}

impl Selection {
    pub fn of(area: Area) -> Self {
        Self { area, floating: None }
    }

    pub fn paste(document: &mut Document, clip: Grid<Tile>, corner: Cell) -> Self {
        let beneath = document.map().clone();
        let selection = Self::put_down(document, clip, beneath, corner);
        document.commit();
        selection
    }

    /// The selected cells, and the map without them.
    fn lift(&self, document: &Document) -> (Grid<Tile>, Grid<Tile>) {
        match self.floating.clone().filter(|floating| floating.edition == document.edition()) {
            Some(Floating { clip, beneath, .. }) => (clip, beneath),
            None => {
                let mut beneath = document.map().clone();
                edits::paste(&mut beneath, &Grid::filled(self.area.size, Tile::Floor), self.area.corner);
                (edits::copy(document.map(), self.area), beneath)
            }
        }
    }

    /// Puts `clip` as near to `corner` as it fits, as part of the open step.
    fn put_down(document: &mut Document, clip: Grid<Tile>, beneath: Grid<Tile>, corner: Cell) -> Self {
        let room = beneath.size();
        let size = Size { rows: clip.size().rows.min(room.rows), cols: clip.size().cols.min(room.cols) };
        let corner = Cell::new(corner.row.min(room.rows - size.rows), corner.col.min(room.cols - size.cols));
        let map = &mut document.revise().edit().map;
        map.clone_from(&beneath);
        edits::paste(map, &clip, corner);
        Self { area: Area { corner, size }, floating: Some(Floating { clip, beneath, edition: document.edition() }) }
    }

    pub fn move_to(&mut self, document: &mut Document, corner: Cell) {
        let (clip, beneath) = self.lift(document);
        *self = Self::put_down(document, clip, beneath, corner);
    }

    pub fn turn(&mut self, document: &mut Document, turn: Reorientation) {
        let (clip, beneath) = self.lift(document);
        *self = Self::put_down(document, edits::turned(&clip, turn), beneath, self.area.corner);
        document.commit();
    }

    pub fn clear(&self, document: &mut Document) {
        let (_, beneath) = self.lift(document);
        document.change(|draft| draft.map = beneath);
    }

    /// The cells as a bare map.
    pub fn to_text(&self, document: &Document) -> String {
        self.lift(document).0.rows().flat_map(|row| row.iter().map(|tile| tile.glyph()).chain(['\n'])).collect()
    }
}
