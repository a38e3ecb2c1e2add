//! What the user chose about building.

use std::path::PathBuf;

use super::source::is_identifier;
use crate::Problem;

// How submissions are found and built. A doc comment here would become a command's help.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Building")]
pub struct BuildSettings {
    /// The Java class to check [default: MazeSolverWithPower; with --no-power, MazeSolver if there is one]
    #[arg(long, value_name = "NAME", value_parser = class_name)]
    pub class: Option<String>,

    /// A folder with the course's Java framework, which replaces the student's copies
    #[arg(long = "with", value_name = "DIR")]
    pub framework: Option<PathBuf>,

    /// Where a Rust solver gets powermaze from [default: a copy that this command carries]
    #[arg(long, value_name = "PATH_OR_GIT_URL")]
    pub source: Option<String>,

    /// Keep Rust's build cache here, so that the next run starts at once
    #[arg(long, value_name = "DIR")]
    pub build_cache: Option<PathBuf>,

    /// Let solvers and compilers use all of your files, your environment and the network
    #[arg(long)]
    pub no_confine: bool,

    #[arg(skip)]
    pub problem: Problem,
    /// The solver is for the assignment's first part.
    #[arg(skip)]
    pub no_power: bool,
    /// Replaces the usual limit, in MiB. 0 lifts it.
    #[arg(skip)]
    pub memory_limit: Option<u64>,
}

impl BuildSettings {
    /// The memory that a solver may take, if there is a limit.
    pub(super) fn memory_mib(&self) -> Option<u64> {
        Some(self.memory_limit.unwrap_or(512)).filter(|&limit| limit > 0)
    }
}

/// The name of a class, without any package before it or `.java` after it.
fn class_name(text: &str) -> Result<String, &'static str> {
    let name = text
        .strip_suffix(".java")
        .unwrap_or(text)
        .rsplit('.')
        .next()
        .unwrap_or_default();
    is_identifier(name)
        .then(|| name.into())
        .ok_or("expected the name of a class, such as MazeSolver")
}
