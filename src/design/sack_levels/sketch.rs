//! A map as a few straight strips of hedge, water and salt, with fittings on top.
//!
//! The search changes strips and not single cells, so whatever it arrives at looks built.

use rand::prelude::*;
use rand_pcg::Pcg32;

use crate::design::climb::is_passage;
use crate::level::{Area, Cell, Grid, Heading, Kind, Person, Size, Tile};

/// A map has at most one strip for each so many cells, and a few more.
const CELLS_A_STRIP: usize = 14;
const SPARE_STRIPS: usize = 3;

/// A straight run of one tile.
#[derive(Clone, Copy)]
struct Strip {
    ends: [Cell; 2],
    tile: Tile,
}

impl Strip {
    /// It runs from anywhere in any direction, for `length` cells or to the edge.
    fn random(size: Size, tile: Tile, length: usize, rng: &mut Pcg32) -> Self {
        let (from, heading) = (random_cell(size, rng), random_heading(rng));
        let cells = std::iter::successors(Some(from), |&cell| size.step(cell, heading));
        Self { ends: [from, cells.take(length).last().unwrap_or(from)], tile }
    }

    /// It runs from one edge of the map to the other.
    fn across(size: Size, tile: Tile, rng: &mut Pcg32) -> Self {
        let Cell { row, col } = random_cell(size, rng);
        let ends = match rng.random() {
            true => [Cell::new(row, 0), Cell::new(row, size.cols - 1)],
            false => [Cell::new(0, col), Cell::new(size.rows - 1, col)],
        };
        Self { ends, tile }
    }

    fn is_straight(self) -> bool {
        self.ends[0].row == self.ends[1].row || self.ends[0].col == self.ends[1].col
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        Area::between(self.ends[0], self.ends[1]).cells()
    }
}

#[derive(Clone)]
pub struct Sketch {
    size: Size,
    /// What strips are made of.
    materials: Vec<Tile>,
    /// Later ones cover earlier ones.
    strips: Vec<Strip>,
    fittings: Vec<(Tile, Cell)>,
}

impl Sketch {
    /// A sketch with the pieces, so many `sacks`, and each other kind among `tiles`, unless they did not all fit.
    pub fn random(size: Size, tiles: &[Tile], sacks: usize, rng: &mut Pcg32) -> Option<Self> {
        let stream = if tiles.contains(&Tile::Water) { Tile::Water } else { Tile::Wall };
        let mut materials = vec![Tile::Wall, Tile::Wall, stream, stream, stream];
        materials.extend(tiles.contains(&Tile::Salt).then_some(Tile::Salt));
        let mut sketch = Self { size, materials, strips: Vec::new(), fittings: Vec::new() };
        sketch.strips.push(Strip::across(size, stream, rng));
        if tiles.contains(&Tile::Door1) || tiles.contains(&Tile::Crawlspace) {
            sketch.strips.push(Strip::across(size, Tile::Wall, rng));
        }
        while sketch.strips.len() + 2 < sketch.most_strips() {
            sketch.add_strip(rng)?;
        }

        let mut fittings = vec![Tile::StartA, Tile::StartB, Tile::Ghost];
        fittings.extend(std::iter::repeat_n(Tile::Sack, sacks));
        fittings.extend(tiles.iter().filter(|tile| !matches!(tile, Tile::Water | Tile::Salt | Tile::Sack)));
        fittings.extend(tiles.contains(&Tile::Door1).then_some(Tile::Plate1));
        let ground = sketch.ground();
        for tile in fittings {
            sketch.fittings.push((tile, sketch.pick_site(&ground, tile, None, rng)?));
        }
        Some(sketch)
    }

    /// This sketch with one small change, unless the change that was drawn cannot be made.
    pub fn varied(&self, rng: &mut Pcg32) -> Option<Self> {
        let mut sketch = self.clone();
        match rng.random_range(0..20) {
            0..8 => sketch.move_fitting(rng),
            8 => sketch.swap_fittings(rng),
            9..13 => sketch.move_end(rng),
            13..15 => sketch.shift_strip(rng),
            15 => sketch.recast_strip(rng),
            16 => sketch.remove_strip(rng),
            17 => sketch.remove_strip(rng).and_then(|()| sketch.add_strip(rng)),
            18 => sketch.add_strip(rng),
            _ => sketch.breach_strip(rng),
        }?;
        (sketch.strips.len() <= sketch.most_strips()).then_some(sketch)
    }

    /// The map, if every fitting has a cell of its own that suits it.
    pub fn map(&self) -> Option<Grid<Tile>> {
        let ground = self.ground();
        let mut map = ground.clone();
        for &(tile, cell) in &self.fittings {
            if std::mem::replace(&mut map[cell], tile) != ground[cell] || !suits(&ground, cell, tile) {
                return None;
            }
        }
        Some(map)
    }

    fn most_strips(&self) -> usize {
        self.size.cell_count() / CELLS_A_STRIP + SPARE_STRIPS
    }

    fn ground(&self) -> Grid<Tile> {
        let mut ground = Grid::filled(self.size, Tile::Floor);
        for strip in &self.strips {
            strip.cells().for_each(|cell| ground[cell] = strip.tile);
        }
        ground
    }

