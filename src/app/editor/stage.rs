//! Background work that follows a draft as it changes.

use bevy::prelude::*;

use crate::app::platform::{Job, Work, WorkFailed, Workers};

/// One job for the draft, and at most one more that has been told to stop, however fast the draft changes.
pub struct Stage<J: Job> {
    pub work: Work<J>,
    /// A search cannot stop halfway, and on a hard level it takes seconds. The next draft does not wait for it.
    abandoned: Work<J>,
    /// Whether the job that is running, or ran last, is about the present subject.
    is_current: bool,
}

impl<J: Job> Default for Stage<J> {
    fn default() -> Self {
        Self { work: default(), abandoned: default(), is_current: false }
    }
}

impl<J: Job> Stage<J> {
    pub fn outdate(&mut self) {
        self.work.ask_to_stop();
        self.is_current = false;
    }

    /// Starts `job` if one is needed and there is room for it, and says whether it did.
    pub fn start(&mut self, workers: &Workers, job: impl FnOnce() -> J) -> bool {
        let is_running = |work: &mut Work<J>| work.is_pending() && work.poll().is_none();
        if self.is_current {
            return false;
        } else if is_running(&mut self.work) {
            if is_running(&mut self.abandoned) {
                return false;
            }
            self.abandoned = std::mem::take(&mut self.work);
        }
        (self.work, self.is_current) = (Work::new(workers, job()), true);
        true
    }

    pub fn poll(&mut self, on_report: impl FnMut(J::Report)) -> Option<Result<J::Output, WorkFailed>> {
        if self.is_current { self.work.poll_with(on_report) } else { None }
    }
}
