//! The steps of grading a class, in order.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use tempfile::TempDir;

use super::options::Options;
use super::outputs::Graded;
use super::overrides::Overrides;
use super::records::{Record, Records};
use super::tasks::{self, Step, Task};
use super::workers::check_fairly;
use crate::app::checking::plan::Plan;
use crate::app::class::export::Export;
use crate::app::class::gradebook::Gradebook;
use crate::app::error::{CommandError, Result};
use crate::app::marks::{Marked, Student, Verdict};
use crate::app::save::{Batch, hold_off_interruption, is_same_file};
use crate::app::submission::{Reason, SubmissionBuilder, Unchecked, our_failure, report_of};
use crate::app::system::parallel::cores;
use crate::check::{GroupReport, Report};
use crate::text::shown;

/// A class that is ready to be graded.
pub struct Class<'a> {
    plan: &'a Plan,
    options: &'a Options,
    /// The name of the platform that the export is from.
    platform: Option<&'static str>,
    tasks: Vec<Task>,
    gradebook: Option<Gradebook>,
    overrides: Overrides,
    records: Records,
    _unpacked: TempDir,
    builder: SubmissionBuilder,
}

impl<'a> Class<'a> {
    /// Reads the export, and finds all that can go wrong before anyone is marked: a path that
    /// cannot be written, a gradebook that does not fit, or a broken compiler.
    pub fn prepare(plan: &'a Plan, options: &'a Options, note: &dyn Fn(&str)) -> Result<Class<'a>> {
        let mut build = plan.build.clone();
        build.private.push(options.export.clone());
        build.private.push(options.reports.clone());
        build.private.extend(options.gradebook.clone());
        build.private.extend(options.overrides.clone());
        let builder = SubmissionBuilder::new(build)?;
        let unpacked = builder.temp_dir()?;
        let is_ours = |path: &Path| is_graders_own(path, plan, options, note);
        let export = Export::read(&options.export, unpacked.path(), &plan.build, &is_ours)?;
        export.notes.iter().for_each(|text| note(text));

        let students = Vec::from_iter(export.submissions.iter().flat_map(|work| &work.students));
        let gradebook = read_gradebook(&export, &students, plan, options)?;
        let overrides = Overrides::read(options, &students, plan.scheme.total(), note)?;
        let takes_feedback = export
            .submissions
            .iter()
            .any(|work| work.feedback.is_some());
        if options.feedback.is_some() && !takes_feedback {
            let problem = "--feedback needs the export of Canvas or Moodle, which take a zip back";
            return Err(CommandError(problem.into()));
        }
        tasks::check_names(&options.only, &export.submissions)?;
        let records = Records::new(&options.reports, plan);
        let tasks = tasks::decide(export.submissions, &records, &builder, plan, options, note);
        let originals = tasks.iter().flat_map(|task| &task.submission.originals);
        let reports = tasks.iter().flat_map(|task| &task.report_files);
        options.check_outputs(
            plan,
            originals.map(PathBuf::as_path).collect(),
            reports.map(PathBuf::as_path).collect(),
        )?;

        let to_check = tasks.iter().filter(|task| matches!(task.step, Step::Check));
        let works: Vec<PathBuf> = to_check
            .filter_map(|task| task.submission.work.clone().ok())
            .collect();
        for text in builder.prove_setup(&works, &plan.checker)? {
            note(&text);
        }

