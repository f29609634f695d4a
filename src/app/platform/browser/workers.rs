//! Long jobs go to web workers, which load the same program. The page runs the others itself, at once.

use std::sync::mpsc::Receiver;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::js;
use crate::app::platform::job::{Job, Outlet, Reporter, WorkFailed};
use crate::app::platform::waker::Waker;

#[derive(Resource)]
pub struct Workers {
    pub(in crate::app::platform) waker: Waker,
}

impl FromWorld for Workers {
    fn from_world(world: &mut World) -> Self {
        Self { waker: world.resource::<Waker>().clone() }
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
        let Some(codec) = J::LENGTH.0 else {
            outlet.finish(Ok(job.run(&reporter)));
            return Ticket(None);
        };
        let (decode_report, decode_output) = (codec.decode_report, codec.decode_output);
        let on_report = move |bytes: Vec<u8>| reporter.report(decode_report(&bytes));
        let on_end = move |bytes: Option<Vec<u8>>| outlet.finish(bytes.as_deref().map(decode_output).ok_or(WorkFailed));
        Ticket(Some(js::start_job(
            // A function's address is its place in the program's table, which is the same in a worker.
            serve::<J> as extern "C" fn() as usize,
            (codec.encode)(&job),
            codec.uses_files,
            Closure::<dyn Fn(Vec<u8>)>::new(on_report).into_js_value(),
            Closure::once_into_js(on_end),
        )))
    }
}

/// In a worker, gets ready to run jobs. Says whether this is one.
pub fn serve_if_worker() -> bool {
    if js::is_worker() {
        js::serve(wasm_bindgen::function_table());
    }
    js::is_worker()
}

/// What a worker calls when it is given a job of this kind.
extern "C" fn serve<J: Job>() {
    if let Some(codec) = J::LENGTH.0 {
        js::finish((codec.serve)(&js::job(), Reporter { send: Box::new(js::report), is_cancelled: default() }));
    }
}

/// A page may not block.
pub fn wait_briefly<T>(outcome: &Receiver<T>) -> Option<T> {
    outcome.try_recv().ok()
}
