//! A line of play and its notation, such as `RRD/L UU/- R/-`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::level::Heading;
use crate::text::{Translate, t};

/// What the person whose turn it is does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Move {
    Step(Heading),
    EndTurn,
}

impl Move {
    pub fn heading(self) -> Option<Heading> {
        match self {
            Self::Step(heading) => Some(heading),
            Self::EndTurn => None,
        }
    }
}

/// The moves of a game from its start. A's and B's turns alternate, each closed by [`Move::EndTurn`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line(Vec<Move>);

impl Line {
    /// The line of a game that is not won.
    pub fn open(moves: Vec<Move>) -> Self {
        Self(moves)
    }

    /// The line of a game whose last move is the step that meets. The notation writes that round out in full.
    pub fn won(mut moves: Vec<Move>) -> Self {
        let turns_ended = moves.iter().filter(|&&chosen| chosen == Move::EndTurn).count();
        moves.extend(std::iter::repeat_n(Move::EndTurn, 2 - turns_ended % 2));
        Self(moves)
    }

    /// The line that `text` is meant as, if it is. One that is copied from a message often brings quotes or a full stop.
    pub fn pasted(text: &str) -> Option<Result<Self, NotationError>> {
        let text = text.trim().trim_matches(['`', '"', '“', '”', '.']);
        // No map and no link begins with a whole round.
        let first_round = text.split_whitespace().next()?.parse::<Self>().ok()?;
        (!first_round.0.is_empty()).then(|| text.parse())
    }

    pub fn turned(&self, turn: impl Fn(Heading) -> Heading) -> Self {
        Self(
            self.0.iter().map(|chosen| chosen.heading().map_or(*chosen, |heading| Move::Step(turn(heading)))).collect(),
        )
    }

    pub fn moves(&self) -> &[Move] {
        &self.0
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A line can have millions of steps, and a formatter is slow to take them one at a time.
        let mut text = String::new();
        let mut turns = self.0.split(|&chosen| chosen == Move::EndTurn).enumerate().peekable();
        while let Some((index, steps)) = turns.next() {
            let (is_open, is_a) = (turns.peek().is_none(), index % 2 == 0);
            if is_open && is_a && steps.is_empty() {
                break;
            }
            if index > 0 {
                text.push(if is_a { ' ' } else { '/' });
            }
            text.extend(steps.iter().filter_map(|step| step.heading()).map(Heading::letter));
            if is_open {
                text.push('+');
            } else if steps.is_empty() {
                text.push('-');
            }
        }
        f.write_str(&text)
    }
}

/// Why a text is not a line of play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("round {round} of the line, {text:?}, {problem}")]
pub struct NotationError {
    round: usize,
    text: String,
    problem: &'static str,
}

impl Translate for NotationError {
    fn translated(&self) -> String {
        t!("notation-mistake", round = self.round, text = self.text)
    }
}

impl FromStr for Line {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut moves = Vec::new();
        let mut rounds = text.split_whitespace().enumerate().peekable();
        while let Some((index, round)) = rounds.next() {
            read_round(round, rounds.peek().is_none(), &mut moves).map_err(|problem| NotationError {
                round: index + 1,
                text: round.chars().take(40).collect(),
                problem,
            })?;
        }
        Ok(Self(moves))
    }
}

fn read_round(text: &str, is_last: bool, moves: &mut Vec<Move>) -> Result<(), &'static str> {
    let open = text.strip_suffix('+');
    if open.is_some() && !is_last {
        return Err("ends in `+`, which only the last turn may");
    }
    let turns: Vec<&str> = open.unwrap_or(text).split('/').collect();
    if turns.len() > 2 || (turns.len() == 1 && open.is_none()) {
        return Err("should be A's steps, `/`, and B's steps, as in `RRD/L` or `R/-`");
    }
    for (index, &turn) in turns.iter().enumerate() {
        let is_open = open.is_some() && index + 1 == turns.len();
        if turn.is_empty() && !is_open {
            return Err("has an empty turn: write `-` for no steps");
        }
        let letters = if turn == "-" { "" } else { turn };
        for letter in letters.chars() {
            let heading = Heading::ALL.into_iter().find(|heading| heading.letter() == letter.to_ascii_uppercase());
            moves.push(Move::Step(heading.ok_or("has a step that is not U, D, L or R")?));
        }
        moves.extend((!is_open).then_some(Move::EndTurn));
    }
    Ok(())
}
