//! Taking away whatever makes no difference to a level.

use serde::{Deserialize, Serialize};

use super::edits::resized;
use super::figures::Figures;
use super::idea::Promise;
use super::locks::Locks;
use crate::level::{Draft, Grid, Heading, Level, Tile};
use crate::rules::Round;
use crate::solver::Solver;

/// What is left of a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trimmed {
    pub map: Grid<Tile>,
    pub locks: Locks,
}

/// What trimming must not change.
struct Standard<'a> {
    level: &'a Level,
    par: Round,
    figures: Figures,
    promises: Vec<Promise>,
}

/// Cuts off rows and columns and clears cells, for as long as no figure changes and the designer's idea holds.
///
/// Gives `None` for a level that cannot be won, and once the result is no longer `wanted`.
pub fn trim(level: &Level, locks: &Locks, wanted: impl Fn() -> bool) -> Option<Trimmed> {
    let solver = Solver::new(level);
    let par = solver.par()?;
    let promises = Promise::kept_and_broken(level, Some(par)).0;
    let standard = Standard { level, par, figures: Figures::of(&solver, Some(par)), promises };
    let mut kept = Trimmed { map: level.map().clone(), locks: locks.clone() };
    // One thing's going can make another needless.
    loop {
        let before = kept.clone();
        for side in Heading::ALL {
            while let Some(cut) = kept.cut(side).filter(|cut| wanted() && standard.is_met_by(&cut.map)) {
                kept = cut;
            }
        }
        for cell in kept.map.size().cells().filter(|&cell| !kept.locks.holds(cell)) {
            let Some(plainer) = plainer(kept.map[cell]) else { continue };
            let old = std::mem::replace(&mut kept.map[cell], plainer);
            if !(wanted() && standard.is_met_by(&kept.map)) {
                kept.map[cell] = old;
            }
        }
        if kept == before {
            return wanted().then_some(kept);
        }
    }
}

/// What is left when a tile is taken away.
fn plainer(tile: Tile) -> Option<Tile> {
    match tile {
        Tile::Floor | Tile::StartA | Tile::StartB => None,
        Tile::Crawlspace => Some(Tile::Wall),
        Tile::Plank => Some(Tile::Water),
        Tile::Wall | Tile::Water | Tile::Salt | Tile::Lamp | Tile::Sack | Tile::Ghost => Some(Tile::Floor),
        Tile::Plate1 | Tile::Plate2 | Tile::Plate3 | Tile::Door1 | Tile::Door2 | Tile::Door3 => Some(Tile::Floor),
    }
}

impl Trimmed {
    /// Without the row or column on one side, unless that is the last or has a lock.
    fn cut(&self, side: Heading) -> Option<Self> {
        let map = resized(&self.map, side, -1);
        let (down, right) = side.offset();
        let locks = self.locks.shifted((down.min(0), right.min(0)), map.size());
        (map.size() != self.map.size() && locks.cells().count() == self.locks.cells().count())
            .then_some(Self { map, locks })
    }
}

impl Standard<'_> {
    fn is_met_by(&self, map: &Grid<Tile>) -> bool {
        let Ok(level) = Level::new(Draft { map: map.clone(), details: self.level.details().clone() }) else {
            return false;
        };
        let solver = Solver::new(&level);
        if solver.par() != Some(self.par) || !self.promises.iter().all(|promise| promise.holds(&level, self.par)) {
            return false;
        }
        // A kind of mechanism that has gone takes its figure with it.
        let (figures, mut expected) = (Figures::of(&solver, Some(self.par)), self.figures.clone());
        expected.rounds_avoiding.retain(|glyph, _| figures.rounds_avoiding.contains_key(glyph));
        figures == expected
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::Cell;
    use crate::testing::{any_level, level, map, seeded};

    #[test]
    fn ornaments_and_margins_go_but_what_is_locked_stays() {
        let cluttered = level("..............#/.Z...A.......B./...:..#..~.....");
        let trimmed = |locks: Locks| trim(&cluttered, &locks, || true).unwrap();
        assert_eq!(trimmed(Locks::default()).map, map("Z...A.......B"));
        let kept = trimmed([Cell::new(2, 6)].into_iter().collect());
        assert_eq!(kept.map, map("Z...A.......B/.....#......."));
        assert_eq!(kept.locks, [Cell::new(1, 5)].into_iter().collect());
    }

    proptest! {
        #![proptest_config(seeded(25))]

        #[test]
        fn no_figure_changes_and_nothing_is_left_to_trim(level in any_level()) {
            let Some(trimmed) = trim(&level, &Locks::default(), || true) else { return Ok(()) };
            let after = Level::new(Draft { map: trimmed.map.clone(), details: level.details().clone() }).unwrap();
            let figures = |level: &Level| {
                let solver = Solver::new(level);
                (solver.par(), Figures { rounds_avoiding: Default::default(), ..Figures::of(&solver, solver.par()) })
            };
            prop_assert_eq!(figures(&after), figures(&level));
            prop_assert_eq!(trim(&after, &Locks::default(), || true), Some(trimmed));
        }
    }
}