    /// A free cell that suits `tile`, a few steps from `near` if that is given.
    fn pick_site(&self, ground: &Grid<Tile>, tile: Tile, near: Option<Cell>, rng: &mut Pcg32) -> Option<Cell> {
        // A ghost passes through hedges, so a long game often needs it to start in a corner.
        let near = match near {
            None if tile == Tile::Ghost && rng.random() => Some(random_corner(self.size, rng)),
            _ => near,
        };
        let radius = rng.random_range(1..4);
        let is_near = |cell: Cell| near.is_none_or(|near| near.distance(cell) <= radius);
        let is_free = |cell: Cell| self.fittings.iter().all(|&(_, taken)| taken != cell);
        let sites = self.size.cells().filter(|&cell| is_near(cell) && is_free(cell) && suits(ground, cell, tile));
        sites.collect::<Vec<_>>().choose(rng).copied()
    }

    /// A small move refines a puzzle, a jump finds another, and a place beside the action finds the fitting a use.
    fn move_fitting(&mut self, rng: &mut Pcg32) -> Option<()> {
        let index = rng.random_range(0..self.fittings.len());
        let (tile, cell) = self.fittings[index];
        let near = match rng.random_range(0..4) {
            0 | 1 => Some(cell),
            2 => Some(self.fittings.choose(rng)?.1),
            _ => None,
        };
        self.fittings[index].1 = self.pick_site(&self.ground(), tile, near, rng)?;
        Some(())
    }

    fn swap_fittings(&mut self, rng: &mut Pcg32) -> Option<()> {
        let indices = [(); 2].map(|()| rng.random_range(0..self.fittings.len()));
        let [one, other] = self.fittings.get_disjoint_mut(indices).ok()?;
        std::mem::swap(&mut one.1, &mut other.1);
        Some(())
    }

    fn move_end(&mut self, rng: &mut Pcg32) -> Option<()> {
        let strip = self.strips.choose_mut(rng)?;
        let end = strip.ends.choose_mut(rng)?;
        *end = self.size.step(*end, random_heading(rng))?;
        strip.is_straight().then_some(())
    }

    /// Its crossings go with it.
    fn shift_strip(&mut self, rng: &mut Pcg32) -> Option<()> {
        let (strip, heading) = (self.strips.choose_mut(rng)?, random_heading(rng));
        for (tile, cell) in &mut self.fittings {
            if is_crossing(*tile) && strip.cells().any(|covered| covered == *cell) {
                *cell = self.size.step(*cell, heading)?;
            }
        }
        for end in &mut strip.ends {
            *end = self.size.step(*end, heading)?;
        }
        Some(())
    }

    fn recast_strip(&mut self, rng: &mut Pcg32) -> Option<()> {
        self.strips.choose_mut(rng)?.tile = *self.materials.choose(rng)?;
        Some(())
    }

    fn add_strip(&mut self, rng: &mut Pcg32) -> Option<()> {
        let (tile, length) = (*self.materials.choose(rng)?, rng.random_range(2..7));
        self.strips.push(Strip::random(self.size, tile, length, rng));
        Some(())
    }

    fn remove_strip(&mut self, rng: &mut Pcg32) -> Option<()> {
        (!self.strips.is_empty()).then(|| _ = self.strips.remove(rng.random_range(0..self.strips.len())))
    }

    /// Makes two strips of one, with a gap of one cell between them.
    fn breach_strip(&mut self, rng: &mut Pcg32) -> Option<()> {
        let strip = self.strips.choose_mut(rng)?;
        let cells: Vec<Cell> = strip.cells().collect();
        let gap = (cells.len() > 2).then(|| rng.random_range(1..cells.len() - 1))?;
        strip.ends = [cells[0], cells[gap - 1]];
        let rest = Strip { ends: [cells[gap + 1], *cells.last()?], ..*strip };
        self.strips.push(rest);
        Some(())
    }
}

fn random_cell(size: Size, rng: &mut Pcg32) -> Cell {
    size.cell(rng.random_range(0..size.cell_count()))
}

fn random_corner(size: Size, rng: &mut Pcg32) -> Cell {
    let [row, col] = [size.rows, size.cols].map(|side| if rng.random() { 0 } else { side - 1 });
    Cell::new(row, col)
}

fn random_heading(rng: &mut Pcg32) -> Heading {
    Heading::ALL[rng.random_range(0..Heading::ALL.len())]
}

fn is_crossing(tile: Tile) -> bool {
    tile == Tile::Crawlspace || matches!(tile.kind(), Kind::Door(_) | Kind::Plank)
}

/// Whether `tile` would look built at `cell`: a crossing leads through a hedge or over a stream, and the rest is on floor.
fn suits(ground: &Grid<Tile>, cell: Cell, tile: Tile) -> bool {
    if is_crossing(tile) { is_passage(ground, cell) } else { ground[cell] == Tile::Floor }
}

/// How far a map is from looking built: its specks, and the places where things touch only at a corner.
pub fn clutter(map: &Grid<Tile>) -> u32 {
    let size = map.size();
    let is_solid = |cell: Cell| !map[cell].admits(Person::B) || is_crossing(map[cell]);
    let is_speck = |cell: Cell| match map[cell] {
        tile @ (Tile::Wall | Tile::Water) => {
            size.neighbours(cell).all(|next| map[next] != tile && !is_crossing(map[next]))
        }
        Tile::Floor => size.neighbours(cell).all(is_solid),
        _ => false,
    };
    let is_chequered = |cell: Cell| {
        let Some(last) = size.offset(cell, (1, 1)) else { return false };
        let [one, beside, below, opposite] =
            [cell, Cell::new(cell.row, last.col), Cell::new(last.row, cell.col), last].map(is_solid);
        one == opposite && beside == below && one != beside
    };
    size.cells().map(|cell| u32::from(is_speck(cell)) + u32::from(is_chequered(cell))).sum()
}
