//! Work that is too slow for a frame.

use std::sync::mpsc::{Receiver, channel};

use bevy::platform::cell::SyncCell;

#[cfg(target_family = "wasm")]
use super::browser::workers::{Ticket, Workers, wait_briefly};
#[cfg(not(target_family = "wasm"))]
use super::desktop::workers::{Ticket, Workers, wait_briefly};
use super::job::{Job, Outlet, WorkFailed};

/// A place for one job at a time. Dropping it, or starting another, cancels the job and throws its results away.
pub struct Work<J: Job>(Option<Running<J>>);

struct Running<J: Job> {
    reports: SyncCell<Receiver<J::Report>>,
    outcome: SyncCell<Receiver<Result<J::Output, WorkFailed>>>,
    /// The outcome, if it came while waiting.
    early_outcome: SyncCell<Option<Result<J::Output, WorkFailed>>>,
    ticket: Ticket,
}

impl<J: Job> Drop for Running<J> {
    fn drop(&mut self) {
        self.ticket.stop();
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
        let outlet = Outlet { reports: report_sender, outcome: outcome_sender, waker: workers.waker.clone() };
        Self(Some(Running {
            reports: SyncCell::new(reports),
            outcome: SyncCell::new(outcome),
            early_outcome: SyncCell::new(None),
            ticket: workers.start(job, outlet),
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
            running.ticket.stop();
        }
    }

    /// Waits a moment for the outcome, so that quick work shows in the very frame that asked for it.
    pub fn wait_briefly(&mut self) {
        if let Some(running) = &mut self.0
            && let Some(outcome) = wait_briefly(running.outcome.get())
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
