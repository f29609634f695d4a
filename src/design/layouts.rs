//! Maps that look built: hedge mazes, rooms and walled gardens, with canals and ponds if asked for.
//!
//! All are drawn on a lattice with odd sides, where walls run along odd rows and columns.

use rand::prelude::*;
use rand_pcg::Pcg32;

use crate::level::{Area, Cell, Grid, Size, Tile};

pub fn draw(size: Size, has_water: bool, rng: &mut Pcg32) -> Grid<Tile> {
    let odd = Size { rows: size.rows - 1 + size.rows % 2, cols: size.cols - 1 + size.cols % 2 };
    let mut map = Grid::filled(odd, Tile::Floor);
    match rng.random_range(0..5) {
        0 | 1 => hedges(&mut map, rng),
        2 | 3 => divide(&mut map, odd.area(), rng),
        _ => rings(&mut map, rng),
    }
    if has_water {
        flood_walls(&mut map, rng);
    }
    furnish_clearings(&mut map, if has_water { Tile::Water } else { Tile::Wall }, rng);
    // An even side has its middle row or column twice.
    let source = |index: usize, from: usize, to: usize| index - usize::from(to > from && index > from / 2);
    Grid::from_fn(size, |cell| {
        map[Cell::new(source(cell.row, odd.rows, size.rows), source(cell.col, odd.cols, size.cols))]
    })
}

fn fill(map: &mut Grid<Tile>, area: Area, tile: Tile) {
    area.cells().for_each(|cell| map[cell] = tile);
}

/// A random even number below `end`.
fn even_below(end: usize, rng: &mut Pcg32) -> usize {
    2 * rng.random_range(0..end.div_ceil(2))
}

/// A formal maze, the same on its left and right, with loops and a clearing.
fn hedges(map: &mut Grid<Tile>, rng: &mut Pcg32) {
    let size = map.size();
    let mirrored = |cell: Cell| Cell::new(cell.row, size.cols - 1 - cell.col);
    *map = Grid::from_fn(size, |cell| if cell.row % 2 == 0 && cell.col % 2 == 0 { Tile::Floor } else { Tile::Wall });
    let mut gaps: Vec<Cell> =
        size.cells().filter(|&cell| (cell.row + cell.col) % 2 == 1 && cell <= mirrored(cell)).collect();
    gaps.shuffle(rng);
    // Kruskal's algorithm: a gap is opened when it joins two regions, and now and then to make a loop.
    let mut parents: Vec<usize> = (0..size.cell_count()).collect();
    for gap in gaps {
        let joins = unite(&mut parents, size, gap);
        if joins || rng.random_ratio(1, 5) {
            unite(&mut parents, size, mirrored(gap));
            (map[gap], map[mirrored(gap)]) = (Tile::Floor, Tile::Floor);
        }
    }
    if size.rows >= 7 && size.cols >= 9 {
        let corner = Cell::new(even_below(size.rows - 4, rng), (size.cols / 2 - 2) & !1);
        fill(
            map,
            Area::between(corner, mirrored(Cell::new(corner.row + 2 + even_below(4, rng), corner.col))),
            Tile::Floor,
        );
    }
}

/// Joins the regions on either side of `gap`, and says whether they were apart.
fn unite(parents: &mut [usize], size: Size, gap: Cell) -> bool {
    let (down, right) = (gap.row % 2, gap.col % 2);
    let [one, other] =
        [Cell::new(gap.row - down, gap.col - right), Cell::new(gap.row + down, gap.col + right)].map(|end| {
            let mut index = size.index(end);
            while parents[index] != index {
                parents[index] = parents[parents[index]];
                index = parents[index];
            }
            index
        });
    parents[one] = other;
    one != other
}

