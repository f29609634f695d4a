//! What a level asks of a player, and what it has that asks nothing.

use serde::{Deserialize, Serialize};

use super::avoiding::{mechanisms, rounds_avoiding};
use super::merit::{Tempo, is_like_floor};
use crate::explain::Agenda;
use crate::level::{Cell, Changes, Level, MustUse, Person, Tile};
use crate::rules::{Move, Phase, Position, Puzzle, Round};
use crate::solver::{Act, Deed, Graph, Solution, Stride};

/// Less of the map than this may be open ground out of reach, in percent. The ghosts need some room to come from.
const MOST_OUT_OF_REACH: usize = 25;
/// Of walking, and of nothing to decide. Most good levels have one of each.
const MOST_DULL_ROUNDS: Round = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    /// What it is about, which its words need.
    pub level: Level,
    pub par: Round,
    /// `None` if the level is too large for its needs to be listed.
    pub agenda: Option<Agenda>,
    /// What every win uses, beyond what the agenda tells, in the order of the best line.
    pub other_needs: Vec<MustUse>,
    pub spare: Vec<Spare>,
}

/// Something that a level could lose. It is advice, and never a warning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spare {
    /// With par when it is not used.
    Mechanism(MustUse, Round),
    /// Open ground that neither a person nor a sack can ever get to, but for what the ghosts take at once.
    Ground(Vec<Cell>),
    /// The rounds of the best line in which no safe move loses, and where the player stands in each.
    NothingToDecide(Vec<(Round, Cell)>),
    /// The first and the last round after the last need, and the cells walked in them.
    Walking([Round; 2], Vec<Cell>),
}

/// A level that can be won, with what its story and its other ways are read from.
pub struct Study {
    pub puzzle: Puzzle,
    pub best: Solution,
    /// Those of `best`.
    pub steps: Vec<(Round, Stride)>,
    /// `None` if it is over budget.
    pub graph: Option<Graph>,
}

impl Study {
    /// `None` if the level cannot be won. It does only what is quick.
    pub fn new(level: Level) -> Option<Self> {
        let puzzle = Puzzle::new(level);
        let best = Solution::find(&puzzle, puzzle.start())?;
        let graph = if Agenda::covers(puzzle.level()) { Graph::quick(&puzzle, puzzle.start()).ok() } else { None };
        Some(Self { steps: Stride::all(&puzzle, &best.moves), puzzle, best, graph })
    }

    /// Takes the time for a large graph, and says whether there is now more to tell.
    pub fn look_further(&mut self) -> bool {
        if self.graph.is_some() || !Agenda::covers(self.puzzle.level()) {
            return false;
        }
        self.graph = Graph::new(&self.puzzle, self.puzzle.start()).ok();
        self.graph.is_some()
    }

    pub fn agenda(&mut self) -> Option<Agenda> {
        Agenda::read(&self.puzzle, self.puzzle.start(), &self.best, || self.graph.as_mut())
    }

    pub fn story(&mut self) -> Story {
        let agenda = self.agenda();
        let told: Vec<Cell> = agenda.iter().flat_map(Agenda::needs).map(|need| need.cell).collect();
        let (other_needs, mut spare) = self.sort_mechanisms(&told);
        let (level, map) = (self.puzzle.level(), self.puzzle.level().map());
        let is_needed = |cell| {
            let is_there = |&thing: &MustUse| thing == MustUse::Cell(cell) || thing == MustUse::Kind(map[cell]);
            told.contains(&cell) && map[cell].is_worked() || other_needs.iter().any(is_there)
        };
        let Tempo { ending, .. } = Tempo::of(level, &self.steps, is_needed);
        let walking = self.walking(ending);
        let last_to_decide = self.best.round - if walking.is_some() { ending } else { 1 };
        spare.extend(
            [self.nothing_to_decide(last_to_decide), walking, self.ground_out_of_reach()].into_iter().flatten(),
        );
        Story { level: self.puzzle.level().clone(), par: self.best.round, agenda, other_needs, spare }
    }

    /// The number of the step with which the best line first uses `thing`.
    pub fn first_use(&self, thing: MustUse) -> Option<usize> {
        self.steps.iter().position(|&(_, stride)| thing.is_used_by(stride, self.puzzle.level().map()))
    }

