//! What pressing, dragging and releasing on the map do with each tool.

use bevy::prelude::*;

use super::document::Document;
use super::selection::Selection;
use crate::app::board::CellPointer;
use crate::app::input::Tool;
use crate::design::edits;
use crate::level::{Area, Cell, Tile};

/// What a drag is doing.
#[derive(Clone, Copy)]
enum Gesture {
    /// With the cell that the pointer was last nearest to, and whether it was on the map.
    Stroke {
        tile: Tile,
        last: CellPointer,
    },
    Shape {
        tile: Tile,
        from: Cell,
    },
    /// A piece that was picked up from a cell, or from the palette.
    Carry {
        piece: Tile,
        from: Option<Cell>,
    },
    Marquee {
        from: Cell,
    },
    /// With where in the selection it was taken hold of.
    Move {
        grip: Cell,
    },
}

#[derive(Resource)]
pub struct Toolbox {
    pub tool: Tool,
    pub tile: Tile,
    pub selection: Option<Selection>,
    gesture: Option<Gesture>,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self { tool: Tool::Brush, tile: Tile::Wall, selection: None, gesture: None }
    }
}

impl Toolbox {
    pub fn take_up(&mut self, tool: Tool) {
        self.selection = self.selection.take().filter(|_| tool == Tool::Select);
        self.tool = tool;
    }

    /// Whether the tool puts down the chosen tile.
    pub fn paints(&self) -> bool {
        !matches!(self.tool, Tool::Select | Tool::Eyedropper)
    }

    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// Forgets what was to do with a map that has been replaced.
    pub fn clear(&mut self) {
        (self.selection, self.gesture) = (None, None);
    }

    pub fn press(&mut self, document: &mut Document, pointer: CellPointer, erases: bool) {
        self.release(document);
        let (cell, under) = (pointer.cell, document.map()[pointer.cell]);
        let tile = if erases { Tile::Floor } else { self.tile };
        let selected = self.selection.as_ref().map(|selection| selection.area).filter(|area| area.contains(cell));
        self.gesture = match (self.tool, selected) {
            (Tool::Eyedropper, _) if !erases => {
                (self.tile, self.tool) = (under, Tool::Brush);
                None
            }
            (Tool::Select, Some(area)) if !erases => {
                Some(Gesture::Move { grip: Cell::new(cell.row - area.corner.row, cell.col - area.corner.col) })
            }
            (Tool::Select, _) if !erases => Some(Gesture::Marquee { from: cell }),
            _ if under.is_piece() && !erases => Some(Gesture::Carry { piece: under, from: Some(cell) }),
            _ if tile.is_piece() => Some(Gesture::Carry { piece: tile, from: None }),
            (Tool::Line | Tool::Rectangle, _) => Some(Gesture::Shape { tile, from: cell }),
            (Tool::Fill, _) => {
                let region = edits::region(document.map(), cell);
                document.change(|draft| edits::paint(&mut draft.map, &region, tile));
                None
            }
            _ => Some(Gesture::Stroke { tile, last: pointer }),
        };
        if !matches!(self.gesture, Some(Gesture::Move { .. })) {
            self.drag(document, pointer);
        }
    }

    pub fn drag(&mut self, document: &mut Document, pointer: CellPointer) {
        let cell = pointer.cell;
        match &mut self.gesture {
            None => {}
            Some(Gesture::Stroke { tile, last }) => {
                if last.is_on_map || pointer.is_on_map {
                    let map = &mut document.revise().edit().map;
                    // Only erasing removes a piece.
                    let mut cells = edits::line(last.cell, cell);
                    cells.retain(|&cell| *tile == Tile::Floor || !map[cell].is_piece());
                    edits::paint(map, &cells, *tile);
                }
                *last = pointer;
            }
            // A shape or a piece is drawn afresh on the map as it was, so the verdict follows the drag.
            &mut Some(Gesture::Shape { tile, from }) => {
                let area = Area::between(from, cell);
                let cells = match self.tool {
                    Tool::Line => edits::line(from, cell),
                    _ => area.cells().filter(|&cell| !pointer.shift || area.is_on_rim(cell)).collect(),
                };
                document.revise().abandon();
                let map = &mut document.revise().edit().map;
                // Pieces stay, so that a floor can be laid or a pond dug around them.
                let cells: Vec<Cell> = cells.into_iter().filter(|&cell| !map[cell].is_piece()).collect();
                edits::paint(map, &cells, tile);
            }
            &mut Some(Gesture::Carry { piece, from }) => {
                document.revise().abandon();
                let map = &mut document.revise().edit().map;
                // A piece that is dropped on another changes places with it.
                edits::paint(
                    map,
                    from.as_slice(),
                    Some(map[cell]).filter(|tile| tile.is_piece()).unwrap_or(Tile::Floor),
                );
                edits::paint(map, &[cell], piece);
            }
            &mut Some(Gesture::Marquee { from }) => self.selection = Some(Selection::of(Area::between(from, cell))),
            Some(Gesture::Move { grip }) => {
                let corner = Cell::new(cell.row.saturating_sub(grip.row), cell.col.saturating_sub(grip.col));
                if let Some(selection) = &mut self.selection {
                    selection.move_to(document, corner);
                }
            }
        }
    }

