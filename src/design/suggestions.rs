//! Trying every one-tile change to a level.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::climb::Aim;
use super::figures::{endless_head_start, idle_wins, legs, slack, survives_head_start};
use super::instinct::{Witness, instinct_wins};
use crate::level::{Cell, Kind, Level, Tile};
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
    /// The new legs, if more were aimed at.
    pub legs: Option<u32>,
}

impl Suggestion {
    /// Sorts the most interesting first, and plainer tiles before fancier ones that do the same.
    pub fn rank(&self) -> impl Ord + use<> {
        (
            Reverse(self.legs),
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
    /// If the aim is to have more.
    legs: Option<u32>,
}

/// Reports the suggestions for each cell of `level`, none or several, for as long as they are `wanted`.
pub fn search(level: &Level, aim: Aim, wanted: impl Fn() -> bool + Sync, report: impl Fn(Vec<Suggestion>) + Sync) {
    let solver = Solver::new(level);
    let par = solver.par();
    let baseline = Baseline {
        par,
        head_start: par.and_then(|_| slack(&solver)).map_or(endless_head_start(&solver), i64::from),
        instinct: par.and_then(|_| Witness::find(level)),
        idle_wins: idle_wins(&solver),
        legs: par.filter(|_| aim == Aim::MoreLegs).and_then(|par| legs(&solver, par, u32::MAX)),
    };
    // With nothing to pair it with, a plate is only floor and a door is only a wall.
    let has_use = |tile: &Tile| !tile.is_piece() && tile.counterpart().is_none_or(|other| level.has(other));
    let tiles: Vec<Tile> = Tile::ALL.into_iter().filter(has_use).collect();
    // Changes near the people matter most often, so they are tried first.
    let mut cells: Vec<Cell> = level.size().cells().collect();
    cells.sort_by_key(|cell| level.starts().map(|start| start.distance(*cell)).into_iter().min());
    cells.into_iter().take_while(|_| wanted()).par_bridge().for_each(|cell| {
        let old = level.map()[cell];
        let changes = tiles
            .iter()
            .filter(|&&tile| tile != old && !old.is_piece() && baseline.is_worth_trying(level, cell, tile) && wanted());
        report(changes.filter_map(|&tile| baseline.weigh(level, cell, tile)).collect());
    });
}

impl Baseline {
    fn is_worth_trying(&self, level: &Level, cell: Cell, tile: Tile) -> bool {
        let (map, old) = (level.map(), level.map()[cell]);
        match tile.kind() {
            // A lamp never makes a level longer or tighter.
            Kind::Lamp => old == Tile::Floor && (self.par.is_none() || self.legs.is_some()),
            Kind::Plank => {
                old == Tile::Water
                    || level.size().neighbours(cell).filter(|&next| map[next] == Tile::Water).count() >= 2
            }
            Kind::Ground | Kind::Plate(_) | Kind::Door(_) | Kind::Start(_) | Kind::Ghost => true,
        }
    }

    fn weigh(&self, level: &Level, cell: Cell, tile: Tile) -> Option<Suggestion> {
        let mut draft = level.draft().clone();
        draft.map[cell] = tile;
        let changed = Level::new(draft).ok()?;
        let solver = Solver::new(&changed);
        let par = solver.par().filter(|&par| Some(par) >= self.par || self.legs.is_some())?;
        let more_legs = match self.legs {
            Some(old) => Some(legs(&solver, par, u32::MAX).filter(|&new| new > old)?),
            None => None,
        };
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
            legs: more_legs,
        };
        let improves = more_legs.is_some() || suggestion.is_longer || is_tighter || suggestion.defeats_instinct;
        (!was_solvable || (improves && (self.idle_wins || !idle_wins(&solver)))).then_some(suggestion)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::design::Figures;
    use crate::testing::level;

    fn suggestions(level: &Level, aim: Aim) -> Vec<Suggestion> {
        let found = Mutex::new(Vec::new());
        search(level, aim, || true, |more| found.lock().unwrap().extend(more));
        let mut found = found.into_inner().unwrap();
        found.sort_by_key(Suggestion::rank);
        found
    }

    #[test]
    fn an_unsolvable_level_gets_the_changes_that_mend_it() {
        let found: Vec<_> = suggestions(&level("A.#.B"), Aim::Challenge)
            .iter()
            .map(|found| (found.cell.col, found.tile, found.par))
            .collect();
        assert_eq!(found, [(2, Tile::Crawlspace, 3), (2, Tile::Floor, 1), (2, Tile::Salt, 1)]);
    }

    #[test]
    fn lamps_and_planks_are_among_the_changes_that_mend_a_level() {
        for (rows, tile) in [("A.~.B", Tile::Plank), ("Z..A....B", Tile::Lamp)] {
            let mut draft = level(rows).draft().clone();
            draft.details.speeds = crate::level::Speeds { a: 1, b: 0, ghosts: 2 };
            assert!(
                suggestions(&Level::new(draft).unwrap(), Aim::Challenge).iter().any(|found| found.tile == tile),
                "{rows}"
            );
        }
    }

    #[test]
    fn suggestions_that_aim_at_legs_add_some() {
        let level = level("...~....Z/.#1.A...#/#......../~D~#D..../...~L..../B.....#..");
        let legs = |level: &Level| Figures::of(&Solver::new(level), Solver::new(level).par()).legs;
        let found = suggestions(&level, Aim::MoreLegs);
        assert_eq!(found[0].legs, Some(5));
        for suggestion in found {
            let mut draft = level.draft().clone();
            draft.map[suggestion.cell] = suggestion.tile;
            assert!(suggestion.legs > legs(&level) && suggestion.legs == legs(&Level::new(draft).unwrap()));
        }
    }

    #[test]
    fn each_claim_is_true_of_the_changed_level() {
        let level =
            level(".A....#.....Z/.##.#.#.#.##./.#..#...#..#./.####.#.##.#./......#..#.../.###...B...#./......#......");
        let figures = |level: &Level| {
            let solver = Solver::new(level);
            (solver.par().unwrap(), Figures::of(&solver, solver.par()))
        };
        let ((old_par, old), found) = (figures(&level), suggestions(&level, Aim::Challenge));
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
