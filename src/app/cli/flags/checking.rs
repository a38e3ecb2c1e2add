//! The flags that say what is checked, and what it is worth. `check` and `grade` share them.

use std::path::PathBuf;
use std::time::Duration;

use super::solver::{BuildFlags, SolverFlags};
use super::values::seconds;
use crate::app::checking::plan::{Plan, Secrecy};
use crate::app::cli::terminal::notes;
use crate::app::error::Result;
use crate::app::marks::Weight;
use crate::check::Group;

/// Far more than any course gives, and small enough that sums keep their decimals.
const MOST_POINTS: f64 = 1_000_000.0;

#[derive(clap::Args)]
#[command(next_help_heading = "Checking")]
pub struct CheckFlags {
    /// Adds random cases, which can fail a solver but change no mark
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,

    /// Keep the seed out of the reports
    #[arg(long)]
    hide_seed: bool,

    /// Check only these groups; repeat the flag, or use commas [default: all]
    #[arg(long = "group", value_name = "NAME", value_delimiter = ',')]
    groups: Vec<Group>,

    /// The points for part1, part2, a group or a skill, as in part2=7; repeat the flag, or use commas [default: 3 for each part]
    #[arg(long = "weight", value_name = "NAME=POINTS", value_parser = weights)]
    weights: Vec<Weights>,

    /// With =false, each group is all or nothing
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_value = "true", default_missing_value = "true", action = clap::ArgAction::Set)]
    partial: bool,

    /// Add the group `own`, on this maze or on those in this folder; may be repeated
    #[arg(long = "maze", value_name = "FILE_OR_DIR")]
    mazes: Vec<PathBuf>,

    /// As --maze, but a report says only whether each maze was solved
    #[arg(long = "hidden-maze", value_name = "FILE_OR_DIR")]
    hidden_mazes: Vec<PathBuf>,

    /// The wall-clock time that one submission may take in all, or 0 for any
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = seconds_or_zero, allow_negative_numbers = true)]
    total_time_limit: Duration,

    /// The largest budget to ask for; a contest problem has its own limits
    #[arg(long, value_name = "K", default_value = "100")]
    max_power: usize,

    #[command(flatten)]
    pub solver: SolverFlags,
}

impl CheckFlags {
    /// The plan that these flags describe.
    ///
    /// Prints what the user should know about the choices, and fails if they do not fit together.
    pub fn plan(&self, building: &BuildFlags) -> Result<Plan> {
        let mut checker = self
            .solver
            .checker()
            .seed(self.seed)
            .max_power(self.max_power);
        if self.hide_seed {
            checker = checker.hide_seed();
        }

        let mut build = self.solver.build_settings(building);
        // A solver that could read the hidden mazes could print them.
        build.private.extend(self.hidden_mazes.iter().cloned());

        let mut plan = Plan::new(checker, build);
        if !self.total_time_limit.is_zero() {
            plan.total_time_limit = Some(self.total_time_limit);
        }
        plan.scheme.partial = self.partial;

        for path in &self.mazes {
            plan.add_mazes(path, Secrecy::Shown)?;
        }
        for path in &self.hidden_mazes {
            plan.add_mazes(path, Secrecy::Hidden)?;
        }
        plan.choose_groups(&self.groups)?;
        plan.weigh(&self.weights.concat())?;

        notes(&plan.notes);
        Ok(plan)
    }
}

/// Reads a time limit, where 0 stands for no limit.
fn seconds_or_zero(text: &str) -> Result<Duration, String> {
    if text.parse() == Ok(0.0) {
        return Ok(Duration::ZERO);
    }
    seconds(text).map_err(|expected| format!("{expected}, or 0 for no limit"))
}

/// The value of one `--weight`. The alias keeps clap from taking the inner `Vec` for several values.
type Weights = Vec<Weight>;

/// Reads `NAME=POINTS`, or several of those with commas between them.
fn weights(mut text: &str) -> Result<Weights, String> {
    let expected =
        format!("expected a name and its points, from 0 to {MOST_POINTS}, as in part2=2.5");

    let mut weights = Vec::new();
    loop {
        // A skill's name may have a comma in it, so only a comma after the points ends a weight.
        let (name, rest) = text.split_once('=').ok_or(&expected)?;
        let (points, rest) = rest.split_once(',').unwrap_or((rest, ""));
        let Ok(points @ 0.0..=MOST_POINTS) = points.trim().parse() else {
            return Err(expected);
        };
        weights.push(Weight {
            name: name.trim().into(),
            points,
        });

        if rest.is_empty() {
            return Ok(weights);
        }
        text = rest;
    }
}
