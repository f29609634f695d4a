//! `check`: a verdict for each level.

mod report;
mod table;

use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use self::report::{Examined, Report};
use super::in_order::in_order;
use super::outcome::{Answer, Failure, Outcome, say, stdout, warn};
use super::source::Reading;
use crate::format::{Case, Cause, Folder, MANIFEST, ReadError};

/// Work that takes less than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);

#[derive(clap::Args)]
pub struct Check {
    /// Level files, packs, or folders to search for .ron and .in files; `-` is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
    /// Add the figures for designers
    #[arg(long)]
    stats: bool,
    /// Exit with status 1 on a design warning
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    reading: Reading,
}

/// A case, or what went wrong in getting to it.
type Entry = (Arc<Path>, Result<Case, ReadError>);

impl Check {
    pub fn run(self) -> Outcome {
        let mut files: Vec<_> = self.paths.iter().flat_map(|path| find_files(path)).collect();
        files.sort_by(|one, other| one.0.cmp(&other.0));
        files.dedup_by(|one, other| one.0 == other.0);
        let progress = progress_bar(files.len());
        let files = files.into_iter().enumerate().inspect(|(done, _)| progress.set_position(*done as u64));
        let entries = files.flat_map(|(_, (path, found))| self.entries(path, found));

        let mut reports = Vec::new();
        // A level with doors can take long however small it is, so only those of one file are batched.
        let cells = |(_, case): &Entry| {
            case.as_ref()
                .ok()
                .filter(|case| case.number > 1)
                .map_or(usize::MAX / 2, |case| case.draft.map.size().cell_count())
        };
        let examine = |(path, case): Entry| Report::new(path, case, self.json, self.stats);
        let _: ControlFlow<()> = in_order(entries, cells, examine, |report| {
            reports.push(report);
            ControlFlow::Continue(())
        });
        progress.finish_and_clear();
        self.print(&reports)?;
        Ok(reports.iter().map(|report| report.answer(self.strict)).max().unwrap_or(Answer::Unreadable))
    }

    fn entries(&self, path: PathBuf, found: Result<(), ReadError>) -> impl Iterator<Item = Entry> + Send + use<> {
        let (cases, error) = match found.and_then(|()| self.reading.cases(&path)) {
            Ok(cases) => (Some(cases), None),
            Err(error) => (None, Some(error)),
        };
        let mut cases = cases.into_iter().flatten().peekable();
        let error = cases.peek().is_none().then(|| error.unwrap_or(Cause::Empty.into()));
        let path: Arc<Path> = path.into();
        cases.chain(error.map(Err)).map(move |case| (path.clone(), case))
    }

    fn print(&self, reports: &[Report]) -> Outcome<()> {
        let labels = report::labels(reports);
        for (report, label) in reports.iter().zip(&labels) {
            match &report.verdict {
                Examined::Invalid(error) => {
                    Failure::reading(&report.path, error).print();
                    say("");
                }
                Examined::Valid(findings) => {
                    findings.warnings.iter().for_each(|warning| warn(format_args!("{label}: {warning}")))
                }
            }
        }
        let mut out = BufWriter::new(stdout());
        if self.json {
            reports.iter().try_for_each(|report| writeln!(out, "{}", report.to_json()))?;
        } else {
            table::write(&mut out, reports, &labels, self.stats)?;
        }
        Ok(out.flush()?)
    }
}

/// The level files at or under `path`, and what could not be read on the way: folders, and their `pack.ron`.
fn find_files(path: &Path) -> Vec<(PathBuf, Result<(), ReadError>)> {
    let Some(root) = Folder::meant_by(path) else { return vec![(path.to_owned(), Ok(()))] };
    let folders =
        if root == path { Folder::walk(root) } else { vec![Folder::read(root).map_err(|error| (root.into(), error))] };
    let mut found = Vec::new();
    for folder in folders {
        match folder {
            Err((path, error)) => found.push((path, Err(error.into()))),
            Ok(Folder { path, levels, fault, .. }) => {
                found.extend(fault.map(|fault| (path.join(MANIFEST), Err(fault))));
                found.extend(levels.into_iter().map(|level| (level, Ok(()))));
            }
        }
    }
    if found.is_empty() {
        found.push((path.to_owned(), Err(Cause::NoLevelFiles.into())));
    }
    found
}

/// A bar that appears on a terminal once the work has taken a while.
fn progress_bar(files: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} checking {wide_bar} {pos}/{len} files, {elapsed}");
    let bar = ProgressBar::with_draw_target(Some(files as u64), ProgressDrawTarget::hidden());
    let bar = bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let later = bar.clone();
    std::thread::spawn(move || {
        std::thread::sleep(PATIENCE);
        if !later.is_finished() {
            later.set_draw_target(ProgressDrawTarget::stderr());
            later.enable_steady_tick(Duration::from_millis(100));
        }
    });
    bar
}
