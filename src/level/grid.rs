//! A value for every cell of a map.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use bytemuck::{NoUninit, cast_slice};
use serde::{Deserialize, Serialize};

use super::{Cell, Size};

/// The distance of a cell that no walk leads to.
pub const UNREACHED: u32 = u32::MAX;

/// A value for every cell of a map, which has at least one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; size.cell_count()] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        Self { size, values: size.cells().map(value).collect() }
    }

    /// Takes `values`, which fill whole rows of `cols` cells, in reading order.
    pub fn from_rows(cols: usize, values: Vec<T>) -> Self {
        Self { size: Size { rows: values.len() / cols, cols }, values }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Every value, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.cols)
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().copied().map(change).collect() }
    }

    /// The cells whose value passes `test`, in reading order.
    pub fn cells_where(&self, test: impl Fn(T) -> bool) -> impl Iterator<Item = Cell> {
        let passing = self.values.iter().enumerate().filter(move |(_, value)| test(**value));
        passing.map(|(index, _)| self.size.cell(index))
    }

    /// The number of steps from the nearest of `sources` to each cell, over the cells that are `passable`.
    pub fn distances(&self, sources: impl IntoIterator<Item = Cell>, passable: impl Fn(T) -> bool) -> Grid<u32> {
        let mut distances = Grid::filled(self.size, UNREACHED);
        let mut queue: VecDeque<Cell> = sources.into_iter().collect();
        for &source in &queue {
            distances[source] = 0;
        }
        while let Some(cell) = queue.pop_front() {
            for next in self.size.neighbours(cell) {
                if distances[next] == UNREACHED && passable(self[next]) {
                    distances[next] = distances[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }
}

impl<T: NoUninit + PartialEq> Grid<T> {
    /// The cells that differ from those of a grid of the same size, in reading order.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = Cell> + Clone {
        let rows = self.values.chunks(self.size.cols).zip(other.values.chunks(self.size.cols)).enumerate();
        rows.filter(|(_, (ours, theirs))| !are_alike(ours, theirs)).flat_map(|(row, (ours, theirs))| {
            (0..ours.len()).filter(move |&col| ours[col] != theirs[col]).map(move |col| Cell::new(row, col))
        })
    }
}

/// As bytes, a million tiles are compared in a small part of a frame.
fn are_alike<T: NoUninit>(one: &[T], other: &[T]) -> bool {
    cast_slice::<T, u8>(one) == cast_slice::<T, u8>(other)
}

impl<T: NoUninit> PartialEq for Grid<T> {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && are_alike(&self.values, &other.values)
    }
}

impl<T: NoUninit> Eq for Grid<T> {}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        debug_assert!(cell.col < self.size.cols);
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(cell.col < self.size.cols);
        &mut self.values[self.size.index(cell)]
    }
}
