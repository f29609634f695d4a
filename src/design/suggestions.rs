//! Trying every one-tile change to a level, and every short move of a piece.

use std::cmp::Reverse;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::climb::Aim;
use super::figures::{endless_head_start, idle_wins, legs, slack, survives_head_start};
use super::idea::Promise;
use super::instinct::{Witness, instinct_wins};
use super::locks::Locks;
use crate::level::{Cell, Draft, Grid, Heading, Kind, Level, Person, Tile};
use crate::rules::Round;
use crate::solver::Solver;

pub use super::instinct::MAX_SEARCHED_SIDE;

/// How far a piece, a lamp, a sack or a plate is tried from where it is, in steps.
const LONGEST_MOVE: usize = 3;
/// A larger crowd is left where it is.
const MOST_MOVED: usize = 16;

/// A change that improves a level in at least one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    pub cell: Cell,
    pub tile: Tile,
    /// Where the tile is moved from, if it is not new.
    pub from: Option<Cell>,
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
    /// A part of the designer's idea that holds only after the change, and one that holds only before it.
    pub mends: Option<Promise>,
    pub breaks: Option<Promise>,
}

/// A cell, its new tile, and the cell that this leaves.
type Repaint = (Cell, Tile, Option<Cell>);

fn changed(map: &Grid<Tile>, (cell, tile, from): Repaint) -> Grid<Tile> {
    let mut map = map.clone();
    if let Some(from) = from {
        map[from] = Tile::Floor;
    }
    map[cell] = tile;
    map
}

impl Suggestion {
    pub fn applied_to(&self, map: &Grid<Tile>) -> Grid<Tile> {
        changed(map, (self.cell, self.tile, self.from))
    }

    /// Sorts the most interesting first, and plainer tiles before fancier ones that do the same.
    pub fn rank(&self) -> impl Ord + use<> {
        (
            self.breaks.is_some(),
            self.mends.is_none(),
            Reverse(self.legs),
            !self.defeats_instinct,
            Reverse(self.par),
            self.tighter.unwrap_or(u32::MAX),
            self.tile != Tile::Wall,
            self.tile != Tile::Floor,
            self.cell,
            self.tile,
            self.from,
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
    kept: Vec<Promise>,
    broken: Vec<Promise>,
}

/// Reports the suggestions for each cell of `level`, none or several, for as long as they are `wanted`.
pub fn search(
    level: &Level,
    locks: &Locks,
    aim: Aim,
    wanted: impl Fn() -> bool + Sync,
    report: impl Fn(Vec<Suggestion>) + Sync,
) {
    let solver = Solver::new(level);
    let par = solver.par();
    let (kept, broken) = Promise::kept_and_broken(level, par);
    let (slack, instinct) = if par.is_some() { (slack(&solver), Witness::find(level)) } else { (None, None) };
    let baseline = Baseline {
        kept,
        broken,
        par,
        head_start: slack.map_or(endless_head_start(&solver), i64::from),
        instinct,
        idle_wins: idle_wins(&solver),
        legs: match (par, aim) {
            (Some(par), Aim::MoreLegs) => legs(&solver, par, u32::MAX),
            _ => None,
        },
    };
    // With nothing to pair it with, a plate is only floor and a door is only a wall.
    let has_use = |tile: &Tile| !tile.is_piece() && tile.counterpart().is_none_or(|other| level.has(other));
    let tiles: Vec<Tile> = Tile::ALL.into_iter().filter(has_use).collect();
    let can_move = |tile: Tile| tile.is_piece() || matches!(tile, Tile::Lamp | Tile::Sack) || tile.plate().is_some();
    let movable: Vec<Cell> = level.map().cells_where(can_move).filter(|&cell| !locks.holds(cell)).collect();
    let movable = if movable.len() <= MOST_MOVED { movable } else { Vec::new() };
    // Changes near the people matter most often, so they are tried first.
    let mut cells: Vec<Cell> = level.size().cells().collect();
    cells.sort_by_key(|cell| level.starts().map(|start| start.distance(*cell)).into_iter().min());
    cells.into_iter().par_bridge().for_each(|cell| {
        if !wanted() {
            return;
        }
        let old = level.map()[cell];
        let paints =
            tiles.iter().filter(|&&tile| tile != old && !old.is_piece() && baseline.is_worth_trying(level, cell, tile));
        let moves = movable.iter().filter(|from| old == Tile::Floor && from.distance(cell) <= LONGEST_MOVE);
        let repaints =
            paints.map(|&tile| (cell, tile, None)).chain(moves.map(|&from| (cell, level.map()[from], Some(from))));
        let mut found = Vec::new();
        for repaint in repaints {
            if locks.holds(cell) || !wanted() {
                break;
            }
            found.extend(baseline.weigh(level, repaint));
        }
        report(found);
    });
}

/// Whether a sack on `cell` would have somewhere to stand on one side and somewhere to go on the other.
fn can_be_pushed(map: &Grid<Tile>, cell: Cell) -> bool {
    let beside = |heading| map.size().step(cell, heading).map(|next| map[next]);
    Heading::ALL.into_iter().any(|heading| {
        beside(heading).is_some_and(Tile::admits_sack)
            && beside(heading.reversed()).is_some_and(|tile| tile.admits(Person::B))
    })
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
            // A sack multiplies the work of every search, so it is tried only where it could be pushed.
            Kind::Sack => old == Tile::Floor && can_be_pushed(map, cell),
            Kind::Ground | Kind::Plate(_) | Kind::Door(_) | Kind::Start(_) | Kind::Ghost => true,
        }
    }

