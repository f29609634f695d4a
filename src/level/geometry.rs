//! Cells, headings and rectangles.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::{Translate, t};

/// A place on the map, counted from 0 at the top left. It is shown to people counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The number of orthogonal steps to `other` when nothing is in the way.
    pub fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// In short, as "r2 c4".
    pub fn by_rulers(self) -> String {
        t!("cell-short", row = self.row + 1, column = self.col + 1)
    }

    /// The step that leads to `other`, if that is a neighbour.
    pub fn heading_to(self, other: Self) -> Option<Heading> {
        let offset = (other.row as isize - self.row as isize, other.col as isize - self.col as isize);
        Heading::ALL.into_iter().find(|heading| heading.offset() == offset)
    }
}

impl Translate for Cell {
    fn translated(&self) -> String {
        t!("cell", row = self.row + 1, column = self.col + 1)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.translated())
    }
}

/// The direction of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    /// Clockwise from the top, so that `heading as usize` counts quarter turns.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn reversed(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
        }
    }

    /// The change in row and in column.
    pub fn offset(self) -> (isize, isize) {
        // A table, since every flood over cells comes through here.
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    /// The letter for this step in a line of play.
    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Right => 'R',
            Self::Down => 'D',
            Self::Left => 'L',
        }
    }
}

impl Translate for Heading {
    fn translated(&self) -> String {
        match self {
            Self::Up => t!("heading-up"),
            Self::Right => t!("heading-right"),
            Self::Down => t!("heading-down"),
            Self::Left => t!("heading-left"),
        }
        .into()
    }
}

/// The extent of a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn cell_count(self) -> usize {
        self.rows * self.cols
    }

    pub fn longest_side(self) -> usize {
        self.rows.max(self.cols)
    }

    /// The place of `cell` when the rows are laid end to end.
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// The inverse of [`Self::index`].
    pub fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// The cell that lies so many rows and columns away, if that is on the map.
    #[inline]
    pub fn offset(self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let moved = Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
        (moved.row < self.rows && moved.col < self.cols).then_some(moved)
    }

    #[inline]
    pub fn step(self, cell: Cell, heading: Heading) -> Option<Cell> {
        self.offset(cell, heading.offset())
    }

    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Heading::ALL.into_iter().filter_map(move |heading| self.step(cell, heading))
    }

    /// The whole map.
    pub fn area(self) -> Area {
        Area { corner: Cell::default(), size: self }
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.area().cells()
    }

    /// The part of the map that lies at most `margin` rows and columns outside `area`.
    pub fn around(self, area: Area, margin: usize) -> Area {
        let (first, last) = (area.corner, area.last());
        Area::between(
            Cell::new(first.row.saturating_sub(margin), first.col.saturating_sub(margin)),
            Cell::new((last.row + margin).min(self.rows - 1), (last.col + margin).min(self.cols - 1)),
        )
    }
}

impl Translate for Size {
    fn translated(&self) -> String {
        self.to_string()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} x {}", self.cols, self.rows)
    }
}

/// A rectangle of at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    /// The top left cell.
    pub corner: Cell,
    pub size: Size,
}

impl Area {
    /// The smallest rectangle that holds both cells.
    pub fn between(one: Cell, other: Cell) -> Self {
        Self {
            corner: Cell::new(one.row.min(other.row), one.col.min(other.col)),
            size: Size { rows: one.row.abs_diff(other.row) + 1, cols: one.col.abs_diff(other.col) + 1 },
        }
    }

    /// The bottom right cell.
    pub fn last(self) -> Cell {
        Cell::new(self.corner.row + self.size.rows - 1, self.corner.col + self.size.cols - 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row.wrapping_sub(self.corner.row) < self.size.rows
            && cell.col.wrapping_sub(self.corner.col) < self.size.cols
    }

    /// Whether `cell`, which lies inside, is in the first or last row or column.
    pub fn is_on_rim(self, cell: Cell) -> bool {
        [self.corner, self.last()].iter().any(|end| cell.row == end.row || cell.col == end.col)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let Self { corner, size } = self;
        (corner.row..corner.row + size.rows)
            .flat_map(move |row| (corner.col..corner.col + size.cols).map(move |col| Cell::new(row, col)))
    }
}
