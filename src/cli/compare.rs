//! `judge --compare`: the smallest maze on which another program is wrong.

use std::io::Write;
use std::path::Path;

use super::outcome::{Answer, Failure, Outcome, stdout};
use super::pars::{for_each_par, in_protocol};
use super::source::{Reading, open};
use crate::design::Reason;
use crate::format::{ReadError, read_answers, to_contest, to_ron};
use crate::level::Level;
use crate::rules::{Puzzle, Round};
use crate::solver::Solution;
use crate::text::count;

struct Mistake {
    case: usize,
    level: Level,
    par: Option<Round>,
    given: i64,
}

pub fn compare(path: &Path, reading: Reading, answers_path: &Path) -> Outcome {
    if path == "-" && answers_path == "-" {
        return Err(Failure::new("the cases and the answers cannot both come from standard input"));
    }
    let answers = open(answers_path).map_err(ReadError::from).and_then(read_answers);
    let answers = answers.map_err(|error| Failure::reading(answers_path, &error))?;
    let first_case = reading.case.map_or(1, |case| case as usize);
    // With `--case`, the answers may be those of the whole file, or just the one.
    let answers = if reading.case.is_some() && answers.len() > 1 {
        answers.get(first_case - 1..first_case).unwrap_or(&[])
    } else {
        &answers
    };

    let (mut cases, mut wrong, mut smallest) = (0, 0, None::<Mistake>);
    for_each_par(
        path,
        reading,
        |level| level,
        |level, par| {
            if let Some(&given) = answers.get(cases).filter(|&&given| given != in_protocol(par)) {
                wrong += 1;
                if smallest.as_ref().is_none_or(|known| level.size().cell_count() < known.level.size().cell_count()) {
                    smallest = Some(Mistake { case: first_case + cases, level, par, given });
                }
            }
            cases += 1;
            Ok(())
        },
    )?;

    let mut out = stdout();
    if answers.len() != cases {
        writeln!(out, "Expected {}, but found {}.", count(cases, "answer"), answers.len())?;
    } else if wrong == 0 {
        writeln!(out, "No wrong answers in {}.", count(cases, "case"))?;
        return Ok(Answer::Yes);
    }
    if let Some(Mistake { case, level, par, given }) = smallest {
        writeln!(out, "{} in {}. The smallest is case {case}:\n", count(wrong, "wrong answer"), count(cases, "case"))?;
        writeln!(out, "{}", to_contest(&level).unwrap_or_else(|_| to_ron(level.draft())))?;
        writeln!(out, "Given: {given}\nRight: {}\n{}", in_protocol(par), proof(level))?;
    }
    Ok(Answer::No)
}

fn proof(level: Level) -> String {
    let puzzle = Puzzle::new(level);
    match Solution::find(&puzzle, puzzle.start()) {
        Some(solution) => {
            format!("Line:  {}\n       (each round is M's steps / G's steps; no line meets sooner)", solution.line())
        }
        None => format!("Why:   {} (A is M, and B is G)", Reason::of(puzzle.level())),
    }
}
