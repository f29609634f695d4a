//! Keeping the ground, and searching for places for the pieces and mechanisms that make a good puzzle of it.

use std::cmp::Reverse;

use rand_pcg::Pcg32;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::avoiding::rounds_avoiding;
use super::climb::{Aim, Climb, Effort, Goal};
use super::figures::{legs, slack};
use super::idea::Promise;
use super::locks::Locks;
use super::merit::{Merit, Profile};
use crate::level::{Cell, Draft, Grid, Kind, Level, MustUse, Tile};
use crate::rules::Round;
use crate::solver::Solver;

/// How many searches are made, which is also how many times [`search`] reports.
pub const ATTEMPTS: usize = 36;
const MOVES_PER_ATTEMPT: usize = 600;
/// The attempts ask for at least these pars in turn. More than a level's needs take would only be filled with walking.
const PARS: [Round; 5] = [4, 5, 3, 6, 7];

/// The draft with its pieces placed so that it can be won, but neither by standing still nor by instinct.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Starts {
    pub draft: Draft,
    pub par: Round,
    pub slack: Option<u32>,
    /// Only if they were aimed at.
    pub legs: Option<u32>,
    pub merit: Merit,
    /// How many kinds of mechanism on the map a win can do without.
    ignored_kinds: usize,
    /// Every `must_use` holds, so this can only be the intended solution.
    pub breaks: Option<Promise>,
}

/// Puts the best first, and drops any that ignore more of what is drawn than another does.
pub fn rank(finds: &mut Vec<Starts>) {
    let fewest_ignored = finds.iter().map(|starts| starts.ignored_kinds).min();
    finds.retain(|starts| Some(starts.ignored_kinds) == fewest_ignored);
    finds.sort_by_cached_key(|Starts { draft, par, slack, legs, merit, breaks, .. }| {
        (
            breaks.is_some(),
            Reverse((*legs, merit.worth())),
            slack.unwrap_or(u32::MAX),
            *par,
            draft.map.values().to_vec(),
        )
    });
    finds.dedup();
}

/// Whether the search moves this tile about, unless it is locked.
fn is_placed(tile: Tile) -> bool {
    match tile.kind() {
        Kind::Start(_) | Kind::Ghost | Kind::Lamp | Kind::Sack | Kind::Plate(_) | Kind::Door(_) => true,
        Kind::Ground | Kind::Plank => false,
    }
}

/// The draft with floor in place of what the search may move.
fn ground(draft: &Draft, locks: &Locks) -> Draft {
    let lifted = |cell| if is_placed(draft.map[cell]) && !locks.holds(cell) { Tile::Floor } else { draft.map[cell] };
    Draft { details: draft.details.clone(), map: Grid::from_fn(draft.map.size(), lifted) }
}

/// All that a search depends on but where its fittings are now, so that it is the same for a draft and its finds.
pub fn stock(draft: &Draft, locks: &Locks) -> (Draft, Vec<(Tile, bool)>) {
    let (mut ground, (fittings, homes)) = (ground(draft, locks), fittings(&draft.map, locks));
    let is_pinned = |index: usize| homes.get(index).is_some_and(|&home| draft.details.is_pinned(home));
    let mut fittings: Vec<_> = fittings.into_iter().enumerate().map(|(index, tile)| (tile, is_pinned(index))).collect();
    fittings.sort();
    ground.details.move_pins(|pin| (!homes.contains(&pin)).then_some(pin));
    (ground, fittings)
}

/// What is to be placed, and where the first of those are now. Mechanisms begin there, and pieces anywhere.
fn fittings(map: &Grid<Tile>, locks: &Locks) -> (Vec<Tile>, Vec<Cell>) {
    let mut homes: Vec<Cell> = map.cells_where(is_placed).filter(|&cell| !locks.holds(cell)).collect();
    homes.sort_by_key(|&cell| (map[cell].is_piece(), map[cell]));
    let mut fittings: Vec<Tile> = homes.iter().map(|&cell| map[cell]).collect();
    let usual_pieces = [Tile::StartA, Tile::StartB, Tile::Ghost, Tile::Ghost];
    fittings.extend(usual_pieces.into_iter().filter(|piece| !map.values().contains(piece)));
    homes.retain(|&cell| !map[cell].is_piece());
    (fittings, homes)
}

