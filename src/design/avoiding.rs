//! Whether a level can be won without a kind of mechanism, or without one cell.

use crate::level::{Cell, Grid, Level, MustUse, Tile};
use crate::rules::Round;
use crate::solver::{Ban, Solver, Stride, Terms};

/// More mechanisms of one kind than this are taken together.
const MOST_SINGLE: usize = 6;

/// The mechanisms of a map: each by itself, or a whole kind where its cells are a field or a crowd.
pub fn mechanisms(map: &Grid<Tile>) -> Vec<MustUse> {
    let of_kind = |kind: Tile| {
        let cells: Vec<Cell> = map.cells_where(|tile| tile == kind).take(MOST_SINGLE + 1).collect();
        let most_single = if matches!(kind, Tile::Salt | Tile::Crawlspace) { 1 } else { MOST_SINGLE };
        match kind.closed() {
            _ if cells.len() <= most_single => cells.into_iter().map(MustUse::Cell).collect(),
            Some(_) => vec![MustUse::Kind(kind)],
            None => Vec::new(),
        }
    };
    Tile::ALL.into_iter().filter(|&tile| tile.is_mechanism()).flat_map(of_kind).collect()
}

impl MustUse {
    pub fn tile(self, map: &Grid<Tile>) -> Tile {
        match self {
            Self::Kind(tile) => tile,
            Self::Cell(cell) => map[cell],
        }
    }

    pub fn cells(self, map: &Grid<Tile>) -> Vec<Cell> {
        match self {
            Self::Kind(kind) => map.cells_where(|tile| tile == kind).collect(),
            Self::Cell(cell) => vec![cell],
        }
    }

    pub fn is_used_by(self, stride: Stride, map: &Grid<Tile>) -> bool {
        match self {
            Self::Kind(tile) => map[stride.onto] == tile,
            Self::Cell(cell) => stride.cells().any(|used| used == cell),
        }
    }
}

/// The level with ground in place of `thing` that keeps people off, and lets the ghosts go as before.
///
/// `None` for a person's start, which every win uses.
pub fn closed_off(level: &Level, thing: MustUse) -> Option<Level> {
    match thing {
        MustUse::Kind(kind) => Some(level.replacing(|tile| tile == kind, kind.closed().unwrap_or(kind))),
        MustUse::Cell(cell) => match level.map()[cell] {
            Tile::Ghost => Some(level.clone()),
            tile => level.with_ground(cell, if tile.admits_ghosts() { Tile::Wall } else { Tile::Water }),
        },
    }
}

/// Par when nobody may use `thing`.
pub fn rounds_avoiding(level: &Level, thing: MustUse) -> Option<Round> {
    match thing {
        // Water does not close a cell that a sack can sink in.
        MustUse::Cell(cell) if level.has_sacks() && !level.map()[cell].admits_ghosts() => {
            let ban = Ban::using(level.size(), cell);
            let (rounds, _) = Solver::new(level).rounds_under(Some(ban), Terms::of(level), u64::MAX);
            rounds.expect("there was no limit to the work")
        }
        _ => Solver::new(&closed_off(level, thing)?).par(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{Line, Puzzle};
    use crate::solver::Graph;
    use crate::testing::{any_level, level, level_with_sacks, map, seeded};

    #[test]
    fn a_sack_uses_the_cell_that_it_is_pushed_onto() {
        let avoids = |rows, col| rounds_avoiding(&level(rows), MustUse::Cell(Cell::new(0, col)));
        assert_eq!(avoids("AS1#B/..D..", 2), None);
        assert_eq!(avoids("AS~B", 2), None);
        assert_eq!(avoids("AS~B/..~.", 2), None);
        assert!(avoids("AS~B/.S~.", 2).is_some());
    }

    #[test]
    fn fields_and_crowds_are_taken_together() {
        let cell = |col| MustUse::Cell(Cell::new(0, col));
        assert_eq!(
            mechanisms(&map("::=LL1DDDDDDD~")),
            [MustUse::Kind(Tile::Salt), cell(2), cell(5), MustUse::Kind(Tile::Door1), cell(3), cell(4)]
        );
    }

    proptest! {
        #![proptest_config(seeded(120))]

        /// The graph takes its steps from the rules, and changes no tile.
        #[test]
        fn closing_a_cell_agrees_with_never_using_it(level in prop_oneof![any_level(), level_with_sacks()]) {
            let puzzle = Puzzle::new(level.clone());
            let graph = Graph::new(&puzzle, puzzle.start()).unwrap();
            for cell in level.size().cells().filter(|cell| !level.starts().contains(cell)).step_by(2) {
                let thing = MustUse::Cell(cell);
                let win = graph.win_without(|stride| thing.is_used_by(stride, level.map()), |_| false);
                let rounds = win.map(|moves| puzzle.verify(&Line::won(moves)).unwrap());
                prop_assert_eq!(rounds_avoiding(&level, thing), rounds, "{:?}", cell);
            }
        }
    }
}
