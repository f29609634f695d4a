//! The cells of a maze that one may still stand on.

use super::diamonds::{diamond, first_radius};
use super::half::{Colour, Half, add_row};
use super::sectors::Sectors;
use crate::level::{Cell, Grid, Tile};

struct FloorSector {
    /// For each colour, the floor that is not known to be haunted.
    safe: [Half; 2],
    /// The least radius at which the haunt has a cell here.
    first_radius: i64,
    /// The radius of the haunt that `safe` allows for.
    known_radius: i64,
}

/// A sector learns of the haunt only when a wave is there to ask.
pub struct SafeFloor<'a> {
    ghosts: &'a [Cell],
    layout: Sectors,
    sectors: Vec<FloorSector>,
}

impl<'a> SafeFloor<'a> {
    pub fn new(map: &Grid<Tile>, ghosts: &'a [Cell], layout: Sectors) -> Self {
        let empty = |_| FloorSector { safe: [Half::EMPTY; 2], first_radius: i64::MAX, known_radius: -1 };
        let mut sectors: Vec<FloorSector> = (0..layout.count()).map(empty).collect();
        map.for_each_run(|run| {
            add_row(&mut sectors[layout.locate(run.first)].safe, run.first.row, run.all & !run.walls);
        });
        for sector in layout.on_map() {
            let radii = ghosts.iter().map(|&ghost| first_radius(ghost, layout.corner(sector)));
            sectors[sector].first_radius = radii.min().unwrap_or(i64::MAX);
        }
        Self { ghosts, layout, sectors }
    }

    #[inline]
    pub fn safe(&self, sector: usize, colour: Colour) -> Half {
        self.sectors[sector].safe[colour]
    }

    /// Whether a haunt of this `radius` has a cell in `sector`.
    #[inline]
    pub fn is_haunted(&self, sector: usize, radius: i64) -> bool {
        self.sectors[sector].first_radius <= radius
    }

    /// Brings `sector` up to date with a haunt of this `radius`.
    pub fn haunt(&mut self, sector: usize, radius: i64) {
        let FloorSector { safe, known_radius, .. } = &mut self.sectors[sector];
        if *known_radius < radius {
            *known_radius = radius;
            for &ghost in self.ghosts {
                let haunted = diamond(ghost, radius, self.layout.corner(sector));
                *safe = [safe[0] - haunted[0], safe[1] - haunted[1]];
            }
        }
    }
}
