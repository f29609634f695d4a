//! Long jobs go to web workers, which load the same program. The page runs the others itself, at once.

use std::sync::mpsc::Receiver;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::js;
use crate::app::platform::job::{Job, Outlet, Reporter, WorkFailed};
use crate::app::platform::long_jobs::LongJobs;
use crate::app::platform::waker::Waker;

#[derive(Resource)]
pub struct Workers {
    pub(in crate::app::platform) waker: Waker,
    pub long_jobs: LongJobs,
}

impl FromWorld for Workers {
    fn from_world(world: &mut World) -> Self {
        Self { waker: world.resource::<Waker>().clone(), long_jobs: default() }
    }
}

/// The way to stop a job that has been started. A busy worker hears nothing, so it is ended and replaced.
pub struct Ticket(Option<u32>);

impl Ticket {
    pub fn stop(&self) {
        if let Some(ticket) = self.0 {
            js::stop_job(ticket);
        }
    }
}

impl Workers {
    pub(in crate::app::platform) fn start<J: Job>(&self, job: J, outlet: Outlet<J>) -> Ticket {
        let reporter = outlet.reporter(default());
        let Some(codec) = self.long_jobs.codec::<J>() else {
            outlet.finish(Ok(job.run(&reporter)));
            return Ticket(None);
        };
        let (decode_report, decode_output) = (codec.decode_report, codec.decode_output);
        let on_report = move |bytes: Vec<u8>| reporter.report(decode_report(&bytes));
        let on_end = move |bytes: Option<Vec<u8>>| outlet.finish(bytes.as_deref().map(decode_output).ok_or(WorkFailed));
        Ticket(Some(js::start_job(
            codec.number,
            (codec.encode)(&job),
            codec.uses_files,
            Closure::<dyn Fn(Vec<u8>)>::new(on_report).into_js_value(),
            Closure::once_into_js(on_end),
        )))
    }
}

/// In a worker, gets ready to run `long_jobs`. In the page, gives them back.
pub fn serve_if_worker(long_jobs: LongJobs) -> Option<LongJobs> {
    if !js::is_worker() {
        return Some(long_jobs);
    }
    let run = move |number: usize, job: Vec<u8>| {
        long_jobs.server(number)(&job, Reporter { send: Box::new(js::report), is_cancelled: default() })
    };
    js::serve(Closure::<dyn Fn(usize, Vec<u8>) -> Vec<u8>>::new(run).into_js_value());
    None
}

/// A page may not block.
pub fn wait_briefly<T>(outcome: &Receiver<T>) -> Option<T> {
    outcome.try_recv().ok()
}
