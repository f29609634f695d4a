//! What pressing, dragging and releasing on the map do with each tool.

use bevy::prelude::*;

use super::document::Document;
use super::selection::Selection;
use crate::app::board::CellPointer;
use crate::app::input::Tool;
use crate::design::edits;
use crate::level::{Area, Cell, Grid, MustUse, Tile};

/// What a drag is doing.
#[derive(Clone, Copy)]
enum ToolDrag {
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
        has_moved: bool,
    },
    Marquee {
        from: Cell,
    },
    Lock {
        is_locked: bool,
        last: Cell,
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
    drag: Option<ToolDrag>,
    /// The selection from before the drag.
    earlier_selection: Option<Selection>,
    /// What the map had before a drag that moves something.
    earlier_census: Option<Census>,
    /// The kinds of tile that were lost under something, until the designer has been told.
    pub covered: Vec<Tile>,
}

/// How many there are of each tile, by its glyph.
struct Census([usize; 128]);

impl Census {
    fn of(map: &Grid<Tile>) -> Self {
        let mut counts = [0; 128];
        map.values().iter().for_each(|&tile| counts[tile as usize] += 1);
        Self(counts)
    }

    /// The tiles, but for floor, of which `map` has fewer.
    fn lost_in(&self, map: &Grid<Tile>) -> Vec<Tile> {
        let now = Self::of(map);
        Tile::ALL
            .into_iter()
            .filter(|&tile| tile != Tile::Floor && now.0[tile as usize] < self.0[tile as usize])
            .collect()
    }
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            tile: Tile::Wall,
            selection: None,
            drag: None,
            earlier_selection: None,
            earlier_census: None,
            covered: Vec::new(),
        }
    }
}

impl Toolbox {
    pub fn take_up(&mut self, tool: Tool) {
        if tool != Tool::Select {
            self.selection = None;
        }
        self.tool = tool;
    }

