//! A rectangle of the map that can be moved, turned, copied and pasted.

use super::document::Document;
use crate::design::edits::{self, Reorientation};
use crate::level::{Area, Cell, Draft, Grid, Size, Tile};

#[derive(Clone)]
pub struct Selection {
    pub area: Area,
    /// Once it has been moved, it floats: moving it on uncovers what it was put down on.
    floating: Option<Floating>,
}

/// Both parts are drafts, so that each has its own pins.
#[derive(Clone)]
struct Floating {
    clip: Draft,
    beneath: Draft,
    /// The edition of the document in which it was put down. Any other edit fixes it in place.
    edition: u64,
}

impl Selection {
    pub fn of(area: Area) -> Self {
        Self { area, floating: None }
    }

    pub fn paste(document: &mut Document, clip: Draft, corner: Cell) -> Self {
        let beneath = document.draft().clone();
        let selection = Self::put_down(document, clip, beneath, corner);
        document.commit();
        selection
    }

    /// The selected cells, and the draft without them.
    pub fn lift(&self, document: &Document) -> (Draft, Draft) {
        match self.floating.clone().filter(|floating| floating.edition == document.edition()) {
            Some(Floating { clip, beneath, .. }) => (clip, beneath),
            None => {
                let mut beneath = document.draft().clone();
                edits::paste(&mut beneath, &Grid::filled(self.area.size, Tile::Floor).into(), self.area.corner);
                (edits::copy(document.draft(), self.area), beneath)
            }
        }
    }

    /// Puts `clip` as near to `corner` as it fits, as part of the open step.
    fn put_down(document: &mut Document, clip: Draft, beneath: Draft, corner: Cell) -> Self {
        let (room, whole) = (beneath.map.size(), clip.map.size());
        let size = Size { rows: whole.rows.min(room.rows), cols: whole.cols.min(room.cols) };
        let corner = Cell::new(corner.row.min(room.rows - size.rows), corner.col.min(room.cols - size.cols));
        let draft = document.revise().edit();
        draft.clone_from(&beneath);
        edits::paste(draft, &clip, corner);
        Self { area: Area { corner, size }, floating: Some(Floating { clip, beneath, edition: document.edition() }) }
    }

    pub fn move_to(&mut self, document: &mut Document, corner: Cell) {
        let (clip, beneath) = self.lift(document);
        *self = Self::put_down(document, clip, beneath, corner);
    }

    pub fn turn(&mut self, document: &mut Document, turn: Reorientation) {
        let (clip, beneath) = self.lift(document);
        *self = Self::put_down(document, turn.draft(&clip), beneath, self.area.corner);
        document.commit();
    }

    pub fn clear(&self, document: &mut Document) {
        let (_, beneath) = self.lift(document);
        document.change(|draft| *draft = beneath);
    }

    /// The cells as a bare map.
    pub fn to_text(&self, document: &Document) -> String {
        self.lift(document).0.map.rows().flat_map(|row| row.iter().map(|tile| tile.glyph()).chain(['\n'])).collect()
    }
}