        overrides.keep(options)?;
        let platform = export.platform.map(|platform| platform.name());
        Ok(Class {
            plan,
            options,
            platform,
            tasks,
            gradebook,
            overrides,
            records,
            _unpacked: unpacked,
            builder,
        })
    }

    pub fn submission_count(&self) -> usize {
        self.tasks.len()
    }

    /// Saves each report as soon as it is ready, and calls `done` for each submission. After a
    /// failure of ours it begins no more of them.
    pub fn grade(self, done: &(dyn Fn() + Sync)) -> Result<Graded<'a>> {
        let workers = self.options.jobs.map_or_else(cores, NonZeroUsize::get);
        let failure: OnceLock<CommandError> = OnceLock::new();
        let results = check_fairly(
            &self.tasks,
            (workers, cores()),
            |task| match failure.get() {
                Some(error) => Err(error.clone()),
                None => self.verdict(task),
            },
            |result| matches!(result, Ok((_, true))),
            |task, result| {
                let rows = result.and_then(|(verdict, _)| self.save(task, verdict));
                done();
                rows.map_err(|error| failure.set(error)).unwrap_or_default()
            },
        );
        if let Some(error) = failure.into_inner() {
            return Err(CommandError(format!(
                "{error}\nNo mark was changed by this. Once it is mended, --resume goes on from here."
            )));
        }

        let mut graded = Graded {
            scheme: &self.plan.scheme,
            options: self.options,
            platform: self.platform,
            gradebook: self.gradebook,
            rows: Vec::new(),
            feedback_names: Vec::new(),
        };
        for (mut task, rows) in self.tasks.into_iter().zip(results) {
            for row in rows {
                // A group's upload takes one report, which is its first student's.
                graded.feedback_names.push(task.submission.feedback.take());
                graded.rows.push(row);
            }
        }
        Ok(graded)
    }

    /// The verdict, and whether a busy machine may have caused it.
    fn verdict(&self, task: &Task) -> Result<(Verdict, bool)> {
        let mut notes = task.submission.notes.clone();
        let result = match (&task.step, &task.submission.work) {
            (Step::Keep(verdict), _) => return Ok((verdict.clone(), false)),
            (Step::Skip(why), _) => Err(Reason::LeftOut.because(*why)),
            (Step::Check, Err(why)) => Err(why.clone()),
            (Step::Check, Ok(work)) => {
                let checker = self.plan.checker_from_now();
                self.builder
                    .check(work, &checker, &mut notes)
                    .and_then(answered)
            }
        };
        if let Some(why) = our_failure(&result) {
            let name = &task.submission.students[0].name;
            return Err(CommandError(format!("stopped at {name}: {why}")));
        }

        // A compiler, too, can be short of time or memory in a crowd.
        let is_doubtful = result
            .as_ref()
            .is_err_and(|why| !why.reason.lies_in_the_work());
        let may_be_slow = is_doubtful || report_of(&result).is_some_and(Report::timed_out);
        Ok((Verdict::new(&result, notes), may_be_slow))
    }

    /// A row for each of the submission's students. Their reports and the record land together.
    fn save(&self, task: &Task, verdict: Verdict) -> Result<Vec<Marked<'a>>> {
        let mut rows = Vec::new();
        for student in &task.submission.students {
            let mut row = Marked::new(student.clone(), verdict.clone(), &self.plan.scheme);
            row.overridden = self.overrides.of(student);
            rows.push(row);
        }
        let _saving = hold_off_interruption();
        let mut batch = Batch::default();
        match task.step {
            Step::Check => {
                let fingerprint = task.fingerprint;
                let record = Record {
                    fingerprint,
                    verdict,
                };
                self.records.add_to(&mut batch, &task.submission, &record)?;
            }
            Step::Keep(_) => {}
            Step::Skip(_) => return Ok(rows),
        }
        for (row, file) in rows.iter().zip(&task.report_files) {
            batch.add_text(file, row.text())?;
        }
        batch.publish()?;
        Ok(rows)
    }
}

/// A solver that never gave an answer may be right, and only lack something that its author has.
fn answered(report: Report) -> Result<Report, Unchecked> {
    match report.groups().iter().find_map(GroupReport::failure) {
        Some(failure) if !report.has_answered => {
            let error = failure.actual().into();
            Err(Reason::NoAnswer.after(report, error))
        }
        _ => Ok(report),
    }
}

/// Whether a path in the export is something that the grader reads or writes, and so no submission.
fn is_graders_own(path: &Path, plan: &Plan, options: &Options, note: &dyn Fn(&str)) -> bool {
    let framework = plan.build.framework.as_deref();
    if framework.is_some_and(|own| is_same_file(path, own)) {
        let name = shown(path);
        note(&format!("{name} is not graded, since it is the framework"));
        return true;
    }
    let mut others = plan.maze_paths.iter().chain(&plan.build.build_cache);
    others.any(|own| is_same_file(path, own)) || options.is_output(path)
}

fn read_gradebook(
    export: &Export,
    students: &[&Student],
    plan: &Plan,
    options: &Options,
) -> Result<Option<Gradebook>> {
    let Some(file) = &options.gradebook else {
        return Ok(None);
    };
    if plan.scheme.total() == 0.0 {
        return Err(CommandError(
            "every --weight is 0, so there are no marks to fill in".into(),
        ));
    }
    Gradebook::read(file, export.platform, options.column.as_deref(), students).map(Some)
}
