//! Keeping a map, and searching for starts that make a good puzzle of it.

use rand_pcg::Pcg32;
use rayon::prelude::*;

use super::climb::{Aim, Climb, Goal};
use super::figures::{legs, slack};
use crate::level::{Draft, Grid, Level, Tile};
use crate::rules::Round;
use crate::solver::Solver;

/// How many searches are made, which is also how many times [`search`] reports.
pub const ATTEMPTS: usize = 36;
const MOVES_PER_ATTEMPT: usize = 600;
/// The attempts aim at these pars in turn, so that the choice runs from short to long.
const PARS: [Round; 6] = [5, 7, 9, 12, 6, 3];

/// The map with its pieces placed so that it can be won, but neither by standing still nor by instinct.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Casting {
    pub map: Grid<Tile>,
    pub par: Round,
    pub slack: Option<u32>,
    /// Only if they were aimed at.
    pub legs: Option<u32>,
}

/// The draft without its pieces.
pub fn ground(draft: &Draft) -> Draft {
    Draft {
        details: draft.details.clone(),
        map: draft.map.map(|tile| if tile.is_piece() { Tile::Floor } else { tile }),
    }
}

/// Reports what each attempt finds, for as long as that is `wanted`. The draft keeps its number of ghosts, if any.
pub fn search(
    draft: &Draft,
    aim: Aim,
    seed: u64,
    wanted: impl Fn() -> bool + Sync,
    report: impl Fn(Option<Casting>) + Sync,
) {
    let ground = ground(draft);
    let ghosts = draft.map.cells_where(|tile| tile == Tile::Ghost).count();
    let mut fittings = vec![Tile::StartA, Tile::StartB];
    fittings.extend(std::iter::repeat_n(Tile::Ghost, if ghosts == 0 { 2 } else { ghosts }));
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
        // The first attempts look for starts with which every kind of tile on the map has a part to play.
        let tiles =
            Tile::ALL.into_iter().filter(|tile| attempt % 4 < 2 && ground.map.values().contains(tile)).collect();
        let goal = Goal { least_par, least_legs, defeats_instinct: true, most_slack: None, tiles };
        let climb = Climb { ground: &ground, fittings: &fittings, goal: &goal, is_islands: false };
        report(climb.run(&mut Pcg32::new(seed, attempt as u64), MOVES_PER_ATTEMPT, &wanted).and_then(|level| {
            let solver = Solver::new(&level);
            let par = solver.par()?;
            let legs = legs_to_beat.and_then(|_| legs(&solver, par, u32::MAX));
            Some(Casting { par, slack: slack(&solver), legs, map: level.map().clone() })
        }));
    });
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::design::Figures;
    use crate::testing::map;

    fn castings(rows: &str, aim: Aim) -> Vec<Option<Casting>> {
        let found = Mutex::new(Vec::new());
        search(&map(rows).into(), aim, 1, || true, |casting| found.lock().unwrap().push(casting));
        found.into_inner().unwrap()
    }

    #[test]
    fn castings_keep_the_map_and_defeat_instinct() {
        let rows = ".....#....../.###.#.####./.#........#./.#.######.#./.#........#./.####.#.###./......#.....";
        let found: Vec<Casting> = castings(rows, Aim::Challenge).into_iter().flatten().collect();
        assert!(found.len() >= 4);
        for casting in found {
            assert_eq!(casting.map.map(|tile| if tile.is_piece() { Tile::Floor } else { tile }), map(rows));
            let level = Level::new(casting.map.into()).unwrap();
            let solver = Solver::new(&level);
            let figures = Figures::of(&solver, solver.par());
            assert_eq!(
                (solver.par(), figures.instinct_wins, figures.idle_wins),
                (Some(casting.par), Some(false), false)
            );
        }
    }

    #[test]
    fn castings_that_aim_at_legs_have_more_than_the_draft() {
        let found: Vec<_> = castings("...~....Z/.#1.....#/#.A...B../~D~#D..../...~L..../...~..#..", Aim::MoreLegs);
        assert!(found.iter().flatten().any(|casting| casting.legs >= Some(3)));
        for casting in found.into_iter().flatten() {
            let level = Level::new(casting.map.into()).unwrap();
            assert!(
                casting.legs > Some(1) && casting.legs == Figures::of(&Solver::new(&level), Some(casting.par)).legs
            );
        }
    }

    #[test]
    fn a_search_that_cannot_succeed_ends() {
        assert_eq!(castings(".../.../...", Aim::Challenge), vec![None; ATTEMPTS]);
        assert_eq!(castings("##/##", Aim::MoreLegs), vec![None; ATTEMPTS]);
    }
}
