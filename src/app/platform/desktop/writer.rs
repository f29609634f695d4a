//! The thread on which stored data is read and written, so that no frame waits for the disk.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

enum Instruction {
    RunWithin(Duration),
    #[cfg(test)]
    Flush(Sender<()>),
    Stop,
}

/// Runs one function whenever it is asked to. Dropping it runs that a last time, and waits: that is all the notice
/// that Cmd+Q gives on macOS.
pub struct Writer {
    instructions: Sender<Instruction>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `write` says how soon it must be run again, if it must.
    pub fn new(write: impl FnMut() -> Option<Duration> + Send + 'static) -> Self {
        let (instructions, received) = channel();
        Self { instructions, thread: Some(std::thread::spawn(move || follow(&received, write))) }
    }

    /// One run serves all who have asked by then.
    pub fn run_within(&self, delay: Duration) {
        let _ = self.instructions.send(Instruction::RunWithin(delay));
    }

    /// The same, as a function for another thread.
    pub fn remote(&self, delay: Duration) -> impl Fn() + Send + 'static {
        let instructions = self.instructions.clone();
        move || _ = instructions.send(Instruction::RunWithin(delay))
    }

    #[cfg(test)]
    pub fn flush(&self) {
        let (done, wait) = channel();
        let _ = self.instructions.send(Instruction::Flush(done));
        let _ = wait.recv();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        let _ = self.instructions.send(Instruction::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn follow(instructions: &Receiver<Instruction>, mut write: impl FnMut() -> Option<Duration>) {
    let mut due: Option<Instant> = None;
    loop {
        let patience = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        match instructions.recv_timeout(patience) {
            Ok(Instruction::RunWithin(delay)) => due = due.into_iter().chain([Instant::now() + delay]).min(),
            Err(RecvTimeoutError::Timeout) => due = write().map(|delay| Instant::now() + delay),
            #[cfg(test)]
            Ok(Instruction::Flush(done)) => {
                due = write().map(|delay| Instant::now() + delay);
                let _ = done.send(());
            }
            Ok(Instruction::Stop) | Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    write();
}
