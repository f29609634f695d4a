//! The race of the two waves against the haunt.

use super::ground::SafeFloor;
use super::sectors::Sectors;
use super::wave::Wave;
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
        let Terms { from, speeds, head_start, deadline } = terms;
        let radius_in = |round: Round| i64::from(speeds.ghosts) * i64::from(round) + head_start;
        let is_caught =
            |cell: &Cell| self.ghosts.iter().any(|ghost| ghost.distance(*cell) as i64 <= radius_in(from.round));
        if from.phase == Phase::Met {
            return Some(from.round);
        } else if (speeds.a == 0 && speeds.b == 0) || from.cells.iter().any(is_caught) {
            return None;
        }
        let (timetable, layout) = (Timetable(speeds), Sectors::new(self.map.size()));
        let mut ground = SafeFloor::new(self.map, self.ghosts, layout);
        let [mut a, mut b] = from.cells.map(|cell| Wave::new(layout, cell));
        for round in from.round..=deadline {
            let radius = radius_in(round);
            for tick in timetable.ticks_left(from, round) {
                let (wave, other) = match timetable.walker(tick, round) {
                    Person::A => (&mut a, &b),
                    Person::B => (&mut b, &a),
                };
                if wave.step(&mut ground, radius, other) {
                    return Some(round);
                }
                // Both walk on the same cells, so nobody can get to a wave that has nowhere left to go.
                if wave.is_dry() {
                    return None;
                }
            }
        }
        None
    }
}
