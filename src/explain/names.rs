//! What a player would call a thing on the board.

use serde::{Deserialize, Serialize};

use super::task::sack_cell;
use crate::level::{Cell, Changes, Circuit, Grid, Kind, Level, Size, Tile};
use crate::text::t;

/// How the words point at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Naming {
    /// For the window, where the cells are ringed on the board: "the top lamp", "the ringed cell".
    Ringed,
    /// For the editor, whose board has rulers: "the top lamp", "the cell at r2 c4".
    ByRulers,
    /// For the commands: "the top lamp (row 2, column 4)".
    WithCoordinates,
}

/// Names the things of one message.
pub struct Namer<'a> {
    pub level: &'a Level,
    pub changes: Changes,
    naming: Naming,
    /// What has been named by its ring alone, so that the next of its kind is "the other".
    ringed: Vec<(String, Cell)>,
}

impl<'a> Namer<'a> {
    pub fn new(level: &'a Level, changes: Changes, naming: Naming) -> Self {
        Self { level, changes, naming, ringed: Vec::new() }
    }

    /// The `tile` on `cell`.
    pub fn thing(&mut self, tile: Tile, cell: Cell) -> String {
        let alike: Vec<Cell> = match tile.kind() {
            Kind::Sack => self.level.lying_sacks(self.changes).map(|sack| sack.cell).collect(),
            Kind::Ground if tile != Tile::Crawlspace => Vec::new(),
            Kind::Start(_) | Kind::Ghost => Vec::new(),
            Kind::Ground | Kind::Plate(_) | Kind::Door(_) | Kind::Lamp | Kind::Plank => {
                // A fallen plank counts too, or "the bottom plank" would be another one later in the game.
                self.level.map().cells_where(|drawn| drawn == tile).collect()
            }
        };
        let noun = noun(tile);
        match (which_of(cell, &alike, self.level.size()), self.naming) {
            (Some(which), Naming::Ringed | Naming::ByRulers) => t!("thing-named", which, noun),
            (Some(which), Naming::WithCoordinates) => t!("thing-placed", thing = t!("thing-named", which, noun), cell),
            (None, Naming::WithCoordinates) => t!("thing-at", noun, cell),
            (None, Naming::ByRulers) => t!("thing-at", noun, cell = cell.by_rulers()),
            (None, Naming::Ringed) => {
                let is_second = self.ringed.iter().any(|(named, other)| *named == noun && *other != cell);
                self.ringed.push((noun.clone(), cell));
                if is_second { t!("thing-other-ringed", noun) } else { t!("thing-ringed", noun) }
            }
        }
    }

    pub fn cell(&mut self, cell: Cell) -> String {
        self.thing(Tile::Floor, cell)
    }

    pub fn sack(&mut self, number: usize) -> String {
        self.thing(Tile::Sack, sack_cell(self.level, self.changes, number))
    }
}

/// What is drawn on `cell`, named [`Naming::ByRulers`]. The map need not be a level yet.
pub fn name_of_cell(map: &Grid<Tile>, cell: Cell) -> String {
    let (tile, alike) = (map[cell], || map.cells_where(|tile| tile == map[cell]).collect::<Vec<_>>());
    match tile.is_worked().then(|| which_of(cell, &alike(), map.size())).flatten() {
        Some(which) => t!("thing-named", which, noun = noun(tile)),
        None => t!("thing-at", noun = noun(tile), cell = cell.by_rulers()),
    }
}

pub fn noun(tile: Tile) -> String {
    let shape = |circuit| match circuit {
        Circuit::One => "triangle",
        Circuit::Two => "circle",
        Circuit::Three => "square",
    };
    match tile.kind() {
        Kind::Plate(circuit) => t!("noun-plate", shape = shape(circuit)),
        Kind::Door(circuit) => t!("noun-door", shape = shape(circuit)),
        Kind::Ground if tile == Tile::Floor => t!("noun-cell").into(),
        Kind::Start(_) | Kind::Ghost => t!("noun-cell").into(),
        Kind::Ground | Kind::Lamp | Kind::Plank | Kind::Sack => tile.in_sentence(),
    }
}

/// The word that picks `cell` out of all that are `alike`, if one does.
fn which_of(cell: Cell, alike: &[Cell], size: Size) -> Option<&'static str> {
    if alike == [cell] {
        return Some("only");
    }
    let from_edges = |cell: Cell| [cell.row, size.rows - 1 - cell.row, cell.col, size.cols - 1 - cell.col];
    let others = || alike.iter().filter(|&&other| other != cell).map(|&other| from_edges(other));
    let sides = ["top", "bottom", "left", "right"].into_iter().zip(from_edges(cell)).enumerate();
    let leads = sides.filter_map(|(index, (side, own))| {
        let lead = others().map(|other| other[index]).min()?.checked_sub(own)?;
        (lead > 0).then_some((side, lead, own))
    });
    // A lead of one cell is hard to see. Otherwise the nearest edge comes to mind first.
    leads.min_by_key(|&(_, lead, from_edge)| (lead == 1, from_edge)).map(|(side, ..)| side)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    fn names(rows: &str, tile: Tile, naming: Naming) -> Vec<String> {
        let level = level(rows);
        let mut namer = Namer::new(&level, Changes::NONE, naming);
        level.map().cells_where(|drawn| drawn == tile).map(|cell| namer.thing(tile, cell)).collect()
    }

    #[test]
    fn a_thing_is_named_by_its_side_if_there_are_several_and_by_its_ring_if_that_does_not_tell() {
        assert_eq!(names("A2EB", Tile::Door2, Naming::Ringed), ["the circle door"]);
        assert_eq!(
            names("L.A.L.B.L", Tile::Lamp, Naming::Ringed),
            ["the left lamp", "the ringed lamp", "the right-hand lamp"]
        );
        assert_eq!(names("AS/../BS", Tile::Sack, Naming::Ringed), ["the top sack", "the bottom sack"]);
        assert_eq!(names("A::B", Tile::Salt, Naming::Ringed), ["the ringed salt", "the other ringed salt"]);
    }

    #[test]
    fn the_commands_add_the_row_and_column() {
        assert_eq!(names("A1DB", Tile::Plate1, Naming::WithCoordinates), ["the triangle plate (row 1, column 2)"]);
        assert_eq!(names("A.B", Tile::Floor, Naming::WithCoordinates), ["the cell at row 1, column 2"]);
    }
}
