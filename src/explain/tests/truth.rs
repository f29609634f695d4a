//! All that is said is held to the brute force, in games of random moves on random levels.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;

use super::every_game::EveryGame;
use crate::explain::blame::Blame;
use crate::explain::losing_turn::LosingTurn;
use crate::explain::miss::Miss;
use crate::explain::phrases::ToldTask;
use crate::explain::pressure::Pressure;
use crate::explain::task::{Task, strides};
use crate::explain::{Agenda, Doer, Loss, Naming, Need, NextSteps, walling};
use crate::level::{Level, Person, Tile};
use crate::rules::{Move, Phase, Position, Puzzle, Round};
use crate::solver::{Act, Deed, Solution};
use crate::testing::{any_level, crowded_level, every_move, seeded};

/// A level that can be won, and legal moves on it.
fn any_game(most_moves: usize) -> impl Strategy<Value = (Puzzle, Vec<Move>)> {
    let levels = prop_oneof![2 => any_level(), 1 => crowded_level()];
    let can_be_won = |level: &Level| crate::solver::Solver::new(level).par().is_some();
    let choices = prop::collection::vec(any::<Index>(), 0..most_moves);
    (levels.prop_filter("it cannot be won", can_be_won), choices).prop_map(|(level, choices)| {
        let (puzzle, mut moves) = (Puzzle::new(level), Vec::new());
        for choice in choices {
            let now = position_after(&puzzle, &moves);
            let goes_on = |&chosen: &Move| puzzle.apply(now, chosen).is_ok_and(|next| next.phase != Phase::Met);
            let legal: Vec<Move> = every_move().filter(goes_on).collect();
            if !legal.is_empty() {
                moves.push(*choice.get(&legal));
            }
        }
        (puzzle, moves)
    })
}

fn position_after(puzzle: &Puzzle, moves: &[Move]) -> Position {
    puzzle.positions(puzzle.start(), moves).last().unwrap()
}

/// The needs as they are defined, by asking of every cell.
fn needs_by_brute_force(level: &Level, games: &EveryGame) -> HashSet<Need> {
    let mut needs = HashSet::new();
    for cell in level.size().cells() {
        let need = |who, deed| games.deadline(deed).map(|by| Need { who, cell, by });
        let entering = |who: Option<Person>| need(who.into(), Deed { who, act: Act::Enter(cell) });
        if level.map()[cell].is_worked() {
            let own: Vec<Need> = Person::BOTH.into_iter().filter_map(|who| entering(Some(who))).collect();
            needs.extend(if own.is_empty() { Vec::from_iter(entering(None)) } else { own });
        }
        if level.has_sacks() {
            needs.extend(need(Doer::Sack, Deed { who: None, act: Act::Push { sack: None, onto: Some(cell) } }));
        }
    }
    needs
}

fn assert_is_needed(games: &EveryGame, task: Task) {
    assert_eq!(games.deadline(task.deed), Some(task.by), "{task:?}");
}

fn assert_are_true(games: &EveryGame, told: &[ToldTask]) {
    told.iter().for_each(|told| assert_is_needed(games, told.task));
    for pair in told.windows(2) {
        assert_eq!(pair[1].comes_after, games.is_in_order(pair[0].task.deed, pair[1].task.deed), "{pair:?}");
    }
}

/// Whether a lone walker could do `task` in time, with every door open, no haunt, and `extra` steps at once.
fn could_walk_there(turn: &LosingTurn, task: Task, extra: u32) -> bool {
    let (level, who, mut now) = (turn.puzzle.level(), task.deed.who.unwrap(), turn.after);
    let mut steps = extra;
    while Some(now.round) <= task.by {
        if now.phase == Phase::Caught || now.phase == Phase::Ghosts {
            now = turn.puzzle.turn_of(Person::A, now);
        }
        steps += if now.walker() == Some(who) { u32::from(now.steps_left()) } else { 0 };
        now = turn.puzzle.apply(now, Move::EndTurn).unwrap();
    }
    level.map_after(now.changes).distances([now.cell(who)], |tile| tile.admits(who))[task.stride.onto] <= steps
}

fn assert_is_missed(turn: &LosingTurn, after: &EveryGame, task: Task, miss: Miss) {
    let can_do = |by: Option<Round>| after.can_do(task.deed, by);
    assert!(turn.walk.iter().all(|stride| !stride.deeds().contains(&task.deed)));
    assert_ne!(can_do(task.by), Some(true));
    match miss {
        Miss::Never => assert_eq!(can_do(None), Some(false)),
        Miss::Late(rounds) => {
            assert_ne!(can_do(task.by.map(|by| by + rounds - 1)), Some(true));
            assert_ne!(can_do(task.by.map(|by| by + rounds)), Some(false));
        }
        Miss::TooFar(steps) => assert!(could_walk_there(turn, task, steps) && !could_walk_there(turn, task, steps - 1)),
        Miss::PlateLeft(plate) => {
            let map = turn.puzzle.level().map();
            let was_on_it = turn.before.cell(turn.who) == plate || turn.walk.iter().any(|step| step.onto == plate);
            assert!(was_on_it && turn.after.cell(turn.who) != plate);
            assert_eq!(map[plate].counterpart(), Some(map[task.stride.onto]));
        }
    }
}