    /// Ends the drag, which makes it one step of the history.
    pub fn release(&mut self, document: &mut Document) {
        self.gesture = None;
        document.commit();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::edits::Turn;
    use crate::testing::map;

    struct Editor(Toolbox, Document);

    impl Editor {
        fn new(rows: &str, tool: Tool, tile: Tile) -> Self {
            let mut document = Document::default();
            document.replace(map(rows).into(), None, true);
            Self(Toolbox { tool, tile, ..Toolbox::default() }, document)
        }

        #[track_caller]
        fn drag(&mut self, cells: &[(usize, usize)], erases: bool, expected: &str) {
            let at =
                |&(row, col): &(usize, usize)| CellPointer { cell: Cell::new(row, col), is_on_map: true, shift: false };
            self.0.press(&mut self.1, at(&cells[0]), erases);
            cells[1..].iter().for_each(|cell| self.0.drag(&mut self.1, at(cell)));
            self.0.release(&mut self.1);
            assert_eq!(*self.1.map(), map(expected));
        }
    }

    #[test]
    fn a_fast_drag_leaves_no_gaps_and_is_one_step() {
        let mut editor = Editor::new("...../.....", Tool::Brush, Tile::Wall);
        editor.drag(&[(0, 0), (0, 4), (1, 4)], false, "#####/....#");
        editor.drag(&[(0, 1), (0, 3)], true, "#...#/....#");
        editor.1.revise().undo();
        editor.1.revise().undo();
        assert!(!editor.1.is_unsaved());
    }

    #[test]
    fn shapes_keep_only_their_last_form_and_spare_pieces() {
        Editor::new("..../.A../....", Tool::Rectangle, Tile::Water).drag(
            &[(0, 0), (2, 3), (1, 2)],
            false,
            "~~~./~A~./....",
        );
        Editor::new("..../....", Tool::Line, Tile::Salt).drag(&[(0, 0), (1, 0), (0, 2)], false, ":::./....");
        Editor::new(".A..", Tool::Brush, Tile::Wall).drag(&[(0, 0), (0, 3)], false, "#A##");
        Editor::new(".#../.#.Z", Tool::Fill, Tile::Salt).drag(&[(0, 2)], false, ".#::/.#:Z");
    }

    #[test]
    fn a_dragged_piece_leaves_what_it_passes_over() {
        let mut editor = Editor::new("A#~.Z", Tool::Brush, Tile::Wall);
        editor.drag(&[(0, 0), (0, 1), (0, 2), (0, 3)], false, ".#~AZ");
        editor.drag(&[(0, 3), (0, 4)], false, ".#~ZA");
    }

    #[test]
    fn the_eyedropper_picks_a_tile_for_the_brush() {
        let mut editor = Editor::new("~..", Tool::Eyedropper, Tile::Wall);
        editor.drag(&[(0, 0)], false, "~..");
        editor.drag(&[(0, 2)], false, "~.~");
    }

    #[test]
    fn a_selection_floats_over_what_it_is_moved_across() {
        let mut editor = Editor::new("#A~:..", Tool::Select, Tile::Wall);
        editor.drag(&[(0, 0), (0, 1)], false, "#A~:..");
        editor.drag(&[(0, 1), (0, 3)], false, "..#A..");
        editor.drag(&[(0, 2), (0, 5)], false, "..~:#A");
        editor.0.selection.as_mut().unwrap().turn(&mut editor.1, Turn::LeftToRight);
        assert_eq!(*editor.1.map(), map("..~:A#"));
    }
}