    /// Whether the tool puts down the chosen tile.
    pub fn paints(&self) -> bool {
        !matches!(self.tool, Tool::Select | Tool::Eyedropper | Tool::Lock | Tool::Pin)
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Forgets what was to do with a map that has been replaced.
    pub fn clear(&mut self) {
        (self.selection, self.drag, self.earlier_census) = (None, None, None);
    }

    /// Makes a change that may put something down on something else.
    pub fn watch_covering<R>(&mut self, document: &mut Document, change: impl FnOnce(&mut Document) -> R) -> R {
        let census = Census::of(document.map());
        let outcome = change(document);
        self.covered = census.lost_in(document.map());
        outcome
    }

    pub fn press(&mut self, document: &mut Document, pointer: CellPointer, erases: bool) {
        self.release(document);
        // A finger's press comes only when it moves or lifts, and the map may have shrunk under it by then.
        if !document.map().size().area().contains(pointer.cell) {
            return;
        }
        let (cell, under) = (pointer.cell, document.map()[pointer.cell]);
        let tile = if erases { Tile::Floor } else { self.tile };
        let selected = self.selection.as_ref().map(|selection| selection.area).filter(|area| area.contains(cell));
        self.earlier_selection = self.selection.clone();
        self.drag = match (self.tool, selected) {
            (Tool::Lock, _) => Some(ToolDrag::Lock { is_locked: !erases && !document.locks().holds(cell), last: cell }),
            (Tool::Pin, _) => {
                let can_be_used = under != Tile::Wall && !under.is_piece();
                if document.draft().details.is_pinned(cell) || (can_be_used && !erases) {
                    document.change(|draft| draft.details.toggle_must_use(MustUse::Cell(cell)));
                }
                None
            }
            (Tool::Eyedropper, _) if !erases => {
                (self.tile, self.tool) = (under, Tool::Brush);
                None
            }
            (Tool::Select, Some(area)) if !erases => {
                Some(ToolDrag::Move { grip: Cell::new(cell.row - area.corner.row, cell.col - area.corner.col) })
            }
            (Tool::Select, _) if !erases => Some(ToolDrag::Marquee { from: cell }),
            _ if under.is_piece() && !erases => {
                Some(ToolDrag::Carry { piece: under, from: Some(cell), has_moved: false })
            }
            _ if tile.is_piece() => Some(ToolDrag::Carry { piece: tile, from: None, has_moved: false }),
            (Tool::Line | Tool::Rectangle, _) => Some(ToolDrag::Shape { tile, from: cell }),
            (Tool::Fill, _) => {
                let region = edits::region(document.map(), cell);
                document.change(|draft| edits::repaint(draft, &region, tile));
                None
            }
            _ => Some(ToolDrag::Stroke { tile, last: pointer }),
        };
        let moves_something = matches!(self.drag, Some(ToolDrag::Move { .. } | ToolDrag::Carry { .. }));
        self.earlier_census = moves_something.then(|| Census::of(document.map()));
        if !matches!(self.drag, Some(ToolDrag::Move { .. })) {
            self.drag(document, pointer);
        }
    }

    pub fn drag(&mut self, document: &mut Document, pointer: CellPointer) {
        let cell = pointer.cell;
        match &mut self.drag {
            None => {}
            Some(ToolDrag::Stroke { tile, last }) => {
                if last.is_on_map || pointer.is_on_map {
                    let draft = document.revise().edit();
                    // Only erasing removes a piece.
                    let mut cells = edits::line(last.cell, cell);
                    cells.retain(|&cell| *tile == Tile::Floor || !draft.map[cell].is_piece());
                    edits::repaint(draft, &cells, *tile);
                }
                *last = pointer;
            }
            // A shape or a piece is drawn afresh on the map as it was, so the verdict follows the drag.
            &mut Some(ToolDrag::Shape { tile, from }) => {
                let area = Area::between(from, cell);
                let cells = match self.tool {
                    Tool::Line => edits::line(from, cell),
                    _ => area.cells().filter(|&cell| !pointer.shift || area.is_on_rim(cell)).collect(),
                };
                document.revise().abandon();
                let draft = document.revise().edit();
                // Pieces stay, so that a floor can be laid or a pond dug around them.
                let cells: Vec<Cell> = cells.into_iter().filter(|&cell| !draft.map[cell].is_piece()).collect();
                edits::repaint(draft, &cells, tile);
            }
            &mut Some(ToolDrag::Carry { piece, from, ref mut has_moved }) => {
                *has_moved |= from != Some(cell);
                document.revise().abandon();
                let draft = document.revise().edit();
                // A piece that is dropped on another changes places with it.
                let left_behind = Some(draft.map[cell]).filter(|tile| tile.is_piece()).unwrap_or(Tile::Floor);
                edits::repaint(draft, from.as_slice(), left_behind);
                edits::repaint(draft, &[cell], piece);
                // A piece takes its lock along.
                if let Some(from) = from.filter(|&from| document.locks().holds(from)) {
                    let locks = document.revise().edit_locks();
                    locks.set(from, false);
                    locks.set(cell, true);
                }
            }
            Some(ToolDrag::Lock { is_locked, last }) => {
                let locks = document.revise().edit_locks();
                for passed in edits::line(std::mem::replace(last, cell), cell) {
                    locks.set(passed, *is_locked);
                }
            }
            &mut Some(ToolDrag::Marquee { from }) => self.selection = Some(Selection::of(Area::between(from, cell))),
            Some(ToolDrag::Move { grip }) => {
                let corner = Cell::new(cell.row.saturating_sub(grip.row), cell.col.saturating_sub(grip.col));
                if let Some(selection) = &mut self.selection {
                    selection.move_to(document, corner);
                }
            }
        }
    }

    /// Ends the drag, which makes it one step of the history.
    pub fn release(&mut self, document: &mut Document) {
        // Floor is a finger's only eraser, so a press with it on a piece erases unless it drags.
        if let (Some(ToolDrag::Carry { from: Some(cell), has_moved: false, .. }), Tile::Floor) =
            (self.drag.take(), self.tile)
        {
            edits::repaint(document.revise().edit(), &[cell], Tile::Floor);
            self.earlier_census = None;
        }
        self.covered.extend(self.earlier_census.take().into_iter().flat_map(|census| census.lost_in(document.map())));
        document.commit();
    }

    /// Ends the drag as if it had never begun.
    pub fn cancel(&mut self, document: &mut Document) {
        if self.drag.take().is_some() {
            document.revise().abandon();
            (self.selection, self.earlier_census) = (self.earlier_selection.take(), None);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::edits::Reorientation;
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
    fn floor_erases_a_piece_that_is_only_pressed() {
        let mut editor = Editor::new("Z.Z", Tool::Brush, Tile::Floor);
        editor.drag(&[(0, 0), (0, 1), (0, 0)], false, "Z.Z");
        editor.drag(&[(0, 0)], false, "..Z");
        Editor::new("Z.Z", Tool::Brush, Tile::Wall).drag(&[(0, 0)], false, "Z.Z");
    }

    #[test]
    fn a_press_on_a_cell_that_has_gone_does_nothing() {
        Editor::new("../..", Tool::Brush, Tile::Wall).drag(&[(5, 5), (0, 0)], false, "../..");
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
        editor.0.selection.as_mut().unwrap().turn(&mut editor.1, Reorientation::LeftToRight);
        assert_eq!(*editor.1.map(), map("..~:A#"));
    }
}
