//! Par on a map small enough for sacks, when one use of them is banned, and with a count of the work done.
//!
//! It is the flood of [`pairs`](super::pairs) without a record. The work of a search with sacks varies a thousandfold
//! between maps of one size, so a caller with a budget cannot reckon it beforehand.

use super::bitboard::Bitboard;
use super::ghosts::Ghosts;
use super::legs::TooMuchWork;
use super::packing::{Packing, Patch};
use super::race::Solver;
use super::steps::Stepper;
use super::terms::Terms;
use super::terrain::Terrain;
use super::timetable::Timetable;
use super::variants::Variant;
use crate::level::{Cell, Changes, Level, Person, Size, Tile};
use crate::rules::Round;

/// The work of setting up a search, and of each variant that it comes upon, where one layer's step is 1.
const WORK_TO_BEGIN: u64 = 100;
const WORK_A_VARIANT: u64 = 12;

/// Something that play may not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ban {
    PushesBy(Person),
    /// Pushing a sack out of both the row and the column in which it is drawn.
    Corners,
    /// Being on a cell that would be haunted if no sack had moved.
    Shelter,
    /// For A and for B, stepping on some cells; and pushing a sack onto some.
    Cells {
        people: [CellBits; 2],
        sacks: CellBits,
    },
    /// Meeting, so that the search goes through every position, and its work tells how many there are.
    Meeting,
}

impl Ban {
    /// Stepping on this cell, or pushing a sack onto it.
    pub fn using(size: Size, cell: Cell) -> Self {
        let cells = CellBits::of(size, [cell]);
        Self::Cells { people: [cells; 2], sacks: cells }
    }
}

/// Some cells of a map that is small enough for sacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellBits(u128);

impl CellBits {
    pub fn of(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self(cells.into_iter().fold(0, |bits, cell| bits | 1 << size.index(cell)))
    }

    fn has(self, size: Size, cell: Cell) -> bool {
        self.0 >> size.index(cell) & 1 == 1
    }
}

impl Solver<'_> {
    /// [`Self::rounds`] under `ban`, and the work that it took. It gives up soon after `most_work`.
    ///
    /// The map must be small enough for sacks, but need not have any.
    pub fn rounds_under(
        &self,
        ban: Option<Ban>,
        terms: Terms,
        most_work: u64,
    ) -> (Result<Option<Round>, TooMuchWork>, u64) {
        let terrain = Terrain::new(self.level());
        let mut search = BannedSearch::new(self.level(), &terrain, ban, terms);
        (search.run(terms, most_work), search.work())
    }
}

/// A's cells, for one variant and one cell of B.
#[derive(Clone, Copy, Default)]
struct CellsOfA {
    visited: u128,
    /// Those that A, and B, have yet to step from.
    pending: [u128; 2],
}

struct Layers {
    cell_count: usize,
    layers: Vec<CellsOfA>,
    /// The variant and B's cell of each layer with something pending, for A and for B.
    pending: [Vec<(Variant, usize)>; 2],
    have_met: bool,
}

impl Layers {
    #[inline]
    fn offer(&mut self, variant: Variant, b: usize, a: u128) {
        let index = variant.0 * self.cell_count + b;
        if index >= self.layers.len() {
            self.layers.resize((variant.0 + 1) * self.cell_count, CellsOfA::default());
        }
        let layer = &mut self.layers[index];
        let new = a & !layer.visited;
        if new != 0 {
            layer.visited |= new;
            self.have_met |= new >> b & 1 == 1;
            for (cells, list) in layer.pending.iter_mut().zip(&mut self.pending) {
                if *cells == 0 {
                    list.push((variant, b));
                }
                *cells |= new;
            }
        }
    }

    fn take_pending(&mut self, who: Person, front: &mut Vec<(Variant, usize, u128)>) {
        for (variant, b) in self.pending[who as usize].drain(..) {
            let cells = &mut self.layers[variant.0 * self.cell_count + b].pending[who as usize];
            front.push((variant, b, std::mem::take(cells)));
        }
    }
}

