//! Checking one solver.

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

pub enum Solver {
    /// A folder, a source file or a zip, which we build.
    Submission(PathBuf),
    /// A program that speaks the line protocol, and what to call it.
    Command(Box<Program>, String),
}

/// The files to write, even if the solver does not build.
pub struct Files {
    /// Where the caller prints the report, if not to standard output.
    pub report: Option<PathBuf>,
    pub html: Option<PathBuf>,
    pub gradescope: Option<PathBuf>,
    pub visibility: Option<Visibility>,
    pub junit: Option<PathBuf>,
}

/// A finished check.
pub struct Checked<'a> {
    pub marked: Marked<'a>,
    /// Notes for whoever runs the command, which are no part of the report.
    pub setup_notes: Vec<String>,
    result: Result<Report, Unchecked>,
    is_submission: bool,
    time: Duration,
    files: &'a Files,
}

/// Checks a solver. It fails on a failure of ours, or if one of the files could not be written.
pub fn check<'a>(solver: &Solver, plan: &'a Plan, files: &'a Files) -> Result<Checked<'a>> {
    files.check_against(solver, plan)?;
    let started = Instant::now();
    let checker = files.checker(plan);
    let (mut notes, mut setup_notes) = (Vec::new(), Vec::new());
    let (name, result) = match solver {
        Solver::Submission(path) => {
            let result = build_and_check(path, plan, &checker, &mut notes, &mut setup_notes);
            (shown(path), result)
        }
        Solver::Command(program, name) => {
            let report = checker.run_program(program);
            (name.clone(), report.map_err(Unchecked::from))
        }
    };
    if let Some(why) = our_failure(&result) {
        return Err(CommandError(why.to_string()));
    }

    let verdict = Verdict::new(&result, notes);
    Ok(Checked {
        marked: Marked::new(Student::named(&name), verdict, &plan.scheme),
        setup_notes,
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
    notes: &mut Vec<String>,
    setup_notes: &mut Vec<String>,
) -> Result<Report, Unchecked> {
    let builder = SubmissionBuilder::new(plan.build.clone())?;
    let scratch = builder.temp_dir()?;
    let work = unpack_one(path, scratch.path(), notes)?;
    *setup_notes = builder.prove_setup(std::slice::from_ref(&work), checker)?;
    builder.check(&work, checker, notes)
}

impl Files {
    /// Only a page needs the solver's looks, for its replays.
    fn checker(&self, plan: &Plan) -> Checker {
        let checker = plan.checker_from_now();
        if self.html.is_some() {
            checker.record_looks()
        } else {
            checker
        }
    }

    /// A student may well keep reports in their own folder, so only a solver that is one file counts.
    fn check_against(&self, solver: &Solver, plan: &Plan) -> Result<()> {
        let outputs = [&self.report, &self.gradescope, &self.junit, &self.html];
        let outputs: Vec<&Path> = outputs.into_iter().filter_map(Option::as_deref).collect();
        let mut inputs = plan.inputs();
        if let Solver::Submission(path) = solver {
            inputs.extend(path.is_file().then_some(path.as_path()));
        }
        check_files(&outputs, &inputs, &[])?;

        for (file, flag, kind) in [
            (&self.gradescope, "--gradescope", "json"),
            (&self.junit, "--junit", "xml"),
            (&self.html, "--html", "html"),
        ] {
            if let Some(file) = file {
                check_ending(file, flag, &[kind])?;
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
        let (name, why) = (&self.marked.student.name, &error.message);
        Err(CommandError(match error.reason {
            Reason::SeveralSolvers => {
                format!("{name}: {why}, or for a class use `powermaze grade`")
            }
            _ if self.is_submission => format!("{name}: {why}"),
            _ => why.clone(),
        }))
    }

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
