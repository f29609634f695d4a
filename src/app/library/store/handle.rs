//! The frames' line to the keeper.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

use super::change::Change;
use super::keeper::Keeper;
use super::rounds::{Errand, Request, RoundReport, Rounds};
use super::warnings::Risk;
use crate::app::library::sources::Sources;
use crate::app::platform::{FolderWatch, Folders, Waker, Writer, files};
use crate::text::Language;

/// How long a frequent change waits for the next, and how long another program gets to finish a file.
const SOON: Duration = Duration::from_millis(250);
const RETRY: Duration = Duration::from_secs(2);

/// A request that no report has taken account of yet.
pub(super) enum Unanswered {
    Change(Change),
    Errand,
    Look,
}

impl Unanswered {
    fn is_urgent(&self) -> bool {
        !matches!(self, Self::Change(change) if change.is_frequent())
    }
}

#[derive(Resource)]
pub struct Store {
    requests: Sender<(Request, Language, bool)>,
    pub(super) reports: SyncCell<Receiver<RoundReport>>,
    pub(super) unanswered: VecDeque<Unanswered>,
    pub(super) risk: Option<Risk>,
    _watch: FolderWatch,
    writer: Writer,
}

impl Store {
    /// Reads everything at once, since there is no frame yet, and gives the report of that.
    pub(super) fn open(folders: &Folders, sources: Sources, waker: Waker) -> (Self, RoundReport) {
        let ((requests, inbox), (outbox, reports)) = (channel::<(Request, Language, bool)>(), channel());
        let levels = sources.own_folder.clone();
        // Only a folder that is there can be watched. If these cannot be made, the first write says why.
        let _ = files::make_folder(&levels).and(files::make_folder(&folders.config));
        let mut rounds = Rounds::new(Keeper::new(folders, sources));
        let first = rounds.run(Vec::new(), false);

        let (were_levels_touched, mut language) = (Arc::<AtomicBool>::default(), Language::current());
        let flag = were_levels_touched.clone();
        let writer = Writer::new(move || {
            let (mut requests, mut is_awaited) = (Vec::new(), false);
            for (request, spoken, is_urgent) in inbox.try_iter() {
                requests.push(request);
                (language, is_awaited) = (spoken, is_awaited || is_urgent);
            }
            language.make_current();
            let report = rounds.run(requests, flag.swap(false, Ordering::Relaxed));
            let (wakes, retry) = (is_awaited || report.has_news, report.must_try_again.then_some(RETRY));
            if wakes || report.handled > 0 {
                // This fails only once the game has ended.
                let _ = outbox.send(report);
            }
            if wakes {
                waker.wake();
            }
            retry
        });
        // For whatever came between that reading and this watch, and whatever could not be mended.
        writer.run_within(RETRY);
        let _watch = watch(folders, &levels, were_levels_touched, &writer);
        let reports = SyncCell::new(reports);
        (Self { requests, reports, unanswered: default(), risk: None, _watch, writer }, first)
    }

    pub(super) fn change(&mut self, change: Change) {
        self.send(Request::Change(change.clone()), Unanswered::Change(change));
    }

    /// No other action is handled until its answer has been.
    pub fn run(&mut self, errand: impl Errand) {
        self.send(Request::errand(errand), Unanswered::Errand);
    }

    /// Has the levels listed again.
    pub fn look(&mut self) {
        self.send(Request::Look, Unanswered::Look);
    }

    fn send(&mut self, request: Request, unanswered: Unanswered) {
        let is_urgent = unanswered.is_urgent();
        if self.requests.send((request, Language::current(), is_urgent)).is_ok() {
            self.unanswered.push_back(unanswered);
            self.writer.run_within(if is_urgent { Duration::ZERO } else { SOON });
        }
    }

    /// What the last round could not store.
    pub fn risk(&self) -> Option<&Risk> {
        self.risk.as_ref()
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.unanswered.iter().any(Unanswered::is_urgent)
    }

    /// Runs a round, and waits for it.
    #[cfg(test)]
    pub fn flush(&self) {
        self.writer.flush();
    }
}

/// Starts a round whenever a stored file changes. The keeper's own hidden files must not, or it would never rest.
fn watch(folders: &Folders, levels: &Path, were_levels_touched: Arc<AtomicBool>, writer: &Writer) -> FolderWatch {
    let (root, run_soon) = (levels.to_owned(), writer.remote(SOON));
    FolderWatch::new(&[&folders.data, &folders.config], levels, move |path| {
        let among_levels = path.strip_prefix(&root).ok();
        let name = among_levels.or(path.file_name().map(Path::new)).unwrap_or(path);
        if !name.iter().any(|part| part.as_encoded_bytes().starts_with(b".")) {
            were_levels_touched.fetch_or(among_levels.is_some(), Ordering::Relaxed);
            run_soon();
        }
    })
}
