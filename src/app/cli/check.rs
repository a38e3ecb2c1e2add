//! `powermaze check`: checks one solver, and explains its faults.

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
use crate::app::checking::one_solver::{self, Checked, Files, Solver};
use crate::app::checking::plan::Plan;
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
        let solver = self.solver();
        let files = self.files();

        let checked = check_with_spinner(&solver, &mut plan, &files)?;
        notes(&checked.setup_notes);
        checked.marked.named_notes().for_each(|text| note(&text));

        let report = self.report(&checked);
        checked.publish(|batch| self.output.add_to(batch, report))?;
        // This comes last, so that the files are written even for a solver that does not build.
        checked.passed().map(Outcome::success_if)
    }

    fn solver(&self) -> Solver {
        match self.checking.solver.program(&self.command) {
            Some(program) => Solver::Command {
                program: program.into(),
                name: shown(self.command.join(" ".as_ref()).as_ref()),
            },
            // clap makes sure that there is a path if there is no command.
            None => Solver::Submission(self.path.clone().unwrap_or_default()),
        }
    }

    fn files(&self) -> Files {
        Files {
            report: self.output.file().map(PathBuf::from),
            html: self.html.clone(),
            gradescope: self.gradescope.clone(),
            visibility: self.visibility,
            junit: self.junit.clone(),
        }
    }

    /// What goes to standard output, or into the file of `--output`.
    fn report(&self, checked: &Checked) -> String {
        if self.json {
            return format!("{}\n", json::report(&checked.marked));
        }
        match checked.text() {
            Some(report) => format!("{report}\n"),
            // The solver never ran. A file gets the reason, so that no earlier report stays in it.
            None if self.output.file().is_some() => format!("{}\n", checked.marked.verdict.text),
            // On a terminal, the reason is printed as the command's error.
            None => String::new(),
        }
    }
}

/// Checks the solver, and meanwhile shows which group the checker is on.
fn check_with_spinner<'a>(
    solver: &Solver,
    plan: &'a mut Plan,
    files: &'a Files,
) -> Result<Checked<'a>> {
    // The checker reports to a plain function, which can reach a static but not a local variable.
    static SPINNER: LazyLock<ProgressBar> = LazyLock::new(|| progress::spinner("Building"));
    SPINNER.tick();
    plan.show_progress(|group| SPINNER.set_message(format!("Checking {group}")));

    let checked = one_solver::check(solver, plan, files);
    SPINNER.finish_and_clear();
    checked
}
