//! How a command ends, and how it speaks.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};

use crate::format::{ReadError, printable};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// A command's answer, which is also its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    Yes,
    No,
    Unreadable,
}

/// Why a command has no answer: the text for standard error.
pub struct Failure(String);

pub type Outcome<T = Answer> = Result<T, Failure>;

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self(format!("{BAD}error{BAD:#}: {}", printable(&message.to_string())))
    }

    pub fn reading(path: &Path, error: &ReadError) -> Self {
        Self(error.report(&shown(path)))
    }

    pub fn writing(path: &Path, error: io::Error) -> Self {
        Self::new(format_args!("cannot write {}: {error}", path.display()))
    }

    pub fn print(&self) {
        say(&self.0);
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::new(format_args!("cannot write the output: {error}"))
    }
}

pub fn exit_code(outcome: Outcome) -> ExitCode {
    ExitCode::from(outcome.inspect_err(Failure::print).unwrap_or(Answer::Unreadable) as u8)
}

/// A path as it is named in messages.
pub fn shown(path: &Path) -> String {
    if path == "-" {
        "<stdin>".into()
    } else if is_link(path) {
        "<link>".into()
    } else {
        printable(&path.to_string_lossy())
    }
}

/// Whether an argument is a link, and not the name of a file.
pub fn is_link(path: &Path) -> bool {
    path.to_string_lossy().contains("#level=") && !path.exists()
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub fn say(message: impl Display) {
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn warn(message: impl Display) {
    say(format_args!("{DOUBTFUL}warning{DOUBTFUL:#}: {message}"));
}

/// Standard output, with colours only where they are wanted.
///
/// A reader that has gone away, as `head` does, is no error: the command goes on and exits with its answer.
pub fn stdout() -> impl Write + Send {
    struct Lenient<W>(W);
    fn forgive<T>(outcome: io::Result<T>, instead: T) -> io::Result<T> {
        outcome.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(instead) } else { Err(error) })
    }
    impl<W: Write> Write for Lenient<W> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            forgive(self.0.write_all(bytes), ()).map(|()| bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            forgive(self.0.flush(), ())
        }
    }
    Lenient(anstream::stdout())
}
