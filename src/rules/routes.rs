//! What a player could count for themselves: the quickest safe walk to a cell, however many rounds it takes.
//!
//! The partner is taken to stand still. A walk never turns aside for a lamp or a plank and never pushes a sack, so it
//! gives nothing of a puzzle away.

use super::{Move, Phase, Position, Puzzle, Refusal, Round};
use crate::level::{Cell, Changes, Grid, Heading, Person, Tile, UNREACHED, Usable, Used};

/// Where a walk is after one of its steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub cell: Cell,
    pub changes: Changes,
    pub round: Round,
}

/// What stops a walk short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// The haunt is on `cell` from `round`, which is too soon.
    Haunt {
        cell: Cell,
        round: Round,
    },
    ShutDoor(Cell),
}

/// One person's walk towards a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub who: Person,
    pub goal: Cell,
    /// From where they stand, for as far as they get. A walk that comes upon the partner ends there.
    pub waypoints: Vec<Waypoint>,
    /// Of the turn in which they reach the last waypoint.
    pub steps_left: u8,
    pub cut: Option<Cut>,
    /// The cells that would have followed the last waypoint.
    pub rest: Vec<Cell>,
}

impl Route {
    pub fn end(&self) -> Waypoint {
        *self.waypoints.last().expect("a walk begins somewhere")
    }

    /// The round in which it gets to its goal, if it does.
    pub fn arrival(&self) -> Option<Round> {
        (self.cut.is_none() && self.end().cell == self.goal).then_some(self.end().round)
    }

    /// The steps that it takes in `round`, and the waypoint that they begin on.
    pub fn steps_in(&self, round: Round) -> (Waypoint, Vec<Heading>) {
        let steps = &self.waypoints[1..];
        let (first, last) =
            (steps.partition_point(|at| at.round < round), steps.partition_point(|at| at.round <= round));
        let headings =
            self.waypoints[first..=last].array_windows().filter_map(|[from, to]| from.cell.heading_to(to.cell));
        (self.waypoints[first], headings.collect())
    }
}

/// The end of one safe walk.
#[derive(Clone, Copy)]
struct WalkEnd {
    cell: Cell,
    used: Used,
    steps: u32,
    /// The index of the same walk without its last step.
    previous: u32,
}

/// Every route of one person from one position.
pub struct Routes {
    who: Person,
    /// Their turn: the present one, or their next.
    from: Position,
    /// The shorter first. A cell has several if equally quick walks to it use different things.
    ends: Vec<WalkEnd>,
    /// For each cell, the index of the first of its `ends`.
    first_end: Grid<u32>,
    /// The steps to each cell if there were no ghosts, and every door were open.
    plain_steps: Grid<u32>,
}

impl Routes {
    pub fn new(puzzle: &Puzzle, now: Position, who: Person) -> Self {
        let from = match now.walker() {
            Some(walker) if walker == who => now,
            Some(Person::B) => puzzle.turn_of(who, Position { round: now.round + 1, ..now }),
            _ => puzzle.turn_of(who, now),
        };
        let (start, map) = (from.cell(who), puzzle.level().map_after(from.changes));
        let can_walk = puzzle.level().speeds().of(who) > 0;
        let mut routes = Self {
            who,
            from,
            ends: vec![WalkEnd { cell: start, used: from.changes.used, steps: 0, previous: 0 }],
            first_end: Grid::filled(map.size(), UNREACHED),
            plain_steps: map.distances([start], |tile| can_walk && tile.admits(who) && tile != Tile::Sack),
        };
        routes.first_end[start] = 0;
        if can_walk {
            routes.flood(puzzle);
        }
        routes
    }

    fn flood(&mut self, puzzle: &Puzzle) {
        let mut index = 0;
        while let Some(&end) = self.ends.get(index) {
            index += 1;
            let Some(here) = self.ready_to_step(puzzle, end) else { continue };
            for there in Heading::ALL.into_iter().flat_map(|heading| puzzle.apply(here, Move::Step(heading))) {
                let (cell, used) = (there.cell(self.who), there.changes.used);
                let next = WalkEnd { cell, used, steps: end.steps + 1, previous: index as u32 - 1 };
                if there.changes.has_same_sacks(here.changes) && self.is_new(next) {
                    self.first_end[cell] = self.first_end[cell].min(self.ends.len() as u32);
                    self.ends.push(next);
                }
            }
        }
    }

