//! What to blame for a turn that lost. Many things are true of it, and this picks the one that explains most.

use serde::{Deserialize, Serialize};

use super::losing_turn::LosingTurn;
use super::miss::Miss;
use super::pressure::Pressure;
use super::task::{Interest, Task, candidates, needed, strides};
use super::walling;
use crate::level::{Cell, Level, Person, Tile, Usable};
use crate::rules::{Phase, Position, Puzzle, Refusal, Round};
use crate::solver::{Act, Deed, Exploration, Graph, Solution, Stride, TooMuchWork};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blame {
    Missed(Task, Miss, Option<Pressure>),
    /// Each can still be done in time, but not both.
    Clash([Task; 2]),
    /// The game could still be won if the plank on this cell had not fallen.
    PlankFell(Cell),
    /// No win pushes the sack with this number onto this cell.
    SackMisplaced(usize, Cell),
    /// The turn ended on this cell, and the next spread takes it whatever the partner does.
    Caught(Cell),
    /// The way that would be quickest without ghosts runs into the haunt on this cell, in this round.
    CutOff(Cell, Round),
    /// All that can be said is where and when they could have met.
    MeetingLost(Cell, Round),
}

impl LosingTurn<'_> {
    /// `graph` is that of the position before the turn, if it is within the budget.
    pub fn blame(&self, graph: Option<&mut Graph>) -> Blame {
        let found = self.plank_still_needed().or_else(|| match graph.map(|graph| self.blame_from_graph(graph)) {
            Some(Ok(found)) => found
                .or_else(|| self.caught())
                .or_else(|| self.cut_off().map(|(cell, round)| Blame::CutOff(cell, round))),
            Some(Err(TooMuchWork)) | None => self.caught().or_else(|| self.blame_by_walling()),
        });
        found.unwrap_or(Blame::MeetingLost(self.best.meeting, self.best.round))
    }

    fn blame_from_graph(&self, graph: &mut Graph) -> Result<Option<Blame>, TooMuchWork> {
        let level = self.puzzle.level();
        if let Some(blame) = self.misplaced_sack(graph)? {
            return Ok(Some(blame));
        }
        let mut tasks = needed(graph, candidates(strides(self.puzzle, self.before, &self.best)))?;
        tasks.retain(|task| !self.has_done(task.deed));
        let earliest = graph.earliest(self.after)?;
        let miss = |task: Task| Miss::of(self, task, earliest.get(&task.deed).copied());
        let missed = tasks.iter().filter_map(|&task| Some((task, miss(task)?)));
        let Some((task, miss)) = missed.min_by_key(|&(task, miss)| self.rank(task, miss)) else {
            return self.clash(graph, tasks);
        };
        // Once someone is caught nothing can be done any more, so that a task cannot says little.
        let says_little = miss == Miss::Never || task.interest(level, self.before.changes) == Interest::PlainCell;
        let impossible = tasks.into_iter().filter(|task| !earliest.contains_key(&task.deed));
        Ok(match self.caught() {
            Some(caught) if says_little => Some(caught),
            _ => Some(Blame::Missed(task, miss, self.pressure(task, impossible))),
        })
    }

    /// The lower, the better it explains the loss.
    fn rank(&self, task: Task, miss: Miss) -> impl Ord + use<> {
        let level = self.puzzle.level();
        let is_plain = task.interest(level, self.before.changes) == Interest::PlainCell;
        let is_partners = task.deed.who != Some(self.who) && !matches!(miss, Miss::PlateLeft(_));
        let looks_done = task.looks_done(level, self.before);
        // Of the plain cells along a way, the one that the haunt is about to take is why the others have a deadline.
        let is_narrows = self.is_just_ahead_of_haunt(task, self.before.changes);
        (looks_done, miss == Miss::Never, is_plain, is_partners, is_plain && !is_narrows, task.step)
    }

    fn has_done(&self, deed: Deed) -> bool {
        self.walk.iter().any(|stride| stride.deeds().contains(&deed))
    }

    fn plank_still_needed(&self) -> Option<Blame> {
        let (level, changes) = (self.puzzle.level(), self.after.changes);
        let used = level.used_things(changes.used - self.before.changes.used);
        let mut planks = used.filter(|&(cell, kind)| kind == Usable::Plank && level.sack_at(cell, changes).is_none());
        let found = planks.find(|&(plank, _)| {
            let from = Position { changes: changes.with_used(changes.used - level.usable_at(plank)), ..self.after };
            walling::is_lost(level, from) == Ok(false)
        });
        found.map(|(plank, _)| Blame::PlankFell(plank))
    }

    fn misplaced_sack(&self, graph: &mut Graph) -> Result<Option<Blame>, TooMuchWork> {
        for sack in self.puzzle.level().moved_sacks(self.before.changes, self.after.changes) {
            let act = Act::Push { sack: Some(sack.number), onto: Some(sack.cell) };
            if !graph.is_part_of_a_win(Deed { who: None, act })? {
                return Ok(Some(Blame::SackMisplaced(sack.number, sack.cell)));
            }
        }
        Ok(None)
    }

    fn clash(&self, graph: &mut Graph, mut tasks: Vec<Task>) -> Result<Option<Blame>, TooMuchWork> {
        tasks.sort_by_key(|task| task.interest(self.puzzle.level(), self.before.changes));
        let deadlines: Vec<_> = tasks.iter().map(|task| (task.deed, task.by)).collect();
        Ok(graph.clash(self.after, &deadlines)?.map(|places| {
            let mut pair = places.map(|place| tasks[place]);
            pair.sort_by_key(|task| task.step);
            Blame::Clash(pair)
        }))
    }

    fn caught(&self) -> Option<Blame> {
        let (puzzle, cell) = (self.puzzle, self.after.cell(self.who));
        let is_taken = |changes| puzzle.haunt(changes).covers(cell, self.before.round + 1);
        let is_caught = match (self.who, self.after.phase) {
            (Person::A, Phase::Walk { who: Person::B, .. }) => {
                puzzle.stops(self.after).iter().all(|stop| is_taken(stop.changes))
            }
            (Person::B, _) if self.after.round > self.before.round => is_taken(self.after.changes),
            // The turn is still open.
            _ => false,
        };
        is_caught.then_some(Blame::Caught(cell))
    }

    /// The level with no ghosts, but with walls on the floor that they already held for good, which nobody would try.
    pub fn without_ghosts(&self) -> Option<Puzzle> {
        let level = self.puzzle.level();
        let least_haunt = self.puzzle.haunt(self.after.changes.with_used(level.all_usables()));
        let mut draft = level.without_ghosts().draft().clone();
        // A sack could yet dam the haunt anywhere.
        let is_held = |cell| !level.has_sacks() && least_haunt.covers(cell, self.before.round);
        // A level must keep its starts, although no search from here uses them.
        for start in level.starts().into_iter().filter(|&start| is_held(start)) {
            let free = draft.map.cells_where(|tile| tile == Tile::Floor).find(|&cell| !is_held(cell));
            if let Some(free) = free {
                (draft.map[free], draft.map[start]) = (draft.map[start], Tile::Floor);
            }
        }
        for cell in level.size().cells().filter(|&cell| is_held(cell)) {
            if draft.map[cell] == Tile::Floor {
                draft.map[cell] = Tile::Wall;
            }
        }
        Level::new(draft).ok().map(Puzzle::new)
    }

    /// Where and when the haunt stops the way that would be quickest without ghosts.
    pub fn cut_off(&self) -> Option<(Cell, Round)> {
        let (puzzle, peaceful) = (self.puzzle, self.without_ghosts()?);
        // Without ghosts there can be far more to search, so it is first tried within a budget.
        if walling::is_lost(peaceful.level(), self.after) != Ok(false) {
            return None;
        }
        let moves = Solution::find(&peaceful, self.after)?.moves;
        let (played, last) = puzzle.positions(self.after, &moves).enumerate().last()?;
        if let Some(who) = puzzle.caught(last) {
            return Some((last.cell(who), last.round));
        }
        let refused = *moves.get(played)?;
        let ahead = puzzle.level().size().step(last.cell(last.walker()?), refused.heading()?)?;
        let is_haunted = matches!(puzzle.apply(last, refused), Err(Refusal::Haunted | Refusal::SackFrozen));
        is_haunted.then_some((ahead, last.round))
    }

    /// A cell of the best line that nobody can get to any more, and that every win had to.
    fn blame_by_walling(&self) -> Option<Blame> {
        // Only a search that fits the budget is run again for where they get to.
        walling::is_lost(self.puzzle.level(), self.after).ok()?;
        let (level, arrivals) = (self.puzzle.level(), Exploration::new(self.puzzle, self.after).arrivals());
        let is_cut_off = |&(_, Stride { onto, .. }): &(usize, Stride)| {
            arrivals.iter().all(|arrival| arrival[onto].is_none()) && self.walk.iter().all(|step| step.onto != onto)
        };
        let cut_off = strides(self.puzzle, self.before, &self.best).filter(is_cut_off);
        walling::find_need(level, self.before, cut_off).map(|task| Blame::Missed(task, Miss::Never, None))
    }
}
