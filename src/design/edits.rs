//! The changes that a designer can make to a map. None of them leaves it with two of a person.

use crate::level::{Area, Cell, Grid, Heading, Size, Tile, UNREACHED};

/// Puts `tile` on each of `cells`. A person is moved rather than copied, and so ends up on the last.
pub fn paint(map: &mut Grid<Tile>, cells: &[Cell], tile: Tile) {
    let is_person = tile.person().is_some();
    if is_person && !cells.is_empty() {
        let old = map.cells_where(|found| found == tile).next();
        if let Some(old) = old {
            map[old] = Tile::Floor;
        }
    }
    let skipped = if is_person { cells.len().saturating_sub(1) } else { 0 };
    cells[skipped..].iter().for_each(|&cell| map[cell] = tile);
}

/// The cells from `from` to `to`, each beside the one before, so that a wall along them has no gaps.
pub fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let towards = |start: usize, end: usize, steps: usize| if end > start { start + steps } else { start - steps };
    let at = |step: usize| {
        let down = (2 * step * rows + rows + cols) / (2 * (rows + cols)).max(1);
        Cell::new(towards(from.row, to.row, down), towards(from.col, to.col, step - down))
    };
    (0..=rows + cols).map(at).collect()
}

/// The cells that are joined to `cell` by others with the same tile.
pub fn region(map: &Grid<Tile>, cell: Cell) -> Vec<Cell> {
    map.distances([cell], |tile| tile == map[cell]).cells_where(|distance| distance != UNREACHED).collect()
}

pub fn copy(map: &Grid<Tile>, area: Area) -> Grid<Tile> {
    Grid::from_rows(area.size.cols, area.cells().map(|cell| map[cell]).collect())
}

/// Lays `clip` on the map with its top left at `corner`. What does not fit is left out.
pub fn paste(map: &mut Grid<Tile>, clip: &Grid<Tile>, corner: Cell) {
    for cell in clip.size().cells() {
        if let Some(target) = map.size().offset(corner, (cell.row as isize, cell.col as isize)) {
            paint(map, &[target], clip[cell]);
        }
    }
}

/// The map with `change` more rows or columns of floor on one `side`, or fewer. At least one is left.
pub fn resized(map: &Grid<Tile>, side: Heading, change: isize) -> Grid<Tile> {
    let old = map.size();
    let changed = |length: usize| length.saturating_add_signed(change).max(1);
    let size = match side {
        Heading::Up | Heading::Down => Size { rows: changed(old.rows), ..old },
        Heading::Left | Heading::Right => Size { cols: changed(old.cols), ..old },
    };
    let shift = match side {
        Heading::Up | Heading::Left => (old.rows as isize - size.rows as isize, old.cols as isize - size.cols as isize),
        Heading::Down | Heading::Right => (0, 0),
    };
    Grid::from_fn(size, |cell| old.offset(cell, shift).map_or(Tile::Floor, |source| map[source]))
}

/// A way to turn a map over or round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reorientation {
    Clockwise,
    Anticlockwise,
    LeftToRight,
    TopToBottom,
}

impl Reorientation {
    /// The size of a map of `size` once it is turned.
    pub fn size(self, size: Size) -> Size {
        match self {
            Self::Clockwise | Self::Anticlockwise => Size { rows: size.cols, cols: size.rows },
            Self::LeftToRight | Self::TopToBottom => size,
        }
    }

    /// Where a cell of a map of `size` ends up.
    pub fn cell(self, Cell { row, col }: Cell, Size { rows, cols }: Size) -> Cell {
        match self {
            Self::Clockwise => Cell::new(col, rows - 1 - row),
            Self::Anticlockwise => Cell::new(cols - 1 - col, row),
            Self::LeftToRight => Cell::new(row, cols - 1 - col),
            Self::TopToBottom => Cell::new(rows - 1 - row, col),
        }
    }

    pub fn heading(self, heading: Heading) -> Heading {
        use Heading::*;
        let [up, right, down, left] = match self {
            Self::Clockwise => [Right, Down, Left, Up],
            Self::Anticlockwise => [Left, Up, Right, Down],
            Self::LeftToRight => [Up, Left, Down, Right],
            Self::TopToBottom => [Down, Right, Up, Left],
        };
        match heading {
            Up => up,
            Right => right,
            Down => down,
            Left => left,
        }
    }

    /// The text of a line of play, for the turned map.
    pub fn line(self, line: &str) -> String {
        let turn = |letter: char| {
            let heading = Heading::ALL.into_iter().find(|heading| heading.letter().eq_ignore_ascii_case(&letter));
            heading.map_or(letter, |heading| self.heading(heading).letter())
        };
        line.chars().map(turn).collect()
    }
}

pub fn turned(map: &Grid<Tile>, turn: Reorientation) -> Grid<Tile> {
    let mut turned = Grid::filled(turn.size(map.size()), Tile::Floor);
    for cell in map.size().cells() {
        turned[turn.cell(cell, map.size())] = map[cell];
    }
    turned
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::map;

    #[test]
    fn a_line_has_no_gaps() {
        let size = Size { rows: 7, cols: 9 };
        for (from, to) in size.cells().flat_map(|from| size.cells().map(move |to| (from, to))) {
            let cells = line(from, to);
            assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
            assert!(cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
        }
    }

    #[test]
    fn a_person_is_moved_not_copied() {
        let mut found = map("A.../B..Z");
        paint(&mut found, &line(Cell::new(0, 1), Cell::new(0, 3)), Tile::StartA);
        assert_eq!(found, map("...A/B..Z"));
        paste(&mut found, &map("BZA"), Cell::new(1, 2));
        assert_eq!(found, map("...A/..BZ"));
    }

    #[test]
    fn a_region_stops_at_other_tiles() {
        assert_eq!(region(&map(".#./.#./#.."), Cell::new(0, 0)), [Cell::new(0, 0), Cell::new(1, 0)]);
    }

    #[test]
    fn any_side_can_grow_or_shrink() {
        let old = map("A#/~B");
        assert_eq!(
            Heading::ALL.map(|side| resized(&old, side, 1)),
            ["../A#/~B", "A#./~B.", "A#/~B/..", ".A#/.~B"].map(map)
        );
        assert_eq!(Heading::ALL.map(|side| resized(&old, side, -5)), ["~B", "A/~", "A#", "#/B"].map(map));
    }

    #[test]
    fn a_line_follows_its_map_round() {
        let (map, line) = (map("A.#./#..#/.#.B"), "RDR/L D/-");
        for turn in [
            Reorientation::Clockwise,
            Reorientation::Anticlockwise,
            Reorientation::LeftToRight,
            Reorientation::TopToBottom,
        ] {
            let puzzle = crate::rules::Puzzle::new(crate::level::Level::new(turned(&map, turn).into()).unwrap());
            assert_eq!(puzzle.verify(&turn.line(line).parse().unwrap()), Ok(2), "{turn:?}");
        }
    }

    #[test]
    fn a_map_can_be_turned_every_way() {
        let turns = [
            Reorientation::Clockwise,
            Reorientation::Anticlockwise,
            Reorientation::LeftToRight,
            Reorientation::TopToBottom,
        ];
        assert_eq!(
            turns.map(|turn| turned(&map("A#./~:B"), turn)),
            ["~A/:#/B.", ".B/#:/A~", ".#A/B:~", "~:B/A#."].map(map)
        );
    }
}
