use std::ffi::OsString;
use std::path::PathBuf;

use crate::check::{Checker, Report};

use super::Outcome;
use crate::cli::building::BuildFlags;
use crate::cli::checking::CheckFlags;
use crate::cli::output::{Output, tell};
use crate::cli::progress;
use crate::command_error::{CommandError, Result, shown};
use crate::grade::marks::{Marked, json, junit};
use crate::grade::scratch::hold_off_interruption;
use crate::grade::submission::{SubmissionBuilder, Unchecked};
use crate::save::save_text;

/// Check one solver, and explain each fault on a tiny maze
#[derive(clap::Args)]
#[command(
    override_usage = "powermaze check [OPTIONS] <DIR>\n       powermaze check [OPTIONS] -- <COMMAND>...",
    after_help = "Examples:\n  powermaze check submission/ --with framework/\n  \
                  powermaze check --group power -- python3 solver.py\n\n\
                  This runs the solver's code with all of your rights. It is not a sandbox."
)]
pub struct Check {
    /// A starter crate, or a folder with the assignment's Java
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    dir: Option<PathBuf>,

    /// A program that speaks the line protocol, with its arguments
    #[arg(last = true, conflicts_with_all = ["class", "framework", "source", "build_cache"])]
    command: Vec<OsString>,

    /// Print the report as JSON
    #[arg(long)]
    json: bool,

    /// Also write Gradescope's results.json here, even if the build fails
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,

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
        let (checker, scheme) = self.checking.settle()?;
        let name = self.dir.clone().unwrap_or_else(|| self.command.join(" ".as_ref()).into());
        let spinner = progress::spinner("Checking");
        let marked = Marked::new(shown(&name), &scheme, |notes| self.check(&checker, notes));
        drop(spinner);
        marked.named_notes().for_each(tell);

        let _saving = hold_off_interruption();
        // One file that cannot be written must not cost the others.
        let mut saved = Vec::new();
        if let Some(file) = &self.gradescope {
            saved.push(save_text(file, format_args!("{:#}\n", json::gradescope(&marked))));
        }
        if let Some(file) = &self.junit {
            saved.push(save_text(file, junit::junit(std::slice::from_ref(&marked))));
        }
        match &marked.result {
            _ if self.json => self.output.write_line(json::report(&marked))?,
            Ok(report) => self.output.write_line(report)?,
            Err(_) => {}
        }
        saved.into_iter().collect::<Result<()>>()?;
        match &marked.result {
            Ok(report) => Ok(Outcome::success_if(report.passed())),
            Err(Unchecked::SeveralSolvers(why)) => Err(CommandError::at(
                &name,
                format_args!("{why}, or for a class use `powermaze grade`"),
            )),
            Err(unchecked) if self.dir.is_some() => Err(CommandError::at(&name, unchecked)),
            Err(unchecked) => Err(CommandError(unchecked.to_string())),
        }
    }

    fn check(
        &self,
        checker: &Checker,
        notes: &mut Vec<String>,
    ) -> std::result::Result<Report, Unchecked> {
        let solver = &self.checking.solver;
        if let Some(program) = solver.program(&self.command) {
            return Ok(checker.run_program(&program).map_err(CommandError::from)?);
        }
        let dir = self.dir.clone().unwrap_or_default();
        SubmissionBuilder::new(solver.build_settings(&self.building))?.check(&dir, checker, notes)
    }
}
