//! The changes that a designer can make to a map. None of them leaves it with two of a person.

use crate::level::{Area, Cell, Draft, Grid, Heading, MustUse, Size, Tile, UNREACHED};

/// Puts `tile` on each of `cells`. A person is moved rather than copied, and so ends up on the last.
fn paint(map: &mut Grid<Tile>, cells: &[Cell], tile: Tile) {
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

/// The same in a draft, where a pin goes with the mechanism that is painted over, and none stays on a wall.
pub fn repaint(draft: &mut Draft, cells: &[Cell], tile: Tile) {
    let old: Vec<(Cell, Tile)> = draft.details.pins().map(|cell| (cell, draft.map[cell])).collect();
    paint(&mut draft.map, cells, tile);
    for (cell, old) in old {
        if draft.map[cell] != old && (old.is_mechanism() || draft.map[cell] == Tile::Wall) {
            draft.details.must_use.remove(&MustUse::Cell(cell));
        }
    }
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

/// The cells of `area`, with their pins.
pub fn copy(draft: &Draft, area: Area) -> Draft {
    resized(draft, area.size, (-(area.corner.row as isize), -(area.corner.col as isize)))
}

/// Lays the map and the pins of `clip` on the draft, with its top left at `corner`. What does not fit is left out.
pub fn paste(draft: &mut Draft, clip: &Draft, corner: Cell) {
    let (size, area) = (draft.map.size(), Area { corner, size: clip.map.size() });
    let target = |cell: Cell| size.offset(corner, (cell.row as isize, cell.col as isize));
    for cell in clip.map.size().cells() {
        paint(&mut draft.map, target(cell).as_slice(), clip.map[cell]);
    }
    draft.details.move_pins(|pin| (!area.contains(pin)).then_some(pin));
    draft.details.must_use.extend(clip.details.pins().filter_map(target).map(MustUse::Cell));
}

/// The draft on a map of `size`, moved down and to the right by `shift`. New cells are floor.
pub fn resized(draft: &Draft, size: Size, shift @ (down, right): (isize, isize)) -> Draft {
    let source = |cell| draft.map.size().offset(cell, (-down, -right));
    let mut details = draft.details.clone();
    details.move_pins(|cell| size.offset(cell, shift));
    Draft { details, map: Grid::from_fn(size, |cell| source(cell).map_or(Tile::Floor, |source| draft.map[source])) }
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
        let turned = match self {
            Self::Clockwise => [Right, Down, Left, Up],
            Self::Anticlockwise => [Left, Up, Right, Down],
            Self::LeftToRight => [Up, Left, Down, Right],
            Self::TopToBottom => [Down, Right, Up, Left],
        };
        turned[heading as usize]
    }

    /// The turned draft, with its pins and its solution.
    pub fn draft(self, draft: &Draft) -> Draft {
        let mut details = draft.details.clone();
        details.move_pins(|cell| Some(self.cell(cell, draft.map.size())));
        details.solution = self.line(&details.solution);
        Draft { details, map: turned(&draft.map, self) }
    }

    /// The text of a line of play, for the turned map.
    fn line(self, line: &str) -> String {
        let turn = |letter: char| {
            let heading = Heading::ALL.into_iter().find(|heading| heading.letter().eq_ignore_ascii_case(&letter));
            heading.map_or(letter, |heading| self.heading(heading).letter())
        };
        line.chars().map(turn).collect()
    }
}

fn turned(map: &Grid<Tile>, turn: Reorientation) -> Grid<Tile> {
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
        let mut found = Draft::from(found);
        paste(&mut found, &map("BZA").into(), Cell::new(1, 2));
        assert_eq!(found.map, map("...A/..BZ"));
    }

    #[test]
    fn a_region_stops_at_other_tiles() {
        assert_eq!(region(&map(".#./.#./#.."), Cell::new(0, 0)), [Cell::new(0, 0), Cell::new(1, 0)]);
    }

    fn pinned(rows: &str, pins: &[(usize, usize)]) -> Draft {
        let mut draft = Draft::from(map(rows));
        draft.details.must_use.extend(pins.iter().map(|&(row, col)| MustUse::Cell(Cell::new(row, col))));
        draft
    }

    #[test]
    fn any_side_can_grow_or_shrink_and_the_pins_follow() {
        let old = pinned("AL/PB", &[(0, 1), (1, 0)]);
        let resized = |rows, cols, shift| resized(&old, Size { rows, cols }, shift);
        assert_eq!(resized(3, 3, (1, 0)), pinned(".../AL./PB.", &[(1, 1), (2, 0)]));
        assert_eq!(resized(2, 1, (0, -1)), pinned("L/B", &[(0, 0)]));
        assert_eq!(Reorientation::Clockwise.draft(&pinned("AL./..B", &[(0, 1)])), pinned(".A/.L/B.", &[(1, 1)]));
    }

    #[test]
    fn a_pin_goes_with_its_mechanism_but_stays_on_ground_that_can_still_be_used() {
        let painted = |tile| {
            let mut draft = pinned("L~P", &[(0, 0), (0, 1), (0, 2)]);
            repaint(&mut draft, &line(Cell::new(0, 0), Cell::new(0, 2)), tile);
            draft
        };
        assert_eq!(painted(Tile::Plank), pinned("PPP", &[(0, 1), (0, 2)]));
        assert_eq!(painted(Tile::Wall), pinned("###", &[]));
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
