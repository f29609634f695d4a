//! What `check` finds out about one level.

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use crate::cli::needs::{NeedRow, need_rows};
use crate::cli::outcome::{Answer, shown};
use crate::cli::source::named;
use crate::design::{Figures, Reason, warnings};
use crate::explain::Agenda;
use crate::format::{Case, ReadError};
use crate::level::{Level, Size};
use crate::rules::{Puzzle, Round};
use crate::solver::{Solution, Solver};

pub struct Report {
    pub path: Arc<Path>,
    pub case: usize,
    pub verdict: Examined,
}

pub enum Examined {
    Valid(CaseFindings),
    Invalid(ReadError),
}

/// The fields are in the order of the JSON output.
#[derive(Serialize)]
pub struct CaseFindings {
    pub name: String,
    pub status: &'static str,
    pub rounds: Option<Round>,
    line: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(flatten)]
    pub stats: Option<Stats>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    #[serde(skip)]
    pub size: Size,
}

/// What `--stats` adds.
#[derive(Serialize)]
pub struct Stats {
    #[serde(flatten)]
    pub figures: Figures,
    /// `None` if the level cannot be won, or is too large to tell.
    pub needs: Option<Vec<NeedRow>>,
}

impl CaseFindings {
    fn new(level: Level, with_line: bool, with_figures: bool) -> Self {
        let solver = Solver::new(&level);
        let rounds = solver.par();
        let (figures, warnings) = match with_figures {
            true => rayon::join(|| Some(Figures::of(&solver, rounds)), || warnings(&solver, rounds)),
            false => (None, warnings(&solver, rounds)),
        };
        let wants_best = rounds.is_some() && (with_line || (with_figures && Agenda::covers(&level)));
        let (name, size) = (level.details().name.clone(), level.size());
        let reason = rounds.is_none().then(|| Reason::of(&level).to_string());
        let puzzle = wants_best.then(|| Puzzle::new(level));
        let best = puzzle.as_ref().and_then(|puzzle| Solution::find(puzzle, puzzle.start()));
        let needs = || {
            let (puzzle, best) = puzzle.as_ref().zip(best.as_ref())?;
            Agenda::find(puzzle, puzzle.start(), best).as_ref().map(need_rows)
        };
        Self {
            name,
            status: if rounds.is_some() { "solvable" } else { "unsolvable" },
            rounds,
            reason,
            stats: figures.map(|figures| Stats { figures, needs: needs() }),
            warnings: warnings.iter().map(ToString::to_string).collect(),
            size,
            line: best.map(|best| best.line().to_string()),
        }
    }
}

impl Report {
    pub fn new(path: Arc<Path>, case: Result<Case, ReadError>, with_line: bool, with_figures: bool) -> Self {
        let number = case.as_ref().map_or_else(|error| error.case.unwrap_or(1), |case| case.number);
        let verdict = match case.and_then(|case| named(case, &path).into_level()) {
            Ok(level) => Examined::Valid(CaseFindings::new(level, with_line, with_figures)),
            Err(error) => Examined::Invalid(error),
        };
        Self { path, case: number, verdict }
    }

    pub fn answer(&self, is_strict: bool) -> Answer {
        match &self.verdict {
            Examined::Invalid(_) => Answer::Unreadable,
            Examined::Valid(found) if found.rounds.is_none() || (is_strict && !found.warnings.is_empty()) => Answer::No,
            Examined::Valid(_) => Answer::Yes,
        }
    }

    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Body<'a> {
            Valid(&'a CaseFindings),
            Invalid { status: &'static str, error: String },
        }
        #[derive(Serialize)]
        struct Object<'a> {
            path: &'a str,
            case: usize,
            #[serde(flatten)]
            body: Body<'a>,
        }
        let body = match &self.verdict {
            Examined::Valid(findings) => Body::Valid(findings),
            Examined::Invalid(error) => Body::Invalid { status: "invalid", error: error.to_string() },
        };
        let object = Object { path: &self.path.to_string_lossy(), case: self.case, body };
        let json = serde_json::to_string(&object).expect("strings and numbers can always be written as JSON");
        // JSON lets these through as they are, but a terminal would obey them, and a script split lines at them.
        let is_unsafe = |found: char| found.is_control() || matches!(found, '\u{2028}' | '\u{2029}');
        let escape = |found: char| if is_unsafe(found) { format!("\\u{:04x}", u32::from(found)) } else { found.into() };
        if json.contains(is_unsafe) { json.chars().map(escape).collect() } else { json }
    }
}

/// How each report is named: by its path, and by its case too if the file has several.
pub fn labels(reports: &[Report]) -> Vec<String> {
    let files = reports.chunk_by(|one, next| one.path == next.path);
    let label = |report: &Report, has_several: bool| match has_several || report.case > 1 {
        true => format!("{} #{}", shown(&report.path), report.case),
        false => shown(&report.path),
    };
    files.flat_map(|file| file.iter().map(move |report| label(report, file.len() > 1))).collect()
}