/// Reports what each attempt finds, for as long as that is `wanted`. The draft keeps its number of ghosts, if any.
pub fn search(
    draft: &Draft,
    locks: &Locks,
    aim: Aim,
    seed: u64,
    wanted: impl Fn() -> bool + Sync,
    report: impl Fn(Option<Starts>) + Sync,
) {
    let (ground, (fittings, homes)) = (ground(draft, locks), fittings(&draft.map, locks));
    let drawn: Vec<Tile> = Tile::ALL.into_iter().filter(|tile| draft.map.values().contains(tile)).collect();
    let has_use =
        |tile: &Tile| tile.closed().is_some() && tile.counterpart().is_none_or(|plate| drawn.contains(&plate));
    let mechanisms: Vec<Tile> = drawn.iter().copied().filter(|tile| tile.is_worked() && has_use(tile)).collect();
    let legs_now = || {
        let level = Level::new(draft.clone()).ok()?;
        let solver = Solver::new(&level);
        legs(&solver, solver.par()?, u32::MAX)
    };
    let legs_to_beat = (aim == Aim::MoreLegs).then(|| legs_now().unwrap_or(1).max(1));
    (0..ATTEMPTS).par_bridge().for_each(|attempt| {
        let (least_par, least_legs) = match legs_to_beat {
            Some(legs) => (1, legs + 1 + attempt as u32 % 3),
            None => (PARS[attempt % PARS.len()], 1),
        };
        // Most attempts want a part for every mechanism. The rest settle for less, in case there are no such starts.
        let needed = match attempt % 6 {
            0..4 => mechanisms.clone(),
            4 => mechanisms.iter().copied().cycle().skip(attempt / 6).take(1).collect(),
            _ => Vec::new(),
        };
        let tiles = if attempt % 6 < 2 { drawn.clone() } else { needed.clone() };
        let is_brisk = !needed.is_empty() && attempt % 2 == 0;
        let goal = Goal { least_par, least_legs, defeats_instinct: true, most_slack: None, tiles, needed, is_brisk };
        let climb =
            Climb { ground: &ground, fittings: &fittings, homes: &homes, locks, goal: &goal, is_islands: false };
        let found = climb.run(&mut Pcg32::new(seed, attempt as u64), MOVES_PER_ATTEMPT, &Effort::default(), &wanted);
        report(found.and_then(|level| {
            let solver = Solver::new(&level);
            let par = solver.par()?;
            let legs = if legs_to_beat.is_some() { legs(&solver, par, u32::MAX) } else { None };
            let breaks = Promise::all(&level).into_iter().find(|promise| !promise.holds(&level, par));
            let is_ignored = |&&kind: &&Tile| rounds_avoiding(&level, MustUse::Kind(kind)).is_some();
            let ignored_kinds = mechanisms.iter().filter(is_ignored).count();
            let merit = Merit::of(&solver, par, Profile::of(&level)?);
            Some(Starts {
                draft: level.draft().clone(),
                par,
                slack: slack(&solver),
                legs,
                merit,
                ignored_kinds,
                breaks,
            })
        }));
    });
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::design::Figures;
    use crate::testing::map;

    fn finds(rows: &str, aim: Aim) -> Vec<Option<Starts>> {
        let found = Mutex::new(Vec::new());
        search(&map(rows).into(), &Locks::default(), aim, 1, || true, |starts| found.lock().unwrap().push(starts));
        found.into_inner().unwrap()
    }

    #[test]
    fn starts_keep_the_map_and_defeat_instinct() {
        let rows = ".....#....../.###.#.####./.#........#./.#.######.#./.#........#./.####.#.###./......#.....";
        let found: Vec<Starts> = finds(rows, Aim::Challenge).into_iter().flatten().collect();
        assert!(found.len() >= 4);
        for starts in found {
            assert_eq!(starts.draft.map.map(|tile| if tile.is_piece() { Tile::Floor } else { tile }), map(rows));
            let level = Level::new(starts.draft.map.into()).unwrap();
            let solver = Solver::new(&level);
            let figures = Figures::of(&solver, solver.par());
            assert_eq!(
                (solver.par(), figures.instinct_wins, figures.idle_wins),
                (Some(starts.par), Some(false), false)
            );
        }
    }

    #[test]
    fn starts_that_aim_at_legs_have_more_than_the_draft() {
        let found: Vec<_> = finds("...~....Z/.#1.....#/#.A...B../~D~#D..../...~L..../...~..#..", Aim::MoreLegs);
        assert!(found.iter().flatten().any(|starts| starts.legs >= Some(3)));
        for starts in found.into_iter().flatten() {
            let level = Level::new(starts.draft.map.into()).unwrap();
            assert!(starts.legs > Some(1) && starts.legs == Figures::of(&Solver::new(&level), Some(starts.par)).legs);
        }
    }

    #[test]
    fn only_what_is_unlocked_moves_and_what_must_be_used_still_must() {
        let mut draft: Draft = map("...~....Z/.#1.A...#/#......../~D~#D..../...~L..../B..~..#..").into();
        draft.details.must_use.insert(MustUse::Kind(Tile::Door1));
        let locks: Locks = [(0, 8), (5, 0), (3, 1), (2, 4)].into_iter().map(|(row, col)| Cell::new(row, col)).collect();
        let found = Mutex::new(Vec::new());
        search(&draft, &locks, Aim::Challenge, 1, || true, |starts| found.lock().unwrap().extend(starts));
        let found = found.into_inner().unwrap();
        for tile in [Tile::StartA, Tile::Plate1, Tile::Lamp, Tile::Door1] {
            let cells = |map: &Grid<Tile>| map.cells_where(|found| found == tile).collect::<Vec<_>>();
            assert!(found.iter().any(|starts| cells(&starts.draft.map) != cells(&draft.map)), "{tile:?} moves");
        }
        for Starts { draft: Draft { map, .. }, par, .. } in found {
            assert!(locks.cells().all(|cell| map[cell] == draft.map[cell]));
            assert!(Promise::MustUse(MustUse::Kind(Tile::Door1)).holds(&Level::new(map.into()).unwrap(), par));
        }
    }

    /// Nobody can reach the plate, so it cannot be won as it is.
    const SHUT: &str = "A...#....../....#..1.../....D....../....#..~~~./.##.#..~B~./....#..~~~./Z...#......";

    #[test]
    fn starts_for_a_draft_that_cannot_be_won_use_its_door_and_the_best_come_first() {
        let mut found: Vec<Starts> = finds(SHUT, Aim::Challenge).into_iter().flatten().collect();
        rank(&mut found);
        assert!(found.len() >= 4 && found.is_sorted_by_key(|starts| Reverse(starts.merit.worth())));
        assert!(found.iter().all(|starts| starts.merit.profile.needs.contains(&Tile::Door1)));
        let best = &found[0].merit;
        assert!(best.warnings.len() <= 1 && best.profile.has_both_people && best.profile.tempo.dull_rounds() == 0);
    }

    #[test]
    fn a_pin_moves_with_its_mechanism_and_one_on_the_ground_stays() {
        let (mut draft, gap) = (Draft::from(map(SHUT)), Cell::new(4, 3));
        draft.details.must_use.extend([Cell::new(1, 7), gap].map(MustUse::Cell));
        let found = Mutex::new(Vec::new());
        search(&draft, &Locks::default(), Aim::Challenge, 1, || true, |starts| found.lock().unwrap().extend(starts));
        let found = found.into_inner().unwrap();
        assert!(found.iter().any(|starts| starts.draft.map[Cell::new(1, 7)] != Tile::Plate1));
        for Starts { draft: cast, par, .. } in found {
            assert_eq!(stock(&cast, &Locks::default()), stock(&draft, &Locks::default()));
            let pins: Vec<Cell> = cast.details.pins().collect();
            assert!(pins.contains(&gap) && pins.iter().any(|&pin| cast.map[pin] == Tile::Plate1));
            let level = Level::new(cast).unwrap();
            assert!(Promise::all(&level).into_iter().all(|promise| promise.holds(&level, par)));
        }
        let mut with_lamp = draft.clone();
        with_lamp.map[Cell::new(0, 1)] = Tile::Lamp;
        assert_ne!(stock(&with_lamp, &Locks::default()), stock(&draft, &Locks::default()));
    }

    #[test]
    fn sacks_are_moved_too() {
        let rows = "...#1..../...#..A~./B..#.S.~./~~.D...../~~~~...../.....~~~~/.Z.......";
        let sacks = |map: &Grid<Tile>| map.cells_where(|tile| tile == Tile::Sack).collect::<Vec<_>>();
        let found: Vec<Starts> = finds(rows, Aim::Challenge).into_iter().flatten().collect();
        assert!(found.iter().all(|starts| sacks(&starts.draft.map).len() == 1));
        assert!(found.iter().any(|starts| sacks(&starts.draft.map) != sacks(&map(rows))));
    }

    #[test]
    fn with_everything_locked_there_is_nothing_to_find() {
        let draft: Draft = map("Z...A.......B").into();
        search(
            &draft,
            &draft.map.size().cells().collect(),
            Aim::Challenge,
            1,
            || true,
            |found| assert_eq!(found, None),
        );
    }

    #[test]
    fn a_search_that_cannot_succeed_ends() {
        assert_eq!(finds(".../.../...", Aim::Challenge), vec![None; ATTEMPTS]);
        assert_eq!(finds("##/##", Aim::MoreLegs), vec![None; ATTEMPTS]);
    }
}
