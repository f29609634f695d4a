//! A level's story, what is spare in it, and its other ways.

use proptest::prelude::*;

use super::avoiding::rounds_avoiding;
use super::instinct::instinct_wins;
use super::{Approach, Spare, Story, Study, Way, WayEnd};
use crate::explain::Doer;
use crate::level::{Cell, Level, MustUse, Person, Tile};
use crate::rules::{Line, Move, Phase, Position};
use crate::solver::{Solver, Stride, Terms};
use crate::testing::{any_level, level, puzzle, seeded};

const CURFEW: &str = "2...#....../....D1...../....#.....A/#E###~~~~~./#D..B.##~../########~Z.";

fn told(level: Level) -> (Story, Vec<Way>) {
    let mut study = Study::new(level).unwrap();
    study.look_further();
    let story = study.story();
    let ways = study.ways(&story, || true);
    (story, ways)
}

fn spare(rows: &str) -> Vec<Spare> {
    told(level(rows)).0.spare
}

fn cell(row: usize, col: usize) -> MustUse {
    MustUse::Cell(Cell::new(row, col))
}

#[test]
fn idle_planks_and_ground_out_of_reach_are_spare() {
    let spare = spare("Z...A.......B/~~P~~~P~~~P~~/~~~~~~~~~~~~~/............./.............");
    assert_eq!(spare[..3], [2, 6, 10].map(|col| Spare::Mechanism(cell(1, col), 2)));
    assert!(matches!(&spare[3..], [Spare::Ground(cells)] if cells.iter().filter(|cell| cell.row > 2).count() == 26));
}

#[test]
fn salt_that_only_keeps_the_haunt_out_is_not_spare() {
    assert_eq!(spare("Z:A....B"), []);
    assert_eq!(spare("Z....:A....B"), [Spare::Mechanism(cell(0, 5), 2)]);
}

#[test]
fn walking_after_the_last_need_and_rounds_with_nothing_to_decide_are_spare() {
    assert!(matches!(spare("AP...............B")[..], [Spare::Walking([2, 5], _)]));
    let rounds = |spare: &[Spare]| match spare {
        [Spare::NothingToDecide(turns)] => turns.iter().map(|&(round, _)| round).collect(),
        _ => Vec::new(),
    };
    assert_eq!(rounds(&spare("A...............B")), [1, 2, 3]);
    let undecided = |spare: &Spare| matches!(spare, Spare::NothingToDecide(_));
    assert!(!spare(CURFEW).iter().any(undecided), "there, safe moves lose");
}

#[test]
fn where_either_plank_will_do_the_kind_is_needed_and_the_other_is_a_way() {
    let (story, ways) = told(level("A.P.B/..~../..P.."));
    assert_eq!(story.other_needs, [MustUse::Kind(Tile::Plank)]);
    assert_eq!(story.spare[..2], [Spare::Mechanism(cell(0, 2), 2), Spare::Mechanism(cell(2, 2), 1)]);
    assert_eq!((ways[0].approach, &ways[0].end), (Approach::Without(cell(0, 2)), &WayEnd::Wins(2)));
}

#[test]
fn needs_can_be_met_in_another_order_and_heading_for_the_partner_fails() {
    let (_, ways) = told(level(CURFEW));
    assert!(matches!(ways[0], Way { approach: Approach::Reordered(_), end: WayEnd::Wins(6), .. }), "{ways:?}");
    assert!(
        matches!(&ways[1], Way { approach: Approach::Instinct, end: WayEnd::Lost(loss), .. } if loss.who == Person::A)
    );
}

#[test]
fn without_a_graph_the_needs_are_still_named_in_order() {
    let (story, _) = told(level(&format!("1..A{}DB", ".".repeat(30))));
    assert_eq!((story.agenda, story.other_needs), (None, vec![cell(0, 0), cell(0, 34)]));
}

