//! Time counted in steps.

use std::ops::Range;

use crate::level::{Person, Speeds};
use crate::rules::{Phase, Position, Round};

/// One chance to take a step. Round 1 has A's ticks from 1 and then B's, and so on; 0 is where a search starts.
pub type Tick = u32;

/// Converts between ticks and rounds.
#[derive(Clone, Copy, Debug)]
pub struct Timetable(pub Speeds);

impl Timetable {
    fn ticks_a_round(self) -> Tick {
        Tick::from(self.0.a + self.0.b)
    }

    /// The last tick of `round`.
    pub fn end_of(self, round: Round) -> Tick {
        round * self.ticks_a_round()
    }

    /// The last tick that has passed in `position`.
    pub fn now(self, position: Position) -> Tick {
        let spent = match position.phase {
            Phase::Walk { who: Person::A, steps_left } => self.0.a - steps_left,
            Phase::Walk { who: Person::B, steps_left } => self.0.a + self.0.b - steps_left,
            _ => 0,
        };
        self.end_of(position.round - 1) + Tick::from(spent)
    }

    /// The ticks of `round` that are still to come in `position`.
    #[inline]
    pub fn ticks_left(self, position: Position, round: Round) -> Range<Tick> {
        self.now(position).max(self.end_of(round - 1)) + 1..self.end_of(round) + 1
    }

    pub fn round(self, tick: Tick) -> Round {
        tick.div_ceil(self.ticks_a_round().max(1))
    }

    /// The last tick up to `limit` at which `who` may step, or 0 if there is none. `who` must be able to walk.
    pub fn last_chance(self, who: Person, limit: Tick) -> Tick {
        let Some(rounds_before) = self.round(limit).checked_sub(1) else { return 0 };
        let (begun, end_of_a) = (self.end_of(rounds_before), self.end_of(rounds_before) + Tick::from(self.0.a));
        match who {
            Person::A => limit.min(end_of_a),
            Person::B if limit > end_of_a => limit,
            Person::B => begun,
        }
    }

    /// The first tick after `now` at which `who` may step. `who` must be able to walk.
    pub fn next_chance(self, who: Person, now: Tick) -> Tick {
        let is_theirs = |&tick: &Tick| self.walker(tick, self.round(tick)) == who;
        (now + 1..).find(is_theirs).expect("every round has a tick for whoever can walk")
    }

    /// Who may step at `tick`, which lies in `round`.
    pub fn walker(self, tick: Tick, round: Round) -> Person {
        if tick - self.end_of(round - 1) <= self.0.a.into() { Person::A } else { Person::B }
    }
}