    fn is_new(&self, end: WalkEnd) -> bool {
        self.ends_on(end.cell).all(|known| known.steps == end.steps && known.used != end.used)
    }

    fn ends_on(&self, cell: Cell) -> impl Iterator<Item = WalkEnd> {
        let later = self.ends.get(self.first_end[cell] as usize..).unwrap_or_default();
        later.iter().copied().take_while(|end| end.steps == later[0].steps).filter(move |end| end.cell == cell)
    }

    /// The round of the step with this number, and how many of that turn are left after it.
    fn time_of(&self, puzzle: &Puzzle, step: u32) -> (Round, u8) {
        let (left, speed) = (u32::from(self.from.steps_left()), u32::from(puzzle.level().speeds().of(self.who)));
        let later_rounds = step.saturating_sub(left).div_ceil(speed.max(1));
        (self.from.round + later_rounds, (left + later_rounds * speed).saturating_sub(step) as u8)
    }

    fn waypoint(&self, puzzle: &Puzzle, end: WalkEnd) -> Waypoint {
        let (round, _) = self.time_of(puzzle, end.steps);
        Waypoint { cell: end.cell, changes: self.from.changes.with_used(end.used), round }
    }

    fn has_met(&self, cell: Cell) -> bool {
        cell == self.from.cell(self.who.other())
    }

    /// The position before the step that follows `end`. There is none if they have met, or are caught first.
    fn ready_to_step(&self, puzzle: &Puzzle, end: WalkEnd) -> Option<Position> {
        let ((round, _), changes) = (self.time_of(puzzle, end.steps + 1), self.from.changes.with_used(end.used));
        let phase = Phase::Walk { who: self.who, steps_left: 1 };
        let can_go_on = !self.has_met(end.cell) && !puzzle.haunt(changes).covers(end.cell, round);
        can_go_on.then(|| Position { round, phase, changes, ..self.from.with(self.who, end.cell) })
    }

    /// The quickest safe walk to `goal`, or else the plain way there and what cuts it. `None` if there is no way.
    pub fn to(&self, puzzle: &Puzzle, goal: Cell) -> Option<Route> {
        let (mut last, mut rest) = (goal, Vec::new());
        while self.first_end[last] == UNREACHED {
            rest.push(last);
            last = self.step_back(last)?;
        }
        rest.reverse();
        let planks = puzzle.level().usables_of(Usable::Plank);
        let is_caught = |end: WalkEnd| !self.has_met(last) && self.ready_to_step(puzzle, end).is_none();
        let end = self.ends_on(last).min_by_key(|&end| (is_caught(end), (end.used & planks).count()))?;

        let backwards =
            std::iter::successors(Some(end), |end| (end.steps > 0).then(|| self.ends[end.previous as usize]));
        let mut waypoints: Vec<Waypoint> = backwards.map(|end| self.waypoint(puzzle, end)).collect();
        waypoints.reverse();
        // The haunt may take the goal next round, and yet the two can meet there in this one.
        let has_arrived = self.has_met(last) || (last == goal && end.steps > 0);
        let cut = if has_arrived { None } else { self.cut_after(puzzle, end, rest.first().copied()) };
        Some(Route { who: self.who, goal, waypoints, steps_left: self.time_of(puzzle, end.steps).1, cut, rest })
    }

    /// The cell before `cell` on a plain way there; if possible, one that can be reached safely.
    fn step_back(&self, cell: Cell) -> Option<Cell> {
        let is_nearer = |&before: &Cell| self.plain_steps[before] < self.plain_steps[cell];
        let before = self.plain_steps.size().neighbours(cell).filter(is_nearer);
        if self.plain_steps[cell] == UNREACHED { None } else { before.min_by_key(|&before| self.first_end[before]) }
    }

