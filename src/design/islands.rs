//! Open ground cut into islands. The crossings between them are left to the search.

use rand::prelude::*;
use rand_pcg::Pcg32;

use crate::level::{Area, Cell, Grid, Size, Tile};

/// An island has at least this many cells each way.
const LEAST_SIDE: usize = 2;
/// A map gets two streams, and one more for each so many cells.
const CELLS_A_STREAM: usize = 140;

/// Draws streams of `stream`, each across the largest island that there is by then, and gives their number too.
pub fn draw(size: Size, stream: Tile, rng: &mut Pcg32) -> (Grid<Tile>, usize) {
    let mut map = Grid::filled(size, Tile::Floor);
    let mut islands = vec![size.area()];
    for _ in 0..rng.random_range(1..=2) + size.cell_count() / CELLS_A_STREAM {
        islands.sort_by_key(|island| island.size.cell_count());
        let Some(island) = islands.pop_if(|island| island.size.longest_side() > 2 * LEAST_SIDE) else { break };
        islands.extend(split(&mut map, island, stream, rng));
    }
    (map, islands.len() - 1)
}

/// Cuts `island` in two with a stream, which often has a bend. Gives the rectangles on either side.
fn split(map: &mut Grid<Tile>, island: Area, stream: Tile, rng: &mut Pcg32) -> [Area; 2] {
    let Area { corner, size } = island;
    let fits = |length: usize| length > 2 * LEAST_SIDE;
    let runs_across =
        fits(size.rows) && (!fits(size.cols) || rng.random_ratio(size.rows as u32, (size.rows + size.cols) as u32));
    let (width, length) = if runs_across { (size.rows, size.cols) } else { (size.cols, size.rows) };
    let at = |offset: usize, along: usize| match runs_across {
        true => Cell::new(corner.row + offset, corner.col + along),
        false => Cell::new(corner.row + along, corner.col + offset),
    };
    let first = rng.random_range(LEAST_SIDE..width - LEAST_SIDE);
    let second = (first + rng.random_range(0..3) - 1).clamp(LEAST_SIDE, width - LEAST_SIDE - 1);
    let bend = rng.random_range(0..length);
    for reach in [Area::between(at(first, 0), at(first, bend)), Area::between(at(second, bend), at(second, length - 1))]
    {
        for cell in reach.cells() {
            map[cell] = stream;
        }
    }
    // Each takes in its side of the bend, so that a later stream runs right up to this one.
    let before = Area::between(corner, at(first.max(second) - 1, length - 1));
    [before, Area::between(at(first.min(second) + 1, 0), island.last())]
}
