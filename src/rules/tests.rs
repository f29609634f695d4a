use super::*;
use crate::level::{Cell, Changes, Usable};
use crate::testing::puzzle;

fn verdict(map: &str, line: &str) -> String {
    puzzle(map).verify(&line.parse().unwrap()).map_or_else(|error| error.to_string(), |round| round.to_string())
}

#[test]
fn lines_read_back_as_written() {
    for text in ["", "RRD/L UU/- R/-", "-/- -/U", "RRD/L U+", "RRD/+", "-/R+"] {
        assert_eq!(text.parse::<Line>().unwrap().to_string(), text);
    }
    assert_eq!(" rrd/l\r\n+".parse::<Line>().unwrap().to_string(), "RRD/L");
}

#[test]
fn bad_notation_names_its_round() {
    for text in ["R/- R", "R/- R/", "R/- /R", "R/- R/L/U", "R/- Q/-", "R/- R+ R/-", "R/- R-/-"] {
        let error = text.parse::<Line>().unwrap_err().to_string();
        assert!(error.starts_with("round 2 of the line"), "{text}: {error}");
    }
}

#[test]
fn a_winning_line_gives_its_round() {
    assert_eq!(verdict("A....B", "RRR/L R/-"), "2");
    assert_eq!(verdict("A...B", "RRR/L"), "1");
    assert_eq!(verdict("A1D=B", "RR/L -/L"), "2", "a door is open while someone stands in it");
}

#[test]
fn a_bad_line_names_the_step_and_the_rule() {
    for (map, line, expected) in [
        ("A.B", "U/-", "round 1, step 1 of A: cannot go up from row 1, column 1: that is off the map"),
        ("A.#B", "RR/-", "step 2 of A: cannot go right from row 1, column 2: a wall is in the way"),
        ("A.~B", "-/L", "step 1 of B: cannot go left from row 1, column 4: water"),
        ("AP..B", "RL/- R/-", "round 2, step 1 of A: cannot go right from row 1, column 1: that plank has fallen"),
        ("A=B", "R/-", "only B fits"),
        ("A2D.B", "RR/-", "on the triangle plate (plate 1)"),
        ("AE.B", "R/-", "on the circle plate (plate 2)"),
        ("AF.B", "R/-", "on the square plate (plate 3)"),
        ("Z..A...B", "L/-", "haunted"),
        ("B.AS", "R/-", "the sack cannot be pushed off the map"),
        ("AS#B", "R/-", "the sack cannot be pushed into a wall"),
        ("AS=B", "R/-", "the sack does not fit into a crawlspace"),
        ("ASD1B", "-/L R/-", "the sack does not fit through a door"),
        ("ASLB", "R/-", "the sack cannot be pushed onto a lamp"),
        ("ASPB", "R/-", "the sack cannot be pushed onto a plank"),
        ("ASS.B", "R/-", "one sack cannot push another"),
        ("ASB", "R/-", "B is in the sack's way"),
        ("~~Z~/BAS:", "R/-", "the sack is frozen"),
        ("BAS..Z", "R/-", "the sack cannot be pushed into the haunt"),
        ("A....B", "RRRR/-", "step 4 of A: cannot go right from row 1, column 4: no steps are left"),
        ("Z..A....B", "-/- RRR/-", "round 2: the ghosts catch A at row 1, column 4"),
        ("A..Z..B", "-/-", "round 2: the ghosts catch both, A at row 1, column 1 and B at row 1, column 7"),
        ("AB.", "RR/-", "goes on"),
        ("AB.", "R/R", "goes on"),
        ("AB", "R/- -/-", "goes on"),
        ("AB", "R+", "write it in full"),
        ("A....B", "R/L", "ends before A and B meet"),
    ] {
        let found = verdict(map, line);
        assert!(found.contains(expected), "{map} {line}: {found}");
    }
}

#[test]
fn the_haunt_passes_walls_but_not_salt() {
    let puzzle = puzzle("Z#..:AB");
    let arrivals: Vec<_> = (0..6).map(|col| puzzle.haunt(Changes::NONE).arrival(Cell::new(0, col))).collect();
    assert_eq!(arrivals, [Some(0), Some(1), Some(1), Some(2), None, None]);
    assert_eq!(puzzle.haunt(Changes::NONE).last_spread(), 2);
}

#[test]
fn no_walk_goes_past_the_partner() {
    let puzzle = puzzle("A.B.");
    let position = puzzle.spread(puzzle.start());
    let stops: Vec<_> = puzzle.stops(position).iter().map(|stop| stop.cell.col).collect();
    assert_eq!(stops, [0, 1, 2]);
    let meets: Vec<_> = puzzle.stops(position).iter().map(|stop| puzzle.meets_after_stopping(position, stop)).collect();
    assert_eq!(meets, [false, true, true]);
}

#[test]
fn a_lamp_turns_the_haunt_back_and_a_fallen_plank_stops_it() {
    let puzzle = puzzle("Z..P..AL.B");
    let arrivals =
        |changes| (0..6).map(|col| puzzle.haunt(changes).arrival(Cell::new(0, col)).unwrap_or(99)).collect::<Vec<_>>();
    let all_used = |kind| Changes::NONE.with_used(puzzle.level().usables_of(kind));
    assert_eq!(arrivals(Changes::NONE), [0, 1, 1, 2, 2, 3]);
    assert_eq!(arrivals(all_used(Usable::Lamp)), [0, 3, 3, 4, 4, 5]);
    assert_eq!(arrivals(all_used(Usable::Plank)), [0, 1, 1, 99, 99, 99]);
}

#[test]
fn two_walks_to_one_cell_can_be_two_stops() {
    let puzzle = puzzle("Z..PA......B");
    let position = puzzle.spread(puzzle.start());
    let stops = puzzle.stops(position);
    let home = stops.iter().filter(|stop| stop.cell.col == 4).map(|stop| (stop.steps, puzzle.prospect(position, stop)));
    assert_eq!(home.collect::<Vec<_>>(), [(0, Prospect::Passable), (2, Prospect::Safe)]);
}

#[test]
fn the_ghosts_come_through_walls_and_round_water() {
    let puzzle = puzzle("Z~.:B/.#..A");
    let way = |row, col| puzzle.haunt(Changes::NONE).way_to(Cell::new(row, col));
    assert_eq!(way(0, 2), [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)].map(|(row, col)| Cell::new(row, col)));
    assert_eq!(way(0, 3), []);
}

#[test]
fn an_early_lamp_banks_the_rounds_that_it_cannot_take_back() {
    let puzzle = puzzle("Z.....AL.L.B");
    let haunt = puzzle.haunt(Changes::NONE.with_used(puzzle.level().all_usables()));
    assert_eq!([1, 3, 4, 5].map(|round| haunt.rounds_banked(round)), [3, 1, 0, 0]);
    assert_eq!([4, 5].map(|round| haunt.radius(round)), [0, 2]);
}
