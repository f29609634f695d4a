//! What must hold of any game, for `scripts/fuzz`. It is in the library because it needs the private modules.

use crate::explain::{Loss, Naming, NextSteps};
use crate::format::{Case, Cases, to_link, to_ron, with_line};
use crate::level::{Heading, Level};
use crate::rules::{Line, Move, Phase, Puzzle};
use crate::solver::{Solution, Solver};
use crate::text::Translate;

/// With two sacks, a larger map can take the solver longer than a fuzzer waits.
const MOST_CELLS: usize = 48;

/// Takes a level in any format, then `&line=`, then any bytes. Those are tried as the line in the level's link, and as
/// a player's keys. It gives the game that the keys made, if there was a level to play.
pub fn check_game(bytes: &[u8]) -> Option<String> {
    let (level, rest) = bytes.split_at(memchr::memmem::find(bytes, b"&line=")?);
    let level = Cases::read(level, None).and_then(|mut cases| cases.pick(1)).and_then(Case::into_level).ok()?;
    let link = to_link("https://example.org/", &to_ron(level.draft())).ok()?;
    let puzzle = Puzzle::new(Some(level).filter(|level| level.size().cell_count() <= MOST_CELLS)?);
    if let Ok(cases) = Cases::read([link.as_bytes(), rest].concat().as_slice(), None) {
        match cases.linked_line() {
            Some(Err(fault)) => assert!(!fault.translated().contains(char::is_control)),
            Some(Ok(line)) => check_link(puzzle.level(), &link, &line),
            None => {}
        }
    }
    let line = check_replay(&puzzle, &play(&puzzle, &rest[b"&line=".len()..]));
    check_link(puzzle.level(), &link, &line);
    Some(line.to_string())
}

/// The moves that the rules allow, of those that `keys` stand for.
fn play(puzzle: &Puzzle, keys: &[u8]) -> Vec<Move> {
    let move_of = |key: &u8| match b"URDL".iter().position(|letter| letter == key) {
        Some(index) => Some(Move::Step(Heading::ALL[index])),
        None => b"/ .".contains(key).then_some(Move::EndTurn),
    };
    let mut now = puzzle.spread(puzzle.start());
    let is_allowed = |&chosen: &Move| puzzle.advance(now, chosen).map(|next| now = next).is_ok();
    keys.iter().filter_map(move_of).filter(is_allowed).collect()
}

/// The solver, the rules and the explanations agree on whether the game can still be won. Gives its line.
fn check_replay(puzzle: &Puzzle, moves: &[Move]) -> Line {
    let now = puzzle.positions(puzzle.start(), moves).last().expect("there is at least the start");
    let (par, best, loss) = (Solver::new(puzzle.level()).par(), Solution::find(puzzle, now), Loss::find(puzzle, moves));
    assert_eq!(loss.is_some(), par.is_some() && best.is_none());
    if let Some(loss) = loss {
        assert!(!loss.words(puzzle, Naming::WithCoordinates).is_empty());
    }
    if let Some(best) = &best {
        assert_eq!(puzzle.verify(&Line::won([moves, &best.moves].concat())), Ok(best.round));
        assert!(par.is_some_and(|par| par <= best.round));
    }
    if now.phase == Phase::Met {
        return Line::won(moves.to_vec());
    } else if let Some(best) = &best {
        let hint = NextSteps::find(puzzle, now, puzzle.level().details().play_as, best);
        assert!(!hint.words(puzzle, Naming::WithCoordinates).is_empty());
    }
    Line::open(moves.to_vec())
}

/// A link that the game writes gives back its level and its line.
fn check_link(level: &Level, link: &str, line: &Line) {
    let link = with_line(link.into(), line);
    let mut cases = Cases::read(link.as_bytes(), None).expect("what was written can be read");
    let found = cases.linked_line().map(|found| found.expect("the line keeps the rules"));
    assert_eq!(&found.unwrap_or_default(), line);
    assert_eq!(&cases.pick(1).expect("it has a level").draft, level.draft());
}

#[test]
fn keys_make_a_game_that_is_won_lost_or_unfinished() {
    let game = |keys: &str| check_game(format!("Z...AS~....B\n&line={keys}").as_bytes());
    assert_eq!(game("RRR/L.RRR/L").as_deref(), Some("RRR/L RRR/-"));
    assert_eq!(game("-/-.-/-").as_deref(), Some("-/-"));
    assert_eq!(game("UR%2B").as_deref(), Some("R+"));
    assert_eq!(check_game(b"no level&line=R"), None);
}
