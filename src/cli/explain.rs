//! `explain`: what every win needs, and how a line stands.

use std::io::Write;

use serde::Serialize;

use super::needs::{NeedRow, need_rows};
use super::outcome::{Answer, Outcome, stdout};
use super::source::LevelArgs;
use crate::design::Reason;
use crate::explain::{Agenda, Loss, Naming, NextSteps};
use crate::level::Person;
use crate::rules::{Line, Phase, Position, Puzzle, Round};
use crate::solver::Solution;
use crate::text::{Translate, sentence};

#[derive(clap::Args)]
pub struct Explain {
    #[command(flatten)]
    source: LevelArgs,
    /// Rounds such as "RRD/L U+", which need not be finished; `-` alone reads them from standard input
    #[arg(allow_hyphen_values = true)]
    line: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// The fields are in the order of the JSON output.
#[derive(Serialize)]
struct Account {
    status: &'static str,
    #[serde(flatten)]
    loss: Option<LostTurn>,
    /// Why the level cannot be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// Why the line is illegal.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    needs: Option<Vec<NeedRow>>,
    #[serde(skip)]
    words: Vec<String>,
}

#[derive(Serialize)]
struct LostTurn {
    round: Round,
    who: Person,
    why: String,
}

impl Explain {
    pub fn run(self) -> Outcome {
        let (level, line) = self.source.level_and_line(self.line.unwrap_or_default())?;
        let (account, answer) = account(&Puzzle::new(level), &line);
        let text = match self.json {
            true => serde_json::to_string(&account).expect("strings and numbers can always be written as JSON"),
            false => account.words.join("\n"),
        };
        writeln!(stdout(), "{text}")?;
        Ok(answer)
    }
}

fn account(puzzle: &Puzzle, line: &Line) -> (Account, Answer) {
    let now = puzzle.positions(puzzle.start(), line.moves()).last().unwrap_or(puzzle.start());
    if let Err(error) = puzzle.check_steps(line) {
        let account = Account::new("illegal", format!("The line is illegal: {error}."));
        (Account { error: Some(error.to_string()), ..account }, Answer::No)
    } else if now.phase == Phase::Met {
        let account = Account::new("won", format!("The line wins in round {}.", now.round));
        (Account { needs: Some(Vec::new()), ..account }, Answer::Yes)
    } else if !line.moves().is_empty()
        && let Some((loss, agenda)) = Loss::find_with_agenda(puzzle, line.moves())
    {
        (Account::lost(puzzle, &loss, agenda), Answer::No)
    } else if let Some(best) = Solution::find(puzzle, now) {
        (Account::winnable(puzzle, now, &best, line.moves().is_empty()), Answer::Yes)
    } else {
        let reason = Reason::of(puzzle.level()).translated();
        let account = Account::new("unsolvable", sentence(format!("the level cannot be won: {reason}")));
        (Account { reason: Some(reason), ..account }, Answer::No)
    }
}

impl Account {
    fn new(status: &'static str, verdict: String) -> Self {
        Self { status, loss: None, reason: None, error: None, needs: None, words: vec![verdict] }
    }

    fn winnable(puzzle: &Puzzle, now: Position, best: &Solution, is_start: bool) -> Self {
        let can_win = if is_start { "The level can be won" } else { "The game can still be won" };
        let mut account = Self::new("winnable", format!("{can_win}, in round {} at the earliest.", best.round));
        let agenda = Agenda::find(puzzle, now, best);
        let sentences = agenda.as_ref().map(|agenda| agenda.sentences(puzzle, Naming::WithCoordinates));
        let is_beyond_budget = agenda.is_none() && Agenda::covers(puzzle.level());
        let find_hint = if is_beyond_budget { NextSteps::find_without_graph } else { NextSteps::find };
        let play_as = puzzle.level().details().play_as;
        let hint = || find_hint(puzzle, now, play_as, best).words(puzzle, Naming::WithCoordinates);
        account.words.extend(match sentences {
            Some(sentences) if !sentences.is_empty() => sentences,
            Some(_) => vec!["No particular plate, door, crawlspace, lamp, plank or sack is needed.".into(), hint()],
            None => vec!["The level is too large to list all that a win needs.".into(), hint()],
        });
        Self { needs: agenda.as_ref().map(need_rows), ..account }
    }

    fn lost(puzzle: &Puzzle, loss: &Loss, agenda: Option<Agenda>) -> Self {
        let (round, who, why) = (loss.round, loss.who, loss.words(puzzle, Naming::WithCoordinates));
        let mut account = Self::new("lost", format!("The game was lost in {who}'s turn in round {round}."));
        account.words.push(why.clone());
        Self { loss: Some(LostTurn { round, who, why }), needs: agenda.as_ref().map(need_rows), ..account }
    }
}