fn assert_is_to_blame(turn: &LosingTurn, [before, after]: [&EveryGame; 2], blame: Blame) {
    let level = turn.puzzle.level();
    match blame {
        Blame::Missed(task, miss, pressure) => {
            assert_is_needed(before, task);
            assert_is_missed(turn, after, task, miss);
            let (cell, changes) = (task.stride.onto, turn.before.changes);
            match pressure {
                None => {}
                Some(Pressure::OverPlank) => assert_eq!(level.tile_after(cell, changes), Tile::Plank),
                Some(Pressure::OnItsCell(round)) => {
                    assert_eq!(
                        [round - 1, round].map(|round| turn.puzzle.haunt(changes).covers(cell, round)),
                        [false, true]
                    );
                }
                Some(Pressure::CutOff(cell, round)) => {
                    assert_is_to_blame(turn, [before, after], Blame::CutOff(cell, round))
                }
                Some(Pressure::Later(later)) => {
                    assert_is_needed(before, later);
                    assert_is_missed(turn, after, later, Miss::Never);
                }
            }
        }
        Blame::Clash(tasks) => {
            for task in tasks {
                assert_is_needed(before, task);
                assert_ne!(after.can_do(task.deed, task.by), Some(false));
            }
            let [one, other] = tasks.map(|task| (task.deed, task.by));
            assert!(!after.can_do_both([one, other]) && !after.can_do_both([other, one]));
        }
        Blame::PlankFell(plank) => {
            let tiles = [turn.before, turn.after].map(|position| level.tile_after(plank, position.changes));
            assert_eq!(tiles, [Tile::Plank, Tile::Water]);
            let changes = turn.after.changes.with_used(turn.after.changes.used - level.usable_at(plank));
            assert!(!crate::testing::brute_force(turn.puzzle, Position { changes, ..turn.after }).is_empty());
        }
        Blame::SackMisplaced(number, cell) => {
            assert!(turn.walk.iter().any(|stride| stride.pushed == Some((number, cell))));
            assert!(!before.some_win_does(Deed { who: None, act: Act::Push { sack: Some(number), onto: Some(cell) } }));
        }
        Blame::Caught(cell) => assert!(after.all_end_caught(turn.who, cell, turn.before.round + 1)),
        Blame::CutOff(cell, round) => {
            let peaceful = turn.without_ghosts().unwrap();
            let quickest = Solution::find(&peaceful, turn.after).unwrap();
            let mut way = peaceful.positions(turn.after, &quickest.moves);
            let is_there = |at: &Position| at.round == round && at.cells.contains(&cell);
            let unlit = |at: Position| at.changes.with_used(at.changes.used - level.usable_at(cell));
            let at = way.find(is_there).unwrap();
            assert!([at.changes, unlit(at)].iter().any(|&changes| turn.puzzle.haunt(changes).covers(cell, round)));
        }
        Blame::MeetingLost(cell, round) => {
            let wins = crate::testing::brute_force(turn.puzzle, turn.before);
            assert!(wins.iter().any(|win| win.cells[0] == cell && win.round == round));
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_needs_and_hints_of_any_position_are_true((puzzle, moves) in any_game(8)) {
        let (level, from) = (puzzle.level(), position_after(&puzzle, &moves));
        let (Some(best), Some(games)) = (Solution::find(&puzzle, from), EveryGame::from(&puzzle, from)) else {
            return Ok(());
        };
        let agenda = Agenda::find(&puzzle, from, &best).unwrap();
        prop_assert_eq!(agenda.needs().iter().copied().collect::<HashSet<_>>(), needs_by_brute_force(level, &games));
        prop_assert_eq!(agenda.needs().is_empty(), agenda.sentences(&puzzle, Naming::Ringed).is_empty());
        assert_are_true(&games, &agenda.told);

        let hint = NextSteps::find(&puzzle, from, level.details().play_as, &best);
        assert_are_true(&games, &hint.told);
        prop_assert!((1..=3).contains(&hint.rings().len()) && !hint.words(&puzzle, Naming::Ringed).is_empty());

        for step in strides(&puzzle, from, &best) {
            let task = walling::find_need(level, from, [step].into_iter());
            prop_assert!(task.is_none_or(|task| games.deadline(task.deed).is_some()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_reason_for_any_loss_is_true((puzzle, moves) in any_game(24)) {
        let turn = LosingTurn::find(&puzzle, &moves);
        prop_assert_eq!(turn.is_none(), Solution::find(&puzzle, position_after(&puzzle, &moves)).is_some());
        let Some(turn) = turn else { return Ok(()) };
        let [Some(before), Some(after)] = [turn.before, turn.after].map(|from| EveryGame::from(&puzzle, from)) else {
            return Ok(());
        };
        prop_assert!(before.can_be_won() && !after.can_be_won());
        let loss = Loss::find(&puzzle, &moves).unwrap();
        prop_assert_eq!((loss.round, Some(loss.who)), (turn.before.round, turn.before.walker()));
        assert_is_to_blame(&turn, [&before, &after], loss.blame);
        let rings = loss.rings().len() + loss.danger().iter().len();
        prop_assert!((1..=4).contains(&rings) && !loss.words(&puzzle, Naming::Ringed).is_empty());

        match turn.blame(None) {
            // Without the graph no deadline is claimed.
            Blame::Missed(task, miss, None) => {
                prop_assert!(before.deadline(task.deed).is_some());
                assert_is_missed(&turn, &after, task, miss);
            }
            blame => assert_is_to_blame(&turn, [&before, &after], blame),
        }
    }
}