#[test]
fn a_pasted_line_wins_loses_breaks_a_rule_or_stops_and_parts_from_another() {
    let puzzle = puzzle("Z...A.......B/.............");
    let way = |line: &str| Way::new(&puzzle, Approach::Pasted, &line.parse().unwrap());
    assert_eq!(
        ["RRR/L RRR/L", "RRR/L RRR/L R/-", "RRR/L"].map(|line| way(line).end),
        [WayEnd::Wins(2), WayEnd::Wins(2), WayEnd::Unfinished]
    );
    assert!(matches!(way("L/L -/L").end, WayEnd::Lost(loss) if (loss.round, loss.who) == (1, Person::A)));
    assert!(matches!(way("RU/L"), Way { end: WayEnd::BreaksRule(_), moves, .. } if moves.len() == 1));
    let intended: Line = "RRR/L RRR/L".parse().unwrap();
    let parting = |line| way(line).parting_from(&puzzle, intended.moves());
    assert_eq!(
        ["RRR/L RRR/L", "RRR/L R+", "RRR/D", "RRR/L RR/L"].map(parting),
        [None, None, Some((1, Person::B)), Some((2, Person::A))]
    );
    assert_eq!(Way::new(&self::puzzle("A#B"), Approach::Pasted, &"-/-".parse().unwrap()).end, WayEnd::Hopeless);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn all_that_is_told_is_true(level in any_level()) {
        let Some(study) = Study::new(level.clone()) else { return Ok(()) };
        let (puzzle, (story, ways)) = (study.puzzle, told(level.clone()));
        let needs = story.agenda.iter().flat_map(|agenda| agenda.placed_sentences(&level));
        for thing in needs.map(|(need, _)| MustUse::Cell(need.cell)).chain(story.other_needs.iter().copied()) {
            prop_assert_eq!(rounds_avoiding(&level, thing), None, "a pin on {:?} would be warned of", thing);
        }
        for spare in &story.spare {
            if let Spare::Mechanism(thing @ MustUse::Cell(_), rounds) = *spare {
                prop_assert_eq!(rounds_avoiding(&level, thing), Some(rounds));
            }
        }
        for Way { approach, moves, end } in ways {
            let steps: Vec<Stride> = Stride::all(&puzzle, &moves).into_iter().map(|(_, stride)| stride).collect();
            if let WayEnd::Wins(round) = end {
                prop_assert_eq!(puzzle.verify(&Line::won(moves)), Ok(round));
            }
            match approach {
                Approach::Without(thing) => prop_assert!(!steps.iter().any(|&step| thing.is_used_by(step, level.map()))),
                Approach::Reordered(needs) if !level.has_sacks() => {
                    let [first, second] = needs.map(|need| {
                        let is_theirs = |step: &Stride| need.who == Doer::Either || need.who == Doer::Person(step.who);
                        steps.iter().position(|step| step.onto == need.cell && is_theirs(step))
                    });
                    prop_assert!(first.is_some() && first < second);
                }
                Approach::Instinct => {
                    prop_assert_eq!(instinct_wins(&level, Some(story.par)), Some(matches!(end, WayEnd::Wins(_))));
                }
                _ => {}
            }
        }
    }

    #[test]
    fn the_graph_knows_which_turns_lose(level in any_level()) {
        let Some(Study { puzzle, best, graph: Some(graph), .. }) = Study::new(level.clone()) else { return Ok(()) };
        let turns: Vec<Position> = puzzle.positions(puzzle.start(), &best.moves).step_by(3).collect();
        for (turn, stop) in turns.into_iter().flat_map(|turn| puzzle.stops(turn).into_iter().map(move |stop| (turn, stop))) {
            let there = stop.position(turn);
            let from = if there.phase == Phase::Met { there } else { puzzle.apply(there, Move::EndTurn).unwrap() };
            let can_win = Solver::new(&level).rounds(Terms { from, ..Terms::of(&level) }).is_some();
            prop_assert_eq!(graph.can_win(from), can_win, "{:?}", from);
        }
    }
}
