//! How far a level with sacks is from keeping the generator's promises, and from being a good one.

use super::sketch::clutter;
use super::story::SackStory;
use super::theme::Theme;
use crate::design::climb::Goal;
use crate::design::figures::{idle_terms, legs};
use crate::design::instinct::{Witness, instinct_wins};
use crate::design::warnings::{MOST_SLACK, swaps};
use crate::level::{Level, Tile};
use crate::rules::Round;
use crate::solver::{Ban, Solver, Terms};

const PER_FAULT: u32 = 12;
const PER_ROUND_SHORT: u32 = 6;
const PER_LEG_SHORT: u32 = 6;
const PER_ROUND_SHORT_OF_LEGS: u32 = 2;
const FOR_INSTINCT: u32 = 6;
const FOR_INSTINCT_WITHOUT_CORNER: u32 = 6;

const FOR_NO_SHARED_SACK: u32 = 2;
const FOR_GHOST_THAT_ONLY_HURRIES: u32 = 4;
const FOR_FERRYING: u32 = 7;
const FOR_DOORWAY: u32 = 4;
const PER_DULL_ROUND: u32 = 2;
const PER_SPECK: u32 = 1;
/// Each step up to so many is a blemish.
const MOST_STEPS_FROM_SACK: usize = 4;

/// The usual work of the tests that cannot count their own, fitted to timings. A flood is a search of every position.
const FLOODS_A_LEG: u64 = 3;
const FLOODS_A_ROUND_OF_INSTINCT: u64 = 8;
const WORK_OF_WITNESS: u64 = 2000;
const WORK_OF_TRACING: u64 = 500;
/// The rounds that a leg usually takes.
const ROUNDS_A_LEG: u32 = 2;

/// A level is passed over if one search of it takes more work. It would be open ground, where a player has to count.
const MOST_WORK_A_SEARCH: u64 = 40_000;

/// What is wrong with a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shortfall {
    /// For promises that it breaks.
    pub faults: u32,
    /// For what it lacks of a good level.
    pub blemishes: u32,
}

impl Shortfall {
    pub fn total(self) -> u32 {
        self.faults + self.blemishes
    }
}

/// What one appraisal leaves for the next.
pub struct Memory {
    /// All the work so far.
    pub work: u64,
    /// A level with this total or more may have a fault that is overlooked: that instinct wins it.
    pub total_to_beat: u32,
    /// How instinct last won. It mostly wins in the same way after a small change.
    witness: Option<Witness>,
}

impl Memory {
    pub fn new(total_to_beat: u32) -> Self {
        Self { work: 0, total_to_beat, witness: None }
    }
}

/// The shortfall of `level`, unless it cannot be won, its total is above `limit`, or it takes too much work.
///
/// Without a `theme` it looks only for faults.
pub fn appraise(
    level: &Level,
    goal: &Goal,
    theme: Option<Theme>,
    limit: u32,
    memory: &mut Memory,
) -> Option<Shortfall> {
    let mut appraisal = Appraisal { level, goal, limit, memory, par: 0, work_of_par: 0, found: Shortfall::default() };
    if theme.is_some() {
        appraisal.add_blemishes(clutter(level.map()) * PER_SPECK)?;
    }
    appraisal.find_par()?;
    appraisal.test_sacks()?;
    appraisal.test_other_tiles()?;
    appraisal.test_idling()?;
    let ghosts_raise_par = appraisal.test_ghosts()?;
    if let Some(theme) = theme {
        let story = appraisal.story()?;
        appraisal.prefer(ghosts_raise_par || story.has_shelter, FOR_GHOST_THAT_ONLY_HURRIES)?;
        appraisal.test_story(&story)?;
        appraisal.test_uses(&story, theme)?;
    }
    appraisal.test_legs()?;
    appraisal.test_instinct()?;
    Some(appraisal.found)
}

/// Each test is a search, so each gives `None` as soon as the level is to be passed over.
struct Appraisal<'a> {
    level: &'a Level,
    goal: &'a Goal,
    limit: u32,
    memory: &'a mut Memory,
    par: Round,
    work_of_par: u64,
    found: Shortfall,
}

