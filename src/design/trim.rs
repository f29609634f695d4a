//! Taking away whatever makes no difference to a level.

use serde::{Deserialize, Serialize};

use super::edits::resized;
use super::figures::Figures;
use super::idea::Promise;
use super::locks::Locks;
use super::merit::{Profile, is_like_floor};
use super::story::Study;
use crate::explain::Doer;
use crate::level::{Cell, Draft, Heading, Level, Size, Tile};
use crate::rules::Round;
use crate::solver::Solver;

/// What is left of a draft.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trimmed {
    pub draft: Draft,
    pub locks: Locks,
}

/// What trimming must not change.
struct Standard {
    par: Round,
    figures: Figures,
    real_needs: Option<u32>,
    /// `None` if they take long to find.
    needs: Option<Vec<(Doer, Tile)>>,
    /// For each part of the idea, whether it holds.
    promises: Vec<bool>,
}

/// Takes away what it can for as long as no figure or need changes and the designer's idea holds.
///
/// Gives the draft with only rows and columns cut off, and then with cells cleared too. Gives `None` for a level that
/// cannot be won, and once the result is no longer `wanted`.
pub fn trim(level: &Level, locks: &Locks, wanted: impl Fn() -> bool) -> Option<[Trimmed; 2]> {
    let solver = Solver::new(level);
    let par = solver.par()?;
    let promises = Promise::all(level).into_iter().map(|promise| promise.holds(level, par)).collect();
    let standard = Standard {
        par,
        figures: Figures::of(&solver, Some(par)),
        real_needs: real_needs(level),
        needs: needs(level, par),
        promises,
    };
    let is_good = |draft: &Draft| wanted() && standard.is_met_by(draft);
    let mut kept = Trimmed { draft: level.draft().clone(), locks: locks.clone() };
    // One thing's going can make another needless.
    while kept.crop(is_good) {}
    let cropped = kept.clone();
    while kept.clear(is_good) | kept.crop(is_good) {}
    wanted().then_some([cropped, kept])
}

fn real_needs(level: &Level) -> Option<u32> {
    Profile::of(level).map(|profile| profile.real_needs)
}

/// Who has to get to what kind of cell, but for mechanisms that are only walked over. It has the cells that a sack
/// must pass too, and is sorted, since which line is the best may change.
fn needs(level: &Level, par: Round) -> Option<Vec<(Doer, Tile)>> {
    let agenda = Study::new(level.clone())?.agenda()?;
    let real = agenda.needs().iter().filter(|need| need.who == Doer::Sack || !is_like_floor(level, &[need.cell], par));
    let mut needs: Vec<_> = real.map(|need| (need.who, level.map()[need.cell])).collect();
    needs.sort();
    Some(needs)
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
    fn is_spared(&self, cell: Cell) -> bool {
        self.locks.holds(cell) || self.draft.details.is_pinned(cell)
    }

    /// Says whether anything was cut off.
    fn crop(&mut self, is_good: impl Fn(&Draft) -> bool) -> bool {
        let size = self.draft.map.size();
        for side in Heading::ALL {
            while let Some(cut) = self.cut(side).filter(|cut| is_good(&cut.draft)) {
                *self = cut;
            }
        }
        self.draft.map.size() != size
    }

    /// Says whether any cell was cleared.
    fn clear(&mut self, is_good: impl Fn(&Draft) -> bool) -> bool {
        let before = self.draft.map.clone();
        for cell in before.size().cells() {
            let Some(plainer) = plainer(before[cell]) else { continue };
            self.draft.map[cell] = plainer;
            if self.is_spared(cell) || !is_good(&self.draft) {
                self.draft.map[cell] = before[cell];
            }
        }
        self.draft.map != before
    }

    /// Without the row or column on one side, unless that is the last or has a lock or a pin.
    fn cut(&self, side: Heading) -> Option<Self> {
        let (old, (down, right)) = (self.draft.map.size(), side.offset());
        let size = Size { rows: old.rows - down.unsigned_abs(), cols: old.cols - right.unsigned_abs() };
        let shift = (down.min(0), right.min(0));
        let is_lost = |cell| self.is_spared(cell) && size.offset(cell, shift).is_none();
        (size.cell_count() > 0 && !old.cells().any(is_lost))
            .then(|| Self { draft: resized(&self.draft, size, shift), locks: self.locks.shifted(shift, size) })
    }
}

