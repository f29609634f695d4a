//! The haunt where nothing stops a ghost: a diamond around each one's start.

use std::sync::LazyLock;

use super::half::{Half, SIDE, set_row};
use crate::level::Cell;

/// How many diagonals of one direction cross a sector.
const DIAGONALS: usize = 2 * SIDE - 1;

/// For each number, the cells of a sector that lie on so many diagonals from one corner.
struct Wedges(Vec<[Half; 2]>);

static FROM_TOP_LEFT: LazyLock<Wedges> = LazyLock::new(|| Wedges::new(|row| row));
static FROM_BOTTOM_LEFT: LazyLock<Wedges> = LazyLock::new(|| Wedges::new(|row| SIDE - 1 - row));

impl Wedges {
    fn new(first_diagonal_of: fn(usize) -> usize) -> Self {
        let wedge = |diagonals: usize| {
            let mut halves = [Half::EMPTY; 2];
            for row in 0..SIDE {
                let width = diagonals.saturating_sub(first_diagonal_of(row)).min(SIDE);
                set_row(&mut halves, row, [width.div_ceil(2), width / 2].map(|cells| ((1_u32 << cells) - 1) as u16));
            }
            halves
        };
        Self((0..=DIAGONALS).map(wedge).collect())
    }

    /// The cells that lie at most `radius` diagonals from the `middle` one, which may be outside the sector.
    fn band(&self, middle: i64, radius: i64) -> [Half; 2] {
        let wedge = |diagonals: i64| &self.0[diagonals.clamp(0, DIAGONALS as i64) as usize];
        let (outer, inner) = (wedge(middle + radius + 1), wedge(middle - radius));
        [outer[0] - inner[0], outer[1] - inner[1]]
    }
}

/// The cells within `radius` steps of `ghost`, in the sector with this top left `corner`.
pub fn diamond(ghost: Cell, radius: i64, corner: Cell) -> [Half; 2] {
    let (row, col) = (ghost.row as i64 - corner.row as i64, ghost.col as i64 - corner.col as i64);
    let rising = FROM_TOP_LEFT.band(row + col, radius);
    let falling = FROM_BOTTOM_LEFT.band(SIDE as i64 - 1 - row + col, radius);
    [rising[0] & falling[0], rising[1] & falling[1]]
}

/// The least radius at which that diamond has a cell.
pub fn first_radius(ghost: Cell, corner: Cell) -> i64 {
    let nearest = |ghost: usize, first: usize| ghost.clamp(first, first + SIDE - 1);
    ghost.distance(Cell::new(nearest(ghost.row, corner.row), nearest(ghost.col, corner.col))) as i64
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::{Area, Size};
    use crate::solver::maze::half::colour_of;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_diamond_is_the_cells_within_its_radius(row in 0..96_usize, col in 0..96_usize, radius in 0..100_i64) {
            let (ghost, corner) = (Cell::new(row, col), Cell::new(SIDE, SIDE));
            let sector = Area { corner, size: Size { rows: SIDE, cols: SIDE } };
            let mut expected = [Half::EMPTY; 2];
            for cell in sector.cells().filter(|cell| cell.distance(ghost) as i64 <= radius) {
                expected[colour_of(cell)].insert(cell);
            }
            prop_assert_eq!(diamond(ghost, radius, corner), expected);
            prop_assert_eq!(first_radius(ghost, corner) > radius, expected == [Half::EMPTY; 2]);
        }
    }
}