struct BannedSearch<'a> {
    level: &'a Level,
    ban: Option<Ban>,
    steps: Stepper<'a, Bitboard>,
    ghosts: Ghosts<'a, 'a, Bitboard>,
    layers: Layers,
    /// The cells that only the haunt can bar while no sack has moved.
    exposed: u128,
    layers_stepped: u64,
}

impl<'a> BannedSearch<'a> {
    fn new(level: &'a Level, terrain: &'a Terrain<Bitboard>, ban: Option<Ban>, terms: Terms) -> Self {
        let (size, packing) = (level.size(), terrain.packing);
        let mut ghosts = Ghosts::new(level, terrain, terms.speeds.ghosts, terms.head_start);
        let mut layers =
            Layers { cell_count: size.cell_count(), layers: Vec::new(), pending: Default::default(), have_met: false };
        let [a, b] = terms.from.cells;
        layers.offer(ghosts.variant_of(terms.from.changes), size.index(b), packing.locate(a).bits);
        let obstacles = level.map().cells_where(|tile| matches!(tile, Tile::Sack | Tile::Plank));
        let exposed = obstacles.fold(terrain.hauntable[0], |cells, cell| cells & !packing.locate(cell).bits);
        Self { level, ban, steps: Stepper::new(level, terrain, Person::B), ghosts, layers, exposed, layers_stepped: 0 }
    }

    fn work(&self) -> u64 {
        WORK_TO_BEGIN + self.layers_stepped + WORK_A_VARIANT * self.ghosts.variants().count() as u64
    }

    fn run(&mut self, terms: Terms, most_work: u64) -> Result<Option<Round>, TooMuchWork> {
        let (timetable, mut front) = (Timetable(terms.speeds), Vec::new());
        for round in terms.from.round..=terms.deadline {
            self.ghosts.spread_to(round);
            for tick in timetable.ticks_left(terms.from, round) {
                let who = timetable.walker(tick, round);
                self.layers.take_pending(who, &mut front);
                self.layers_stepped += front.len() as u64;
                front.drain(..).for_each(|(variant, b, a)| self.step(who, variant, b, a));
                if self.layers.have_met && self.ban != Some(Ban::Meeting) {
                    return Ok(Some(round));
                } else if self.work() > most_work {
                    return Err(TooMuchWork);
                }
            }
            let is_spent = |who: Person| terms.speeds.of(who) == 0 || self.layers.pending[who as usize].is_empty();
            if Person::BOTH.into_iter().all(is_spent) {
                break;
            }
        }
        Ok(None)
    }

    /// Offers all that one step of `who` leads to, from some positions of one layer.
    #[inline]
    fn step(&mut self, who: Person, variant: Variant, b: usize, a: u128) {
        let [banned_to_a, banned_to_b] = self.banned_cells(variant);
        let (steps, layers) = (&self.steps, &mut self.layers);
        let now = steps.conditions(&self.ghosts, variant);
        let Some(a) = steps.survivors(b, Patch { block: 0, bits: a & !banned_to_a }, now) else { return };
        if banned_to_b >> b & 1 == 1 {
            return;
        }
        match who {
            Person::A => {
                steps.of_crowd(b, a, now, |reached, used| layers.offer(variant.using(used), b, reached[0].bits))
            }
            Person::B => {
                for exit in steps.exits(b) {
                    let (a, used) = steps.of_lone(b, exit, a, now);
                    layers.offer(variant.using(used), exit, a.bits);
                }
            }
        }
        if self.ban == Some(Ban::PushesBy(who)) {
            return;
        }
        match who {
            Person::A => {
                steps.pushes_of_crowd(b, a, variant, &mut self.ghosts, |a, after| layers.offer(after, b, a.bits));
            }
            Person::B => steps.pushes_of_lone(b, a, variant, &mut self.ghosts, |heading, a, after| {
                layers.offer(after, steps.exits(b)[heading as usize], a.bits);
            }),
        }
    }

