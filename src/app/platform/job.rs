//! A piece of background work, and its line to whoever started it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::waker::Waker;
use crate::text::{Language, Translate, t};

/// A piece of work, as data.
pub trait Job: Sized + Send + 'static {
    /// What it can hand over while it runs.
    type Report: Send + 'static;
    type Output: Send + 'static;

    const LENGTH: Length<Self>;

    fn run(self, reporter: &Reporter<Self::Report>) -> Self::Output;
}

/// Whether a page can run a job itself, or must send it to a worker. On the desktop every job has a thread.
pub struct Length<J: Job>(pub(super) Option<Codec<J>>);

impl<J: Job> Length<J> {
    /// It ends within a few frames on the largest map.
    pub const SHORT: Self = Self(None);
}

impl<J: Job<Report: Data, Output: Data> + Data> Length<J> {
    pub const LONG: Self = Self(Some(Codec::new(false)));
    /// It reads the player's files, of which a worker then gets a copy.
    pub const LONG_WITH_FILES: Self = Self(Some(Codec::new(true)));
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

pub trait Data: Serialize + DeserializeOwned {}

impl<T: Serialize + DeserializeOwned> Data for T {}

/// How a long job travels to a worker and back, as bytes.
pub(super) struct Codec<J: Job> {
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "threads share their files"))]
    pub uses_files: bool,
    pub encode: fn(&J) -> Vec<u8>,
    /// Runs the job from its bytes, and gives those of its output.
    pub serve: fn(&[u8], Reporter<Vec<u8>>) -> Vec<u8>,
    pub decode_report: fn(&[u8]) -> J::Report,
    pub decode_output: fn(&[u8]) -> J::Output,
}

impl<J: Job<Report: Data, Output: Data> + Data> Codec<J> {
    const fn new(uses_files: bool) -> Self {
        Self {
            uses_files,
            encode: |job| encode(&(Language::current(), job)),
            serve: Self::serve,
            decode_report: decode,
            decode_output: decode,
        }
    }

    fn serve(job: &[u8], Reporter { send, is_cancelled }: Reporter<Vec<u8>>) -> Vec<u8> {
        let (language, job): (Language, J) = decode(job);
        language.make_current();
        encode(&job.run(&Reporter { send: Box::new(move |report| send(encode(&report))), is_cancelled }))
    }
}

fn encode<T: Serialize>(value: &T) -> Vec<u8> {
    postcard::to_allocvec(value).expect("a job holds only plain data")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the same program has written it")
}
