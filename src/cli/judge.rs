//! `judge`: the contest's protocol.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use super::compare::compare;
use super::outcome::{Answer, Outcome, stdout};
use super::pars::{for_each_par, in_protocol};
use super::source::Reading;

#[derive(clap::Args)]
pub struct Judge {
    /// The cases; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Check another program's output instead, and show the smallest case that it got wrong
    #[arg(long, value_name = "ANSWERS")]
    compare: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

impl Judge {
    pub fn run(self) -> Outcome {
        if let Some(answers) = &self.compare {
            return compare(&self.file, self.reading, answers);
        }
        let mut out = BufWriter::new(stdout());
        let outcome =
            for_each_par(&self.file, self.reading, |_| (), |(), par| Ok(writeln!(out, "{}", in_protocol(par))?));
        out.flush()?;
        outcome.map(|()| Answer::Yes)
    }
}
