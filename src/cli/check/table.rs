//! The aligned table that `check` prints.

use std::io::{self, Write};

use tabwriter::TabWriter;

use super::report::{Examined, Report, Stats};
use crate::cli::outcome::{BAD, DOUBTFUL, GOOD};
use crate::format::printable;
use crate::text::count;

const HEADINGS: [&str; 5] = ["Level", "Name", "Size", "Verdict", "Par"];
const FIGURE_HEADINGS: [&str; 7] = ["No ghosts", "Slack", "Instinct", "Idle", "Legs", "Avoiding", "Needs"];
const LONGEST_NAME: usize = 40;

/// A table that is written a page at a time, each aligned by itself.
#[derive(Default)]
pub struct Table {
    with_figures: bool,
    solvable: usize,
    unsolvable: usize,
    invalid: usize,
    warnings: usize,
}

impl Table {
    pub fn new(with_figures: bool) -> Self {
        Self { with_figures, ..Self::default() }
    }

    pub fn write(&mut self, out: &mut impl Write, reports: &[Report], labels: &[String]) -> io::Result<()> {
        let headings = [&HEADINGS[..], if self.with_figures { &FIGURE_HEADINGS } else { &[] }].concat();
        let mut aligned = TabWriter::new(Vec::new()).ansi(true);
        if self.levels() == 0 {
            writeln!(aligned, "{}\t", headings.join("\t"))?;
        }
        for (report, label) in reports.iter().zip(labels) {
            let mut cells = cells(report, label);
            // A shorter row would end the alignment of the last columns. The one beyond them is for a reason.
            cells.resize(headings.len() + 1, String::new());
            writeln!(aligned, "{}", cells.join("\t"))?;
            self.count(report);
        }
        let text = aligned.into_inner().map_err(io::Error::other)?;
        String::from_utf8_lossy(&text).lines().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
    }

    fn count(&mut self, report: &Report) {
        let Examined::Valid(found) = &report.verdict else {
            self.invalid += 1;
            return;
        };
        self.solvable += usize::from(found.rounds.is_some());
        self.unsolvable += usize::from(found.rounds.is_none());
        self.warnings += found.warnings.len();
    }

    fn levels(&self) -> usize {
        self.solvable + self.unsolvable + self.invalid
    }

    /// The line under the last page.
    pub fn total(&self) -> String {
        let Self { solvable, unsolvable, invalid, .. } = self;
        let (levels, warnings) = (count(self.levels(), "level"), count(self.warnings, "warning"));
        format!("{levels}: {solvable} solvable, {unsolvable} unsolvable, {invalid} invalid; {warnings}")
    }
}

fn cells(report: &Report, label: &str) -> Vec<String> {
    let Examined::Valid(found) = &report.verdict else {
        return vec![label.into(), String::new(), String::new(), format!("{BAD}invalid{BAD:#}")];
    };
    let number = |number: Option<u32>| number.map_or("-".into(), |number| number.to_string());
    let wins = |wins: Option<bool>| wins.map_or("?", |wins| if wins { "wins" } else { "loses" }).to_owned();
    let name = printable(&found.name).chars().take(LONGEST_NAME).collect();
    let style = if found.rounds.is_some() { GOOD } else { DOUBTFUL };
    let verdict = format!("{style}{}{style:#}", found.status);
    let mut cells = vec![label.into(), name, found.size.to_string(), verdict, number(found.rounds)];
    if let Some(Stats { figures, needs }) = &found.stats {
        let avoiding = figures.rounds_avoiding.iter().map(|(glyph, &rounds)| format!("{glyph} {}", number(rounds)));
        cells.extend([
            number(figures.rounds_without_ghosts),
            if found.rounds.is_some() && figures.slack.is_none() { "any".into() } else { number(figures.slack) },
            wins(figures.instinct_wins),
            wins(Some(figures.idle_wins)),
            if found.rounds.is_some() && figures.legs.is_none() { "?".into() } else { number(figures.legs) },
            avoiding.collect::<Vec<_>>().join(", "),
            match needs {
                Some(needs) => needs.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "),
                None if found.rounds.is_some() => "?".into(),
                None => "-".into(),
            },
        ]);
    }
    cells.extend(found.reason.clone());
    cells
}
