//! One module a command.

mod check;
mod convert;
mod generate;
mod grade;
mod new;
mod outcome;
mod reach;
mod run;
mod show;
mod solve;
mod stats;
mod tradeoff;

pub use outcome::Outcome;

use crate::app::error::Result;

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
    Run(run::Run),
    Check(check::Check),
    Grade(grade::Grade),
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
            Command::Run(command) => command.run(),
            Command::Check(command) => command.run(),
            Command::Grade(command) => command.run(),
        }
    }
}
