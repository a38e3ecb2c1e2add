//! One module a command.

mod check;
mod convert;
mod generate;
mod grade;
mod new;
mod reach;
mod show;
mod solve;
mod stats;
mod tradeoff;

use crate::command_error::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Reach(reach::Reach),
    Tradeoff(tradeoff::Tradeoff),
    Generate(generate::Generate),
    Stats(stats::Stats),
    Show(show::Show),
    Convert(convert::Convert),
    New(new::New),
    Check(check::Check),
    Grade(grade::Grade),
}

/// How a command ended, when its input was sound.
pub enum Outcome {
    Success,
    /// There is no path, or a solver has a fault.
    Negative,
}

impl Outcome {
    fn success_if(good: bool) -> Outcome {
        if good { Outcome::Success } else { Outcome::Negative }
    }
}

impl Command {
    pub fn run(self) -> Result<Outcome> {
        match self {
            Command::Solve(command) => command.run(),
            Command::Reach(command) => command.run(),
            Command::Tradeoff(command) => command.run(),
            Command::Generate(command) => command.run(),
            Command::Stats(command) => command.run(),
            Command::Show(command) => command.run(),
            Command::Convert(command) => command.run(),
            Command::New(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Grade(command) => command.run(),
        }
    }
}
