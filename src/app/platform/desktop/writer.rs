//! A thread that writes files in order, so that no frame waits for the disk.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

/// The longest that a write is put off.
const LONGEST_DELAY: Duration = Duration::from_secs(1);

type Write = Box<dyn FnOnce() + Send>;

enum Instruction {
    Now(PathBuf, Write),
    Soon(PathBuf, Write),
    Flush(Sender<()>),
}

/// Dropping it waits for every write. That is all the notice that Cmd+Q gives on macOS.
pub struct Writer(Sender<Instruction>);

impl Writer {
    pub fn new() -> Self {
        let (sender, instructions) = channel();
        std::thread::spawn(move || follow(&instructions));
        Self(sender)
    }

    /// Takes the place of any write to `path` that has been put off.
    pub fn write(&self, path: PathBuf, write: impl FnOnce() + Send + 'static) {
        let _ = self.0.send(Instruction::Now(path, Box::new(write)));
    }

    /// For what changes many times a second: only the latest write to `path` is made.
    pub fn write_soon(&self, path: PathBuf, write: impl FnOnce() + Send + 'static) {
        let _ = self.0.send(Instruction::Soon(path, Box::new(write)));
    }

    /// Waits until everything that was asked for has been written.
    pub fn flush(&self) {
        let (done, wait) = channel();
        let _ = self.0.send(Instruction::Flush(done));
        let _ = wait.recv();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

fn follow(instructions: &Receiver<Instruction>) {
    let mut put_off: HashMap<PathBuf, Write> = HashMap::new();
    let mut due: Option<Instant> = None;
    loop {
        let patience = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        let mut flushed = None;
        match instructions.recv_timeout(patience) {
            Ok(Instruction::Now(path, write)) => {
                put_off.remove(&path);
                write();
            }
            Ok(Instruction::Soon(path, write)) => {
                put_off.insert(path, write);
                due.get_or_insert_with(|| Instant::now() + LONGEST_DELAY);
            }
            Ok(Instruction::Flush(done)) => flushed = Some(done),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if flushed.is_some() || due.is_some_and(|due| due <= Instant::now()) {
            put_off.drain().for_each(|(_, write)| write());
            due = None;
        }
        if let Some(done) = flushed {
            let _ = done.send(());
        }
    }
}
