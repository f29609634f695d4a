//! The threads that run jobs.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use bevy::app::TaskPoolThreadAssignmentPolicy;
use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;

use crate::app::platform::job::{Job, Outlet, Reporter, WorkFailed};
use crate::app::platform::long_jobs::LongJobs;
use crate::app::platform::waker::Waker;
use crate::text::Language;

/// On a small machine Bevy would give one, and a search of several seconds would hold up the partner's move.
const THREADS: usize = 8;
/// How long [`wait_briefly`] waits.
const MOMENT: Duration = Duration::from_millis(2);

#[derive(Resource)]
pub struct Workers {
    pub(in crate::app::platform) waker: Waker,
    /// Tests list them, so that they make the same journey as in a browser.
    pub long_jobs: LongJobs,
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

impl FromWorld for Workers {
    fn from_world(world: &mut World) -> Self {
        let mut pools = TaskPoolOptions::default();
        pools.async_compute =
            TaskPoolThreadAssignmentPolicy { min_threads: THREADS, max_threads: THREADS, ..pools.async_compute };
        pools.create_default_pools();
        Self {
            waker: world.resource::<Waker>().clone(),
            long_jobs: default(),
            #[cfg(test)]
            probe: default(),
        }
    }
}

/// The way to stop a job that has been started.
pub struct Ticket(Arc<AtomicBool>);

impl Ticket {
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Workers {
    pub(in crate::app::platform) fn start<J: Job>(&self, job: J, outlet: Outlet<J>) -> Ticket {
        let is_cancelled = Arc::<AtomicBool>::default();
        let (reporter, run) = (outlet.reporter(is_cancelled.clone()), self.runner(job));
        #[cfg(test)]
        let probe = self.probe.clone();
        #[cfg(test)]
        probe.unfinished.fetch_add(1, Ordering::SeqCst);
        let language = Language::current();
        let task = async move {
            language.make_current();
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                #[cfg(test)]
                assert!(!probe.makes_jobs_panic.load(Ordering::SeqCst), "a test made this job fail");
                run(reporter)
            }));
            outlet.finish(outcome.map_err(|_| WorkFailed));
            #[cfg(test)]
            probe.unfinished.fetch_sub(1, Ordering::SeqCst);
        };
        AsyncComputeTaskPool::get().spawn(task).detach();
        Ticket(is_cancelled)
    }

    fn runner<J: Job>(&self, job: J) -> Box<dyn FnOnce(Reporter<J::Report>) -> J::Output + Send> {
        let Some(codec) = self.long_jobs.codec::<J>() else { return Box::new(move |reporter| job.run(&reporter)) };
        let (bytes, serve) = ((codec.encode)(&job), self.long_jobs.server(codec.number));
        let (decode_report, decode_output) = (codec.decode_report, codec.decode_output);
        Box::new(move |Reporter { send, is_cancelled }| {
            let send = Box::new(move |report: Vec<u8>| send(decode_report(&report)));
            decode_output(&serve(&bytes, Reporter { send, is_cancelled }))
        })
    }
}

pub fn wait_briefly<T>(outcome: &Receiver<T>) -> Option<T> {
    outcome.recv_timeout(MOMENT).ok()
}
