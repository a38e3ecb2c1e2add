//! The flags that `check`, `grade` and `run` share.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::app::cli::building::BuildFlags;
use crate::app::cli::output::tell;
use crate::app::cli::values;
use crate::app::error::Result;
use crate::app::plan::{Choices, Plan};
use crate::app::submission::BuildSettings;
use crate::app::submission::MEMORY_GAP;
use crate::check::{Checker, Group, Program};
use crate::contest::Problem;

// What a solver solves, and its limits.
#[derive(clap::Args)]
#[command(next_help_heading = "The solver")]
pub struct SolverFlags {
    /// The problem that it solves
    #[arg(long, value_name = "NAME", default_value = "superpower", value_parser = values::one_of(Problem::ALL, Problem::name))]
    pub problem: Problem,

    /// The wall-clock time that one call may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Duration,

    /// The memory that a solver may take, or 0 for any [default: 512; 2048 for a COMMAND]
    #[arg(long, value_name = "MIB", value_parser = values::whole::<u64>, allow_negative_numbers = true)]
    memory_limit: Option<u64>,

    /// It solves the assignment's first part, which has no superpowers
    #[arg(long)]
    pub no_power: bool,
}

impl SolverFlags {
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

    pub fn build_settings(&self, building: &BuildFlags) -> BuildSettings {
        BuildSettings {
            problem: self.problem,
            no_power: self.no_power,
            memory_limit: self.memory_limit,
            ..building.settings()
        }
    }

    /// The program that `-- COMMAND` names, or `None` if there are no words.
    pub fn program(&self, command: &[OsString]) -> Option<Program> {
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
pub struct CheckFlags {
    /// Chooses the random cases
    #[arg(long, value_name = "N", default_value = "0", value_parser = values::whole::<u64>, allow_negative_numbers = true)]
    seed: u64,

    /// Keep the seed out of the reports
    #[arg(long)]
    hide_seed: bool,

    /// Check only these groups; repeat the flag, or use commas [default: all]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = values::one_of(Group::ALL, Group::name))]
    group: Vec<Group>,

    /// The points for a group, as in power=3; repeat the flag, or use commas [default: 1 each]
    #[arg(long, value_name = "GROUP=POINTS", value_delimiter = ',', value_parser = weight)]
    weight: Vec<(Group, f64)>,

    /// A group earns the share of its skills that pass, and not all or nothing
    #[arg(long)]
    partial: bool,

    /// Add the group `own`, on this maze or on those in this folder; may be repeated
    #[arg(long, value_name = "FILE_OR_DIR")]
    maze: Vec<PathBuf>,

    /// The wall-clock time that the whole check of one solver may take [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    total_time_limit: Option<Duration>,

    /// The largest budget to ask for; a contest problem has its own limits
    #[arg(long, value_name = "K", default_value = "100", value_parser = values::whole::<usize>, allow_negative_numbers = true)]
    max_power: usize,

    #[command(flatten)]
    pub solver: SolverFlags,
}

impl CheckFlags {
    /// The plan that the flags give. Its notes are shown.
    pub fn plan(&self, building: &BuildFlags) -> Result<Plan> {
        let checker = self
            .solver
            .checker()
            .seed(self.seed)
            .max_power(self.max_power);
        let plan = Plan::new(Choices {
            checker: if self.hide_seed {
                checker.hide_seed()
            } else {
                checker
            },
            build: self.solver.build_settings(building),
            groups: self.group.clone(),
            weights: self.weight.clone(),
            partial: self.partial,
            mazes: self.maze.clone(),
            total_time_limit: self.total_time_limit,
        })?;
        plan.notes.iter().for_each(|text| note(text));
        Ok(plan)
    }
}

pub fn note(text: &str) {
    tell(format_args!("note: {text}"));
}

fn weight(text: &str) -> std::result::Result<(Group, f64), String> {
    let expected = "expected a group and its points, from 0 to 1000000, as in power=2.5";
    let (group, points) = text.split_once('=').ok_or(expected)?;
    let points = points
        .trim()
        .parse()
        .ok()
        .filter(|points| (0.0..=1e6).contains(points))
        .ok_or(expected)?;
    Ok((
        group
            .trim()
            .parse::<Group>()
            .map_err(|error| error.to_string())?,
        points,
    ))
}

fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds, from 0.001 to 86400")
}
