//! The cells of a maze that one may still stand on.

use super::diamonds::{diamond, first_radius};
use super::half::{Half, set_row};
use super::sectors::Sectors;
use crate::level::{Cell, Grid, Tile};

#[derive(Clone)]
pub struct FloorSector {
    /// For each colour, the floor that is not known to be haunted.
    pub safe: [Half; 2],
    /// The least radius at which the haunt has a cell here.
    pub first_radius: i64,
    /// The radius of the haunt that `safe` allows for.
    known_radius: i64,
}

impl FloorSector {
    pub const EMPTY: Self = Self { safe: [Half::EMPTY; 2], first_radius: i64::MAX, known_radius: -1 };

    /// Brings the sector with this top left `corner` up to date with a haunt of this `radius`.
    #[inline]
    pub fn haunt(&mut self, ghosts: &[Cell], radius: i64, corner: Cell) {
        if self.known_radius < radius {
            self.known_radius = radius;
            for &ghost in ghosts {
                let haunted = diamond(ghost, radius, corner);
                self.safe = [self.safe[0] - haunted[0], self.safe[1] - haunted[1]];
            }
        }
    }
}

/// A sector learns of the haunt only when a wave is there to ask.
pub struct SafeFloor<'a> {
    ghosts: &'a [Cell],
    layout: Sectors,
    sectors: Vec<FloorSector>,
}

impl<'a> SafeFloor<'a> {
    pub fn new(map: &Grid<Tile>, ghosts: &'a [Cell], layout: Sectors) -> Self {
        let mut sectors = vec![FloorSector::EMPTY; layout.count()];
        map.for_each_run(|run| {
            set_row(&mut sectors[layout.locate(run.first)].safe, run.first.row, run.even_and_odd_without(Tile::Wall));
        });
        for sector in layout.on_map() {
            let radii = ghosts.iter().map(|&ghost| first_radius(ghost, layout.corner(sector)));
            sectors[sector].first_radius = radii.min().unwrap_or(i64::MAX);
        }
        Self { ghosts, layout, sectors }
    }

    #[inline]
    pub fn sectors(&self) -> &[FloorSector] {
        &self.sectors
    }

    /// Brings `sector` up to date with a haunt of this `radius`.
    pub fn haunt(&mut self, sector: usize, radius: i64) {
        self.sectors[sector].haunt(self.ghosts, radius, self.layout.corner(sector));
    }
}