    /// What stops the walk at `end`, where it would go on to `next` or has arrived.
    fn cut_after(&self, puzzle: &Puzzle, end: WalkEnd, next: Option<Cell>) -> Option<Cut> {
        let haunt = puzzle.haunt(self.from.changes.with_used(end.used));
        let by_haunt = |cell| Some(Cut::Haunt { cell, round: haunt.arrival(cell)?.max(1) });
        let Some(here) = self.ready_to_step(puzzle, end) else { return by_haunt(end.cell) };
        let next = next?;
        match puzzle.destination(here, self.who, end.cell.heading_to(next)?) {
            Err(Refusal::DoorShut(_)) => Some(Cut::ShutDoor(next)),
            _ => by_haunt(next),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_level, position_after, puzzle, seeded};

    fn route(map: &str, line: &str, who: Person, (row, col): (usize, usize)) -> Option<Route> {
        let puzzle = puzzle(map);
        let now = position_after(&puzzle, line);
        Routes::new(&puzzle, now, who).to(&puzzle, Cell::new(row, col))
    }

    #[test]
    fn it_counts_the_steps_that_are_left_and_the_planks_that_have_fallen() {
        let arrivals = |line, col| Person::BOTH.map(|who| route(".PA......=.B", line, who, (0, col))?.arrival());
        assert_eq!(arrivals("", 8), [Some(2), Some(3)]);
        assert_eq!(arrivals("", 10), [None, Some(1)]);
        assert_eq!(arrivals("LR+", 7), [Some(3), Some(4)]);
        assert_eq!(arrivals("LR+", 0), [None, None]);
        assert_eq!(arrivals("-/+", 3), [Some(2), Some(8)]);
    }

    #[test]
    fn it_goes_the_long_way_if_the_haunt_takes_the_short_one() {
        let map = "~~~~Z~~~~~/~~~~#~~~~~/A........./:~~~~~~~:~/:::::::::~/~~~~~~~~~B";
        let route = route(map, "", Person::A, (3, 8)).unwrap();
        assert_eq!((route.arrival(), route.waypoints[1].cell), (Some(4), Cell::new(3, 0)));
    }

    #[test]
    fn it_says_what_cuts_a_walk_off() {
        let cut = |map| route(map, "", Person::A, (0, 8)).unwrap().cut;
        assert_eq!(cut("A........~B/~~~~~Z~~~~~"), Some(Cut::Haunt { cell: Cell::new(0, 3), round: 2 }));
        assert_eq!(cut("A....D...~B1"), Some(Cut::ShutDoor(Cell::new(0, 5))));
        assert_eq!(cut("A...1D...~B"), None);
        assert_eq!(route("A....S...~B", "", Person::A, (0, 8)), None);
    }

    #[test]
    fn a_lamp_on_the_way_counts_and_one_aside_is_left_to_the_player() {
        let arrival = |map| route(map, "", Person::A, (0, 9)).unwrap().arrival();
        assert_eq!(arrival(".AL......:~B/~~~~~~#~~~~~/~~~~~~#~~~~~/~~~~~~Z~~~~~"), Some(3));
        assert_eq!(arrival("LA.......:~B/~~~~~~#~~~~~/~~~~~~#~~~~~/~~~~~~Z~~~~~"), None);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn every_route_keeps_the_rules_and_ends_at_its_goal_its_cut_or_the_partner(level in any_level()) {
            let puzzle = Puzzle::new(level);
            let start = puzzle.spread(puzzle.start());
            prop_assume!(start.walker().is_some());
            let routes = Routes::new(&puzzle, start, Person::A);
            for route in puzzle.level().size().cells().filter_map(|goal| routes.to(&puzzle, goal)) {
                let mut position = start;
                for round in 1..=route.end().round {
                    let (first, steps) = route.steps_in(round);
                    position = puzzle.turn_of(Person::A, Position { round, ..position });
                    prop_assert_eq!((first.cell, first.changes), (position.cell(Person::A), position.changes));
                    prop_assert!(!puzzle.haunt(first.changes).covers(first.cell, round));
                    for heading in steps {
                        position = puzzle.apply(position, Move::Step(heading)).unwrap();
                    }
                }
                prop_assert_eq!(position.cell(Person::A), route.end().cell);
                prop_assert!(route.arrival().is_some() || route.cut.is_some() || position.phase == Phase::Met);
                if let Some(Cut::Haunt { cell, round }) = route.cut {
                    prop_assert!(puzzle.haunt(position.changes).covers(cell, round) && round <= position.round + 1);
                }
            }
        }
    }
}
