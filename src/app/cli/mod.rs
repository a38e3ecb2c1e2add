//! The `powermaze` command: flags in, text out.

mod building;
mod checking;
mod commands;
mod input;
mod output;
mod picture;
mod progress;
mod values;

use std::process::ExitCode;

use clap::Parser;

use crate::text::setting;

/// Solve, generate, draw and grade mazes in which a limited number of walls may be crossed
#[derive(Parser)]
#[command(
    version,
    after_help = "Example:\n  powermaze generate --size 8x12 | powermaze solve - --power 2\n\n\
                  Exit status: 0 success; 1 no path, or a solver with a fault; 2 bad input or usage."
)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

/// Runs the `powermaze` command on this process's arguments, and gives its exit status. This needs
/// the feature `cli`.
pub fn run_command() -> ExitCode {
    setting::speak_of_flags();
    #[cfg(windows)]
    super::submission::end_children_with_us();
    match Cli::parse().command.run() {
        Ok(commands::Outcome::Success) => ExitCode::SUCCESS,
        Ok(commands::Outcome::Negative) => ExitCode::from(1),
        Err(failure) => {
            output::tell(format_args!("error: {failure}"));
            ExitCode::from(2)
        }
    }
}
