//! Trying every one-tile change to a level.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::figures::{endless_head_start, idle_wins, slack, survives_head_start};
use super::instinct::{Witness, instinct_wins};
use crate::level::{Cell, Level, Tile};
use crate::rules::Round;
use crate::solver::Solver;

pub use super::instinct::MAX_SEARCHED_SIDE;

/// A change that improves a level in at least one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub cell: Cell,
    pub tile: Tile,
    /// Par after the change.
    pub par: Round,
    pub makes_solvable: bool,
    pub is_longer: bool,
    /// The new slack, if it is less than the old.
    pub tighter: Option<u32>,
    /// Whether instinct won before the change and loses after it.
    pub defeats_instinct: bool,
}

impl Suggestion {
    /// Sorts the most interesting first, and plainer tiles before fancier ones that do the same.
    pub fn rank(&self) -> impl Ord + use<> {
        (
            !self.defeats_instinct,
            Reverse(self.par),
            self.tighter.unwrap_or(u32::MAX),
            self.tile != Tile::Wall,
            self.tile != Tile::Floor,
            self.cell,
            self.tile,
        )
    }
}

/// What a level is like before any change.
struct Baseline {
    par: Option<Round>,
    /// The greatest head start that the level is known to survive.
    head_start: i64,
    /// A game that instinct wins, if it can.
    instinct: Option<Witness>,
    idle_wins: bool,
}

/// Reports the suggestions for each cell of `level`, none or several, for as long as they are `wanted`.
pub fn search(level: &Level, wanted: impl Fn() -> bool + Sync, report: impl Fn(Vec<Suggestion>) + Sync) {
    let solver = Solver::new(level);
    let par = solver.par();
    let baseline = Baseline {
        par,
        head_start: par.and_then(|_| slack(&solver)).map_or(endless_head_start(&solver), i64::from),
        instinct: par.and_then(|_| Witness::find(level)),
        idle_wins: idle_wins(&solver),
    };
    // With nothing to pair it with, a plate is only floor and a door is only a wall.
    let has_use = |tile: &Tile| !tile.is_piece() && tile.counterpart().is_none_or(|other| level.has(other));
    let tiles: Vec<Tile> = Tile::ALL.into_iter().filter(has_use).collect();
    // Changes near the people matter most often, so they are tried first.
    let mut cells: Vec<Cell> = level.size().cells().collect();
    cells.sort_by_key(|cell| level.starts().map(|start| start.distance(*cell)).into_iter().min());
    cells.into_iter().take_while(|_| wanted()).par_bridge().for_each(|cell| {
        let old = level.map()[cell];
        let changes = tiles.iter().filter(|&&tile| tile != old && !old.is_piece() && wanted());
        report(changes.filter_map(|&tile| baseline.weigh(level, cell, tile)).collect());
    });
}

impl Baseline {
    fn weigh(&self, level: &Level, cell: Cell, tile: Tile) -> Option<Suggestion> {
        let mut draft = level.draft().clone();
        draft.map[cell] = tile;
        let changed = Level::new(draft).ok()?;
        let solver = Solver::new(&changed);
        let par = solver.par().filter(|&par| Some(par) >= self.par)?;
        let was_solvable = self.par.is_some();
        let is_tighter = was_solvable && !survives_head_start(&solver, self.head_start);
        let suggestion = Suggestion {
            cell,
            tile,
            par,
            makes_solvable: !was_solvable,
            is_longer: was_solvable && Some(par) > self.par,
            tighter: is_tighter.then(|| slack(&solver)).flatten(),
            defeats_instinct: self.instinct.as_ref().is_some_and(|witness| !witness.holds_in(&changed))
                && instinct_wins(&changed, Some(par)) == Some(false),
        };
        let improves = suggestion.is_longer || is_tighter || suggestion.defeats_instinct;
        (!was_solvable || (improves && (self.idle_wins || !idle_wins(&solver)))).then_some(suggestion)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::design::Figures;
    use crate::testing::level;

    fn suggestions(level: &Level) -> Vec<Suggestion> {
        let found = Mutex::new(Vec::new());
        search(level, || true, |more| found.lock().unwrap().extend(more));
        let mut found = found.into_inner().unwrap();
        found.sort_by_key(Suggestion::rank);
        found
    }

    #[test]
    fn an_unsolvable_level_gets_the_changes_that_mend_it() {
        let found: Vec<_> =
            suggestions(&level("A.#.B")).iter().map(|found| (found.cell.col, found.tile, found.par)).collect();
        assert_eq!(found, [(2, Tile::Crawlspace, 3), (2, Tile::Floor, 1), (2, Tile::Salt, 1)]);
    }

    #[test]
    fn each_claim_is_true_of_the_changed_level() {
        let level =
            level(".A....#.....Z/.##.#.#.#.##./.#..#...#..#./.####.#.##.#./......#..#.../.###...B...#./......#......");
        let figures = |level: &Level| {
            let solver = Solver::new(level);
            (solver.par().unwrap(), Figures::of(&solver, solver.par()))
        };
        let ((old_par, old), found) = (figures(&level), suggestions(&level));
        assert!(found.iter().any(|found| found.is_longer) && found.iter().any(|found| found.tighter.is_some()));
        for suggestion in found {
            let mut draft = level.draft().clone();
            draft.map[suggestion.cell] = suggestion.tile;
            let (par, new) = figures(&Level::new(draft).unwrap());
            assert_eq!((suggestion.par, suggestion.is_longer), (par, par > old_par));
            assert_eq!(suggestion.tighter, new.slack.filter(|&slack| Some(slack) < old.slack));
            assert_eq!(
                suggestion.defeats_instinct,
                old.instinct_wins == Some(true) && new.instinct_wins == Some(false)
            );
        }
    }
}