/// Rooms, made by cutting `area` in two with a wall that has a doorway or two, and so on.
fn divide(map: &mut Grid<Tile>, area: Area, rng: &mut Pcg32) {
    let (Size { rows, cols }, first, last) = (area.size, area.corner, area.last());
    let (along, across) = (rows.max(cols), rows.min(cols));
    if along < 5 || (along < 7 && rng.random_ratio(1, 3)) {
        return;
    }
    let cut = if along < 7 { 1 + even_below(along - 1, rng) } else { 3 + even_below(along - 5, rng) };
    let at = |along: usize, across: usize| match rows > cols {
        true => Cell::new(first.row + along, first.col + across),
        false => Cell::new(first.row + across, first.col + along),
    };
    fill(map, Area::between(at(cut, 0), at(cut, across - 1)), Tile::Wall);
    for _ in 0..1 + across / 7 + usize::from(rng.random_ratio(1, 4)) {
        map[at(cut, even_below(across, rng))] = Tile::Floor;
    }
    divide(map, Area::between(first, at(cut - 1, across - 1)), rng);
    divide(map, Area::between(at(cut + 1, 0), last), rng);
}

/// Walled gardens, one inside the other, with a few gates in each wall and a barrier across each path.
fn rings(map: &mut Grid<Tile>, rng: &mut Pcg32) {
    let size = map.size();
    for inset in (1..size.rows.min(size.cols) / 2).step_by(2) {
        let ring =
            |inset| Area::between(Cell::new(inset, inset), Cell::new(size.rows - 1 - inset, size.cols - 1 - inset));
        let [wall, path] = [inset, inset - 1].map(|inset| {
            let ring = ring(inset);
            ring.cells().filter(|&cell| ring.is_on_rim(cell)).collect::<Vec<_>>()
        });
        wall.iter().for_each(|&cell| map[cell] = Tile::Wall);
        for (cells, tile, count) in [(wall, Tile::Floor, rng.random_range(3..6)), (path, Tile::Wall, 2)] {
            let between_posts: Vec<Cell> = cells.into_iter().filter(|cell| (cell.row + cell.col) % 2 == 1).collect();
            between_posts.sample(rng, count).for_each(|&cell| map[cell] = tile);
        }
    }
}

/// Turns the walls along one or two lines into canals. The ways stay as they were, but ghosts must go round.
fn flood_walls(map: &mut Grid<Tile>, rng: &mut Pcg32) {
    let size = map.size();
    let rows = (1..size.rows).step_by(2).map(|row| Area::between(Cell::new(row, 0), Cell::new(row, size.cols - 1)));
    let cols = (1..size.cols).step_by(2).map(|col| Area::between(Cell::new(0, col), Cell::new(size.rows - 1, col)));
    let mut lines: Vec<Area> = rows.chain(cols).collect();
    lines.shuffle(rng);
    let percent_wall =
        |line: &Area| 100 * line.cells().filter(|&cell| map[cell] == Tile::Wall).count() / line.size.cell_count();
    lines.sort_by_key(|line| std::cmp::Reverse(percent_wall(line) / 20));
    for cell in lines.into_iter().take(rng.random_range(1..3)).flat_map(Area::cells) {
        if map[cell] == Tile::Wall {
            map[cell] = Tile::Water;
        }
    }
}

/// Puts a pond or a bed in the middle of the larger clearings, leaving a path all round it.
fn furnish_clearings(map: &mut Grid<Tile>, tile: Tile, rng: &mut Pcg32) {
    let size = map.size();
    for (rows, cols) in [(3, 5), (3, 3), (1, 5), (1, 3), (3, 1), (1, 1)] {
        for corner in size.cells().filter(|cell| cell.row % 2 == 1 && cell.col % 2 == 1) {
            let bed = Area { corner, size: Size { rows, cols } };
            let fits = bed.last().row < size.rows && bed.last().col < size.cols;
            let is_clear = fits && size.around(bed, 1).cells().all(|cell| map[cell] == Tile::Floor);
            if is_clear && rng.random_ratio(2, if rows * cols > 1 { 3 } else { 7 }) {
                fill(map, bed, if rows * cols > 1 { tile } else { Tile::Wall });
            }
        }
    }
}
