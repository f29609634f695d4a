//! What a player could count for themselves: how soon someone could walk to a cell.

use super::{Position, Puzzle, Round};
use crate::level::{Cell, Grid, Person, Tile, UNREACHED};

/// It takes doors as open, pushes no sack and pays no heed to ghosts, so it gives nothing of a puzzle away.
pub struct Forecast {
    pub from: Position,
    /// For A and for B.
    steps: [Grid<u32>; 2],
    speeds: [u8; 2],
}

impl Forecast {
    pub fn new(puzzle: &Puzzle, from: Position) -> Self {
        let (level, map) = (puzzle.level(), puzzle.level().map_after(from.changes));
        Self {
            from,
            steps: Person::BOTH
                .map(|who| map.distances([from.cell(who)], |tile| tile.admits(who) && tile != Tile::Sack)),
            speeds: Person::BOTH.map(|who| level.speeds().of(who)),
        }
    }

    /// The first round in which `who` could stand on `cell`.
    pub fn arrival(&self, who: Person, cell: Cell) -> Option<Round> {
        let (steps, speed) = (self.steps[who as usize][cell], u32::from(self.speeds[who as usize]));
        let in_this_round = match (self.from.walker(), who) {
            (Some(walker), _) if walker == who => self.from.steps_left().into(),
            (Some(Person::B), Person::A) => 0,
            _ => speed,
        };
        match steps.saturating_sub(in_this_round) {
            0 => Some(self.from.round),
            later => (steps != UNREACHED && speed > 0).then(|| self.from.round + later.div_ceil(speed)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Line;
    use crate::testing::puzzle;

    #[test]
    fn it_counts_the_steps_that_are_left_and_the_planks_that_have_fallen() {
        let puzzle = puzzle(".PA......=.B");
        let arrivals = |line: &str, col| {
            let line: Line = line.parse().unwrap();
            let forecast = Forecast::new(&puzzle, puzzle.positions(puzzle.start(), line.moves()).last().unwrap());
            Person::BOTH.map(|who| forecast.arrival(who, Cell::new(0, col)))
        };
        assert_eq!(arrivals("", 8), [Some(2), Some(3)]);
        assert_eq!(arrivals("", 10), [None, Some(1)]);
        assert_eq!(arrivals("LR+", 7), [Some(3), Some(4)]);
        assert_eq!(arrivals("LR+", 0), [None, None]);
        assert_eq!(arrivals("-/+", 3), [Some(2), Some(8)]);
    }
}
