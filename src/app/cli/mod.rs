//! The `powermaze` command: flags in, text out.
//!
//! Each command is a struct of flags with a method `run`. clap makes the doc comments on those
//! structs and their fields into the text of `--help`, so a remark for programmers there must be a
//! plain comment. Results go to standard output, and errors, notes and progress to standard error.

// One module a command.
mod check;
mod convert;
mod generate;
mod grade;
mod new;
mod reach;
mod run;
mod show;
mod solve;
mod stats;
mod tradeoff;

// What the commands share.
mod flags;
mod outcome;
mod progress;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use crate::app::error::Result;
use flags::values;
use outcome::Outcome;

/// The exit status when the input was sound, but there is no path or a solver has a fault.
const EXIT_NEGATIVE: u8 = 1;
/// The exit status when a command could not do its job. clap uses the same one for bad flags.
const EXIT_ERROR: u8 = 2;

/// Solve, generate, draw and grade mazes in which a limited number of walls may be crossed
#[derive(Parser)]
#[command(
    version,
    mut_subcommands(|command| command.mut_args(values::read_numbers_alike)),
    after_help = "Example:\n  powermaze generate --size 8x12 | powermaze solve - --power 2\n\n\
                  Exit status: 0 success; 1 no path, or a solver with a fault; 2 bad input or usage."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// Runs the `powermaze` command on this process's arguments, and gives its exit status. This needs
/// the feature `cli`.
///
/// The status is 0 for success, 1 if there is no path or a solver has a fault, and 2 for bad input
/// or usage. For `--help` and for bad flags, it ends the process and does not return.
pub fn run_command() -> ExitCode {
    // To confine a solver, the command starts a copy of itself, which goes no further than this.
    #[cfg(target_os = "linux")]
    crate::app::submission::become_confined_if_asked();
    #[cfg(windows)]
    super::submission::end_children_with_us();

    match Cli::parse().command.run() {
        Ok(Outcome::Success) => ExitCode::SUCCESS,
        Ok(Outcome::Negative) => ExitCode::from(EXIT_NEGATIVE),
        Err(failure) => {
            terminal::tell(format_args!("error: {failure}"));
            ExitCode::from(EXIT_ERROR)
        }
    }
}

#[derive(clap::Subcommand)]
enum Command {
    Solve(solve::Solve),
    Reach(reach::Reach),
    Tradeoff(tradeoff::Tradeoff),
    Generate(generate::Generate),
    Stats(stats::Stats),
    Show(show::Show),
    Convert(convert::Convert),
    New(new::New),
    Run(run::Run),
    Check(check::Check),
    Grade(grade::Grade),
}

impl Command {
    fn run(self) -> Result<Outcome> {
        match self {
            Command::Solve(command) => command.run(),
            Command::Reach(command) => command.run(),
            Command::Tradeoff(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Stats(command) => command.run(),
            Command::Show(command) => command.run(),
            Command::Convert(command) => command.run(),
            Command::New(command) => command.run(),
            Command::Run(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Grade(command) => command.run(),
        }
    }
}
