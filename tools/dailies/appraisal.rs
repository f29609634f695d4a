//! How far a map is from what its recipe asks for.

use crate::design::figures::idle_terms;
use crate::design::sack_levels::sketch::clutter;
use crate::design::warnings::swaps;
use crate::game::BestGame;
use crate::level::{Cell, Level, Tile};
use crate::recipe::Recipe;
use crate::rules::Round;
use crate::solver::{Ban, Solver, Terms};

const PER_SPECK: u32 = 2;
const PER_ROUND_SHORT: u32 = 8;
const PER_ROUND_OVER: u32 = 2;
const PER_MISSING_TWIST: u32 = 10;
const PER_AVOIDABLE_TWIST: u32 = 5;
const PER_NEEDLESS_THING: u32 = 7;
const PER_MISSING_HANDOVER: u32 = 3;
const PER_MISSING_EVENT: u32 = 3;
const PER_DULL_ROUND: u32 = 3;
const FOR_GHOSTS_THAT_ONLY_HURRY: u32 = 6;
const FOR_NO_TEMPTATION: u32 = 4;
const FOR_NEAR_MISS: u32 = 4;
const FOR_IDLING: u32 = 10;

/// In so many rounds the player should make something happen, and so often the other person should take over.
const PLAYERS_EVENTS: u32 = 3;
const HANDOVERS: u32 = 2;
/// Each so many cells of hedge and water are a blemish, so that whatever does no work wears away.
const SOLID_CELLS_A_POINT: usize = 8;

/// A map is passed over if one search of it takes more work. It would be open ground, where a player has to count.
const MOST_WORK_A_SEARCH: u64 = 20_000;
const WORK_OF_TRACING: u64 = 500;

/// The penalty of `level`, unless it cannot be won or the penalty is above `limit`. It adds what it does to `work`.
pub fn penalty(level: &Level, recipe: &Recipe, limit: u32, work: &mut u64) -> Option<u32> {
    let mut appraisal = Appraisal { level, recipe, limit, work, penalty: 0 };
    appraisal.test_looks()?;
    let game = appraisal.best_game()?;
    appraisal.test_game(&game)?;
    let bans = appraisal.test_twists(&game)?;
    appraisal.test_things(game.par)?;
    appraisal.test_ghosts(game.par, &bans)?;
    Some(appraisal.penalty)
}

/// The quick tests come first, and each gives `None` as soon as the map is to be passed over.
struct Appraisal<'a> {
    level: &'a Level,
    recipe: &'a Recipe,
    limit: u32,
    work: &'a mut u64,
    penalty: u32,
}

