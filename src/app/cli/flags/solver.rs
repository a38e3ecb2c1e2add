//! The flags that say what a solver solves and how it is built. `check`, `grade` and `run` share them.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::values::seconds;
use crate::app::cli::terminal::note;
use crate::app::error::{CommandError, Result};
use crate::app::submission::{BuildSettings, MEMORY_GAP, is_identifier};
use crate::check::{Checker, Program};
use crate::contest::{Interface, Problem};
use crate::file::Puzzle;
use crate::judge::Task;

// What a solver solves, and its limits.
#[derive(clap::Args)]
#[command(next_help_heading = "The solver")]
pub struct SolverFlags {
    /// The problem that it solves
    #[arg(long, value_name = "NAME", default_value_t)]
    pub problem: Problem,

    /// The time that one call may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,

    /// The memory that a solver may take, or 0 for any [default: 512; 2048 for a COMMAND]
    #[arg(long, value_name = "MIB")]
    memory_limit: Option<u64>,

    /// It solves the assignment's first part, which has no budget
    #[arg(long)]
    no_power: bool,
}

impl SolverFlags {
    /// A checker for this problem, with these limits.
    pub fn checker(&self) -> Checker {
        let checker = Checker::new()
            .problem(self.problem)
            .time_limit(self.time_limit);
        if self.no_power {
            checker.without_power()
        } else {
            checker
        }
    }

    /// What to ask the solver in one maze, or why its problem has no such question.
    pub fn task(&self, puzzle: &Puzzle) -> Result<Task> {
        let task = Task::of(puzzle)?;
        let Err(error) = self.checker().accepts(&task) else {
            return Ok(task);
        };

        // A maze of whole cells is usually from a contest, so the user may have forgotten the flag.
        let error = CommandError::from(error);
        let is_assignment = matches!(self.problem.statement().interface, Interface::Traits);
        if is_assignment && puzzle.maze.has_whole_cells() {
            return Err(CommandError(format!(
                "{error}; for a contest, give --problem"
            )));
        }
        Err(error)
    }

    /// How to build a submission and confine it.
    pub fn build_settings(&self, building: &BuildFlags) -> BuildSettings {
        BuildSettings {
            problem: self.problem,
            no_power: self.no_power,
            memory_limit: self.memory_limit,
            class: building.class.clone(),
            framework: building.framework.clone(),
            source: building.source.clone(),
            build_cache: building.build_cache.clone(),
            no_confine: building.no_confine,
            private: Vec::from_iter(building.framework.clone()),
        }
    }

    /// The program that `-- COMMAND` names, or `None` if there are no words.
    pub fn program(&self, command: &[OsString]) -> Option<Program> {
        let (path, arguments) = command.split_first()?;
        let program = Program::new(path).args(arguments);

        // On a system that cannot limit memory, the user must know that no limit holds.
        if self.memory_limit != Some(0) {
            MEMORY_GAP.into_iter().for_each(note);
        }
        Some(match self.memory_limit {
            None => program,
            Some(0) => program.memory_limit_mib(None),
            Some(limit) => program.memory_limit_mib(Some(limit)),
        })
    }
}

// How submissions are found and built. A doc comment here would become a command's help.
#[derive(clap::Args)]
#[command(next_help_heading = "Building")]
pub struct BuildFlags {
    /// The Java class to check [default: MazeSolverWithPower; with --no-power, MazeSolver if there is one]
    #[arg(long, value_name = "NAME", value_parser = class_name)]
    class: Option<String>,

    /// A folder with the course's Java framework, which replaces the student's copies
    #[arg(long = "with", value_name = "DIR")]
    framework: Option<PathBuf>,

    /// Where a Rust solver gets powermaze from [default: a copy that this command carries]
    #[arg(long, value_name = "PATH_OR_GIT_URL")]
    source: Option<String>,

    /// Keep Rust's build cache here, so that the next run starts at once
    #[arg(long, value_name = "DIR")]
    build_cache: Option<PathBuf>,

    /// Let solvers and compilers use all of your files, your environment and the network
    #[arg(long)]
    no_confine: bool,
}

/// The name of a class, without any package before it or `.java` after it.
fn class_name(text: &str) -> Result<String, &'static str> {
    let full_name = text.strip_suffix(".java").unwrap_or(text);
    let name = full_name.rsplit('.').next().unwrap_or_default();
    if !is_identifier(name) {
        return Err("expected the name of a class, such as MazeSolver");
    }
    Ok(name.into())
}
