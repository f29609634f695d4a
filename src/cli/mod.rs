//! The command line.

mod check;
mod compare;
mod convert;
mod explain;
mod generate;
mod in_order;
mod judge;
mod needs;
mod outcome;
mod pars;
mod progress;
mod record;
mod render;
mod solve;
mod source;
mod text_board;
mod verify;
mod window;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::outcome::{Answer, Outcome};

/// Two people must meet in a maze before the ghosts reach them. Play, design and check levels.
#[derive(Parser)]
#[command(
    version,
    after_help = "With no command, the game opens.\n\nExit status: 0 for yes, 1 for no, 2 for unreadable input or a wrong call."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open a level or a pack in the game
    #[command(after_help = "Example:\n  nightmaze play garden.ron --as both --record line.txt")]
    Play(window::Play),
    /// Open the level editor
    #[command(after_help = "Example:\n  nightmaze edit garden.ron")]
    Edit(window::Edit),
    /// Say whether each level can be won, and in how many rounds
    #[command(after_help = "Example:\n  nightmaze check levels --stats --strict")]
    Check(check::Check),
    /// Print a best line of play
    #[command(after_help = "Example:\n  nightmaze solve mazes.in --case 2 --show")]
    Solve(solve::Solve),
    /// Replay a line of play, and print the round in which it wins
    #[command(after_help = "Example:\n  nightmaze verify garden.ron \"RRD/U RR/-\"")]
    Verify(verify::Verify),
    /// Say what every win needs, or whether a line can still win and why not
    #[command(after_help = "Example:\n  nightmaze explain garden.ron \"RRD/L U+\"")]
    Explain(explain::Explain),
    /// Answer a contest file with par, or -1, for each case
    #[command(after_help = "Example:\n  ./mine < mazes.in | nightmaze judge mazes.in --compare -")]
    Judge(judge::Judge),
    /// Write a level as RON (.ron) or as a contest file (.in), or a folder as a pack in one file
    #[command(after_help = "Example:\n  nightmaze convert mazes.in second.ron --case 2")]
    Convert(convert::Convert),
    /// Draw a level (.png) or a best line (.gif)
    #[command(after_help = "Example:\n  nightmaze render garden.ron -o garden.gif")]
    Render(render::Render),
    /// Print a new level as RON
    #[command(
        after_help = "Example:\n  nightmaze generate --seed moon --difficulty hard --tiles water,doors > new.ron"
    )]
    Generate(generate::Generate),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(nightmaze completions bash)")]
    Completions { shell: clap_complete::Shell },
}

/// Runs the program with the arguments of this process.
pub fn main() -> ExitCode {
    outcome::exit_code(match Arguments::parse().command {
        None => window::open_menu(),
        Some(Command::Play(command)) => command.run(),
        Some(Command::Edit(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Solve(command)) => command.run(),
        Some(Command::Verify(command)) => command.run(),
        Some(Command::Explain(command)) => command.run(),
        Some(Command::Judge(command)) => command.run(),
        Some(Command::Convert(command)) => command.run(),
        Some(Command::Render(command)) => command.run(),
        Some(Command::Generate(command)) => command.run(),
        Some(Command::Completions { shell }) => completions(shell),
    })
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "nightmaze", &mut script);
    outcome::stdout().write_all(&script)?;
    Ok(Answer::Yes)
}