impl Appraisal<'_> {
    fn add_faults(&mut self, faults: u32) -> Option<()> {
        self.found.faults += faults;
        (self.found.total() <= self.limit).then_some(())
    }

    fn add_blemishes(&mut self, blemishes: u32) -> Option<()> {
        self.found.blemishes += blemishes;
        (self.found.total() <= self.limit).then_some(())
    }

    fn require(&mut self, holds: bool) -> Option<()> {
        self.add_faults(if holds { 0 } else { PER_FAULT })
    }

    fn prefer(&mut self, holds: bool, blemishes: u32) -> Option<()> {
        self.add_blemishes(if holds { 0 } else { blemishes })
    }

    fn rounds(&mut self, level: &Level, ban: Option<Ban>, terms: Terms) -> Option<Option<Round>> {
        let (rounds, work) = Solver::new(level).rounds_under(ban, terms, MOST_WORK_A_SEARCH);
        self.memory.work += work;
        rounds.ok()
    }

    fn can_win(&mut self, ban: Option<Ban>, terms: Terms) -> Option<bool> {
        Some(self.rounds(self.level, ban, terms)?.is_some())
    }

    fn find_par(&mut self) -> Option<()> {
        let before = self.memory.work;
        self.par = self.rounds(self.level, None, Terms::of(self.level))??;
        self.work_of_par = self.memory.work - before;
        self.add_faults(self.goal.least_par.saturating_sub(self.par) * PER_ROUND_SHORT)
    }

    fn require_other_par(&mut self, plainer: &Level) -> Option<()> {
        let rounds = self.rounds(plainer, None, Terms { deadline: self.par, ..Terms::of(plainer) })?;
        self.require(rounds != Some(self.par))
    }

    /// The sacks must matter together, and each by itself.
    fn test_sacks(&mut self) -> Option<()> {
        let level = self.level;
        for (sack, stand_in) in swaps().filter(|&(tile, _)| tile == Tile::Sack) {
            self.require_other_par(&level.replacing(|tile| tile == sack, stand_in))?;
            if level.drawn_sacks().len() > 1 {
                for &cell in level.drawn_sacks() {
                    self.require_other_par(&level.with_ground(cell, stand_in)?)?;
                }
            }
        }
        Some(())
    }

    fn test_other_tiles(&mut self) -> Option<()> {
        for (tile, stand_in) in swaps().filter(|(tile, _)| *tile != Tile::Sack && self.goal.tiles.contains(tile)) {
            self.require_other_par(&self.level.replacing(|found| found == tile, stand_in))?;
        }
        Some(())
    }

    fn test_idling(&mut self) -> Option<()> {
        let idle_wins = self.can_win(None, idle_terms(self.level))?;
        self.require(!idle_wins)
    }

    /// Says whether they raise par.
    fn test_ghosts(&mut self) -> Option<bool> {
        let terms = Terms::of(self.level);
        let raise_par = self.can_win(None, Terms { head_start: Terms::NO_GHOSTS, deadline: self.par - 1, ..terms })?;
        let head_start = match self.goal.most_slack {
            Some(slack) => i64::from(slack) + 1,
            None if raise_par => return Some(true),
            None => MOST_SLACK + 1,
        };
        let survives = self.can_win(None, Terms { head_start, ..terms })?;
        self.require(!survives).map(|()| raise_par)
    }

    fn story(&mut self) -> Option<SackStory> {
        self.memory.work += WORK_OF_TRACING + 2 * self.work_of_par;
        SackStory::of(self.level)
    }

    fn test_story(&mut self, story: &SackStory) -> Option<()> {
        self.prefer(story.has_shared_sack(), FOR_NO_SHARED_SACK)?;
        self.prefer(!story.is_only_ferrying(), FOR_FERRYING)?;
        self.prefer(!story.has_push_from_doorway, FOR_DOORWAY)?;
        // Someone who passes near a sack is only a change or two from pushing it.
        self.add_blemishes(story.steps_from_sack.iter().map(|&steps| steps.min(MOST_STEPS_FROM_SACK) as u32).sum())?;
        let dull_rounds = story.rounds_of_ending.saturating_sub(1) + story.idle_rounds.saturating_sub(1);
        self.add_blemishes(dull_rounds * PER_DULL_ROUND)
    }

    /// What the best line does is worth more if no win can do without it.
    fn test_uses(&mut self, story: &SackStory, theme: Theme) -> Option<()> {
        for (ban, lack) in theme.uses() {
            self.prefer(story.breaks(ban), lack.in_line)?;
        }
        for (ban, lack) in theme.uses().into_iter().filter(|&(ban, _)| story.breaks(ban)) {
            let is_needed = !self.can_win(Some(ban), Terms::of(self.level))?;
            self.prefer(is_needed, lack.in_some_win)?;
        }
        Some(())
    }

    /// The work of going through every position. Legs and instinct look past par, so theirs is reckoned from this.
    fn work_of_all_positions(&mut self) -> Option<u64> {
        let before = self.memory.work;
        self.can_win(Some(Ban::Meeting), Terms::of(self.level))?;
        Some(self.memory.work - before)
    }

    /// Legs are slow to count, so they are taken as too few until all before holds.
    fn test_legs(&mut self) -> Option<()> {
        let (least, mut found) = (self.goal.least_legs.max(1), 1);
        if least > 1 && self.found.faults == 0 {
            let work = self.work_of_all_positions()?;
            found = legs(&Solver::new(self.level), self.par, least).unwrap_or(0);
            self.memory.work += work * FLOODS_A_LEG * u64::from(found.max(1));
        }
        // Most changes leave the legs as they were, and a longer game has room for more.
        let rounds_short = if found < least { (least * ROUNDS_A_LEG).saturating_sub(self.par) } else { 0 };
        self.add_faults((least - found) * PER_LEG_SHORT + rounds_short * PER_ROUND_SHORT_OF_LEGS)
    }

    /// Instinct is slower still, and is taken to win until all else holds.
    fn test_instinct(&mut self) -> Option<()> {
        if !self.goal.defeats_instinct {
            Some(())
        } else if self.found.faults > 0 {
            self.add_faults(FOR_INSTINCT)
        } else if self.is_won_by_instinct()? {
            // Few changes defeat instinct at once, but it seldom takes a sack round a corner, so that shows the way.
            let is_straight = self.can_win(Some(Ban::Corners), Terms::of(self.level))?;
            self.add_faults(FOR_INSTINCT + if is_straight { FOR_INSTINCT_WITHOUT_CORNER } else { 0 })
        } else {
            Some(())
        }
    }

    /// Only a level that would be the best so far is searched in full.
    fn is_won_by_instinct(&mut self) -> Option<bool> {
        if let Some(witness) = &self.memory.witness {
            self.memory.work += WORK_OF_WITNESS;
            if witness.holds_in(self.level) {
                return Some(true);
            }
        }
        if self.found.total() >= self.memory.total_to_beat {
            return Some(false);
        }
        self.memory.work += self.work_of_all_positions()? * u64::from(self.par) * FLOODS_A_ROUND_OF_INSTINCT;
        self.memory.witness = Witness::find(self.level);
        // There is no witness either when the search for one gives up.
        Some(self.memory.witness.is_some() || instinct_wins(self.level, Some(self.par))?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::level;

    fn blemishes(rows: &str, theme: Theme) -> u32 {
        let (tiles, needed) = (vec![Tile::Sack], Vec::new());
        let goal = Goal {
            least_par: 1,
            least_legs: 1,
            defeats_instinct: false,
            most_slack: None,
            tiles,
            needed,
            is_brisk: false,
        };
        appraise(&level(rows), &goal, Some(theme), u32::MAX, &mut Memory::new(0)).unwrap().blemishes
    }

    #[test]
    fn each_theme_prefers_its_own_use_and_either_to_a_plain_bridge() {
        let shelter = ".......DB/......~#./......~1./....S.~#./Z..A...#./.......#./.~~~~~~~~";
        let teamwork = "Z........../.......B..#/..#######.#/.....S....#/...#..###.#/A..#..#...#/...#..#...#";
        let bridge = "Z....AS.~....B";
        assert!(blemishes(shelter, Theme::Shelter) < blemishes(teamwork, Theme::Shelter));
        assert!(blemishes(teamwork, Theme::Teamwork) < blemishes(shelter, Theme::Teamwork));
        assert!(blemishes(teamwork, Theme::Shelter) < blemishes(bridge, Theme::Shelter));
        assert!(blemishes(shelter, Theme::Teamwork) < blemishes(bridge, Theme::Teamwork));
    }
}
