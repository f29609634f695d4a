//! How good a level looks to the searches: many needs, both people taking part, a short ending and no waiting.
//!
//! No figure finds the good levels. These only rule out what model-labelled ratings agreed to be dull.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::avoiding::rounds_avoiding;
use super::figures::has_par;
use super::instinct::instinct_wins;
use super::warnings::{Warning, warnings};
use crate::level::{Cell, Level, MustUse, Person, Tile};
use crate::rules::{Puzzle, Round};
use crate::solver::{Solution, Solver, Stride};

const PER_NEED: i32 = 4;
const FOR_BOTH_PEOPLE: i32 = 3;
const FOR_BEATING_INSTINCT: i32 = 3;
const PER_WARNING: i32 = -4;
const PER_ROUND_OF_WAITING: i32 = -2;
const PER_ROUND_OF_ENDING: i32 = -1;
/// So that a need with a long ending is still better than none.
const MOST_ROUNDS_OF_ENDING: Round = 3;

/// How one best line spends its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tempo {
    /// The rounds before the last in which the player takes no step.
    pub waiting: Round,
    /// The rounds after the last that uses one of the cells in question. 0 if none does.
    pub ending: Round,
}

impl Tempo {
    /// `steps` are those of a win.
    pub fn of(level: &Level, steps: &[(Round, Stride)], is_in_question: impl Fn(Cell) -> bool) -> Self {
        let par = steps.last().map_or(0, |&(round, _)| round);
        let own = steps.iter().filter(|(_, stride)| level.details().play_as.controls(stride.who));
        let mut busy_rounds: Vec<Round> = own.map(|&(round, _)| round).chain([par]).collect();
        busy_rounds.dedup();
        let pushes_matter = level.drawn_sacks().iter().any(|&cell| is_in_question(cell));
        let mut trodden = FxHashSet::default();
        let uses = steps.iter().filter(|(_, stride)| {
            // Walking over the same mechanism again is only walking.
            let is_first_use = is_in_question(stride.onto) && trodden.insert((stride.who, stride.onto));
            is_first_use || (stride.pushed.is_some() && pushes_matter)
        });
        let last_use = uses.fold(par, |_, &(round, _)| round);
        Self { waiting: par - busy_rounds.len() as Round, ending: par - last_use }
    }

    /// The rounds beyond the one of each kind that any level may have.
    pub fn dull_rounds(self) -> Round {
        self.waiting.saturating_sub(1) + self.ending.saturating_sub(1)
    }
}

/// What can be told of a level from a few searches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// The mechanisms that no win can do without, in the order of a best line. Salt is one, and so are crawlspaces.
    pub needs: Vec<Tile>,
    /// How many of them are more than something to walk over: with floor there, par would differ.
    pub real_needs: u32,
    /// Whether each person meets one of those in that line.
    pub has_both_people: bool,
    pub tempo: Tempo,
}

impl Profile {
    /// `None` if the level cannot be won.
    pub fn of(level: &Level) -> Option<Self> {
        let (puzzle, map) = (Puzzle::new(level.clone()), level.map());
        let best = Solution::find(&puzzle, puzzle.start())?;
        let steps = Stride::all(&puzzle, &best.moves);
        let needs = needs(level, &steps);
        let cells_of = |things: &[MustUse]| things.iter().flat_map(|thing| thing.cells(map)).collect::<FxHashSet<_>>();
        let is_real = |thing: &MustUse| !is_like_floor(level, &thing.cells(map), best.round);
        let real: Vec<MustUse> = needs.iter().copied().filter(is_real).collect();
        let (needed_cells, real_cells) = (cells_of(&needs), cells_of(&real));
        let meets_real_need = |stride: Stride| match stride.pushed {
            Some((sack, _)) => real_cells.contains(&level.drawn_sacks()[sack]),
            None => map[stride.onto] != Tile::Sack && real_cells.contains(&stride.onto),
        };
        let takes_part = |who| steps.iter().any(|&(_, stride)| stride.who == who && meets_real_need(stride));
        Some(Self {
            needs: needs.iter().map(|thing| thing.tile(map)).collect(),
            real_needs: real.len() as u32,
            has_both_people: Person::BOTH.into_iter().all(takes_part),
            tempo: Tempo::of(level, &steps, |cell| needed_cells.contains(&cell)),
        })
    }