    /// For A and for B, the cells from which play may not go on in `variant`.
    #[inline]
    fn banned_cells(&self, variant: Variant) -> [u128; 2] {
        let (level, variants) = (self.level, self.ghosts.variants());
        match self.ban {
            Some(Ban::Corners) if !are_in_line(level, variants.changes(variant)) => [u128::MAX; 2],
            Some(Ban::Shelter) => {
                let unmoved = variants.find(Changes::NONE.with_used(variants.changes(variant).used));
                [unmoved.map_or(0, |unmoved| self.ghosts.barred(unmoved)[0] & self.exposed); 2]
            }
            Some(Ban::Cells { people, sacks }) => {
                let is_pushed_there = |cell| sacks.has(level.size(), cell) && !level.drawn_sacks().contains(&cell);
                let is_broken = level.sacks(variants.changes(variant)).any(|sack| is_pushed_there(sack.cell));
                if is_broken { [u128::MAX; 2] } else { people.map(|cells| cells.0) }
            }
            Some(Ban::Corners | Ban::PushesBy(_) | Ban::Meeting) | None => [0; 2],
        }
    }
}

/// Whether each sack is in the row or column of a drawn one. A variant does not tell which sack is which.
fn are_in_line(level: &Level, changes: Changes) -> bool {
    let is_in_line = |(cell, drawn): (Cell, &Cell)| cell.row == drawn.row || cell.col == drawn.col;
    let cells = || level.sacks(changes).map(|sack| sack.cell);
    cells().zip(level.drawn_sacks()).all(is_in_line) || cells().zip(level.drawn_sacks().iter().rev()).all(is_in_line)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{level, level_with_sacks, seeded};

    fn par_under(ban: Ban, rows: &str) -> Option<Round> {
        let level = level(rows);
        assert!(Solver::new(&level).par().is_some());
        Solver::new(&level).rounds_under(Some(ban), Terms::of(&level), u64::MAX).0.unwrap()
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn with_no_ban_it_agrees_with_the_solver(level in level_with_sacks(), head_start in -2..3_i64) {
            for level in [level.replacing(|tile| tile == Tile::Sack, Tile::Water), level] {
                let (solver, terms) = (Solver::new(&level), Terms { head_start, ..Terms::of(&level) });
                prop_assert_eq!(solver.rounds_under(None, terms, u64::MAX).0, Ok(solver.rounds(terms)));
            }
        }
    }

    #[test]
    fn each_ban_takes_away_only_its_own_use() {
        let (straight, corner) = ("AS~.B", "#..##/AS.##/##~##/##B##");
        assert_eq!(par_under(Ban::PushesBy(Person::A), straight), None);
        assert_eq!(par_under(Ban::PushesBy(Person::B), straight), Some(1));
        assert_eq!(par_under(Ban::Corners, straight), Some(1));
        assert_eq!(par_under(Ban::Corners, corner), None);
        assert!(par_under(Ban::Shelter, corner).is_some());
        let plugged_gap = "....B..~~/...1~E.~~/~~~~..#../~~.#...D./.....~.A2/.....~S../Z....~..#";
        assert_eq!(par_under(Ban::Shelter, plugged_gap), None);
        assert_eq!(par_under(Ban::Meeting, straight), None);
        let (none, water) = (CellBits::default(), CellBits::of(level(straight).size(), [Cell::new(0, 2)]));
        assert_eq!(par_under(Ban::Cells { people: [none; 2], sacks: water }, straight), None);
        assert_eq!(par_under(Ban::Cells { people: [none, water], sacks: none }, straight), Some(1));
        assert_eq!(par_under(Ban::Cells { people: [water, none], sacks: none }, straight), Some(3));
    }

    #[test]
    fn it_gives_up_soon_after_the_work_allowed() {
        let level = level("A......../.S......./........./.......S./........B");
        let search = |most_work| Solver::new(&level).rounds_under(Some(Ban::Meeting), Terms::of(&level), most_work);
        let ((short, little), (_, all)) = (search(1000), search(u64::MAX));
        assert!(short == Err(TooMuchWork) && little < 2000 && all > 20_000);
    }
}
