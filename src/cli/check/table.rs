//! The aligned table that `check` prints.

use std::io::{self, Write};

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::report::{Examined, Report};
use crate::cli::outcome::{Answer, BAD, DOUBTFUL, GOOD};
use crate::format::printable;
use crate::words::count;

const HEADINGS: [&str; 5] = ["Level", "Name", "Size", "Verdict", "Par"];
const FIGURE_HEADINGS: [&str; 6] = ["No ghosts", "Slack", "Instinct", "Idle", "Legs", "Avoiding"];
const VERDICT_COLUMN: usize = 3;
const LONGEST_NAME: usize = 40;

struct Row {
    cells: Vec<String>,
    /// Follows the columns, and is not aligned.
    remark: String,
    verdict_style: Style,
}

impl Row {
    fn new(report: &Report, label: &str) -> Self {
        let found = match &report.verdict {
            Examined::Valid(found) => found,
            Examined::Invalid(_) => {
                let cells = [label, "", "", "invalid"].map(String::from).into();
                return Self { cells, remark: String::new(), verdict_style: BAD };
            }
        };
        let number = |number: Option<u32>| number.map_or("-".into(), |number| number.to_string());
        let wins = |wins: Option<bool>| wins.map_or("?", |wins| if wins { "wins" } else { "loses" }).to_owned();
        let name = printable(&found.name).chars().take(LONGEST_NAME).collect();
        let mut cells = vec![label.into(), name, found.size.to_string(), found.status.into(), number(found.rounds)];
        if let Some(figures) = &found.figures {
            let avoiding = figures.rounds_avoiding.iter().map(|(glyph, &rounds)| format!("{glyph} {}", number(rounds)));
            let slack =
                if found.rounds.is_some() && figures.slack.is_none() { "any".into() } else { number(figures.slack) };
            cells.extend([
                number(figures.rounds_without_ghosts),
                slack,
                wins(figures.instinct_wins),
                wins(Some(figures.idle_wins)),
                if found.rounds.is_some() && figures.legs.is_none() { "?".into() } else { number(figures.legs) },
                avoiding.collect::<Vec<_>>().join(", "),
            ]);
        }
        Self {
            cells,
            remark: found.reason.clone().unwrap_or_default(),
            verdict_style: if found.rounds.is_some() { GOOD } else { DOUBTFUL },
        }
    }
}

pub fn write(out: &mut impl Write, reports: &[Report], labels: &[String], with_figures: bool) -> io::Result<()> {
    let headings = HEADINGS.iter().chain(FIGURE_HEADINGS.iter().filter(|_| with_figures)).map(ToString::to_string);
    let mut rows = vec![Row { cells: headings.collect(), remark: String::new(), verdict_style: Style::new() }];
    rows.extend(reports.iter().zip(labels).map(|(report, label)| Row::new(report, label)));
    let width = |column: usize| rows.iter().filter_map(|row| row.cells.get(column)).map(|cell| cell.width()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    for row in &rows {
        let mut line = String::new();
        for (column, (cell, width)) in row.cells.iter().zip(&widths).enumerate() {
            let style = if column == VERDICT_COLUMN { row.verdict_style } else { Style::new() };
            line += &format!("{style}{cell}{style:#}{}", " ".repeat(width - cell.width() + 2));
        }
        writeln!(out, "{}", (line + &row.remark).trim_end())?;
    }
    let [solvable, unsolvable, invalid] = [Answer::Yes, Answer::No, Answer::Unreadable]
        .map(|answer| reports.iter().filter(|report| report.answer(false) == answer).count());
    let warnings =
        |report: &Report| if let Examined::Valid(found) = &report.verdict { found.warnings.len() } else { 0 };
    let (levels, warnings) =
        (count(reports.len(), "level"), count(reports.iter().map(warnings).sum::<usize>(), "warning"));
    writeln!(out, "{levels}: {solvable} solvable, {unsolvable} unsolvable, {invalid} invalid; {warnings}")
}