    pub fn worth(&self) -> i32 {
        let ending = self.tempo.ending.saturating_sub(1).min(MOST_ROUNDS_OF_ENDING);
        PER_NEED * self.real_needs as i32
            + FOR_BOTH_PEOPLE * i32::from(self.has_both_people)
            + PER_ROUND_OF_WAITING * self.tempo.waiting as i32
            + PER_ROUND_OF_ENDING * ending as i32
    }
}

/// The mechanisms that `steps` use and that no other win can avoid, in order.
fn needs(level: &Level, steps: &[(Round, Stride)]) -> Vec<MustUse> {
    let (map, mut seen) = (level.map(), FxHashSet::default());
    let cells = steps.iter().flat_map(|(_, stride)| stride.cells());
    let used: Vec<Cell> = cells.filter(|&cell| map[cell].is_mechanism() && seen.insert(cell)).collect();
    let is_needed = |thing| rounds_avoiding(level, thing).is_none();
    let is_field = |cell: Cell| matches!(map[cell], Tile::Salt | Tile::Crawlspace);
    let single: Vec<Cell> =
        used.iter().copied().filter(|&cell| !is_field(cell) && is_needed(MustUse::Cell(cell))).collect();
    let mut kinds_seen: FxHashSet<Tile> = single.iter().map(|&cell| map[cell]).collect();
    let need = |&cell: &Cell| {
        let (tile, kind) = (map[cell], MustUse::Kind(map[cell]));
        if single.contains(&cell) {
            Some(MustUse::Cell(cell))
        } else {
            // Either of two lamps may do, and yet no win do without both.
            (kinds_seen.insert(tile) && tile.closed().is_some() && is_needed(kind)).then_some(kind)
        }
    };
    used.iter().filter_map(need).collect()
}

/// Whether `level` keeps its par when `cells` are made floor.
pub fn is_like_floor(level: &Level, cells: &[Cell], par: Round) -> bool {
    let mut draft = level.draft().clone();
    cells.iter().for_each(|&cell| draft.map[cell] = Tile::Floor);
    Level::new(draft).is_ok_and(|plain| has_par(&plain, par))
}

/// A profile, with what takes longer to find out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merit {
    pub profile: Profile,
    pub beats_instinct: bool,
    pub warnings: Vec<Warning>,
}

impl Merit {
    pub fn of(solver: &Solver, par: Round, profile: Profile) -> Self {
        let beats_instinct = instinct_wins(solver.level(), Some(par)) == Some(false);
        Self { profile, beats_instinct, warnings: warnings(solver, Some(par)) }
    }

    /// The searches weigh the designer's idea apart, so its warnings are left out.
    pub fn map_warnings(&self) -> usize {
        self.warnings.iter().filter(|warning| warning.waiver().is_some()).count()
    }

    pub fn worth(&self) -> i32 {
        self.profile.worth()
            + FOR_BEATING_INSTINCT * i32::from(self.beats_instinct)
            + PER_WARNING * self.map_warnings() as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    fn profile(rows: &str) -> Profile {
        Profile::of(&level(rows)).unwrap()
    }

    #[test]
    fn a_mechanism_that_is_only_walked_over_is_no_real_need() {
        let [plank, door] = ["A..P..B", "1..A.DB"].map(profile);
        assert_eq!((plank.needs, plank.real_needs), (vec![Tile::Plank], 0));
        assert_eq!((door.needs, door.real_needs, door.has_both_people), (vec![Tile::Plate1, Tile::Door1], 2, true));
    }

    #[test]
    fn a_kind_is_a_need_where_any_of_several_will_do() {
        assert_eq!(profile("A.P.B/..~../..P..").needs, [Tile::Plank]);
        assert_eq!(profile("A.::.B/..::..").needs, [Tile::Salt]);
        assert_eq!(profile("A.P.B/.....").needs, []);
    }

    #[test]
    fn waiting_and_a_long_ending_make_a_level_worth_less() {
        let [brisk, waiting, trailing] = ["A..===B", "A..===.....B", "A..................===B"].map(profile);
        assert_eq!([&brisk, &waiting].map(|profile| profile.needs.len()), [1, 1]);
        assert!(waiting.tempo.waiting > brisk.tempo.waiting && waiting.worth() < brisk.worth());
        assert_eq!((trailing.tempo.waiting, trailing.tempo.ending), (0, 3));
    }
}