    fn weigh(&self, level: &Level, change @ (cell, tile, from): Repaint) -> Option<Suggestion> {
        let changed = Level::new(Draft { details: level.details().clone(), map: changed(level.map(), change) }).ok()?;
        let solver = Solver::new(&changed);
        let par = solver.par()?;
        let mends = self.broken.iter().copied().find(|promise| promise.holds(&changed, par));
        if Some(par) < self.par && self.legs.is_none() && mends.is_none() {
            return None;
        }
        let more_legs = match self.legs {
            Some(old) => Some(legs(&solver, par, u32::MAX).filter(|&new| new > old)?),
            None => None,
        };
        let was_solvable = self.par.is_some();
        let is_tighter = was_solvable && !survives_head_start(&solver, self.head_start);
        let suggestion = Suggestion {
            cell,
            tile,
            from,
            mends,
            breaks: None,
            par,
            makes_solvable: !was_solvable,
            is_longer: was_solvable && Some(par) > self.par,
            tighter: is_tighter.then(|| slack(&solver)).flatten(),
            defeats_instinct: self.instinct.as_ref().is_some_and(|witness| !witness.holds_in(&changed))
                && instinct_wins(&changed, Some(par)) == Some(false),
            legs: more_legs,
        };
        let improves =
            mends.is_some() || more_legs.is_some() || suggestion.is_longer || is_tighter || suggestion.defeats_instinct;
        (!was_solvable || (improves && (self.idle_wins || !idle_wins(&solver)))).then(|| Suggestion {
            breaks: self.kept.iter().copied().find(|promise| !promise.holds(&changed, par)),
            ..suggestion
        })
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
        search(level, &Locks::default(), aim, || true, |more| found.lock().unwrap().extend(more));
        let mut found = found.into_inner().unwrap();
        found.sort_by_key(Suggestion::rank);
        found
    }

    #[test]
    fn an_unsolvable_level_gets_the_changes_that_mend_it() {
        let found: Vec<_> = suggestions(&level("A.#.B"), Aim::Challenge)
            .iter()
            .filter(|found| found.from.is_none())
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
    fn a_sack_is_added_or_moved_to_where_it_bridges_the_water() {
        let sacks = |rows| {
            let found = suggestions(&level(rows), Aim::Challenge).into_iter().filter(|found| found.tile == Tile::Sack);
            found.map(|found| (found.cell.col, found.from.map(|from| from.col))).collect::<Vec<_>>()
        };
        assert_eq!(sacks("A.~B"), [(1, None)]);
        assert_eq!(sacks("SA.~B"), [(2, None), (2, Some(0))]);
    }

    #[test]
    fn suggestions_that_aim_at_legs_add_some() {
        let level = level("...~....Z/.#1.A...#/#......../~D~#D..../...~L..../B.....#..");
        let legs = |level: &Level| Figures::of(&Solver::new(level), Solver::new(level).par()).legs;
        let found = suggestions(&level, Aim::MoreLegs);
        assert_eq!(found[0].legs, Some(5));
        for suggestion in found {
            let mut draft = level.draft().clone();
            draft.map = suggestion.applied_to(&draft.map);
            assert!(suggestion.legs > legs(&level) && suggestion.legs == legs(&Level::new(draft).unwrap()));
        }
    }

    #[test]
    fn a_piece_can_be_moved_unless_it_is_locked() {
        let level = level("A.#.B");
        let moved = |locks: Locks| {
            let found = Mutex::new(Vec::new());
            search(&level, &locks, Aim::Challenge, || true, |more| found.lock().unwrap().extend(more));
            let mut found: Vec<_> =
                found.into_inner().unwrap().iter().map(|found| (found.cell.col, found.tile)).collect();
            found.sort();
            found
        };
        assert_eq!(moved([Cell::new(0, 2)].into_iter().collect()), [(1, Tile::StartB), (3, Tile::StartA)]);
        assert_eq!(moved([Cell::new(0, 2), Cell::new(0, 0)].into_iter().collect()), [(1, Tile::StartB)]);
    }

    #[test]
    fn a_suggestion_says_what_it_mends_or_breaks_of_the_idea() {
        let mut draft = level("A1D....B/........").draft().clone();
        draft.details.must_use.insert(Tile::Door1);
        draft.details.solution = "RRR/L RRR/-".into();
        let level = Level::new(draft.clone()).unwrap();
        let found = suggestions(&level, Aim::Challenge);
        assert_eq!((found[0].mends, found[0].breaks), (Some(Promise::MustUse(Tile::Door1)), None));
        assert!(found.iter().any(|found| found.breaks.is_some()));
        for suggestion in found {
            let changed = Level::new(Draft { map: suggestion.applied_to(&draft.map), ..draft.clone() }).unwrap();
            assert_eq!(
                suggestion.breaks.is_none(),
                Promise::Solution.holds(&changed, suggestion.par),
                "{suggestion:?}"
            );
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
            draft.map = suggestion.applied_to(&draft.map);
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
