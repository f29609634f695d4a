//! The positions of one game, with undo and redo.

use super::{Line, Move, Phase, Position, Puzzle, Refusal};
use crate::level::{Heading, Person, PlayAs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Event {
    /// The first position, or a restart.
    Start,
    Spread,
    Move(Move),
}

#[derive(Clone, Copy, Debug)]
struct Happening {
    event: Event,
    /// The position after the event.
    position: Position,
    /// Whether the player chose this, rather than it following from what they chose. Undo goes from choice to choice.
    is_choice: bool,
    /// Whether the player has had help that bears on this game.
    is_helped: bool,
}

/// A game as a list of positions. It changes only through the rules, so every position in it is legal.
#[derive(Clone, Debug)]
pub struct History {
    entries: Vec<Happening>,
    now: usize,
    play_as: PlayAs,
}

impl History {
    pub fn new(puzzle: &Puzzle, play_as: PlayAs) -> Self {
        let start = Happening { event: Event::Start, position: puzzle.start(), is_choice: false, is_helped: false };
        Self { entries: vec![start], now: 0, play_as }
    }

    /// The game that `line` describes, as far as it is legal.
    pub fn replay(puzzle: &Puzzle, play_as: PlayAs, line: &Line) -> Self {
        let mut history = Self::new(puzzle, play_as);
        history.play_all(puzzle, line.moves());
        history
    }

    fn play_all(&mut self, puzzle: &Puzzle, moves: &[Move]) {
        for &chosen in moves {
            self.spread(puzzle);
            if self.play(puzzle, chosen).is_err() {
                break;
            }
        }
    }

    /// The same game, undo and redo included, on a `puzzle` that is this one turned as `turn` turns a step.
    pub fn turned(&self, puzzle: &Puzzle, turn: impl Fn(Heading) -> Heading) -> Self {
        let (mut turned, mut position) = (self.clone(), puzzle.start());
        for entry in &mut turned.entries {
            if let Event::Move(Move::Step(heading)) = &mut entry.event {
                *heading = turn(*heading);
            }
            position = match entry.event {
                Event::Start => puzzle.start(),
                Event::Spread => puzzle.spread(position),
                Event::Move(chosen) => puzzle.apply(position, chosen).expect("the rules are the same every way up"),
            };
            entry.position = position;
        }
        turned
    }

    pub fn play_as(&self) -> PlayAs {
        self.play_as
    }

    pub fn position(&self) -> Position {
        self.entries[self.now].position
    }

    pub fn is_helped(&self) -> bool {
        self.entries[self.now].is_helped
    }

    /// Marks this game as helped, and every game that undo or redo can bring back.
    pub fn mark_helped(&mut self) {
        for entry in &mut self.entries {
            entry.is_helped = true;
        }
    }

    /// Spreads the ghosts if that is due, and says whether it was.
    pub fn spread(&mut self, puzzle: &Puzzle) -> bool {
        let is_due = self.position().phase == Phase::Ghosts;
        if is_due {
            self.push(Event::Spread, puzzle.spread(self.position()), false);
        }
        is_due
    }

    pub fn play(&mut self, puzzle: &Puzzle, chosen: Move) -> Result<(), Refusal> {
        let before = self.position();
        let after = puzzle.apply(before, chosen)?;
        let is_wait = |who| before == puzzle.turn_of(who, before) && !self.turn_ends_by_itself(puzzle);
        let is_choice =
            before.walker().is_some_and(|who| self.play_as.controls(who) && (chosen != Move::EndTurn || is_wait(who)));
        self.push(Event::Move(chosen), after, is_choice);
        Ok(())
    }

    /// Whether the steps of this turn are used up. A player who never has any still ends each turn, to set the pace.
    pub fn turn_ends_by_itself(&self, puzzle: &Puzzle) -> bool {
        let can_walk = |who| self.play_as.controls(who) && puzzle.level().speeds().of(who) > 0;
        matches!(self.position().phase, Phase::Walk { steps_left: 0, .. }) && Person::BOTH.into_iter().any(can_walk)
    }

    fn push(&mut self, event: Event, position: Position, is_choice: bool) {
        // Playing again after a win is a fresh try.
        let is_helped = self.is_helped() && !(event == Event::Start && self.position().phase == Phase::Met);
        self.now += 1;
        self.entries.truncate(self.now);
        self.entries.push(Happening { event, position, is_choice, is_helped });
    }

    fn last_choice(&self) -> Option<usize> {
        self.entries[..=self.now].iter().rposition(|entry| entry.is_choice)
    }

    fn last_start(&self) -> usize {
        self.entries[..=self.now].iter().rposition(|entry| entry.event == Event::Start).unwrap_or(0)
    }

    pub fn can_undo(&self) -> bool {
        self.last_choice().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.entries.len()
    }

    /// Whether the player has done anything since the last start.
    pub fn has_begun(&self) -> bool {
        self.last_choice().is_some_and(|choice| choice > self.last_start())
    }

    /// Takes back the player's last step, wait or restart, with all that followed it.
    pub fn undo(&mut self) {
        self.now = self.last_choice().map_or(self.now, |choice| choice - 1);
    }

    pub fn redo(&mut self) {
        let next_choice = (self.now + 2..self.entries.len()).find(|&index| self.entries[index].is_choice);
        self.now = next_choice.unwrap_or(self.entries.len()) - 1;
    }

    /// Goes back to the start, as a step that can itself be undone.
    pub fn restart(&mut self) {
        if self.has_begun() {
            self.push(Event::Start, self.entries[0].position, true);
        }
    }

    /// Goes on from these legal `moves` instead, by way of a restart, so that undo leads back to this game.
    pub fn branch(&mut self, puzzle: &Puzzle, moves: &[Move]) {
        if self.moves() != moves {
            self.restart();
            self.now = self.last_start();
            self.entries.truncate(self.now + 1);
            self.play_all(puzzle, moves);
        }
    }

    /// Goes back to the start of the turn that has the move with this index in [`Self::moves`].
    pub fn rewind(&mut self, index: usize) {
        let last_end = self.moves().into_iter().take(index).rposition(|played| played == Move::EndTurn);
        let index = last_end.map_or(0, |end| end + 1);
        let mut moves = (self.last_start()..=self.now).filter(|&at| matches!(self.entries[at].event, Event::Move(_)));
        self.now = moves.nth(index).map_or(self.now, |at| at - 1);
    }

    /// The moves since the last start.
    pub fn moves(&self) -> Vec<Move> {
        let played = |entry: &Happening| if let Event::Move(played) = entry.event { Some(played) } else { None };
        self.entries[self.last_start()..=self.now].iter().filter_map(played).collect()
    }

    pub fn line(&self) -> Line {
        if self.position().phase == Phase::Met { Line::won(self.moves()) } else { Line::open(self.moves()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::puzzle;

    fn game(line: &str) -> History {
        History::replay(&puzzle("A.............B"), PlayAs::A, &line.parse().unwrap())
    }

    fn lines(mut history: History, action: fn(&mut History), times: usize) -> Vec<String> {
        let act = |_| {
            action(&mut history);
            history.line().to_string()
        };
        (0..times).map(act).collect()
    }

    #[test]
    fn undo_takes_back_a_step_or_a_wait_with_all_that_followed() {
        assert_eq!(lines(game("RR/L -/L R+"), History::undo, 5), ["RR/L -/L", "RR/L", "R+", "", ""]);
    }

    #[test]
    fn redo_brings_back_the_same() {
        let mut history = game("RR/L -/L R+");
        (0..4).for_each(|_| history.undo());
        assert_eq!(lines(history, History::redo, 5), ["R+", "RR/L", "RR/L -/L", "RR/L -/L R+", "RR/L -/L R+"]);
    }

    #[test]
    fn a_restart_can_be_undone() {
        let mut history = game("RR/L R+");
        history.restart();
        history.restart();
        assert_eq!(history.line().to_string(), "");
        assert_eq!(lines(history, History::undo, 1), ["RR/L R+"]);
    }

    #[test]
    fn a_rewind_takes_back_the_whole_turn() {
        for (index, line) in [(0, ""), (2, ""), (5, "RR/L"), (7, "RR/L"), (8, "RR/L")] {
            let mut history = game("RR/L RLR/L");
            history.rewind(index);
            assert_eq!(history.line().to_string(), line, "move {index}");
        }
    }

    #[test]
    fn a_replay_stops_at_the_first_illegal_move() {
        assert_eq!(game("RR/L RU/L").line().to_string(), "RR/L R+");
    }
}
