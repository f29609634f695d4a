//! The race of the two waves against the haunt.

use super::ground::SafeFloor;
use super::half::SIDE;
use super::sectors::Sectors;
use super::small::SmallWaves;
use super::wave::{StepOutcome, Wave};
use crate::level::{Cell, Grid, Level, Person, Tile};
use crate::rules::{Phase, Round};
use crate::solver::terms::Terms;
use crate::solver::timetable::Timetable;

/// A level of only floor and walls, with few ghosts.
pub struct Maze<'a> {
    map: &'a Grid<Tile>,
    ghosts: &'a [Cell],
}

impl<'a> Maze<'a> {
    /// Each ghost adds to the work on a haunted sector, so many are better left to a flood.
    pub fn of(level: &'a Level) -> Option<Self> {
        if !level.has_only_floor_and_walls() {
            return None;
        }
        Some(Self { map: level.map(), ghosts: level.few_ghosts()? })
    }

    /// The earliest round in which the two can meet on these terms.
    pub fn rounds(&self, terms: Terms) -> Option<Round> {
        let Terms { from, speeds, .. } = terms;
        let is_caught =
            |cell: &Cell| self.ghosts.iter().any(|ghost| ghost.distance(*cell) as i64 <= radius_in(from.round, terms));
        if from.phase == Phase::Met {
            return Some(from.round);
        } else if (speeds.a == 0 && speeds.b == 0) || from.cells.iter().any(is_caught) {
            return None;
        } else if self.map.size().longest_side() <= SIDE {
            let mut waves = SmallWaves::new(self.map, self.ghosts, from.cells);
            return race(terms, |who, radius| waves.step(who, radius));
        }
        let layout = Sectors::new(self.map.size());
        let mut ground = SafeFloor::new(self.map, self.ghosts, layout);
        let [mut a, mut b] = from.cells.map(|cell| Wave::new(layout, cell));
        race(terms, |who, radius| match who {
            Person::A => a.step(&mut ground, radius, &b),
            Person::B => b.step(&mut ground, radius, &a),
        })
    }
}

/// How far the haunt reaches from each ghost.
fn radius_in(round: Round, terms: Terms) -> i64 {
    i64::from(terms.speeds.ghosts) * i64::from(round) + terms.head_start
}

/// Lets the two waves `step` in their turns, and gives the round in which they meet.
fn race(terms: Terms, mut step: impl FnMut(Person, i64) -> StepOutcome) -> Option<Round> {
    let timetable = Timetable(terms.speeds);
    for round in terms.from.round..=terms.deadline {
        for tick in timetable.ticks_left(terms.from, round) {
            match step(timetable.walker(tick, round), radius_in(round, terms)) {
                StepOutcome::Spreading => {}
                StepOutcome::Met => return Some(round),
                // Both walk on the same cells, so nobody can get to a wave that has nowhere left to go.
                StepOutcome::Dry => return None,
            }
        }
    }
    None
}
