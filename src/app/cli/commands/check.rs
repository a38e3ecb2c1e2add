use std::ffi::OsString;
use std::path::PathBuf;

use super::outcome::Outcome;
use crate::app::cli::building::BuildFlags;
use crate::app::cli::checking::{CheckFlags, note};
use crate::app::cli::output::Output;
use crate::app::cli::{progress, values};
use crate::app::error::{Result, shown};
use crate::app::marks::gradescope::Visibility;
use crate::app::marks::json;
use crate::app::single::{self, Files, Solver};

/// Check one solver, and explain each fault on a tiny maze
#[derive(clap::Args)]
#[command(
    override_usage = "powermaze check [OPTIONS] <SOLVER>\n       powermaze check [OPTIONS] -- <COMMAND>...",
    after_help = "Examples:\n  powermaze check submission/ --with framework/\n  \
                  powermaze check solution.py --problem obstacles\n  \
                  powermaze check --group power -- ./my-program\n\n\
                  A SOLVER is confined where the system allows. A COMMAND has all of your rights."
)]
pub struct Check {
    /// A folder or a zip with the solver, or its one source file
    #[arg(
        value_name = "SOLVER",
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    path: Option<PathBuf>,

    /// A program that speaks the line protocol, with its arguments
    #[arg(last = true, conflicts_with_all = ["class", "framework", "source", "build_cache"])]
    command: Vec<OsString>,

    /// Print the report as JSON
    #[arg(long)]
    json: bool,

    /// Also write the report here as one page, with a replay of each failure
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// Also write Gradescope's results.json here, even if the build fails
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,

    /// When Gradescope shows the results to the student
    #[arg(long, value_name = "WHEN", requires = "gradescope", value_parser = values::one_of(Visibility::ALL, Visibility::name))]
    visibility: Option<Visibility>,

    /// Also write JUnit XML here, even if the build fails
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    checking: CheckFlags,
    #[command(flatten)]
    building: BuildFlags,
}

impl Check {
    pub fn run(self) -> Result<Outcome> {
        let plan = self.checking.plan(&self.building)?;
        let solver = match self.checking.solver.program(&self.command) {
            Some(program) => Solver::Command(
                program.into(),
                shown(self.command.join(" ".as_ref()).as_ref()),
            ),
            None => Solver::Submission(self.path.unwrap_or_default()),
        };
        let files = Files {
            report: self.output.file().map(PathBuf::from),
            gradescope: self.gradescope,
            visibility: self.visibility,
            junit: self.junit,
            html: self.html,
        };

        let spinner = progress::spinner("Checking");
        let checked = single::check(&solver, &plan, &files)?;
        drop(spinner);
        checked.setup_notes.iter().for_each(|text| note(text));
        checked.marked.named_notes().for_each(|text| note(&text));
        checked.publish(|| match checked.text() {
            _ if self.json => self.output.write_line(json::report(&checked.marked)),
            Some(report) => self.output.write_line(report),
            None => Ok(()),
        })?;
        checked.passed().map(Outcome::success_if)
    }
}
