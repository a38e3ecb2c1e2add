//! Checking one solver: [`check`] builds, runs and marks it, and [`Checked`] writes the results.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::plan::Plan;
use crate::app::error::{CommandError, Result};
use crate::app::marks::gradescope::{self, Visibility};
use crate::app::marks::{Marked, Student, Verdict, junit};
use crate::app::save::unpack::unpack_one;
use crate::app::save::{Batch, check_ending, check_files, hold_off_interruption};
use crate::app::submission::{Reason, SubmissionBuilder, Unchecked, our_failure, report_of};
use crate::check::{Checker, Program, Report};
use crate::render::pages;
use crate::text::{markup, shown};

/// What the user asked us to check.
pub enum Solver {
    /// A folder, a source file or a zip, which we build.
    Submission(PathBuf),
    /// A program that speaks the line protocol, and its name in the report.
    Command { program: Box<Program>, name: String },
}

/// The files to write, even if the solver does not build.
pub struct Files {
    /// Where the caller prints the report, if not to standard output.
    pub report: Option<PathBuf>,
    pub html: Option<PathBuf>,
    pub gradescope: Option<PathBuf>,
    /// This goes into the file for Gradescope.
    pub visibility: Option<Visibility>,
    pub junit: Option<PathBuf>,
}

/// A finished check.
pub struct Checked<'a> {
    pub marked: Marked<'a>,
    /// Notes for whoever runs the command, which are no part of the report.
    pub setup_notes: Vec<String>,
    result: Result<Report, Unchecked>,
    /// Whether we built the solver, and were not given a command.
    is_submission: bool,
    /// How long the build and the check took.
    time: Duration,
    files: &'a Files,
}

/// What was assumed or noticed on the way to a result.
#[derive(Default)]
struct Notes {
    /// About the submission. These go into the report.
    submission: Vec<String>,
    /// About this machine and its tools.
    setup: Vec<String>,
}

/// Checks a solver. A solver that is wrong or does not build still gives `Ok`.
///
/// # Errors
///
/// If one of the files cannot be written, which is found before the work. Also after a failure of
/// ours, such as a missing compiler. No file is written then, so that it costs nobody marks, and
/// Gradescope says that the autograder failed.
pub fn check<'a>(solver: &Solver, plan: &'a Plan, files: &'a Files) -> Result<Checked<'a>> {
    files.check_paths(solver, plan)?;

    let started = Instant::now();
    let checker = files.checker(plan);
    let mut notes = Notes::default();
    let result = match solver {
        Solver::Submission(path) => build_and_check(path, plan, &checker, &mut notes),
        Solver::Command { program, .. } => checker.run_program(program).map_err(Unchecked::from),
    };
    if let Some(why) = our_failure(&result) {
        return Err(CommandError(why.to_string()));
    }

    let verdict = Verdict::new(&result, notes.submission);
    Ok(Checked {
        marked: Marked::new(Student::named(&solver.name()), verdict, &plan.scheme),
        setup_notes: notes.setup,
        result,
        is_submission: matches!(solver, Solver::Submission(_)),
        time: started.elapsed(),
        files,
    })
}

fn build_and_check(
    path: &Path,
    plan: &Plan,
    checker: &Checker,
    notes: &mut Notes,
) -> Result<Report, Unchecked> {
    let builder = SubmissionBuilder::new(plan.build.clone())?;
    let scratch = builder.temp_dir()?;
    let work = unpack_one(path, scratch.path(), &mut notes.submission)?;

    // A correct solver is built and run first, so that broken tools are never blamed on the work.
    notes.setup = builder.prove_setup(std::slice::from_ref(&work), checker)?;
    builder.check(&work, checker, &mut notes.submission)
}

impl Solver {
    fn name(&self) -> String {
        match self {
            Solver::Submission(path) => shown(path),
            Solver::Command { name, .. } => name.clone(),
        }
    }
}

impl Files {
    /// The plan's checker. For a page it also records which rooms the solver looks at, since the
    /// page replays that.
    fn checker(&self, plan: &Plan) -> Checker {
        let checker = plan.checker_from_now();
        if self.html.is_some() {
            checker.record_looks()
        } else {
            checker
        }
    }

    /// Refuses a file that is also an input or another output, or whose ending names another format.
    fn check_paths(&self, solver: &Solver, plan: &Plan) -> Result<()> {
        let outputs = [&self.report, &self.gradescope, &self.junit, &self.html];
        let outputs: Vec<&Path> = outputs.into_iter().filter_map(Option::as_deref).collect();
        let mut inputs = plan.inputs();
        match solver {
            // A student may keep reports in their own folder, so a folder does not count as an input.
            Solver::Submission(path) if path.is_file() => inputs.push(path),
            _ => {}
        }
        check_files(&outputs, &inputs, &[])?;

        for (file, flag, ending) in [
            (&self.gradescope, "--gradescope", "json"),
            (&self.junit, "--junit", "xml"),
            (&self.html, "--html", "html"),
        ] {
            if let Some(file) = file {
                check_ending(file, flag, &[ending])?;
            }
        }
        Ok(())
    }
}

impl Checked<'_> {
    /// Writes all of the files or none. `print` shows the report, or adds it to them.
    pub fn publish(&self, print: impl FnOnce(&mut Batch) -> Result<()>) -> Result<()> {
        let _saving = hold_off_interruption();
        let mut batch = Batch::default();
        print(&mut batch)?;

        if let Some(file) = &self.files.gradescope {
            let results = gradescope::results(&self.marked, self.time, self.files.visibility);
            batch.add_text(file, format_args!("{results:#}\n"))?;
        }
        if let Some(file) = &self.files.junit {
            let class = std::slice::from_ref(&self.marked);
            batch.add(file, |out| junit::write(class, self.time, out))?;
        }
        if let Some(file) = &self.files.html {
            batch.add_text(file, self.page())?;
        }

        batch.publish()
    }

    /// The report, if the solver ran. It ends with the score.
    pub fn text(&self) -> Option<String> {
        let report = report_of(&self.result)?;
        Some(match self.marked.score_in_detail() {
            Some(score) => format!("{report}\n{score}"),
            None => report.to_string(),
        })
    }

    /// Whether the solver passed, or why it could not be judged.
    pub fn passed(&self) -> Result<bool> {
        let Some(error) = &self.marked.verdict.error else {
            return Ok(self.marked.passed());
        };

        let name = &self.marked.student.name;
        let mut message = error.message.clone();
        if self.is_submission {
            message = format!("{name}: {message}");
        }
        // A folder with several solvers is often a whole class.
        if error.reason == Reason::SeveralSolvers {
            message += ", or for a class use `powermaze grade`";
        }
        Err(CommandError(message))
    }

    /// The report as HTML. If the solver never ran, the page only says why.
    fn page(&self) -> String {
        match report_of(&self.result) {
            Some(report) => report.to_html(&self.marked.heading()),
            None => {
                let body = format!("<pre>{}</pre>\n", markup(&self.marked.text()));
                pages::page(&self.marked.heading(), &body, "")
            }
        }
    }
}
