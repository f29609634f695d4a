//! Whether a game has nothing left to think about.

use super::Solution;
use crate::level::{Cell, Grid, Person, Tile};
use crate::rules::{Position, Puzzle, Round};

/// Whether the two need only walk towards each other, by any shortest way, and have a round to spare on all of them.
///
/// `best` is a best line from `now`.
pub fn is_only_walking(puzzle: &Puzzle, now: Position, best: &Solution) -> bool {
    let (level, haunt) = (puzzle.level(), puzzle.haunt(now.changes));
    let is_plain = |cell: Cell| {
        let tile = level.tile_after(cell, now.changes);
        let is_mechanism = tile.door().is_some() || matches!(tile, Tile::Plank | Tile::Sack);
        let is_open = Person::BOTH.into_iter().any(|who| tile.admits(who)) && !haunt.covers(cell, now.round);
        now.cells.contains(&cell) || is_open && !is_mechanism
    };
    let uses_nothing = |then: Position| then.changes == now.changes && then.cells.into_iter().all(is_plain);
    if !puzzle.positions(now, &best.moves).all(uses_nothing) {
        return false;
    }

    let plain = Grid::from_fn(level.size(), is_plain);
    let [from_a, from_b] = now.cells.map(|start| plain.distances([start], |is_plain| is_plain));
    let gap = from_a[now.cell(Person::B)];
    let rounds_to = |steps: u32, who| match level.speeds().of(who) {
        0 => Round::MAX,
        speed => steps.div_ceil(speed.into()),
    };
    let has_time_to_spare = |cell: Cell| {
        let rounds = rounds_to(from_a[cell], Person::A).min(rounds_to(from_b[cell], Person::B));
        !haunt.covers(cell, now.round.saturating_add(rounds).min(best.round) + 1)
    };
    let mut on_a_shortest_way =
        from_a.cells_where(|steps| steps <= gap).filter(|&cell| from_b[cell] == gap - from_a[cell]);
    best.moves.iter().filter_map(|step| step.heading()).count() == gap as usize
        && on_a_shortest_way.all(has_time_to_spare)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{position_after, puzzle};

    fn after(map: &str, line: &str) -> bool {
        let puzzle = puzzle(map);
        let now = position_after(&puzzle, line);
        is_only_walking(&puzzle, now, &Solution::find(&puzzle, now).unwrap())
    }

    #[test]
    fn a_walk_is_all_that_is_left_once_the_haunt_is_far_behind() {
        let map = "Z....A...........................B";
        assert_eq!(["", "RRR/L RRR/L RRR/L"].map(|line| after(map, line)), [false, true]);
    }

    #[test]
    fn a_mechanism_on_the_way_is_more_than_walking() {
        let maps = ["A.....B", "A..P..B", "A..D.1B", "A.S~..B", "A..L..B"];
        assert_eq!(maps.map(|map| after(map, "")), [true, false, false, false, false]);
    }

    #[test]
    fn a_choice_of_ways_is_more_than_walking_if_the_haunt_takes_one() {
        let ring = "........./A~~~~~~~B/.........";
        assert!(after(&format!("{ring}/~~~~~~~~~/....Z...."), ""));
        assert!(!after(&format!("{ring}/~~~~#~~~~/~~~~#~~~~/~~~~#~~~~/....Z...."), ""));
    }
}
