//! What the user chose about a solver and its check. `check`, `grade` and `run` share these flags.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::app::submission::{BuildSettings, MEMORY_GAP};
use crate::check::{Checker, Group, Program, Task};
use crate::contest::Problem;
use crate::error::MazeError;
use crate::file::Puzzle;

// What a solver solves, and its limits.
#[derive(clap::Args)]
#[command(next_help_heading = "The solver")]
pub struct SolverChoices {
    /// The problem that it solves
    #[arg(long, value_name = "NAME", default_value = "superpower")]
    pub problem: Problem,

    /// The time that one call may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,

    /// The memory that a solver may take, or 0 for any [default: 512; 2048 for a COMMAND]
    #[arg(long, value_name = "MIB")]
    memory_limit: Option<u64>,

    /// It solves the assignment's first part, which has no superpowers
    #[arg(long)]
    pub no_power: bool,
}

impl SolverChoices {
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
    pub fn task(&self, puzzle: &Puzzle) -> Result<Task, MazeError> {
        let task = Task::of(puzzle)?;
        match self.checker().accepts(&task) {
            Err(error) if puzzle.maze.has_whole_cells() && self.problem == Problem::Superpower => {
                Err(MazeError::Invalid(format!(
                    "{error}; for a contest, give --problem"
                )))
            }
            accepted => accepted.map(|()| task),
        }
    }

    pub fn build_settings(&self, building: &BuildSettings) -> BuildSettings {
        BuildSettings {
            problem: self.problem,
            no_power: self.no_power,
            memory_limit: self.memory_limit,
            ..building.clone()
        }
    }

    /// The program that `-- COMMAND` names, or `None` if there are no words.
    pub fn program(&self, command: &[OsString], note: fn(&str)) -> Option<Program> {
        let (path, arguments) = command.split_first()?;
        let program = Program::new(path).args(arguments);
        if self.memory_limit != Some(0) {
            MEMORY_GAP.into_iter().for_each(note);
        }
        Some(match self.memory_limit {
            Some(limit) => program.memory_limit_mib(Some(limit).filter(|&limit| limit > 0)),
            None => program,
        })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Checking")]
pub struct Choices {
    /// Adds random cases, which can fail a solver but change no mark
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,

    /// Keep the seed out of the reports
    #[arg(long)]
    hide_seed: bool,

    /// Check only these groups; repeat the flag, or use commas [default: all]
    #[arg(long = "group", value_name = "NAME", value_delimiter = ',')]
    pub groups: Vec<Group>,

    /// The points for part1, part2, a group or a skill, as in part2=7; repeat the flag, or use commas [default: 3 for each part]
    #[arg(long = "weight", value_name = "NAME=POINTS", value_parser = weights)]
    pub weights: Vec<Weights>,

    /// With =false, each group is all or nothing
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_value = "true", default_missing_value = "true", action = clap::ArgAction::Set)]
    pub partial: bool,

    /// Add the group `own`, on this maze or on those in this folder; may be repeated
    #[arg(long = "maze", value_name = "FILE_OR_DIR")]
    pub mazes: Vec<PathBuf>,

    /// As --maze, but a report says only whether each maze was solved
    #[arg(long = "hidden-maze", value_name = "FILE_OR_DIR")]
    pub hidden_mazes: Vec<PathBuf>,

    /// The wall-clock time that the whole check of one solver may take [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub total_time_limit: Option<Duration>,

    /// The largest budget to ask for; a contest problem has its own limits
    #[arg(long, value_name = "K", default_value = "100")]
    max_power: usize,

    #[command(flatten)]
    pub solver: SolverChoices,
}

impl Choices {
    /// It knows the problem, the seed and the limits for one call.
    pub fn checker(&self) -> Checker {
        let checker = self
            .solver
            .checker()
            .seed(self.seed)
            .max_power(self.max_power);
        if self.hide_seed {
            checker.hide_seed()
        } else {
            checker
        }
    }
}

type Weights = Vec<(String, f64)>;

/// A skill's name may have a comma in it, so only one that follows the points ends a weight.
fn weights(mut text: &str) -> Result<Weights, &'static str> {
    let expected = "expected a name and its points, from 0 to 1000000, as in part2=2.5";
    let mut weights = Vec::new();
    while weights.is_empty() || !text.is_empty() {
        let (name, rest) = text.split_once('=').ok_or(expected)?;
        let (points, rest) = rest.split_once(',').unwrap_or((rest, ""));
        let Ok(points @ 0.0..=1e6) = points.trim().parse() else {
            return Err(expected);
        };
        weights.push((name.trim().into(), points));
        text = rest;
    }
    Ok(weights)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected seconds, from 0.001 to 86400"),
    }
}
