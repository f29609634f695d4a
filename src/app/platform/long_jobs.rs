//! The jobs that a page must not run itself, and how they travel to a worker and back as bytes.

#![cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "threads share their memory"))]

use std::any::Any;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::job::{Job, Reporter};
use crate::text::Language;

pub trait Data: Serialize + DeserializeOwned {}

impl<T: Serialize + DeserializeOwned> Data for T {}

/// A page and its workers run the same program, so a job's place in this list names it.
#[derive(Default)]
pub struct LongJobs(Vec<Entry>);

struct Entry {
    /// A [`Codec`].
    codec: Box<dyn Any + Send + Sync>,
    serve: Serve,
}

/// Runs a job from its bytes, and gives those of its output.
pub(super) type Serve = fn(&[u8], Reporter<Vec<u8>>) -> Vec<u8>;

/// The page's side of one kind of job.
pub(super) struct Codec<J: Job> {
    pub number: usize,
    pub uses_files: bool,
    pub encode: fn(&J) -> Vec<u8>,
    pub decode_report: fn(&[u8]) -> J::Report,
    pub decode_output: fn(&[u8]) -> J::Output,
}

impl LongJobs {
    pub fn add<J: Job<Report: Data, Output: Data> + Data>(&mut self) -> &mut Self {
        self.push::<J>(false)
    }

    /// For a job that reads the player's files, of which a worker then gets a copy.
    pub fn add_with_files<J: Job<Report: Data, Output: Data> + Data>(&mut self) -> &mut Self {
        self.push::<J>(true)
    }

    fn push<J: Job<Report: Data, Output: Data> + Data>(&mut self, uses_files: bool) -> &mut Self {
        let codec = Codec::<J> {
            number: self.0.len(),
            uses_files,
            encode: |job| encode(&(Language::current(), job)),
            decode_report: decode,
            decode_output: decode,
        };
        self.0.push(Entry { codec: Box::new(codec), serve: serve::<J> });
        self
    }

    pub(super) fn codec<J: Job>(&self) -> Option<&Codec<J>> {
        self.0.iter().find_map(|entry| entry.codec.downcast_ref())
    }

    pub(super) fn server(&self, number: usize) -> Serve {
        self.0[number].serve
    }
}

fn serve<J: Job<Report: Data, Output: Data> + Data>(job: &[u8], reporter: Reporter<Vec<u8>>) -> Vec<u8> {
    let Reporter { send, is_cancelled } = reporter;
    let (language, job): (Language, J) = decode(job);
    language.make_current();
    encode(&job.run(&Reporter { send: Box::new(move |report| send(encode(&report))), is_cancelled }))
}

fn encode<T: Serialize>(value: &T) -> Vec<u8> {
    postcard::to_allocvec(value).expect("a job holds only plain data")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the same program has written it")
}
