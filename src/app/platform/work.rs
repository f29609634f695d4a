//! Work that is too slow for a frame.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use bevy::app::TaskPoolThreadAssignmentPolicy;
use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;

use super::waker::Waker;

/// On a small machine Bevy would give one, and a search of several seconds would hold up the partner's move.
const THREADS: usize = 8;
/// How long [`Work::wait_briefly`] waits.
const MOMENT: Duration = Duration::from_millis(2);

pub fn plugin(app: &mut App) {
    let mut pools = TaskPoolOptions::default();
    pools.async_compute =
        TaskPoolThreadAssignmentPolicy { min_threads: THREADS, max_threads: THREADS, ..pools.async_compute };
    pools.create_default_pools();
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Workers {
        waker,
        #[cfg(test)]
        probe: default(),
    });
}

/// A piece of work, as data.
pub trait Job: Send + 'static {
    /// What it can hand over while it runs.
    type Report: Send + 'static;
    type Output: Send + 'static;

    fn run(self, reporter: &Reporter<Self::Report>) -> Self::Output;
}

/// A job's line to whoever started it.
pub struct Reporter<R> {
    reports: Sender<R>,
    is_cancelled: Arc<AtomicBool>,
    waker: Waker,
}

impl<R> Reporter<R> {
    pub fn report(&self, report: R) {
        if self.reports.send(report).is_ok() {
            self.waker.wake();
        }
    }

    /// A long job asks this often, and ends soon after the answer is no.
    pub fn is_wanted(&self) -> bool {
        !self.is_cancelled.load(Ordering::Relaxed)
    }
}

/// A job panicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is a fault in Nightmaze")]
pub struct WorkFailed;

/// The threads that run jobs.
#[derive(Resource)]
pub struct Workers {
    waker: Waker,
    #[cfg(test)]
    pub probe: Arc<Probe>,
}

/// A test's view of the workers.
#[cfg(test)]
#[derive(Default)]
pub struct Probe {
    pub unfinished: std::sync::atomic::AtomicUsize,
    pub makes_jobs_panic: AtomicBool,
}

/// A place for one job at a time. Dropping it, or starting another, cancels the job and throws its results away.
pub struct Work<J: Job>(Option<Running<J>>);

struct Running<J: Job> {
    reports: SyncCell<Receiver<J::Report>>,
    outcome: SyncCell<Receiver<Result<J::Output, WorkFailed>>>,
    /// The outcome, if it came while waiting.
    early_outcome: SyncCell<Option<Result<J::Output, WorkFailed>>>,
    is_cancelled: Arc<AtomicBool>,
}

impl<J: Job> Drop for Running<J> {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

impl<J: Job> Default for Work<J> {
    fn default() -> Self {
        Self(None)
    }
}

impl<J: Job> Work<J> {
    pub fn new(workers: &Workers, job: J) -> Self {
        let ((report_sender, reports), (outcome_sender, outcome)) = (channel(), channel());
        let is_cancelled = Arc::<AtomicBool>::default();
        let reporter =
            Reporter { reports: report_sender, is_cancelled: is_cancelled.clone(), waker: workers.waker.clone() };
        #[cfg(test)]
        let probe = workers.probe.clone();
        #[cfg(test)]
        probe.unfinished.fetch_add(1, Ordering::SeqCst);
        let task = async move {
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                #[cfg(test)]
                assert!(!probe.makes_jobs_panic.load(Ordering::SeqCst), "a test made this job fail");
                job.run(&reporter)
            }));
            if outcome_sender.send(outcome.map_err(|_| WorkFailed)).is_ok() {
                reporter.waker.wake();
            }
            #[cfg(test)]
            probe.unfinished.fetch_sub(1, Ordering::SeqCst);
        };
        AsyncComputeTaskPool::get().spawn(task).detach();
        Self(Some(Running {
            reports: SyncCell::new(reports),
            outcome: SyncCell::new(outcome),
            early_outcome: SyncCell::new(None),
            is_cancelled,
        }))
    }

    /// Whether there is a job whose outcome has not been taken.
    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    /// Asks the job to end, but keeps its place until it has, so that jobs do not pile up.
    pub fn ask_to_stop(&self) {
        if let Some(running) = &self.0 {
            running.is_cancelled.store(true, Ordering::Relaxed);
        }
    }

    /// Waits a moment for the outcome, so that quick work shows in the very frame that asked for it.
    pub fn wait_briefly(&mut self) {
        if let Some(running) = &mut self.0
            && let Ok(outcome) = running.outcome.get().recv_timeout(MOMENT)
        {
            *running.early_outcome.get() = Some(outcome);
        }
    }

    /// The outcome, once: `None` while the job is pending, and then whether it is done or has failed.
    pub fn poll(&mut self) -> Option<Result<J::Output, WorkFailed>> {
        self.poll_with(drop)
    }

    /// The same, after passing on the reports that have come.
    pub fn poll_with(&mut self, on_report: impl FnMut(J::Report)) -> Option<Result<J::Output, WorkFailed>> {
        let running = self.0.as_mut()?;
        let outcome = running.early_outcome.get().take().or_else(|| running.outcome.get().try_recv().ok());
        running.reports.get().try_iter().for_each(on_report);
        if outcome.is_some() {
            self.0 = None;
        }
        outcome
    }
}
