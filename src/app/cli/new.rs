//! `powermaze new`: makes a folder with a solver to fill in.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::outcome::Outcome;
use super::terminal::print;
use crate::app::error::Result;
use crate::app::starter;
use crate::check::Language;
use crate::contest::Problem;
use crate::text::shown;

/// Reads `--language`, which takes only the languages that have a starter.
fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(["rust", "java", "python", "cpp"]).try_map(|name| name.parse())
}

/// Make a starter, with a solver to fill in and mazes to try it on
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  powermaze new my-solver && cd my-solver && cargo test\n  \
    powermaze new my-solver --language java\n  \
    powermaze new practice --problem obstacles --language cpp"
)]
pub struct New {
    /// The folder to make. If it exists, none of the starter's files may be in it
    dir: PathBuf,

    /// The solver's language; cpp is for the contest problems only
    #[arg(long, value_name = "NAME", default_value = "rust", value_parser = language())]
    language: Language,

    /// The problem to solve
    #[arg(long, value_name = "NAME", default_value_t)]
    problem: Problem,

    /// Where a Rust solver gets powermaze from [default: a copy that this command carries]
    #[arg(long, value_name = "PATH_OR_GIT_URL")]
    source: Option<String>,
}

impl New {
    pub fn run(self) -> Result<Outcome> {
        let starter = starter::new(self.problem, self.language, self.source.as_deref())?;
        starter.create(&self.dir)?;

        print(format_args!(
            "Made a starter in {}. Read its README.md, and run `{}` there.\n",
            shown(&self.dir),
            starter.first_command
        ))?;
        Ok(Outcome::Success)
    }
}
