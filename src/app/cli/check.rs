use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::LazyLock;

use indicatif::ProgressBar;

use super::flags::checking::CheckFlags;
use super::flags::output::Output;
use super::flags::solver::BuildFlags;
use super::outcome::Outcome;
use super::progress;
use super::terminal::{note, notes};
use crate::app::checking::one_solver::{self, Files, Solver};
use crate::app::error::Result;
use crate::app::marks::gradescope::Visibility;
use crate::app::marks::json;
use crate::text::shown;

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
    #[arg(long, value_name = "WHEN", requires = "gradescope")]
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
    pub fn run(mut self) -> Result<Outcome> {
        self.json |= self.output.is("json");
        self.output.check(&["json"])?;
        let mut plan = self.checking.plan(&self.building)?;
        let solver = match self.checking.solver.program(&self.command) {
            Some(program) => Solver::Command {
                program: program.into(),
                name: shown(self.command.join(" ".as_ref()).as_ref()),
            },
            None => Solver::Submission(self.path.unwrap_or_default()),
        };
        let files = Files {
            report: self.output.file().map(PathBuf::from),
            html: self.html,
            gradescope: self.gradescope,
            visibility: self.visibility,
            junit: self.junit,
        };

        static SPINNER: LazyLock<ProgressBar> = LazyLock::new(|| progress::spinner("Building"));
        SPINNER.tick();
        plan.show_progress(|group| SPINNER.set_message(format!("Checking {group}")));
        let checked = one_solver::check(&solver, &plan, &files);
        SPINNER.finish_and_clear();
        let checked = checked?;
        notes(&checked.setup_notes);
        checked.marked.named_notes().for_each(|text| note(&text));
        let report = match checked.text() {
            _ if self.json => format!("{}\n", json::report(&checked.marked)),
            Some(report) => format!("{report}\n"),
            // An earlier report must not stay in the file.
            None if self.output.file().is_some() => format!("{}\n", checked.marked.verdict.text),
            None => String::new(),
        };
        checked.publish(|batch| self.output.add_to(batch, report))?;
        checked.passed().map(Outcome::success_if)
    }
}