impl Standard {
    fn is_met_by(&self, draft: &Draft) -> bool {
        let Ok(level) = Level::new(draft.clone()) else { return false };
        let solver = Solver::new(&level);
        let mut promises = Promise::all(&level).into_iter().zip(&self.promises);
        if solver.par() != Some(self.par) || promises.any(|(promise, &held)| held && !promise.holds(&level, self.par)) {
            return false;
        }
        // A kind of mechanism that has gone takes its figure with it.
        let (figures, mut expected) = (Figures::of(&solver, Some(self.par)), self.figures.clone());
        expected.rounds_avoiding.retain(|glyph, _| figures.rounds_avoiding.contains_key(glyph));
        figures == expected
            && real_needs(&level) == self.real_needs
            && (self.needs.is_none() || needs(&level, self.par) == self.needs)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::MustUse;
    use crate::testing::{any_level, level, map, seeded};

    #[test]
    fn ornaments_and_margins_go_but_what_is_locked_stays() {
        let cluttered = level("..............#/.Z...A.......B./...:..#..~.....");
        let trimmed = |locks: Locks| trim(&cluttered, &locks, || true).unwrap()[1].clone();
        assert_eq!(trimmed(Locks::default()).draft.map, map("Z...A.......B"));
        let kept = trimmed([Cell::new(2, 6)].into_iter().collect());
        assert_eq!(kept.draft.map, map("Z...A.......B/.....#......."));
        assert_eq!(kept.locks, [Cell::new(1, 5)].into_iter().collect());
    }

    #[test]
    fn cropping_clears_no_cell_and_a_pin_follows_its_tile() {
        let mut draft = level(".Z...A.:.P...B..").draft().clone();
        draft.details.must_use.insert(MustUse::Cell(Cell::new(0, 9)));
        let trimmed = trim(&Level::new(draft).unwrap(), &Locks::default(), || true).unwrap();
        for (Trimmed { draft, .. }, rows) in trimmed.into_iter().zip(["Z...A.:.P...B", "Z...A...P...B"]) {
            assert_eq!((Vec::from_iter(draft.details.pins()), draft.map), (vec![Cell::new(0, 8)], map(rows)));
        }
    }

    #[test]
    fn a_need_stays_even_where_no_figure_depends_on_it() {
        for rows in [
            ".Z~..#../..~..#.B/..P.1#../L.PA.D../.....#..",
            ".....~...Z/.###.~..../..S..~..../.....~..../A.#L.~..../..#..~.B..",
        ] {
            let [_, cleared] = trim(&level(rows), &Locks::default(), || true).unwrap();
            let par = Solver::new(&level(rows)).par().unwrap();
            let [before, after] = [level(rows), Level::new(cleared.draft).unwrap()].map(|level| needs(&level, par));
            assert!(before.as_ref().is_some_and(|needs| needs.len() >= 4) && before == after, "{rows}");
        }
    }

    proptest! {
        #![proptest_config(seeded(25))]

        #[test]
        fn no_figure_changes_and_nothing_is_left_to_trim(level in any_level()) {
            let Some([_, trimmed]) = trim(&level, &Locks::default(), || true) else { return Ok(()) };
            let after = Level::new(trimmed.draft.clone()).unwrap();
            let figures = |level: &Level| {
                let solver = Solver::new(level);
                (solver.par(), Figures { rounds_avoiding: Default::default(), ..Figures::of(&solver, solver.par()) })
            };
            prop_assert_eq!(figures(&after), figures(&level));
            prop_assert_eq!(trim(&after, &Locks::default(), || true), Some([trimmed.clone(), trimmed]));
        }
    }
}
