//! The `nightmaze` program.

fn main() -> std::process::ExitCode {
    nightmaze::main()
}
