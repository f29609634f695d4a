//! The threads that run jobs.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::time::Duration;

use bevy::app::TaskPoolThreadAssignmentPolicy;
use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;

use crate::app::platform::job::{Codec, Job, Outlet, Reporter, WorkFailed};
use crate::app::platform::waker::Waker;
use crate::text::Language;

/// On a small machine Bevy would give one, and a search of several seconds would hold up the partner's move.
const THREADS: usize = 8;
/// How long [`wait_briefly`] waits.
const MOMENT: Duration = Duration::from_millis(2);

#[derive(Resource)]
pub struct Workers {
    pub(in crate::app::platform) waker: Waker,
    #[cfg(test)]
    pub probe: Arc<Probe>,
}

/// A test's view of the workers.
#[cfg(test)]
#[derive(Default)]
pub struct Probe {
    pub unfinished: std::sync::atomic::AtomicUsize,
    pub makes_jobs_panic: AtomicBool,
    /// No job begins while a test holds this for writing.
    pub gate: std::sync::RwLock<()>,
}

impl FromWorld for Workers {
    fn from_world(world: &mut World) -> Self {
        let mut pools = TaskPoolOptions::default();
        pools.async_compute =
            TaskPoolThreadAssignmentPolicy { min_threads: THREADS, max_threads: THREADS, ..pools.async_compute };
        pools.create_default_pools();
        Self {
            waker: world.resource::<Waker>().clone(),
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
        let reporter = outlet.reporter(is_cancelled.clone());
        #[cfg(test)]
        let probe = self.probe.clone();
        #[cfg(test)]
        probe.unfinished.fetch_add(1, Ordering::SeqCst);
        let language = Language::current();
        let task = async move {
            language.make_current();
            #[cfg(test)]
            drop(probe.gate.read());
            let outcome = catch_unwind(AssertUnwindSafe(|| {
                #[cfg(test)]
                assert!(!probe.makes_jobs_panic.load(Ordering::SeqCst), "a test made this job fail");
                run(job, reporter)
            }));
            outlet.finish(outcome.map_err(|_| WorkFailed));
            #[cfg(test)]
            probe.unfinished.fetch_sub(1, Ordering::SeqCst);
        };
        AsyncComputeTaskPool::get().spawn(task).detach();
        Ticket(is_cancelled)
    }
}

fn run<J: Job>(job: J, reporter: Reporter<J::Report>) -> J::Output {
    match J::LENGTH.0 {
        // In tests a long job makes the same journey as in a browser.
        Some(Codec { encode, serve, decode_report, decode_output, .. }) if cfg!(test) => {
            let Reporter { send, is_cancelled } = reporter;
            let send = Box::new(move |report: Vec<u8>| send(decode_report(&report)));
            decode_output(&serve(&encode(&job), Reporter { send, is_cancelled }))
        }
        _ => job.run(&reporter),
    }
}

pub fn wait_briefly<T>(outcome: &Receiver<T>) -> Option<T> {
    outcome.recv_timeout(MOMENT).ok()
}