    /// The mechanisms that are not on the `told` cells: those that are needed, and those that are spare.
    fn sort_mechanisms(&self, told: &[Cell]) -> (Vec<MustUse>, Vec<Spare>) {
        let (level, map, par) = (self.puzzle.level(), self.puzzle.level().map(), self.best.round);
        let is_told = |thing: MustUse| thing.cells(map).iter().any(|cell| told.contains(cell));
        let rounds_without =
            |thing| if self.first_use(thing).is_some() { rounds_avoiding(level, thing) } else { Some(par) };
        let (mut needed, mut spare) = (Vec::new(), Vec::new());
        let all = mechanisms(map);
        for &thing in all.iter().filter(|&&thing| !is_told(thing)) {
            // Salt and sacks can do their work by keeping the haunt out.
            let is_barrier = || !thing.tile(map).admits_ghosts() && !is_like_floor(level, &thing.cells(map), par);
            match rounds_without(thing) {
                None => needed.push(thing),
                Some(rounds) if !is_barrier() => spare.push(Spare::Mechanism(thing, rounds)),
                Some(_) => {}
            }
        }
        // Either of two lamps may do, and yet no win do without both.
        for kind in Tile::ALL.into_iter().filter(|kind| kind.closed().is_some()) {
            let count = |things: &[MustUse]| things.iter().filter(|thing| thing.tile(map) == kind).count();
            let whole = MustUse::Kind(kind);
            if count(&all) > 1 && count(&needed) == 0 && !is_told(whole) && rounds_without(whole).is_none() {
                needed.push(whole);
            }
        }
        needed.sort_by_key(|&thing| self.first_use(thing));
        (needed, spare)
    }

    fn walking(&self, ending: Round) -> Option<Spare> {
        let first = self.best.round - ending + 1;
        let cells = self.steps.iter().filter(|&&(round, _)| round >= first).map(|(_, stride)| stride.onto);
        (ending > MOST_DULL_ROUNDS).then(|| Spare::Walking([first, self.best.round], cells.collect()))
    }

    fn nothing_to_decide(&self, last_round: Round) -> Option<Spare> {
        let (puzzle, graph) = (&self.puzzle, self.graph.as_ref()?);
        let mut turns: Vec<Position> = puzzle.positions(puzzle.start(), &self.best.moves).collect();
        turns.dedup_by_key(|position| (position.round, position.walker()));
        turns.retain(|turn| {
            turn.round <= last_round && turn.walker().is_some_and(|who| puzzle.level().details().play_as.controls(who))
        });
        let can_go_wrong = |&turn: &Position| {
            puzzle.stops(turn).iter().any(|stop| {
                let is_safe = !puzzle.haunt(stop.changes).covers(stop.cell, turn.round + 1);
                let there = stop.position(turn);
                is_safe
                    && there.phase != Phase::Met
                    && !puzzle.apply(there, Move::EndTurn).is_ok_and(|after| graph.can_win(after))
            })
        };
        let rounds =
            turns.chunk_by(|one, next| one.round == next.round).filter(|turns| !turns.iter().any(can_go_wrong));
        let rounds: Vec<_> =
            rounds.filter_map(|turns| Some((turns[0].round, turns[0].cell(turns[0].walker()?)))).collect();
        (rounds.len() > MOST_DULL_ROUNDS as usize).then_some(Spare::NothingToDecide(rounds))
    }

    fn ground_out_of_reach(&mut self) -> Option<Spare> {
        let deeds = self.graph.as_mut()?.earliest(self.puzzle.start()).ok()?;
        let level = self.puzzle.level();
        let is_reached = |cell: Cell| {
            let acts = [Act::Enter(cell), Act::Push { sack: None, onto: Some(cell) }];
            level.starts().contains(&cell) || acts.iter().any(|&act| deeds.contains_key(&Deed { who: None, act }))
        };
        let is_unused = |&cell: &Cell| !is_reached(cell) && !self.puzzle.haunt(Changes::NONE).covers(cell, 1);
        let unused: Vec<Cell> = level.map().cells_where(|tile| tile.admits(Person::B)).filter(is_unused).collect();
        (100 * unused.len() >= MOST_OUT_OF_REACH * level.size().cell_count()).then_some(Spare::Ground(unused))
    }
}
