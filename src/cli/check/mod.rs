//! `check`: a verdict for each level.

mod report;
mod table;

use std::collections::HashSet;
use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::report::{Examined, Report};
use self::table::Table;
use super::in_order::in_order;
use super::outcome::{Answer, Failure, Outcome, say, stdout, warn};
use super::progress::progress_bar;
use super::source::Reading;
use crate::format::{Case, Cause, Disk, FileSystem, Folder, MANIFEST, ReadError};

/// Reports are printed so many at a time, so that memory does not grow with their number.
const REPORTS_A_PAGE: usize = 1000;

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
type FoundCase = (Arc<Path>, Result<Case, ReadError>);

impl Check {
    pub fn run(self) -> Outcome {
        let mut seen = HashSet::new();
        let mut files: Vec<_> = self.paths.iter().flat_map(|path| find_files(path, &mut seen)).collect();
        files.sort_by(|one, other| one.0.cmp(&other.0));
        files.dedup_by(|one, other| one.0 == other.0);
        let progress = progress_bar("{spinner} checking {wide_bar} {pos}/{len} files, {elapsed}", files.len() as u64);
        let files = files.into_iter().enumerate().inspect(|(done, _)| progress.set_position(*done as u64));
        let entries = files.flat_map(|(_, (path, found))| self.entries(path, found));

        let (mut page, mut table, mut answer) = (Vec::new(), Table::new(self.stats), Answer::Yes);
        // A level with doors can take long however small it is, so only those of one file are batched.
        let cells = |(_, case): &FoundCase| {
            case.as_ref()
                .ok()
                .filter(|case| case.number > 1)
                .map_or(usize::MAX / 2, |case| case.draft.map.size().cell_count())
        };
        let examine = |(path, case): FoundCase| Report::new(path, case, self.json, self.stats);
        let flow = in_order(entries, cells, examine, |report| {
            // A first case is labelled by whether a second follows, so the two stay on one page.
            if page.len() >= REPORTS_A_PAGE
                && report.case != 2
                && let Err(failure) = progress.suspend(|| self.print(&std::mem::take(&mut page), &mut table))
            {
                return ControlFlow::Break(failure);
            }
            answer = answer.max(report.answer(self.strict));
            page.push(report);
            ControlFlow::Continue(())
        });
        progress.finish_and_clear();
        flow.break_value().map_or(Ok(()), Err)?;
        self.print(&page, &mut table)?;
        if !self.json {
            writeln!(stdout(), "{}", table.total())?;
        }
        Ok(answer)
    }

    fn entries(&self, path: PathBuf, found: Result<(), ReadError>) -> impl Iterator<Item = FoundCase> + Send + use<> {
        let (cases, error) = match found.and_then(|()| self.reading.cases(&path)) {
            Ok(cases) => (Some(cases), None),
            Err(error) => (None, Some(error)),
        };
        let mut cases = cases.into_iter().flatten().peekable();
        let error = cases.peek().is_none().then(|| error.unwrap_or(Cause::Empty.into()));
        let path: Arc<Path> = path.into();
        cases.chain(error.map(Err)).map(move |case| (path.clone(), case))
    }

    fn print(&self, reports: &[Report], table: &mut Table) -> Outcome<()> {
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
            table.write(&mut out, reports, &labels)?;
        }
        Ok(out.flush()?)
    }
}

/// The level files at or under `path`, and what could not be read on the way: folders, and their `pack.ron`.
///
/// A folder whose real path has been `seen` under an earlier argument is not listed again.
fn find_files(path: &Path, seen: &mut HashSet<PathBuf>) -> Vec<(PathBuf, Result<(), ReadError>)> {
    let Some(root) = Folder::meant_by(path) else { return vec![(path.to_owned(), Ok(()))] };
    let folders =
        if root == path { Folder::walk(root) } else { vec![Folder::read(root).map_err(|error| (root.into(), error))] };
    let (mut found, mut has_repeats) = (Vec::new(), false);
    for folder in folders {
        match folder {
            Err((path, error)) => found.push((path, Err(error.into()))),
            Ok(folder) if !seen.insert(Disk::real_path(&folder.path)) => has_repeats |= !folder.levels.is_empty(),
            Ok(Folder { path, levels, fault, .. }) => {
                found.extend(fault.map(|fault| (path.join(MANIFEST), Err(fault))));
                found.extend(levels.into_iter().map(|level| (level, Ok(()))));
            }
        }
    }
    if found.is_empty() && !has_repeats {
        found.push((path.to_owned(), Err(Cause::NoLevelFiles.into())));
    }
    found
}
