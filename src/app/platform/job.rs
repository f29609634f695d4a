//! A piece of background work, and its line to whoever started it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use super::waker::Waker;
use crate::text::{Translate, t};

/// A piece of work, as data. One that can take longer than a frame or two is also listed in [`super::LongJobs`].
pub trait Job: Send + 'static {
    /// What it can hand over while it runs.
    type Report: Send + 'static;
    type Output: Send + 'static;

    fn run(self, reporter: &Reporter<Self::Report>) -> Self::Output;
}

/// A job panicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkFailed;

impl Translate for WorkFailed {
    fn translated(&self) -> String {
        t!("work-failed").into()
    }
}

pub struct Reporter<R> {
    pub(super) send: Box<dyn Fn(R) + Send + Sync>,
    pub(super) is_cancelled: Arc<AtomicBool>,
}

impl<R> Reporter<R> {
    pub fn report(&self, report: R) {
        (self.send)(report);
    }

    /// A long job asks this often, and ends soon after the answer is no.
    pub fn is_wanted(&self) -> bool {
        !self.is_cancelled.load(Ordering::Relaxed)
    }
}

/// Where the results of a job go.
pub(super) struct Outlet<J: Job> {
    pub reports: Sender<J::Report>,
    pub outcome: Sender<Result<J::Output, WorkFailed>>,
    pub waker: Waker,
}

impl<J: Job> Outlet<J> {
    pub fn reporter(&self, is_cancelled: Arc<AtomicBool>) -> Reporter<J::Report> {
        let (reports, waker) = (self.reports.clone(), self.waker.clone());
        let send = move |report| {
            if reports.send(report).is_ok() {
                waker.wake();
            }
        };
        Reporter { send: Box::new(send), is_cancelled }
    }

    pub fn finish(&self, outcome: Result<J::Output, WorkFailed>) {
        if self.outcome.send(outcome).is_ok() {
            self.waker.wake();
        }
    }
}