impl Appraisal<'_> {
    fn add(&mut self, penalty: u32) -> Option<()> {
        self.penalty += penalty;
        (self.penalty <= self.limit).then_some(())
    }

    fn add_if(&mut self, applies: bool, penalty: u32) -> Option<()> {
        self.add(if applies { penalty } else { 0 })
    }

    fn rounds(&mut self, level: &Level, ban: Option<Ban>, terms: Terms) -> Option<Option<Round>> {
        let (rounds, work) = Solver::new(level).rounds_under(ban, terms, MOST_WORK_A_SEARCH);
        *self.work += work;
        rounds.ok()
    }

    fn can_win(&mut self, ban: Option<Ban>, terms: Terms) -> Option<bool> {
        Some(self.rounds(self.level, ban, terms)?.is_some())
    }

    fn test_looks(&mut self) -> Option<()> {
        let map = self.level.map();
        let solid = map.cells_where(|tile| matches!(tile, Tile::Wall | Tile::Water | Tile::Salt)).count();
        self.add(clutter(map) * PER_SPECK + (solid / SOLID_CELLS_A_POINT) as u32)
    }

    fn best_game(&mut self) -> Option<BestGame> {
        let (before, wanted) = (*self.work, self.recipe.par);
        let par = self.rounds(self.level, None, Terms::of(self.level))??;
        self.add(wanted.saturating_sub(par) * PER_ROUND_SHORT + par.saturating_sub(wanted + 1) * PER_ROUND_OVER)?;
        *self.work += WORK_OF_TRACING + 2 * (*self.work - before);
        BestGame::of(self.level)
    }

    fn test_game(&mut self, game: &BestGame) -> Option<()> {
        let missing = self.recipe.twists.iter().filter(|twist| !twist.is_in(game)).count() as u32;
        // One round of each kind is free, and two of a lull.
        let kinds = [game.ending(), game.waiting(), game.rounds_out_of_danger(), game.longest_lull().saturating_sub(1)];
        let dull_rounds: u32 = kinds.into_iter().map(|rounds| rounds.saturating_sub(1)).sum();
        self.add(missing * PER_MISSING_TWIST + dull_rounds * PER_DULL_ROUND)?;
        self.add(PLAYERS_EVENTS.saturating_sub(game.rounds_of_players_events()) * PER_MISSING_EVENT)?;
        self.add(HANDOVERS.saturating_sub(game.handovers()) * PER_MISSING_HANDOVER)
    }

    /// Gives the bans that no win survives.
    fn test_twists(&mut self, game: &BestGame) -> Option<Vec<Ban>> {
        let mut fatal = Vec::new();
        for twist in self.recipe.twists.iter().filter(|twist| twist.is_in(game)) {
            let mut is_avoidable = false;
            for ban in twist.bans(game) {
                if self.can_win(Some(ban), Terms::of(self.level))? { is_avoidable = true } else { fatal.push(ban) }
            }
            self.add_if(is_avoidable, PER_AVOIDABLE_TWIST)?;
        }
        Some(fatal)
    }

    fn test_things(&mut self, par: Round) -> Option<()> {
        let level = self.level;
        for cell in level.map().cells_where(|tile| tile.is_mechanism() && tile != Tile::Salt) {
            let is_needless =
                self.is_avoidable(cell)? || self.keeps_par(&level.with_ground(cell, Tile::Floor)?, par)?;
            self.add_if(is_needless, PER_NEEDLESS_THING)?;
        }
        // Floor has been tried for the mechanisms, cell by cell.
        let is_untried = |(tile, stand_in)| level.has(tile) && (tile == Tile::Salt || stand_in != Tile::Floor);
        for (tile, stand_in) in swaps().filter(|&swap| is_untried(swap)) {
            let is_needless = self.keeps_par(&level.replacing(|found| found == tile, stand_in), par)?;
            self.add_if(is_needless, PER_NEEDLESS_THING)?;
        }
        let idle_wins = self.can_win(None, idle_terms(level))?;
        self.add_if(idle_wins, FOR_IDLING)
    }

    fn is_avoidable(&mut self, cell: Cell) -> Option<bool> {
        self.can_win(Some(Ban::using(self.level.size(), cell)), Terms::of(self.level))
    }

    fn keeps_par(&mut self, plainer: &Level, par: Round) -> Option<bool> {
        Some(self.rounds(plainer, None, Terms { deadline: par, ..Terms::of(plainer) })? == Some(par))
    }

    /// A simpler plan should tempt, as one that would win without ghosts, and should fail by more than a round.
    fn test_ghosts(&mut self, par: Round, fatal: &[Ban]) -> Option<()> {
        let terms = Terms::of(self.level);
        let unhaunted = Terms { head_start: Terms::NO_GHOSTS, deadline: par, ..terms };
        let raise_par = self.can_win(None, Terms { deadline: par - 1, ..unhaunted })?;
        self.add_if(!raise_par, FOR_GHOSTS_THAT_ONLY_HURRY)?;
        let late = Terms { head_start: -i64::from(terms.speeds.ghosts), ..terms };
        let (mut tempts, mut fails_plainly) = (false, false);
        for &ban in fatal {
            if !fails_plainly && self.can_win(Some(ban), unhaunted)? {
                tempts = true;
                fails_plainly = !self.can_win(Some(ban), late)?;
            }
        }
        self.add_if(!tempts, FOR_NO_TEMPTATION)?;
        self.add_if(!fails_plainly, FOR_NEAR_MISS)
    }
}
